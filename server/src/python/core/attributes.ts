import type { Statement } from "../syntax.ts";
import { call, callSpecial } from "./calls.ts";
import { contains } from "./comparison.ts";
import { known, payloadOf } from "./conversions.ts";
import { getBuiltInItem } from "./items.ts";
import { store } from "./mappings.ts";
import { namespaceOf } from "./namespace.ts";
import { argsOf } from "./natives.ts";
import type { Runtime } from "./runtime.ts";
import { fail, isRaised } from "./signals.ts";
import { OBJECT, TYPE, typeOf } from "./types.ts";
import {
  Class,
  Dict,
  Instance,
  type Known,
  Method,
  Module,
  Native,
  PyFunction,
  Str,
  type Table,
  Tuple,
  Unknown,
  unwrap,
  type Value,
} from "./values.ts";

const OBJECT_ATTRIBUTE = /^__(?:doc|module|annotations|str|repr|format|eq|ne|hash|getattribute|dir|reduce)__$/;

/** What `super()` holds. */
export class Super {
  readonly after: Class;
  readonly self: Known;

  constructor(after: Class, self: Known) {
    this.after = after;
    this.self = self;
  }
}

export function getAttribute(py: Runtime, object: Value, name: string): Value {
  const found = findAttribute(py, object, name);
  if (found !== undefined) return found;
  const plain = known(py, object);
  const owner = plain instanceof Module || plain instanceof Class ? plain.name : typeOf(plain).name;
  return fail("AttributeError", `'${owner}' has no attribute '${name}'`);
}

/** `undefined` only where it is certain that there is none. */
export function findAttribute(py: Runtime, object: Value, name: string): Value | undefined {
  if (object instanceof Unknown && object.guess === undefined) return attributeOfUnknown(py, object, name);
  const plain = known(py, object);
  if (plain instanceof Module) return py.importer.attributeOf(plain, name);
  if (plain instanceof Method) return name === "__self__" ? plain.self : findAttribute(py, plain.callable, name);
  const parent = payloadOf(plain, Super);
  if (parent) return inherited(py, parent, name);
  const type = typeOf(plain);
  const shared = type.lookup(name);
  if (shared instanceof Instance && shared.type.lookup("__set__") !== undefined) return bind(py, shared, plain, type);
  const own = plain instanceof Class ? attributeOfClass(py, plain, name) : tableOf(plain)?.get(name);
  if (own !== undefined) return own;
  if (shared !== undefined) return bind(py, shared, plain, type);
  for (const { getters } of type.mro) {
    const getter = getters.get(name);
    if (getter) return getter(py, plain);
  }
  const special = specialAttribute(plain, name);
  return special === undefined ? missingAttribute(py, plain, name) : special;
}

export function setAttribute(py: Runtime, object: Known, name: string, value: Value): void {
  if (callSpecial(py, object, "__setattr__", new Str(name), value) !== undefined) return;
  setOwnAttribute(py, object, name, value);
}

/** `object.__setattr__`. */
export function setOwnAttribute(py: Runtime, object: Known, name: string, value: Value): void {
  const shared = typeOf(object).lookup(name);
  if (shared instanceof Instance && callSpecial(py, shared, "__set__", object, value) !== undefined) return;
  const table = tableOf(object) ?? fail("AttributeError", `cannot set '${name}' on '${typeOf(object).name}'`);
  if (name === "__dict__" || table.values.has("__dict__")) setInAdoptedDict(py, object, table, name, value);
  else table.set(name, value);
}

/** `self.__dict__ = data` makes the keys of a dict attributes. Only those that hide a member of the class are copied. */
function setInAdoptedDict(py: Runtime, object: Known, table: Table, name: string, value: Value): void {
  const data = unwrap(name === "__dict__" ? value : (table.get("__dict__") ?? null));
  const hides = (key: string): boolean => table.values.has(key) || typeOf(object).lookup(key) !== undefined;
  if (name === "__dict__" || hides(name) || !(data instanceof Dict)) table.set(name, value);
  if (!(data instanceof Dict)) return;
  if (name !== "__dict__") return store(py, data, new Str(name), value);
  for (const entry of data.entries.values())
    if (entry.key instanceof Str && hides(entry.key.text)) table.set(entry.key.text, entry.value);
}

export function deleteAttribute(py: Runtime, object: Known, name: string): void {
  if (callSpecial(py, object, "__delattr__", new Str(name)) !== undefined) return;
  const shared = typeOf(object).lookup(name);
  if (shared instanceof Instance && callSpecial(py, shared, "__delete__", object) !== undefined) return;
  tableOf(object)?.delete(name);
}

export function tableOf(object: Known): Table | undefined {
  const hasTable =
    object instanceof Instance || object instanceof Class || object instanceof Module || object instanceof PyFunction;
  return hasTable ? object.attributes : undefined;
}

/** What a member of a class becomes when read from an instance, or with no `self` from the class. */
export function bind(py: Runtime, member: Value, self: Known | undefined, type: Class): Value {
  if (member instanceof PyFunction || (member instanceof Native && member.isMethod)) {
    return self === undefined ? member : new Method(self, member);
  }
  if (member instanceof Unknown && member.guess instanceof PyFunction) return bind(py, known(py, member), self, type);
  const get = member instanceof Instance ? member.type.lookup("__get__") : undefined;
  return get === undefined ? member : call(py, get, argsOf(member, self ?? null, type));
}

