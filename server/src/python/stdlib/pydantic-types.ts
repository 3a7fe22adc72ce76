import { invoke } from "../builtins/helpers.ts";
import { getAttribute } from "../core/attributes.ts";
import type { Annotation } from "../core/classes.ts";
import { known } from "../core/conversions.ts";
import { collect } from "../core/iteration.ts";
import { entriesOf, store } from "../core/mappings.ts";
import type { Runtime } from "../core/runtime.ts";
import { DICT, FLOAT, FROZENSET, INT, LIST, SET, TUPLE, typeOf } from "../core/types.ts";
import { Class, Dict, type Known, Tuple, Unknown, type Value } from "../core/values.ts";
import type { Expression } from "../syntax.ts";
import { ENUM } from "./enum.ts";

const SEQUENCES = [LIST, TUPLE, SET, FROZENSET];

/** What pydantic makes of a value for a field with this annotation. */
export function coerce(py: Runtime, annotation: Annotation | undefined, value: Value, usesEnumValues: boolean): Value {
  if (!annotation) return value;
  const unmodelled = (item: Known): Known => {
    py.assume({ cause: py.cause("outside", `what pydantic makes of a \`${annotation.text}\``), assumed: false });
    return item;
  };

  const toType = (node: Expression, item: Value): Value => {
    py.step();
    if (item === null || (item instanceof Unknown && item.guess === undefined)) return item;
    const plain = known(py, item);
    const options = optionsOf(node);
    // Of a union, pydantic prefers the type that the value already has.
    const [only, rival] =
      options.length > 1 ? options.filter((each) => annotation.evaluate(each) === typeOf(plain)) : options;
    if (!only || rival) return unmodelled(plain);
    const name = nameOf(only.kind === "subscript" ? only.object : only);
    if (/^(?:Any|Literal|Callable|Type|type)$/.test(name)) return plain;
    if (only.kind !== "subscript") return toClass(annotation.evaluate(only), plain);
    const [first = only.index, second] = itemsOf(only.index);
    if (name === "Annotated") return toType(first, unmodelled(plain));
    const type = /^(?:Sequence|Mapping)$/.test(name) ? typeOf(plain) : annotation.evaluate(only.object);
    if (type instanceof Class && SEQUENCES.includes(type)) {
      const at = (index: number): Expression =>
        (second && second.kind !== "opaque" && itemsOf(only.index)[index]) || first;
      return invoke(py, type, new Tuple(collect(py, plain).map((each, index) => toType(at(index), each))));
    }
    if (type !== DICT || !(plain instanceof Dict) || !second) return unmodelled(plain);
    const dict = new Dict();
    for (const { key, value, span } of entriesOf(py, plain))
      store(py, dict, toType(first, key), toType(second, value), span);
    return dict;
  };

  const toClass = (type: Value, item: Known): Value => {
    if (!(type instanceof Class)) return unmodelled(item);
    if (type.extends(ENUM))
      return usesEnumValues ? getAttribute(py, invoke(py, type, item), "value") : invoke(py, type, item);
    if (type === INT || type === FLOAT || SEQUENCES.includes(type)) return invoke(py, type, item);
    if (typeOf(item).extends(type)) return item;
    return type.lookup("model_validate") === undefined
      ? unmodelled(item)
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
