import { agreedOn } from "../core/alternatives.ts";
import { change } from "../core/assignment.ts";
import { deleteAttribute, findAttribute, getAttribute, isLikelyAbsent, setAttribute } from "../core/attributes.ts";
import { callSpecial, isCallable } from "../core/calls.ts";
import { asClass, asText, known, truth } from "../core/conversions.ts";
import { dictOf } from "../core/mappings.ts";
import { namespaceOf } from "../core/namespace.ts";
import { defineMembers, fn } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { OBJECT, TYPE } from "../core/types.ts";
import {
  Class,
  type Doubt,
  doubted,
  guessOf,
  Instance,
  type Known,
  List,
  Module,
  Native,
  PyFunction,
  Tuple,
  Unknown,
  type Value,
} from "../core/values.ts";
import { attempt, orElse, textList } from "./helpers.ts";

/** Where an unknown class may stand for built-in values: `numbers.Number`, `six.string_types`. */
const ABSTRACT_MODULES = /^(?:typing|typing_extensions|collections|numbers|types|six|builtins|future|past)\b/;

export const INTROSPECTION_FUNCTIONS = {
  isinstance: fn(["object", "classes"], (py, value, classes) => {
    const belongs = (each: Value): boolean =>
      isSubclass(py, asClass(py, getAttribute(py, known(py, each), "__class__")), classes);
    return agreedOn(value, belongs) ?? belongs(value);
  }),
  issubclass: fn(["cls", "classes"], (py, type, classes) => isSubclass(py, asClass(py, type), classes)),
  callable: fn(["object"], (py, value) => {
    const plain = known(py, value);
    if (plain instanceof Instance && !isCallable(plain) && plain.type.unknownBase) known(py, plain.type.unknownBase);
    return isCallable(plain);
  }),
  getattr: fn(["object", "name", "default?"], (py, object, name, fallback) => {
    if (fallback === undefined) return getAttribute(py, object, nameOf(py, name));
    const found = optionalAttribute(py, object, name);
    if (isLikelyAbsent(found)) return new Unknown(found.cause, { guess: guessOf(fallback), assumed: true });
    return orElse(found, () => fallback);
  }),
  hasattr: fn(["object", "name"], (py, object, name) => {
    const found = optionalAttribute(py, object, name);
    if (isLikelyAbsent(found)) return new Unknown(found.cause, { guess: false, assumed: true });
    // An unknown may stand for an attribute that a library's class has, or that only one arm of a condition sets.
    return found instanceof Unknown && !found.alternatives ? new Unknown(found.cause) : found !== undefined;
  }),
  setattr: fn(["object", "name", "value"], (py, object, name, value) => {
    change(py, object, py.site, (owner) => {
      const key = guessOf(name);
      if (!(name instanceof Unknown)) return setAttribute(py, owner, asText(py, name), value);
      doubtAttributes(owner, { cause: name.cause, assumed: true });
      return key === undefined || setAttribute(py, owner, asText(py, key), doubted(value, name));
    });
    return null;
  }),
  delattr: fn(["object", "name"], (py, object, name) => {
    deleteAttribute(py, known(py, object), nameOf(py, name));
    return null;
  }),
  globals: fn([], (py) => namespaceOf(py.scope.module.attributes)),
  locals: fn([], locals),
  vars: fn(["object?"], (py, object) => (object === undefined ? locals(py) : getAttribute(py, object, "__dict__"))),
  dir: fn(["object"], (py, object) => {
    const module = known(py, object);
    if (module instanceof Class || module instanceof Instance) return textList(py, memberNamesOf(py, module));
    if (!(module instanceof Module) || module.isNative) return py.giveUp("`dir()`");
    py.assume(module.unknownNames[0]);
    return textList(py, [...module.attributes.values.keys()].sort());
  }),
};