export function attributeOfUnknown(py: Runtime, object: Unknown, name: string): Value {
  if (object.path === undefined) return new Unknown(object.cause);
  const path = `${object.path}.${name}`;
  // A library's class or function nearly always has the name that it is imported by.
  const likelyName = name === "__name__" ? /^[\w.]+\.(\w+)$/.exec(object.path)?.[1] : undefined;
  if (likelyName) return new Unknown(object.cause, { guess: new Str(likelyName), assumed: true });
  const external = py.host.external(path);
  return external === undefined ? new Unknown(object.cause, { path }) : external;
}

function attributeOfClass(py: Runtime, type: Class, name: string): Value | undefined {
  if (name === "__name__" || (name === "__qualname__" && !type.isNested)) return new Str(type.name);
  const member = type.lookup(name);
  return member === undefined ? undefined : bind(py, member, undefined, type);
}

function inherited(py: Runtime, { after, self }: Super, name: string): Value | undefined {
  const isClassCall = self instanceof Class && self.extends(after) && !after.extends(TYPE);
  const type = self instanceof Class && self.extends(after) ? self : typeOf(self);
  for (const ancestor of type.mro.slice(type.mro.indexOf(after) + 1)) {
    if (ancestor === OBJECT && type.unknownBase && name !== "__new__") break;
    const member = ancestor.attributes.get(name);
    if (member === undefined) continue;
    if (name === "__init_subclass__") return new Method(self, member);
    return name === "__new__" ? member : bind(py, member, isClassCall ? undefined : self, type);
  }
  return (
    unmodelled(py, type, name) ?? (OBJECT_ATTRIBUTE.test(name) ? py.giveUp(`\`${name}\` of \`object\``) : undefined)
  );
}

/** Absent for one of several lines, whose indentation depends on Python's version. */
export function docstringOf([first]: readonly Statement[]): Value | undefined {
  if (first?.kind !== "expression" || first.value.kind !== "string") return null;
  return /^\s|\n/.test(first.value.value) ? undefined : new Str(first.value.value);
}

function specialAttribute(object: Known, name: string): Value | undefined {
  if (name === "__class__") return typeOf(object);
  const table = tableOf(object);
  if (name === "__dict__" && table) return namespaceOf(table);
  if (object instanceof Class && name === "__mro__") return new Tuple(object.mro);
  if (object instanceof Class && name === "__bases__") return new Tuple(object.bases);
  if (name === "__doc__" && object instanceof PyFunction && object.node.kind === "def")
    return docstringOf(object.node.body().statements);
  if (name === "__module__" && object instanceof PyFunction) return new Str(object.closure.module.name);
  if (name !== "__name__" && name !== "__qualname__") return undefined;
  if (object instanceof Native) return new Str(object.name);
  if (!(object instanceof PyFunction) || (name === "__qualname__" && object.closure.kind !== "module"))
    return undefined;
  return new Str(object.node.kind === "def" ? object.node.name.id : "<lambda>");
}

function missingAttribute(py: Runtime, object: Known, name: string): Value | undefined {
  const adopted = tableOf(object)?.get("__dict__");
  const data = adopted === undefined ? undefined : unwrap(known(py, adopted));
  const key = new Str(name);
  if (data !== undefined && contains(py, data, key)) return getBuiltInItem(py, data, key);
  py.catching++;
  try {
    const supplied = callSpecial(py, object, "__getattr__", key);
    if (supplied !== undefined) return supplied;
  } catch (thrown) {
    if (isRaised(thrown, "AttributeError")) return undefined;
    throw thrown;
  } finally {
    py.catching--;
  }
  if (object instanceof Instance && surelyLacks(object.type, name)) return undefined;
  if (mayBeBuiltIn(object, name)) return new Unknown(py.cause("outside", `\`${name}\``));
  if (object instanceof Class) return unmodelled(py, object, name);
  return object instanceof Instance ? unmodelled(py, object.type, name) : undefined;
}

/** Python's own objects have many special attributes, and few of them are modelled. */
function mayBeBuiltIn(object: Known, name: string): boolean {
  if (unwrap(object) instanceof Instance) return OBJECT_ATTRIBUTE.test(name);
  return name === "mro" || (/^__\w+__$/.test(name) && name !== "__wrapped__");
}

/** A class from a library may have what our model of it lacks. */
function unmodelled(py: Runtime, type: Class, name: string): Value | undefined {
  if (type.unknownBase) return attributeOfUnknown(py, type.unknownBase, name);
  const isPartial = type.span === undefined ? type !== OBJECT : type.mro.some((ancestor) => PARTIAL.has(ancestor));
  if (!isPartial) return undefined;
  const unknown = new Unknown(py.cause("outside", `\`${name}\` of a \`${type.name}\``));
  UNMODELLED.add(unknown);
  return unknown;
}

const UNMODELLED = new WeakSet<Unknown>();

/** Whether it stands for an attribute that a model lacks. Code that asks if there is one mostly means its own. */
export function isLikelyAbsent(found: Value | undefined): found is Unknown {
  return found instanceof Unknown && UNMODELLED.has(found);
}

const PARTIAL = new WeakMap<Class, readonly string[]>();

/**
 * Declares that even subclasses of this native class have attributes which are not modelled. None of those is among
 * `lacks`, the names by which code tells it from other classes.
 */
export function markPartial(type: Class, lacks: readonly string[] = []): Class {
  PARTIAL.set(type, lacks);
  return type;
}

export function surelyLacks(type: Class, name: string): boolean {
  return !type.unknownBase && type.mro.some((ancestor) => PARTIAL.get(ancestor)?.includes(name));
}
