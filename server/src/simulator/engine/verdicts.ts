import type { TriggerRule } from "../../dag/trigger-rules.ts";
import {
  BAD,
  type Cell,
  type Cells,
  FAILED,
  isWithin,
  SCHEDULED,
  SKIPPED,
  SUCCESS,
  UPSTREAM_FAILED,
  WAITING,
} from "./cells.ts";

/** A trigger rule needs no counts: only which states occur among the parents, and among those that are setups. */
type Test = (parents: Cells, setups: Cells) => boolean;

interface Logic {
  readonly isMet: Test;
  readonly fails?: Test;
  readonly skips?: Test;
  /** The states of the parents that make it run, and that make it skip. All count where one is not given. */
  readonly runsOn?: Cells;
  readonly skipsOn?: Cells;
}

const some =
  (states: Cells): Test =>
  (parents) =>
    (parents & states) !== 0;
const only =
  (states: Cells): Test =>
  (parents) =>
    isWithin(parents, states);
const endedWithout =
  (states: Cells): Test =>
  (parents) =>
    (parents & (WAITING | states)) === 0;

const LOGIC: Readonly<Record<TriggerRule, Logic>> = {
  all_success: { isMet: only(SUCCESS), fails: some(BAD), skips: some(SKIPPED), skipsOn: SKIPPED },
  all_failed: { isMet: only(BAD), skips: some(SUCCESS | SKIPPED), skipsOn: SUCCESS | SKIPPED },
  all_done: { isMet: endedWithout(0) },
  all_done_min_one_success: {
    isMet: (parents) => !(parents & (WAITING | SKIPPED)) && (parents & SUCCESS) !== 0,
    fails: endedWithout(SUCCESS | SKIPPED),
    skips: some(SKIPPED),
    skipsOn: SKIPPED,
  },
  all_done_setup_success: {
    isMet: (parents, setups) => !(parents & WAITING) && (setups === 0 || (setups & SUCCESS) !== 0),
    fails: (parents, setups) => !(parents & WAITING) && !(setups & SUCCESS) && !isWithin(setups, SKIPPED),
    skips: (parents, setups) => !(parents & WAITING) && setups === SKIPPED,
  },
  all_skipped: { isMet: only(SKIPPED), skips: some(SUCCESS | BAD), skipsOn: SUCCESS | BAD },
  one_success: {
    isMet: some(SUCCESS),
    fails: (parents) => !(parents & (WAITING | SUCCESS)) && !isWithin(parents, SKIPPED),
    skips: only(SKIPPED),
    runsOn: SUCCESS,
  },
  one_failed: { isMet: some(BAD), skips: endedWithout(BAD), runsOn: BAD },
  one_done: { isMet: some(SUCCESS | FAILED), skips: endedWithout(SUCCESS | FAILED), runsOn: SUCCESS | FAILED },
  none_failed: { isMet: only(SUCCESS | SKIPPED), fails: some(BAD) },
  none_failed_min_one_success: { isMet: only(SUCCESS | SKIPPED), fails: some(BAD), skips: only(SKIPPED) },
  none_skipped: { isMet: endedWithout(SKIPPED), skips: some(SKIPPED), skipsOn: SKIPPED },
  always: { isMet: () => true, runsOn: 0 },
};

/** `UPSTREAM_FAILED` or `SKIPPED` if the rule can no longer be met. A failure wins a tie. */
export function refusal(rule: TriggerRule, parents: Cells, setups: Cells): Cell | undefined {
  if (LOGIC[rule].fails?.(parents, setups)) return UPSTREAM_FAILED;
  return LOGIC[rule].skips?.(parents, setups) ? SKIPPED : undefined;
}

/** Airflow asks this apart from `refusal`, and `none_failed_min_one_success` can say yes to both. */
export function isMet(rule: TriggerRule, parents: Cells, setups: Cells): boolean {
  return LOGIC[rule].isMet(parents, setups);
}

/** What becomes of a waiting task: `SCHEDULED`, `SKIPPED`, `UPSTREAM_FAILED`, or still `WAITING`. */
function verdict(rule: TriggerRule, parents: Cells, setups: Cells): Cell {
  return refusal(rule, parents, setups) ?? (isMet(rule, parents, setups) ? SCHEDULED : WAITING);
}

/** Every verdict that parents with these states can bring, in any order of arrival. */
export function verdictsInAnyOrder(rule: TriggerRule, parents: Cells, setups: Cells): Cells {
  const isSkippedFirst = rule === "all_success" && parents & SKIPPED;
  return verdict(rule, parents, setups) | (isSkippedFirst ? SKIPPED : 0);
}

/** The states of the parents that account for a verdict. */
export function decisiveStates(rule: TriggerRule, decided: Cell): Cells {
  if (decided === UPSTREAM_FAILED) return BAD;
  return (decided === SKIPPED ? LOGIC[rule].skipsOn : LOGIC[rule].runsOn) ?? ~WAITING;
}

/** It can start its task while some parents have not ended. */
export function isEager(rule: TriggerRule): boolean {
  return LOGIC[rule].runsOn !== undefined;
}
