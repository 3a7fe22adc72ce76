import { invoke } from "../../builtins/helpers.ts";
import { joined, toStr } from "../../builtins/repr.ts";
import { getAttribute } from "../../core/attributes.ts";
import { asText, truth } from "../../core/conversions.ts";
import { collect } from "../../core/iteration.ts";
import { lookUp } from "../../core/mappings.ts";
import { Str, type Value } from "../../core/values.ts";
import { type Context, defined } from "./context.ts";

const STRING_METHODS: ReadonlyMap<string, string> = new Map(
  Object.entries({ upper: "upper", lower: "lower", trim: "strip", replace: "replace" }),
);
const BUILT_INS: ReadonlyMap<string, string> = new Map(
  Object.entries({ length: "len", count: "len", list: "list", string: "str" }),
);

export function filtered(
  { py, filters }: Context,
  name: string,
  subject: Value | undefined,
  args: readonly Value[],
): Value {
  const own = lookUp(py, filters, new Str(name));
  if (own === undefined && (name === "default" || name === "d")) {
    const [fallback = new Str(""), isForFalse = false] = args;
    return subject === undefined || (truth(py, isForFalse) && !truth(py, subject)) ? fallback : subject;
  }
  const value = defined(py, subject);
  if (own !== undefined) return invoke(py, own, value, ...args);
  const [method, builtIn] = [STRING_METHODS.get(name), BUILT_INS.get(name)];
  if (method) return invoke(py, getAttribute(py, new Str(toStr(py, value)), method), ...args);
  if (builtIn) return invoke(py, py.importer.builtIn(builtIn) ?? null, value, ...args);
  if (name !== "join" || args.length > 1) return py.giveUp(`the Jinja filter \`${name}\``);
  return new Str(
    joined(
      py,
      collect(py, value).map((item) => toStr(py, item)),
      asText(py, args[0] ?? new Str("")),
    ),
  );
}
