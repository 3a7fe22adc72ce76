import { invoke } from "../builtins/helpers.ts";
import { getAttribute } from "../core/attributes.ts";
import type { Annotation } from "../core/classes.ts";
import { known } from "../core/conversions.ts";
import { collect } from "../core/iteration.ts";
import { entriesOf, store } from "../core/mappings.ts";
import type { Runtime } from "../core/runtime.ts";
import { DICT, FLOAT, FROZENSET, INT, LIST, SET, TUPLE, typeOf } from "../core/types.ts";
import { Class, Dict, type Known, List, Tuple, Unknown, type Value } from "../core/values.ts";
import type { Expression } from "../syntax.ts";
import { ENUM } from "./enum.ts";

const SEQUENCES = [LIST, TUPLE, SET, FROZENSET];

/** What pydantic makes of a value for a field with this annotation. */
export function coerce(py: Runtime, annotation: Annotation | undefined, value: Value, usesEnumValues: boolean): Value {
  if (!annotation) return value;
  const unmodelled = (): never => py.giveUp(`what pydantic makes of a \`${annotation.text}\``);

  const toType = (node: Expression, item: Value): Value => {
    py.step();
    if (item === null || (item instanceof Unknown && item.guess === undefined)) return item;
    const plain = known(py, item);
    const options = optionsOf(node);
    const [only = node] = options;
    if (options.length > 1)
      return options.some((option) => annotation.evaluate(option) === typeOf(plain)) &&
        !(plain instanceof List || plain instanceof Dict)
        ? plain
        : unmodelled();
    if (only.kind !== "subscript")
      return /^(?:Any|Callable)$/.test(nameOf(only)) ? plain : toClass(annotation.evaluate(only), plain);
    if (/^(?:Literal|Callable|Type|type)$/.test(nameOf(only.object))) return plain;
    const [type, parameters] = [annotation.evaluate(only.object), itemsOf(only.index)];
    const isUniform = parameters.length === 1 || parameters[1]?.kind === "opaque";
    const at = (index: number): Expression => parameters[isUniform ? 0 : index] ?? unmodelled();
    if (type instanceof Class && SEQUENCES.includes(type))
      return invoke(py, type, new Tuple(collect(py, plain).map((each, index) => toType(at(index), each))));
    if (type !== DICT || !(plain instanceof Dict)) return unmodelled();
    const dict = new Dict();
    for (const entry of entriesOf(py, plain))
      store(py, dict, toType(at(0), entry.key), toType(at(1), entry.value), entry.span);
    return dict;
  };

  const toClass = (type: Value, item: Known): Value => {
    if (!(type instanceof Class)) return unmodelled();
    if (type.extends(ENUM))
      return usesEnumValues ? getAttribute(py, invoke(py, type, item), "value") : invoke(py, type, item);
    if (type === INT || type === FLOAT || SEQUENCES.includes(type)) return invoke(py, type, item);
    if (typeOf(item).extends(type)) return item;
    return type.lookup("model_validate") === undefined
      ? unmodelled()
      : invoke(py, getAttribute(py, type, "model_validate"), item);
  };

  return toType(annotation.node, value);
}

/** The alternatives of a union, but for `None`. */
function optionsOf(node: Expression): Expression[] {
  if (node.kind === "constant") return [];
  if (node.kind === "binary") return [...optionsOf(node.left), ...optionsOf(node.right)];
  return node.kind === "subscript" && /^(?:Optional|Union)$/.test(nameOf(node.object))
    ? itemsOf(node.index).flatMap(optionsOf)
    : [node];
}

function itemsOf(node: Expression): readonly Expression[] {
  return node.kind === "tuple" ? node.items : [node];
}

function nameOf(node: Expression): string {
  return node.kind === "name" ? node.id : node.kind === "attribute" ? node.name : "";
}
