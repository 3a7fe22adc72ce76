import type { DateFunction } from "../dag/model.ts";
import { call } from "../python/core/calls.ts";
import { explore } from "../python/core/paths.ts";
import type { Runtime } from "../python/core/runtime.ts";
import { type Args, List, Method, PyFunction, Unknown, type Value } from "../python/core/values.ts";
import { dateData, stepsOf, symbolicDate } from "../python/stdlib/dates/index.ts";
import type { Span } from "../text/span.ts";
import { resultTypeOf } from "./bodies/result-type.ts";
import { CONTEXT_NAMES } from "./bodies/run-context.ts";

/**
 * What an `execution_date_fn` does to the logical date, where that is plain date arithmetic with no condition; or
 * that it can return a `timedelta`.
 */
export function dateFunctionOf(py: Runtime, callable: Value): DateFunction | undefined {
  const results: (DateFunction | undefined)[] = [];
  const sawAll = explore(
    py,
    () => call(py, callable, argumentsFor(py, callable)),
    LIMITS,
    (ending) => void results.push("value" in ending ? describe(ending.value, ending.span) : undefined),
  );
  if (sawAll && results.length === 1) return results[0];
  return results.some((result) => result?.kind === "timedelta") ? { kind: "timedelta" } : undefined;
}

const LIMITS = { paths: 8, steps: 20_000 };

/** A month of hourly runs. Each date is compared for a whole year. */
const MAX_DATES = 31 * 24;

/** Airflow passes those parts of the context that the function accepts. */
function argumentsFor(py: Runtime, callable: Value): Args {
  const target = callable instanceof Method ? callable.callable : callable;
  const parameters = target instanceof PyFunction ? target.node.parameters : [];
  const [date, ...others] = parameters.slice(callable instanceof Method ? 1 : 0);
  const accepts = (name: string): boolean => others.some((each) => each.name === name || each.kind === "**");
  const unknown = (): Unknown => new Unknown(py.cause("outside", "the context of the run"));
  const names = CONTEXT_NAMES.filter((name) => name !== date?.name && accepts(name));
  return { positional: [symbolicDate()], keywords: new Map(names.map((name) => [name, unknown()])) };
}

function describe(value: Value, returned: Span | undefined): DateFunction | undefined {
  const data = dateData(value);
  if (data?.kind === "timedelta") return data;
  if (value instanceof Unknown && resultTypeOf(returned) === "timedelta") return { kind: "timedelta" };
  if (value instanceof List && (value.doubt || value.items.length > MAX_DATES)) return undefined;
  const dates = (value instanceof List ? value.items : [value]).map(stepsOf);
  return dates.length > 0 && dates.every((steps) => steps !== undefined) ? { kind: "dates", dates } : undefined;
}
