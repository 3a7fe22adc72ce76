import { flag, given, invoke, orElse } from "../builtins/helpers.ts";
import { joined, toRepr } from "../builtins/repr.ts";
import { getAttribute } from "../core/attributes.ts";
import { Annotation } from "../core/classes.ts";
import { compare } from "../core/comparison.ts";
import { asPayload, asText, known, payloadOf } from "../core/conversions.ts";
import { store } from "../core/mappings.ts";
import { fn, type Members, nativeClass } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { NOT_IMPLEMENTED, typeOf } from "../core/types.ts";
import {
  type Args,
  type Class,
  Dict,
  doubted,
  Instance,
  List,
  type Native,
  Str,
  Tuple,
  Unknown,
  type Value,
} from "../core/values.ts";

// What dataclasses, named tuples, attrs and pydantic share: a class whose annotations make its constructor.

/** The arguments of `field(…)` and its like. */
export class FieldOptions {
  readonly keywords: Map<string, Value>;

  constructor(keywords: Map<string, Value>) {
    this.keywords = keywords;
  }
}

export interface Field {
  readonly name: string;
  /** Its name as a keyword of the constructor. */
  readonly parameter: string;
  readonly annotation?: Annotation | undefined;
  readonly options: ReadonlyMap<string, Value>;
}

const FIELD_OPTIONS = nativeClass("Field", {
  // attrs' decorator for a method that computes the default.
  default: fn(["self", "method"], (py, self, method) => {
    asPayload(py, self, FieldOptions).keywords.set(
      "default",
      new Unknown(py.cause("outside", "a default that attrs computes")),
    );
    return method;
  }),
  validator: fn(["self", "method"], (_, __, method) => method),
});
const FIELDS = new WeakMap<Class, readonly Field[]>();

export function fieldOptions(keywords: Iterable<readonly [string, Value]>): Instance {
  return new Instance(FIELD_OPTIONS, new FieldOptions(new Map(keywords)));
}

/** Those of the class, or of its nearest ancestor that has fields. */
export function fieldsOf(type: Class): readonly Field[] | undefined {
  return type.mro.map((ancestor) => FIELDS.get(ancestor)).find((fields) => fields);
}

export function setFields(type: Class, fields: readonly Field[]): void {
  FIELDS.set(type, fields);
}

