import { positional } from "../builtins/helpers.ts";
import { getAttribute } from "../core/attributes.ts";
import { call } from "../core/calls.ts";
import { compare } from "../core/comparison.ts";
import { asText, truth } from "../core/conversions.ts";
import { getItem } from "../core/items.ts";
import { fn, variadic, withoutFirst } from "../core/natives.ts";
import { binary, inPlace, unary } from "../core/operators.ts";
import type { Runtime } from "../core/runtime.ts";
import { type Native, Tuple, type Value } from "../core/values.ts";

const BINARY = {
  add: "+",
  concat: "+",
  sub: "-",
  mul: "*",
  truediv: "/",
  floordiv: "//",
  mod: "%",
  pow: "**",
  lshift: "<<",
  rshift: ">>",
  and_: "&",
  or_: "|",
  xor: "^",
} as const;
const COMPARISONS = { eq: "==", ne: "!=", lt: "<", le: "<=", gt: ">", ge: ">=", is_: "is", is_not: "is not" } as const;

export function operatorModule(): Record<string, Value> {
  const functions: Record<string, Value> = {
    neg: fn(["a"], (py, value) => unary(py, "-", value)),
    not_: fn(["a"], (py, value) => !truth(py, value)),
    truth: fn(["a"], truth),
    getitem: fn(["a", "b"], getItem),
    contains: fn(["a", "b"], (py, container, item) => compare(py, "in", item, container)),
    itemgetter: getter(getItem),
    attrgetter: getter((py, object, path) =>
      asText(py, path)
        .split(".")
        .reduce((owner, name) => getAttribute(py, owner, name), object),
    ),
    methodcaller: variadic((_, args) =>
      fn(["obj"], (py, object) =>
        call(py, getAttribute(py, object, asText(py, positional(args, 0))), withoutFirst(args)),
      ),
    ),
  };
  for (const [name, operator] of Object.entries(BINARY)) {
    functions[name] = fn(["a", "b"], (py, a, b) => binary(py, operator, a, b));
    functions[`i${name.replace("_", "")}`] = fn(["a", "b"], (py, a, b) => inPlace(py, operator, a, b));
  }
  for (const [name, operator] of Object.entries(COMPARISONS))
    functions[name] = fn(["a", "b"], (py, a, b) => compare(py, operator, a, b));
  return functions;
}

function getter(read: (py: Runtime, object: Value, key: Value) => Value): Native {
  return variadic((_, args) =>
    fn(["obj"], (py, object) =>
      args.positional.length > 1
        ? new Tuple(args.positional.map((key) => read(py, object, key)))
        : read(py, object, positional(args, 0)),
    ),
  );
}
