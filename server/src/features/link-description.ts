import type { DagIndex } from "../dag/dag-index.ts";
import { flagOf, given, type Link, type SensorLink, type StateLists, type TriggerLink } from "../dag/links.ts";
import { applySteps, constantDelta } from "../dag/schedule/date-steps.ts";
import { timetableOf, zoneOf } from "../dag/schedule/timetable.ts";
import { dateInWords, durationInWords } from "../dag/schedule/words.ts";
import { dateProblemInWords, dateProblemOf } from "../dag/sensor-dates.ts";
import { waitWords } from "../rules/across/words.ts";
import { code, listed, names } from "../text/words.ts";
import { nextLogicalDates } from "./descriptions.ts";
import type { Prose } from "./prose.ts";

const RUN_ENDINGS = ["success", "failed"];
const TASK_ENDINGS = [...RUN_ENDINGS, "upstream_failed", "skipped"];

/** What a sensor waits for or a trigger starts, and what it does for each way that this can end. */
export function describeLink(index: DagIndex, link: Link, now: number): Prose {
  const target = link.targetId ? code(link.targetId.value) : "a DAG that cannot be known";
  return link.kind === "trigger" ? describeTrigger(link, target) : describeSensor(index, link, target, now);
}

function describeTrigger({ waits, states, task }: TriggerLink, target: string): Prose {
  if (waits === undefined || task.hasOwnExecution) return [`Starts a run of ${target}.`];
  if (!waits) return [`Starts a run of ${target} and does not wait for it.`];
  const unlisted = given(task, "execution_timeout") ? "waits until its `execution_timeout`" : "waits for ever";
  return [`Starts a run of ${target} and waits for it.`, reactions(states, RUN_ENDINGS, "fails", unlisted)];
}

function describeSensor(index: DagIndex, link: SensorLink, target: string, now: number): Prose {
  const { awaits, task } = link;
  const part =
    awaits.kind === "tasks"
      ? names(awaits.ids.map(({ value }) => value))
      : awaits.kind === "group"
        ? `the group ${code(awaits.id.value)}`
        : "";
  const sentence = `Waits for ${part && `${part} in `}the run of ${target} ${whichRun(link)}.`;
  if (task.hasOwnExecution) return [sentence, "Its class has its own code, which may do otherwise."];
  const failure = flagOf(task, "soft_fail") || flagOf(task, "never_fail") ? "skips" : "fails";
  const endings = awaits.kind === "dag" ? RUN_ENDINGS : TASK_ENDINGS;
  const states = awaits.kind === "unknown" ? undefined : link.states;
  return [
    [sentence, ...dateNote(index, link, now)].join(" "),
    reactions(states, endings, failure, `waits ${waitWords(link)}, then ${failure}`),
  ];
}

function whichRun({ dates, task }: SensorLink): string {
  const delta = dates?.length === 1 ? constantDelta(dates[0]!) : undefined;
  if (delta === 0) return "with the same logical date";
  if (delta !== undefined) return `whose logical date is ${durationInWords(delta)} ${delta > 0 ? "earlier" : "later"}`;
  return given(task, "execution_date_fn") ? "that `execution_date_fn` names" : "at a date that cannot be known";
}

/** Why the dates do not line up, or else how they do. */
function dateNote(index: DagIndex, link: SensorLink, now: number): string[] {
  const target = index.targetOf(link);
  const problem = target && dateProblemOf(index, link, target);
  if (problem) return [`The dates do not line up: ${dateProblemInWords(link, target, problem)}.`];
  const own = timetableOf(link.dag);
  const [date] = own ? nextLogicalDates(own, now) : [];
  const wanted = date !== undefined && link.dates?.length === 1 ? applySteps(link.dates[0]!, date) : undefined;
  if (!own || date === undefined || wanted === undefined || wanted === date) return [];
  return [`The run of ${dateInWords(date, zoneOf(own))} looks for ${dateInWords(wanted, zoneOf(own), date)}.`];
}

/** A poke looks at the failed states first, then the skipped, then the allowed. */
function reactions(
  states: StateLists | undefined,
  endings: readonly string[],
  failure: string,
  unlisted: string,
): string[] {
  if (!states) return [];
  const reactionTo = (state: string): string => {
    if (states.failed_states.includes(state)) return failure;
    if (states.skipped_states.includes(state)) return "skips";
    return states.allowed_states.includes(state) ? "succeeds" : unlisted;
  };
  return [...Map.groupBy(endings, reactionTo)].map(
    ([reaction, same]) => `On ${listed(same.map(code), "or")} it ${reaction}`,
  );
}
