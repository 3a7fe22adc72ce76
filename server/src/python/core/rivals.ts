import { alternativesAmong, withAlternatives } from "./alternatives.ts";
import { attempt } from "./forks.ts";
import { mergeStates } from "./merging.ts";
import type { Runtime } from "./runtime.ts";
import { Bytes, Str, Unknown, type Value } from "./values.ts";

// An unknown has one guess, but what else it may be can matter too: another task, or a function that makes one.

/** More than a table of variants holds; it keeps a merge in a long loop from growing without end. */
const MAX_RIVALS = 32;

/** The objects that these values are or may be. Numbers and text can do nothing to a graph, so they are left out. */
export function rivalsAmong(values: Iterable<Value>): Value[] | undefined {
  const rivals = new Set<Value>();
  for (const value of values) {
    for (const option of value instanceof Unknown ? [value.guess, ...(value.rivals ?? [])] : [value]) {
      const isObject =
        typeof option === "object" && option !== null && !(option instanceof Str || option instanceof Bytes);
      if (isObject && rivals.size < MAX_RIVALS) rivals.add(option);
    }
  }
  return rivals.size > 0 ? [...rivals] : undefined;
}

/** Reads an attribute or an item. Where all that the subject can be is known, so is all that the result can be. */
export function readFrom(py: Runtime, subject: Value, read: (subject: Value) => Value): Value {
  const result = operateOn(py, subject, read);
  if (!(subject instanceof Unknown && subject.alternatives?.areExact && result instanceof Unknown)) return result;
  const results = subject.alternatives.values.map((each) => {
    const outcome = attempt(py, { fork: subject, arm: 1, isRuledOut: true }, () => py.settle(() => read(each)));
    return "result" in outcome ? outcome.result : new Unknown(subject.cause);
  });
  const [first] = results;
  const isSameText = first instanceof Str && results.every((each) => each instanceof Str && each.text === first.text);
  return isSameText ? first : withAlternatives(result, alternativesAmong(results));
}

/** Carries out an operation on a value; and then, as arms that are ruled out, on whatever else it may be. What those change is in doubt. */
export function operateOn(py: Runtime, subject: Value, operation: (subject: Value) => Value): Value {
  const { site } = py;
  const result = py.settle(() => operation(subject));
  if (!(subject instanceof Unknown && subject.rivals && result instanceof Unknown)) return result;
  const others = subject.rivals.flatMap((rival) => {
    if (rival === subject.guess) return [];
    py.site = site;
    const condition = { fork: subject, arm: 1, isRuledOut: true } as const;
    const outcome = attempt(py, condition, () => py.settle(() => operation(rival)));
    if (!("result" in outcome)) return [];
    mergeStates({ cause: subject.cause, assumed: subject.assumed }, new Map(), outcome.changes);
    return [outcome.result];
  });
  const own = result.rivals === subject.rivals ? [] : (result.rivals ?? []);
  return Object.assign(new Unknown(result.cause, result), { rivals: rivalsAmong([...own, ...others]) });
}
