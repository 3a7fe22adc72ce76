import { getAttribute, markPartial } from "../../python/core/attributes.ts";
import { call } from "../../python/core/calls.ts";
import { absorb, dictOf } from "../../python/core/mappings.ts";
import { nativeClass } from "../../python/core/natives.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { DICT } from "../../python/core/types.ts";
import { Dict, Instance, Native, type Value } from "../../python/core/values.ts";
import { argumentOf, authoringOf } from "../authoring.ts";

// A DAG's `params`, whose defaults some files build their tasks from.

const NOT_IN_SCHEMA = new Set(["default", "description", "schema"]);

export const PARAM = markPartial(
  nativeClass("Param", {
    __init__: new Native((_, args) => {
      const [self] = args.positional;
      if (!(self instanceof Instance)) return null;
      const value = argumentOf(args, "default", 1);
      const schema = dictOf([...args.keywords].filter(([name]) => !NOT_IN_SCHEMA.has(name)));
      schema.doubt = args.moreKeywords;
      self.attributes.set("schema", args.keywords.get("schema") ?? schema);
      if (value !== undefined) self.attributes.set("value", value);
      return null;
    }),
  }),
);

const PARAMS = nativeClass(
  "ParamsDict",
  { __getitem__: reading("__getitem__"), get: reading("get") },
  { bases: [DICT] },
);

/** In a running task, the value is the one that the run was started with. */
function reading(method: string): Native {
  return new Native((py, args) =>
    authoringOf(py).probe ? py.giveUp("a parameter of the run") : call(py, DICT.lookup(method) ?? null, args),
  );
}

/** What `dag.params` is, given the argument: each `Param` reads as its default. */
export function paramsOf(py: Runtime, given: Value): Value {
  const params = new Dict();
  absorb(py, params, given);
  for (const [hash, entry] of params.entries) {
    const { value } = entry;
    if (value instanceof Instance && value.type.extends(PARAM))
      params.entries.set(hash, { ...entry, value: py.settle(getAttribute, value, "value") });
  }
  return new Instance(PARAMS, params);
}
