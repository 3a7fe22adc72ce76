import { isTrue } from "./data.ts";
import type { DagIndex } from "./dag-index.ts";
import type { SensorLink, TriggerLink } from "./links.ts";
import type { Dag } from "./model.ts";
import { type DateLookup, findEarlyStart, findLateEnd, findMismatch, type Mismatch } from "./schedule/alignment.ts";
import { constantDelta } from "./schedule/date-steps.ts";
import { type Timetable, timetableOf, zoneOf } from "./schedule/timetable.ts";
import { dateInWords } from "./schedule/words.ts";
import { isAtLeast } from "./version.ts";

/** Why a sensor looks for a run that does not exist. */
export type DateProblem =
  | { readonly kind: "mismatch"; readonly lookup: DateLookup; readonly mismatch: Mismatch }
  /** One of the two DAGs gets its logical dates from the moment at which something starts it. */
  | { readonly kind: "unscheduled"; readonly dag: Dag; readonly by: "assets" | "hand" | TriggerLink };

export function dateProblemOf(index: DagIndex, sensor: SensorLink, target: Dag): DateProblem | undefined {
  const { dag, dates } = sensor;
  const [own, theirs] = [datesOf(dag), datesOf(target)];
  if (!dates || !own || !theirs || sensor.task.hasOwnExecution) return undefined;

  const isOwnDate = dates.every((steps) => constantDelta(steps) === 0);
  const mayLineUp = (trigger: TriggerLink): boolean =>
    trigger.date !== "now" && !(trigger.date === "midnight" && trigger.dag === dag && isOwnDate);
  if (index.possibleTriggersOf(target).some(mayLineUp)) return undefined;

  if (typeof own === "string") {
    // A function that rounds the date can turn any moment into a tick.
    const isRounded = dates.some((steps) => steps.some((step) => step.kind === "replace"));
    const isHandedDate = index.possibleTriggersOf(dag).some((trigger) => trigger.date !== "now");
    if (isRounded || isHandedDate || target === dag) return undefined;
    // No date that someone picks for this DAG is the moment at which a trigger starts the other.
    const isStartedNow = theirs === "hand" && index.triggersOf(target)[0]?.date === "now";
    return isStartedNow ? unscheduled(index, target, theirs) : unscheduled(index, dag, own);
  }
  if (typeof theirs === "string") return unscheduled(index, target, theirs);
  if (target === dag && isOwnDate) return undefined;
  const lookup = { own, target: theirs, dates };
  const mismatch =
    findMismatch(lookup) ?? (isTrue(dag.arguments.catchup) ? findEarlyStart(lookup) : undefined) ?? findLateEnd(lookup);
  return mismatch && { kind: "mismatch", lookup, mismatch };
}

/** Whether no run of the sensor finds what it looks for. Someone who starts its DAG by hand can pick a date that does. */
export function isHopeless(sensor: SensorLink, problem: DateProblem): boolean {
  if (problem.kind === "unscheduled") return problem.dag !== sensor.dag || problem.by !== "hand";
  const { cause, missed, total } = problem.mismatch;
  return (cause === "between-runs" || cause === "ended") && missed === total;
}

/** A clause: "the run of Sat 4 January 2025 10:05 looks for 10:05, but `orders` runs at 10:00 (UTC)". */
export function dateProblemInWords(sensor: SensorLink, target: Dag, problem: DateProblem): string {
  if (problem.kind === "mismatch") return mismatchInWords(target, problem.lookup, problem.mismatch);
  const { dag, by } = problem;
  const outcome =
    dag === sensor.dag
      ? `no run of \`${target.id}\` shares its date`
      : "none of its runs has the date that is looked for";
  if (by === "assets") return `\`${dag.id}\` is started by assets, so ${outcome}`;
  if (by === "hand") return `\`${dag.id}\` has no schedule, so ${outcome} unless someone picks it`;
  const date = by.date === "midnight" ? "`ds`, which drops the time of day" : "the current time as its logical date";
  return `\`${by.task.id}\` starts \`${dag.id}\` with ${date}, so ${outcome}`;
}

/** Whether only a trigger or a person starts it. */
export function hasNoSchedule({ schedule, version }: Dag): boolean {
  return schedule.kind === "none" || (schedule.kind === "default" && isAtLeast(version, "3.0"));
}

function datesOf(dag: Dag): Timetable | "assets" | "hand" | undefined {
  const { schedule } = dag;
  if (schedule.kind === "assets") return schedule.orTime ? timetableOf(dag, schedule.orTime) : "assets";
  return hasNoSchedule(dag) ? "hand" : timetableOf(dag);
}

function unscheduled(index: DagIndex, dag: Dag, by: "assets" | "hand"): DateProblem {
  return { kind: "unscheduled", dag, by: by === "hand" ? (index.triggersOf(dag)[0] ?? by) : by };
}

function mismatchInWords(dag: Dag, { own, target }: DateLookup, { run, wanted, nearest, cause }: Mismatch): string {
  const zone = zoneOf(own);
  const looks = `the run of ${dateInWords(run, zone)} looks for ${dateInWords(wanted, zone, run)}, but \`${dag.id}\``;
  const zoneNote = own.isZoneAssumed || target.isZoneAssumed ? "" : ` (${own.zone})`;
  if (cause === "ended" || cause === "ends-later")
    return `${looks} ends on ${dateInWords(target.end!, zone)}${zoneNote}`;
  if (cause === "not-started") return `${looks} starts on ${dateInWords(target.start!, zone)}${zoneNote}`;
  if (nearest === undefined) return `${looks} has no run near that${zoneNote}`;
  const date = dateInWords(nearest, zone, wanted);
  const verb = target.expressions.length === 0 ? "runs only once," : "runs";
  return `${looks} ${verb} ${/^\d/.test(date) ? "at" : "on"} ${date}${zoneNote}`;
}
