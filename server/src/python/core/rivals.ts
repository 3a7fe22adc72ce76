import { alternativesAmong, withAlternatives } from "./alternatives.ts";
import { attempt, type Outcome } from "./forks.ts";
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

/** Such as a call and its arguments, or the reading of an attribute and its name. */
type Operation<Operand> = (py: Runtime, subject: Value, operand: Operand) => Value;

/** Reads an attribute or an item. Where all that the subject can be is known, so is all that the result can be. */
export function readFrom<Key>(py: Runtime, subject: Value, read: Operation<Key>, key: Key): Value {
  const result = operateOn(py, subject, read, key);
  if (!(subject instanceof Unknown && subject.alternatives?.areExact && result instanceof Unknown)) return result;
  const results: Value[] = [];
  for (const each of subject.alternatives.values) {
    const outcome = asRuledOut(py, subject, read, each, key);
    results.push("result" in outcome ? outcome.result : new Unknown(subject.cause));
  }
  const [first] = results;
  return first instanceof Str && areAll(results, first) ? first : withAlternatives(result, alternativesAmong(results));
}

/** Carries out an operation on a value; and then, as arms that are ruled out, on whatever else it may be. What those change is in doubt. */
export function operateOn<Operand>(
  py: Runtime,
  subject: Value,
  operation: Operation<Operand>,
  operand: Operand,
): Value {
  const { site } = py;
  const result = py.settle(operation, subject, operand);
  if (!(subject instanceof Unknown && subject.rivals && result instanceof Unknown)) return result;
  const rivals = result.rivals === subject.rivals ? [] : [...(result.rivals ?? [])];
  for (const rival of subject.rivals) {
    if (rival === subject.guess) continue;
    py.site = site;
    const outcome = asRuledOut(py, subject, operation, rival, operand);
    if (!("result" in outcome)) continue;
    mergeStates({ cause: subject.cause, assumed: subject.assumed }, new Map(), outcome.changes);
    rivals.push(outcome.result);
  }
  const merged = new Unknown(result.cause, result);
  merged.rivals = rivalsAmong(rivals);
  return merged;
}

function asRuledOut<Operand>(
  py: Runtime,
  fork: Unknown,
  operation: Operation<Operand>,
  subject: Value,
  operand: Operand,
): Outcome<Value> {
  return attempt(py, { fork, arm: 1, isRuledOut: true }, () => py.settle(operation, subject, operand));
}

function areAll(values: readonly Value[], { text }: Str): boolean {
  return values.every((each) => each instanceof Str && each.text === text);
}
