import { remember } from "../../collections/remember.ts";
import type { TriggerRule } from "../../dag/trigger-rules.ts";
import {
  ABSENT,
  BAD,
  bitsOf,
  type Cells,
  FAILED,
  QUIT,
  RAN,
  REMOVED,
  SCHEDULED,
  SKIPPED,
  SUCCESS,
  swap,
  UPSTREAM_FAILED,
  WAITING,
} from "../engine/cells.ts";
import { verdictsInAnyOrder } from "../engine/verdicts.ts";
import { NO, type Operation, YES } from "./diagram.ts";

// The scheduler's steps, lifted from states to sets of states.

/** Skipped by a short-circuit that skips the tasks below at the same moment, so that they never get to see it. */
export const CUT = 2048;

/**
 * A profile is the set of states that occur among a task's parents: a number below 32. `Profiles` is a set of those,
 * with bit `n` for profile `n`.
 */
type Profiles = number;

/** Only the empty profile. */
export const NO_PARENTS: Profiles = 1;

const VISIBLE = SUCCESS | SKIPPED | BAD | WAITING;
const REFUSALS = SKIPPED | UPSTREAM_FAILED;

export const ANY_ENDING = VISIBLE | QUIT | REMOVED | ABSENT;

/** One parent in any of these states. */
export const toProfiles: Operation = (cells) => {
  const states = swap(cells, QUIT | CUT, SKIPPED) & VISIBLE;
  return bitsOf(states).reduce((profiles, state) => profiles | (1 << state), cells & ABSENT ? NO_PARENTS : 0);
};

/** The parents of `a` together with those of `b`. */
export const joinProfiles: Operation = (a, b) => {
  if (a === NO_PARENTS) return b;
  let profiles = 0;
  for (const left of eachProfile(a)) for (const right of eachProfile(b)) profiles |= 1 << (left | right);
  return profiles;
};

/** A mapped parent is its placeholder, or else its instances. */
export const placeholderOr: Operation = (placeholder, instances) =>
  toProfiles(placeholder & ~ABSENT, 0) | (placeholder & ABSENT ? instances : 0);

const judges = new Map<TriggerRule, Operation>();

/** From the profiles of all parents and of the setups among them, to verdicts. */
export function judgeBy(rule: TriggerRule): Operation {
  return remember(judges, rule, () => (parents, setups) => {
    let verdicts = 0;
    for (const all of eachProfile(parents)) {
      for (const some of eachProfile(setups)) verdicts |= verdictsInAnyOrder(rule, all, some);
    }
    return verdicts;
  });
}

/** Two checks of one task: either can refuse it, and both must pass. */
export const bothChecks: Operation = (a, b) => {
  const canWait = a & (SCHEDULED | WAITING) && b & (SCHEDULED | WAITING) && (a | b) & WAITING;
  return ((a | b) & REFUSALS) | (a & b & SCHEDULED) | (canWait ? WAITING : 0);
};

/** The check of a placeholder against one task that it maps over. */
export const followSource: Operation = (source) =>
  (source & (SUCCESS | ABSENT) ? SCHEDULED : 0) |
  (source & (SKIPPED | QUIT | CUT) ? SKIPPED : 0) |
  (source & BAD ? UPSTREAM_FAILED : 0) |
  (source & WAITING);

/** What a ready placeholder does, from the profiles of a mapped task that it maps over. */
export const expandOver: Operation = (profiles) =>
  eachProfile(profiles).reduce((cells, each) => cells | (each & SUCCESS ? ABSENT : SKIPPED), 0);

/** It expands only if every list has items. */
export const multiplyLengths: Operation = (a, b) => ((a | b) & REFUSALS) | (a & b & ABSENT);

/** A parent whose success is what skips the task never helps it to start. */
export const hideSuccessIf: Operation = (parent, isDropped) =>
  parent & SUCCESS ? (parent & ~SUCCESS) | (isDropped & NO ? SUCCESS : 0) | (isDropped & YES ? WAITING : 0) : parent;

export const skipToo: Operation = (cells) => cells | SKIPPED;
export const hideCut: Operation = (cells) => swap(cells, CUT, WAITING);
export const hold: Operation = (verdicts) => swap(verdicts, SCHEDULED, WAITING);
export const perform: Operation = (verdicts, outcome) => swap(verdicts, SCHEDULED, outcome);
export const waitOnlyIf: Operation = (cells, canHang) => (canHang & YES ? cells : cells & ~WAITING);

/** An instance, given what its placeholder does. */
export const existsIf: Operation = (cells, placeholder) =>
  (placeholder & ABSENT ? cells : 0) | (placeholder & ~ABSENT ? ABSENT : 0);

/** Whether a task gets to apply its decision, from the states that it can show and end in. */
export const completes: Operation = (seen, final) => (seen & SUCCESS ? YES : 0) | (final & ~SUCCESS ? NO : 0);

/** `fail_fast` skips a task that waits, and fails one that runs. */
export const interrupt: Operation = (cells) => cells | SKIPPED | (cells & RAN ? FAILED : 0);
export const skipUpstreamFailed: Operation = (cells) => swap(cells, UPSTREAM_FAILED, SKIPPED);

const forcings = new Map<string, Operation>();

/** Where the condition holds the task becomes `cell`, unless it is in a `kept` state already. */
export function force(cell: Cells, kept: Cells): Operation {
  return remember(forcings, `${cell}/${kept}`, () => (cells, isForced) => {
    return (isForced & NO ? cells : 0) | (isForced & YES ? cell | (cells & kept) : 0);
  });
}

const additions = new Map<Cells, Operation>();

/** Where the condition can hold, `extra` is possible too. */
export function addIf(extra: Cells): Operation {
  return remember(additions, extra, () => (cells, condition) => (condition & YES ? cells | extra : cells));
}

function eachProfile(profiles: Profiles): Cells[] {
  return bitsOf(profiles).map((bit) => 31 - Math.clz32(bit));
}
