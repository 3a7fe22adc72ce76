import { getAttribute } from "../core/attributes.ts";
import { asClass, known } from "../core/conversions.ts";
import { collect } from "../core/iteration.ts";
import { defineMembers, fn } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { EXCEPTIONS, typeOf } from "../core/types.ts";
import { type Args, Instance, Native, Str, Tuple, type Value } from "../core/values.ts";
import { positional } from "./helpers.ts";
import { reprList, toRepr, toStr } from "./repr.ts";

defineMembers(EXCEPTIONS.BaseException, {
  __new__: new Native((py, args) => withArguments(new Instance(asClass(py, positional(args, 0)), undefined), args)),
  __init__: new Native((_, args) => {
    const self = positional(args, 0);
    if (self instanceof Instance) withArguments(self, args);
    return null;
  }),
  __str__: fn(["self"], (py, self) => {
    const values = argumentsOf(py, self);
    const [only] = values;
    if (only === undefined || values.length > 1)
      return new Str(only === undefined ? "" : toRepr(py, new Tuple(values)));
    return new Str(typeOf(known(py, self)).extends(EXCEPTIONS.KeyError) ? toRepr(py, only) : toStr(py, only));
  }),
  __repr__: fn(
    ["self"],
    (py, self) => new Str(`${typeOf(known(py, self)).name}(${reprList(py, argumentsOf(py, self))})`),
  ),
  with_traceback: fn(["self", "traceback"], (_, self) => self),
  add_note: fn(["self", "note"], () => null),
});

function withArguments(error: Instance, args: Args): Instance {
  error.attributes.set("args", new Tuple(args.positional.slice(1)));
  return error;
}

function argumentsOf(py: Runtime, error: Value): Value[] {
  return collect(py, getAttribute(py, error, "args"));
}
