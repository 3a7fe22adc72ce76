import { invoke } from "../builtins/helpers.ts";
import { getAttribute } from "../core/attributes.ts";
import { asText } from "../core/conversions.ts";
import { fn } from "../core/natives.ts";
import { fail } from "../core/signals.ts";
import { INT, STR } from "../core/types.ts";
import { type Native, Tuple, type Value } from "../core/values.ts";

// What DAGs from the days of Python 2 still import.

export function sixModule(): Record<string, Value> {
  const iterating = (view: string): Native =>
    fn(["d"], (py, mapping) =>
      invoke(py, py.importer.builtIn("iter") ?? null, invoke(py, getAttribute(py, mapping, view))),
    );
  return {
    PY2: false,
    PY3: true,
    text_type: STR,
    string_types: new Tuple([STR]),
    integer_types: new Tuple([INT]),
    iteritems: iterating("items"),
    iterkeys: iterating("keys"),
    itervalues: iterating("values"),
  };
}

export function distutilsModule(): Record<string, Value> {
  return {
    strtobool: fn(["val"], (py, value) => {
      const text = asText(py, value);
      if (/^(?:y|yes|t|true|on|1)$/i.test(text)) return 1n;
      return /^(?:n|no|f|false|off|0)$/i.test(text) ? 0n : fail("ValueError", "invalid truth value");
    }),
  };
}
