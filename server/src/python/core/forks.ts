import { truth } from "./conversions.ts";
import { type Mutable, openFrame, type States, undo } from "./journal.ts";
import { applyStates, mergeStates } from "./merging.ts";
import type { Condition, Runtime } from "./runtime.ts";
import { Raised } from "./signals.ts";
import { type Cause, type Doubt, Keyed, List, Table, Unknown, type Value } from "./values.ts";

/** A condition that cannot be decided. */
export interface Question {
  readonly cause: Cause;
  /** The answer under the code's own defaults. */
  readonly expected: boolean | undefined;
  /** Set where a yes goes on with one arm of an earlier condition, because the other arm has left. */
  readonly resumes?: Pick<Condition, "fork" | "arm"> | undefined;
}

export type Merge<T> = (doubt: Doubt, likelier: T, other: T) => T;

/** What running one arm gave. Its changes have been taken back. */
export type Outcome<T> = { readonly changes: States } & ({ readonly result: T } | { readonly raised: Raised });

/** The truth of a value. Along one path of a callable it is always decided. */
export function ask(py: Runtime, value: Value): boolean | Question {
  if (typeof value === "boolean") return value;
  const answer = value instanceof Unknown && value.guess === undefined ? value : py.settle(() => truth(py, value));
  if (!(answer instanceof Unknown)) return answer === true;
  if (py.paths) return py.paths.decide(value instanceof Unknown ? value : answer);
  return { cause: answer.cause, expected: answer.assumed ? answer.guess === true : undefined };
}

/** Takes the arm that the answer picks; for an open question, both, from the same state. */
export function branch<T>(py: Runtime, answer: boolean | Question, yes: () => T, no: () => T, merge: Merge<T>): T {
  if (typeof answer === "boolean") return answer ? yes() : no();
  if (py.paths) return py.paths.decide(answer) ? yes() : no();
  const fork: Doubt = { cause: answer.cause, assumed: answer.expected !== undefined };
  const [likelier, other] = answer.expected === false ? [no, yes] : [yes, no];
  const place = (run: () => T, arm: 0 | 1): Pick<Condition, "fork" | "arm"> =>
    (run === yes && answer.resumes) || { fork, arm };
  const first = attempt(py, { ...place(likelier, 0), isRuledOut: false }, likelier);
  const second = attempt(py, { ...place(other, 1), isRuledOut: fork.assumed && "result" in first }, other);
  return join(py, fork, first, second, merge);
}

/** Runs code that may not run at all, so whatever it changes becomes doubtful. */
export function supposing<T>(py: Runtime, doubt: Doubt, run: () => T): T {
  const fork: Doubt = { cause: doubt.cause, assumed: doubt.assumed };
  const outcome = attempt(py, { fork, arm: 0, isRuledOut: false }, run);
  if ("raised" in outcome) throw outcome.raised;
  mergeStates(fork, outcome.changes, new Map());
  return outcome.result;
}

/** Runs code that the operation under way has picked. If that rests on a guess, so does all that the code does. */
export function asAssumed<T>(py: Runtime, run: () => T): T {
  return py.assumption ? supposing(py, py.assumption, run) : run();
}

/** Runs code under a condition, if any, and takes its changes back. */
export function attempt<T>(py: Runtime, condition: Condition | undefined, run: () => T): Outcome<T> {
  const { assumption, conditions } = py;
  const frame = openFrame();
  py.assumption = undefined;
  if (condition) py.conditions = [...conditions, condition];
  try {
    const result = run();
    return { result, changes: undo(frame) };
  } catch (thrown) {
    const changes = undo(frame);
    if (thrown instanceof Raised) return { raised: thrown, changes };
    throw thrown;
  } finally {
    let cost = 0;
    for (const object of frame.before.keys()) cost += 4 + (sizeOf(object) >> 4);
    py.step(cost);
    py.assumption = assumption;
    py.conditions = conditions;
  }
}

/** An arm that raises is dropped: where the code is deployed, it takes the other. */
export function join<T>(py: Runtime, fork: Doubt, first: Outcome<T>, second: Outcome<T>, merge: Merge<T>): T {
  if ("result" in first && "result" in second) {
    mergeStates(fork, first.changes, second.changes);
    return merge(fork, first.result, second.result);
  }
  py.risk = fork.cause;
  return commit("result" in second ? second : first);
}

export function commit<T>(outcome: Outcome<T>): T {
  applyStates(outcome.changes);
  if ("raised" in outcome) throw outcome.raised;
  return outcome.result;
}

/** Saving and merging an object takes time in proportion to this. */
function sizeOf(object: Mutable): number {
  if (object instanceof List) return object.items.length * 4;
  return object instanceof Keyed ? object.entries.size * 16 : object instanceof Table ? object.values.size : 0;
}