/** Reads the fields off a class's body, after those that it inherits. `shared` are options for each of its own. */
export function declareFields(
  py: Runtime,
  type: Class,
  shared: Iterable<readonly [string, Value]> = [],
): readonly Field[] {
  const fields = new Map(
    type.mro
      .toReversed()
      .flatMap((ancestor) => FIELDS.get(ancestor) ?? [])
      .map((field) => [field.name, field]),
  );
  const common = new Map(shared);
  const annotations = annotationsOf(py, type);
  const unannotated = [...type.attributes.values]
    .filter(([, value]) => payloadOf(value, FieldOptions))
    .map(([name]) => name);
  for (const name of new Set([...annotations.keys(), ...unannotated])) {
    const annotation = annotations.get(name);
    if (annotation?.text.endsWith("KW_ONLY")) common.set("kw_only", true);
    if (annotation && /^["']?(?:\w+\.)?(?:ClassVar|KW_ONLY)\b/.test(annotation.text)) continue;
    const written = type.lookup(name);
    const declared = payloadOf(written, FieldOptions)?.keywords;
    const options = new Map([
      ...common,
      ...(declared ?? (written === undefined ? [] : [["default", written] as const])),
    ]);
    const fallback = options.get("default");
    if (declared && fallback === undefined) type.attributes.delete(name);
    else if (declared && fallback !== undefined) type.attributes.set(name, fallback);
    const alias = given(py, options.get("alias"));
    fields.set(name, { name, parameter: alias === undefined ? name : asText(py, alias), annotation, options });
  }
  setFields(type, [...fields.values()]);
  return [...fields.values()];
}

/** Each field's value from a call of the constructor, whose first argument is `self`. A field left out has none. */
export function bindFields(py: Runtime, fields: readonly Field[], args: Args, ignoresExtra = false): Map<Field, Value> {
  const parameters = fields.filter((field) => flag(py, field.options.get("init"), true));
  const inOrder = parameters.filter((field) => !flag(py, field.options.get("kw_only")));
  const more = args.morePositional ?? args.moreKeywords;
  const isUnexpected = (name: string): boolean =>
    !parameters.some(({ parameter }) => parameter === name) && !args.uncertainKeywords?.has(name);
  if (args.positional.length > inOrder.length + 1 || (!ignoresExtra && args.keywords.keys().some(isUnexpected))) {
    fail("TypeError", "the constructor got an unexpected argument");
  }
  py.step(fields.length);
  const values = new Map<Field, Value>();
  for (const field of fields) {
    const place = inOrder.indexOf(field);
    const passed =
      place >= 0 && place + 1 < args.positional.length
        ? args.positional[place + 1]
        : args.keywords.get(field.parameter);
    const value = passed === undefined ? defaultOf(py, field) : passed;
    if (value !== undefined)
      values.set(field, more && passed === undefined ? doubted(value, { cause: more.cause, assumed: true }) : value);
    else if (more) values.set(field, new Unknown(more.cause));
    else if (parameters.includes(field)) fail("TypeError", `the constructor needs the argument '${field.parameter}'`);
  }
  return values;
}

/** `__eq__`, `__repr__` and their like, from the fields. */
export function valueMethods({ isOrdered = false, isHashable = false } = {}): Members {
  const comparing = (operator: "==" | "<" | "<=" | ">" | ">="): Native =>
    fn(["self", "other"], (py, self, other) =>
      typeOf(known(py, self)) === typeOf(known(py, other))
        ? compare(py, operator, comparedValues(py, self), comparedValues(py, other))
        : NOT_IMPLEMENTED,
    );
  return {
    __eq__: comparing("=="),
    ...(isOrdered && {
      __lt__: comparing("<"),
      __le__: comparing("<="),
      __gt__: comparing(">"),
      __ge__: comparing(">="),
    }),
    ...(isHashable && { __hash__: fn(["self"], comparedValues) }),
  };
}

export function recordRepr(): Native {
  return fn(["self"], (py, self) => {
    const shown = namedValues(py, self, "repr").map(([name, value]) => `${name}=${toRepr(py, value)}`);
    return new Str(`${typeOf(known(py, self)).name}(${joined(py, shown, ", ")})`);
  });
}

/** The fields that an instance keeps, but for those that switch `option` off. */
export function namedValues(py: Runtime, self: Value, option = ""): [string, Value][] {
  const fields = fieldsOf(typeOf(known(py, self))) ?? fail("TypeError", "expected an instance of a class with fields");
  py.step(fields.length);
  return fields
    .filter((field) => !isInitOnly(field) && flag(py, field.options.get(option), true))
    .map(({ name }) => [name, getAttribute(py, self, name)]);
}

export function isInitOnly({ annotation }: Field): boolean {
  return annotation !== undefined && /^["']?(?:\w+\.)?InitVar\b/.test(annotation.text);
}

/** A value with each record in it replaced by what `convert` makes of its fields. */
export function unfolded(
  py: Runtime,
  value: Value,
  convert: (fields: [string, Value][], record: Instance) => Value,
): Value {
  py.step();
  const inner = (item: Value): Value => unfolded(py, item, convert);
  if (value instanceof Unknown) return value.guess === undefined ? value : doubted(inner(value.guess), value);
  if (value instanceof Tuple) return new Tuple(value.items.map(inner));
  if (value instanceof List) return Object.assign(new List(value.items.map(inner)), { doubt: value.doubt });
  if (value instanceof Dict) {
    const dict = Object.assign(new Dict(), { doubt: value.doubt });
    for (const entry of value.entries.values()) store(py, dict, entry.key, inner(entry.value), entry.span, entry.doubt);
    return dict;
  }
  const isRecord = value instanceof Instance && !(value.payload instanceof Tuple) && fieldsOf(value.type);
  return isRecord
    ? convert(
        namedValues(py, value).map(([name, item]) => [name, inner(item)]),
        value,
      )
    : value;
}

export function matchArguments(fields: readonly Field[]): Tuple {
  return new Tuple(fields.map(({ name }) => new Str(name)));
}

function comparedValues(py: Runtime, self: Value): Tuple {
  return new Tuple(namedValues(py, self, "compare").map(([, value]) => value));
}

function defaultOf(py: Runtime, { options }: Field): Value | undefined {
  const factory = orElse(options.get("default_factory"), () => options.get("factory") ?? null);
  return factory === null ? options.get("default") : invoke(py, factory);
}

function annotationsOf(py: Runtime, type: Class): Map<string, Annotation | undefined> {
  const annotations = type.attributes.get("__annotations__");
  const entries = annotations instanceof Dict ? [...annotations.entries.values()] : [];
  return new Map(entries.map(({ key, value }) => [asText(py, key), value instanceof Annotation ? value : undefined]));
}
