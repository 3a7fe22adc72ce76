import { payloadOf } from "../../python/core/conversions.ts";
import { lookUp } from "../../python/core/mappings.ts";
import type { Members } from "../../python/core/natives.ts";
import { typeOf } from "../../python/core/types.ts";
import { Dict, guessOf, type Known, List, Str, Unknown } from "../../python/core/values.ts";
import { authoringOf } from "../authoring.ts";
import { TaskDraft } from "../drafts.ts";

// What the settings of a task or a DAG are if they were not given. Versions and options differ, so each is a guess.

export function usualTaskSettings(): Members {
  return guessing({
    "doc_md email execution_timeout sla on_failure_callback on_success_callback on_retry_callback": () => null,
    "inlets outlets": () => new List(),
    "params executor_config": () => new Dict(),
    "depends_on_past wait_for_downstream": () => false,
    retries: () => 0n,
    owner: () => new Str("airflow"),
    pool: () => new Str("default_pool"),
  });
}

export function usualDagSettings(): Members {
  return guessing({ "description doc_md end_date": () => null, tags: () => new List(), params: () => new Dict() });
}

/** Each key holds the names that share a value. */
function guessing(usual: Readonly<Record<string, () => Known>>): Members {
  const member = (name: string, make: () => Known): Members[string] => ({
    get: (py, self) => {
      const cause = py.cause("outside", `\`${name}\` of a \`${typeOf(self).name}\``);
      if (authoringOf(py).probe) return new Unknown(cause);
      const defaults = payloadOf(self, TaskDraft)?.dag?.instance.attributes.get("default_args");
      const given = defaults instanceof Dict ? lookUp(py, defaults, new Str(name)) : undefined;
      return new Unknown(cause, { guess: given === undefined ? make() : guessOf(given), assumed: true });
    },
  });
  return Object.fromEntries(
    Object.entries(usual).flatMap(([names, make]) => names.split(" ").map((name) => [name, member(name, make)])),
  );
}
