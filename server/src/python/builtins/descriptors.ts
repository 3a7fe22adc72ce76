import { getAttribute } from "../core/attributes.ts";
import { call } from "../core/calls.ts";
import { asClass, asPayload, asText, payloadOf } from "../core/conversions.ts";
import { fn, type Members, nativeClass, withoutFirst } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { type Class, Instance, Method, Native, type Value } from "../core/values.ts";
import { invoke, positional } from "./helpers.ts";

/** The functions behind a descriptor. `None` where there is none. */
class Accessors {
  readonly fget: Value;
  readonly fset: Value;
  readonly fdel: Value;

  constructor(fget: Value, fset: Value = null, fdel: Value = null) {
    this.fget = fget;
    this.fset = fset;
    this.fdel = fdel;
  }
}

export const PROPERTY: Class = nativeClass("property", {
  __new__: fn(
    ["cls", "fget?", "fset?", "fdel?", "doc?"],
    (py, cls, get = null, set, del) => new Instance(asClass(py, cls), new Accessors(get, set, del)),
  ),
  __get__: fn(["self", "instance", "owner?"], (py, self, instance) =>
    instance === null ? self : access(py, self, "fget", instance),
  ),
  __set__: fn(["self", "instance", "value"], (py, self, instance, value) => access(py, self, "fset", instance, value)),
  __delete__: fn(["self", "instance"], (py, self, instance) => access(py, self, "fdel", instance)),
  fget: { get: (py, self) => accessors(py, self).fget },
  fset: { get: (py, self) => accessors(py, self).fset },
  getter: replacing("fget"),
  setter: replacing("fset"),
  deleter: replacing("fdel"),
});

export const STATIC_METHOD = wrapperClass("staticmethod", {
  __get__: fn(["self", "instance", "owner?"], (py, self) => accessors(py, self).fget),
  __call__: new Native((py, args) => call(py, accessors(py, positional(args, 0)).fget, withoutFirst(args))),
});

export const CLASS_METHOD = wrapperClass("classmethod", {
  __get__: fn(["self", "instance", "owner"], (py, self, _, owner) => new Method(owner, accessors(py, self).fget)),
});

export function classMethod(callable: Value): Instance {
  return new Instance(CLASS_METHOD, new Accessors(callable));
}

/** The function in a property, a class method or a static method; else the member itself. */
export function functionInside(member: Value): Value {
  return payloadOf(member, Accessors)?.fget ?? member;
}

function wrapperClass(name: string, members: Members): Class {
  return nativeClass(name, {
    __new__: fn(["cls", "function"], (py, cls, callable) => new Instance(asClass(py, cls), new Accessors(callable))),
    __func__: { get: (py, self) => accessors(py, self).fget },
    __getattr__: fn(["self", "name"], (py, self, name) => getAttribute(py, accessors(py, self).fget, asText(py, name))),
    ...members,
  });
}

function accessors(py: Runtime, self: Value): Accessors {
  return asPayload(py, self, Accessors);
}

function access(py: Runtime, self: Value, role: keyof Accessors, ...values: Value[]): Value {
  return invoke(py, accessors(py, self)[role] ?? fail("AttributeError", `the property has no ${role}`), ...values);
}

function replacing(role: keyof Accessors): Native {
  return fn(["self", "function"], (py, self, callable) => {
    const pick = (name: keyof Accessors): Value => (name === role ? callable : accessors(py, self)[name]);
    return new Instance(PROPERTY, new Accessors(pick("fget"), pick("fset"), pick("fdel")));
  });
}
