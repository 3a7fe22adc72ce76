import { orElse } from "../builtins/helpers.ts";
import { getAttribute, setOwnAttribute } from "../core/attributes.ts";
import { known } from "../core/conversions.ts";
import { collect } from "../core/iteration.ts";
import { fn, nativeClass } from "../core/natives.ts";
import { fail } from "../core/signals.ts";
import { Class, Instance, Tuple, type Value } from "../core/values.ts";

// An import has one thread, so what is local to a thread or a context is a plain variable.

const VALUE = "<value>";

const TOKEN = nativeClass("Token");

const CONTEXT_VAR = nativeClass("ContextVar", {
  __init__: fn(["self", "name", "default?"], (py, self, name, fallback) => {
    setOwnAttribute(py, known(py, self), "name", name);
    setOwnAttribute(py, known(py, self), "<default>", new Tuple(fallback === undefined ? [] : [fallback]));
    setOwnAttribute(py, known(py, self), VALUE, new Tuple([]));
    return null;
  }),
  get: fn(["self", "default?"], (py, self, fallback) => {
    const held = (name: string): Value[] => collect(py, getAttribute(py, self, name));
    const [first] = [...held(VALUE), ...(fallback === undefined ? held("<default>") : [fallback])];
    return orElse(first, () => fail("LookupError", "the context variable has no value"));
  }),
  set: fn(["self", "value"], (py, self, value) => {
    const token = holding(TOKEN, getAttribute(py, self, VALUE));
    setOwnAttribute(py, known(py, self), VALUE, new Tuple([value]));
    return token;
  }),
  reset: fn(["self", "token"], (py, self, token) => {
    setOwnAttribute(py, known(py, self), VALUE, getAttribute(py, token, VALUE));
    return null;
  }),
});

export function contextvarsModule(): Record<string, Value> {
  return { ContextVar: CONTEXT_VAR };
}

export function threadingModule(): Record<string, Value> {
  return {
    local: nativeClass("local", {
      __getattr__: fn(["self", "name"], () => fail("AttributeError", "no such attribute")),
    }),
  };
}

function holding(type: Class, value: Value): Instance {
  const holder = new Instance(type, undefined);
  holder.attributes.set(VALUE, value);
  return holder;
}
