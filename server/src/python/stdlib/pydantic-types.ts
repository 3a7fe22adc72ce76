import { invoke } from "../builtins/helpers.ts";
import { getAttribute } from "../core/attributes.ts";
import type { Annotation } from "../core/classes.ts";
import { contains, equals } from "../core/comparison.ts";
import { known } from "../core/conversions.ts";
import { collect } from "../core/iteration.ts";
import { entriesOf, lookUp, store } from "../core/mappings.ts";
import type { Runtime } from "../core/runtime.ts";
import { BOOL, DICT, FLOAT, FROZENSET, INT, LIST, SET, STR, TUPLE, typeOf } from "../core/types.ts";
import { Class, Dict, type Known, Str, Tuple, Unknown, type Value } from "../core/values.ts";
import type { Expression } from "../syntax.ts";
import { ENUM } from "./enum.ts";
import { fieldsOf } from "./records.ts";

const SEQUENCES = [LIST, TUPLE, SET, FROZENSET];

/** pydantic's own names for a built-in type with bounds. */
const CONSTRAINED: readonly (readonly [RegExp, Class])[] = [
  [/^(?:conint|(?:Strict|(?:Non)?(?:Positive|Negative))Int)$/, INT],
  [/^(?:constr|StrictStr)$/, STR],
];

const CHECKS = /^(?:[gl][et]|(?:min|max)_length|pattern|regex|description|title|examples|discriminator)$/;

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
    // A class that is not defined yet is named in quotes.
    if (node.kind === "string" && /^\w+$/.test(node.value))
      return toType({ ...node, kind: "name", id: node.value }, item);
    const options = optionsOf(node);
    const [only, rival] = options.length > 1 ? narrowed(options, plain) : options;
    if (!only || rival) return unmodelled(plain);
    if (only !== node) return toType(only, plain);
    const name = nameOf(only);
    if (/^(?:Any|Literal|Callable|Type|type)$/.test(name)) return plain;
    const constrained = CONSTRAINED.find(([names]) => names.test(name));
    if (constrained && onlyChecks(only)) return toClass(constrained[1], plain);
    if (only.kind !== "subscript") return toClass(annotation.evaluate(only), plain);
    const [first = only.index, second] = itemsOf(only.index);
    if (name === "Annotated") return annotated(first, itemsOf(only.index).slice(1), plain);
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

  /** Each mark wraps those before it. */
  const annotated = (type: Expression, marks: readonly Expression[], item: Value): Value => {
    const last = marks.at(-1);
    if (!last) return toType(type, item);
    const inner = (each: Value): Value => annotated(type, marks.slice(0, -1), each);
    const [argument] = last.kind === "call" ? last.args : [];
    const validate = (each: Value): Value => invoke(py, argument ? annotation.evaluate(argument.value) : null, each);
    if (nameOf(last) === "BeforeValidator") return inner(validate(item));
    if (nameOf(last) === "AfterValidator") return validate(inner(item));
    return inner(nameOf(last) === "Field" && onlyChecks(last) ? item : unmodelled(known(py, item)));
  };

  /** Of a union, pydantic prefers the type that the value already has; for a dict, a model that it fits. */
  const narrowed = (options: readonly Expression[], item: Known): Expression[] => {
    const classOf = (node: Expression): Value => annotation.evaluate(node.kind === "subscript" ? node.object : node);
    const exact = options.filter((each) => classOf(each) === typeOf(item));
    if (exact.length > 0 || !(item instanceof Dict)) return exact;
    return options.filter((each) => mayTake(py, classOf(each), item));
  };

  const toClass = (type: Value, item: Known): Value => {
    if (!(type instanceof Class)) return unmodelled(item);
    if (type.extends(ENUM) || type.metaclass?.name === "EnumType")
      return usesEnumValues ? getAttribute(py, invoke(py, type, item), "value") : invoke(py, type, item);
    if (type === INT || type === FLOAT || SEQUENCES.includes(type)) return invoke(py, type, item);
    if (typeOf(item).extends(type)) return item;
    if (type === BOOL && item instanceof Str) return /^(?:1|on|t|true|y|yes)$/i.test(item.text);
    if (!type.span && type.lookup("__fspath__") !== undefined) return invoke(py, type, item);
    return type.lookup("model_validate") === undefined
      ? unmodelled(item)
      : invoke(py, getAttribute(py, type, "model_validate"), item);
  };

  return toType(annotation.node, value);
}

/** Not if it is a built-in type, or a model that misses a field or has another `Literal` in one. */
function mayTake(py: Runtime, type: Value, data: Dict): boolean {
  if (!(type instanceof Class)) return true;
  if (!type.span) return false;
  return (fieldsOf(type) ?? []).every(({ name, parameter, annotation, options }) => {
    const value = lookUp(py, data, new Str(parameter)) ?? lookUp(py, data, new Str(name));
    if (value === undefined)
      return options.has("default") || options.has("default_factory") || contains(py, data, new Str(parameter));
    const node = annotation?.node;
    if (!annotation || node?.kind !== "subscript" || nameOf(node) !== "Literal") return true;
    return itemsOf(node.index).some((literal) => equals(py, annotation.evaluate(literal), value));
  });
}

/** It has no option that changes the value, such as `to_lower`. */
function onlyChecks(node: Expression): boolean {
  return node.kind !== "call" || node.args.every(({ name = "" }) => CHECKS.test(name));
}

/** The alternatives of a union, but for `None`. */
function optionsOf(node: Expression): Expression[] {
  if (node.kind === "constant") return [];
  if (node.kind === "binary") return [...optionsOf(node.left), ...optionsOf(node.right)];
  return node.kind === "subscript" && /^(?:Optional|Union)$/.test(nameOf(node))
    ? itemsOf(node.index).flatMap(optionsOf)
    : [node];
}

function itemsOf(node: Expression): readonly Expression[] {
  return node.kind === "tuple" ? node.items : [node];
}

function nameOf(node: Expression): string {
  if (node.kind === "subscript" || node.kind === "call")
    return nameOf(node.kind === "call" ? node.callee : node.object);
  return node.kind === "name" ? node.id : node.kind === "attribute" ? node.name : "";
}