defineMembers(TYPE, {
  __subclasses__: fn(["cls"], (py, cls) => {
    const base = asClass(py, cls);
    if (!base.span) py.giveUp(`the subclasses of \`${base.name}\``);
    const named = py.importer.modules().flatMap(({ attributes }) => [...attributes.values.values()].map(guessOf));
    const found = [...new Set(named)]
      .filter((type) => type instanceof Class)
      .filter((type) => type.bases.includes(base));
    const byFile = Map.groupBy(found, ({ span }) => span?.file);
    const inOrder = [...byFile.values()].map((types) =>
      types.sort((a, b) => (a.span?.start ?? 0) - (b.span?.start ?? 0)),
    );
    return new List(py.inAnyOrder(inOrder, "the order of subclasses in several modules").flat());
  }),
});

/** After an assignment to an attribute of unknown name, which is taken not to replace a method. */
function doubtAttributes(object: Known, doubt: Doubt): void {
  if (!(object instanceof Instance)) return;
  const tables = [...object.type.mro.filter(({ span }) => span).reverse(), object].map(({ attributes }) =>
    attributes.save(),
  );
  for (const [name, value] of tables.flatMap((table) => [...table]))
    if (!(value instanceof PyFunction || value instanceof Native || value instanceof Instance))
      object.attributes.set(name, doubted(value, doubt));
}

/** Without the special names that every object has, which code that lists members passes over. */
function memberNamesOf(py: Runtime, object: Class | Instance): string[] {
  const type = object instanceof Class ? object : object.type;
  const own = type.mro.filter((ancestor) => ancestor.span ?? !/^(?:object|ABC|Generic|Protocol)$/.test(ancestor.name));
  if (type.unknownBase || own.some(({ span }) => !span) || type.lookup("__dir__") !== undefined) py.giveUp("`dir()`");
  const members = [object, ...own].flatMap(({ attributes }) => [...attributes.values]);
  py.step(members.length);
  // An unknown may stand for an attribute that only one arm of a condition sets.
  for (const [name, value] of members)
    if (value instanceof Unknown && !value.alternatives && name !== "__doc__")
      py.assume({ cause: value.cause, assumed: true });
  return [...new Set(members.map(([name]) => name))].filter((name) => !name.startsWith("<")).sort();
}

function locals(py: Runtime): Value {
  const { kind, variables } = py.scope;
  return kind === "module" || kind === "class" ? namespaceOf(variables) : dictOf(variables.values);
}

/** A name with a hole would be found missing. */
function nameOf(py: Runtime, name: Value): string {
  return asText(py, known(py, name));
}

function optionalAttribute(py: Runtime, object: Value, name: Value): Value | undefined {
  return attempt(py, "AttributeError", () => findAttribute(py, object, nameOf(py, name)));
}

function isSubclass(py: Runtime, type: Class, classes: Value): boolean {
  if (classes instanceof Unknown && classes.path && !ABSTRACT_MODULES.test(classes.path) && isSelfContained(type))
    return false;
  const options = known(py, classes);
  py.step();
  if (options instanceof Tuple) {
    const ordered = options.items.toSorted((a, b) => Number(a instanceof Unknown) - Number(b instanceof Unknown));
    return ordered.some((option) => isSubclass(py, type, option));
  }
  if (options instanceof Instance) py.giveUp(`a test against a \`${options.type.name}\``);
  if (options === null || typeof options !== "object") fail("TypeError", "expected a type or a tuple of types");
  const base = asClass(py, options);
  if (type.extends(base)) return true;
  if (base.metaclass?.lookup("__instancecheck__") !== undefined) py.giveUp("`__instancecheck__`");
  const verdict = callSpecial(py, base, "__subclasscheck__", type);
  if (verdict !== undefined) return truth(py, verdict);
  if (type.unknownBase && !base.span && !isBuiltIn(base)) known(py, type.unknownBase);
  return false;
}

/** None of its ancestors comes from a library. */
function isSelfContained(type: Class): boolean {
  return !type.unknownBase && type.mro.every((ancestor) => ancestor.span !== undefined || isBuiltIn(ancestor));
}

function isBuiltIn(type: Class): boolean {
  return (
    type === OBJECT ||
    /^(?:NoneType|bool|int|float|str|bytes|list|tuple|dict|set|frozenset|function|type)$/.test(type.name)
  );
}
