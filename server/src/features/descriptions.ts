import { type Argument, textOf } from "../dag/data.ts";
import { graphOf } from "../dag/graph.ts";
import type { Dag, Group, Task } from "../dag/model.ts";
import { activeDates, type Timetable, timetableOf, zoneOf } from "../dag/schedule/timetable.ts";
import { dateInWords, scheduleInWords } from "../dag/schedule/words.ts";
import { type TriggerRule, triggerRuleNamed } from "../dag/trigger-rules.ts";
import { PASSES_FAILURE_ON } from "../dag/trigger-rules.ts";
import { quickFateOf } from "../simulator/fate.ts";
import { RULE_GUIDE } from "../simulator/rule-guide.ts";
import { DAY, floorTo } from "../text/calendar.ts";
import { code, counted, names } from "../text/words.ts";
import { nameOf } from "../workspace/paths.ts";
import type { ProjectView } from "./project-view.ts";
import type { Prose } from "./prose.ts";

const ORIGINS: Record<Argument["origin"], string> = {
  call: "in its call",
  decorator: "on its decorator",
  override: "by `override`",
  default_args: "in `default_args`",
  subclass: "by its class",
  assignment: "by an assignment",
};

const DATES_SHOWN = 3;

/** Most schedules fill the first of these, so a yearly one does not make a minutely one slow. */
const DAYS_SEARCHED = [2, 35, 400, 4500];

export function describeTask(project: ProjectView, dag: Dag, task: Task): Prose {
  const traits = [code(task.operator), ...(task.role ? [task.role] : []), ...(task.mapping ? ["mapped"] : [])];
  return [
    `Task ${code(task.id)} (${traits.join(", ")}) in DAG ${code(dag.id)}`,
    ...describeFate(dag, task, "It"),
    [
      `Trigger rule: ${ruleAndOrigin(project, task)}`,
      `Parents: ${names(task.upstream) || "none"}`,
      `Children: ${names(task.downstream) || "none"}`,
    ],
  ];
}

/** When a task runs, in one sentence that begins with `subject`. None if it cannot be known. */
export function describeFate(dag: Dag, task: Task, subject: string): string[] {
  const fate = quickFateOf(dag, task.id);
  if (fate.kind === "unknown") return [];
  if (fate.kind === "never") return [`${subject} never runs.`];
  const blocked = task.upstream.length > 0 && PASSES_FAILURE_ON.has(task.triggerRule) ? ", unless a parent fails" : "";
  return [`${subject} runs ${fate.text.replace(/^always/, `on every path${blocked}`)}.`];
}

export function describeGroup(dag: Dag, group: Group): Prose {
  const graph = graphOf(dag);
  const idsOf = (tasks: readonly Task[]): string => names(tasks.map(({ id }) => id)) || "none";
  return [
    `${group.mapping ? "Mapped task" : "Task"} group ${code(group.id)} in DAG ${code(dag.id)}`,
    [`Tasks: ${idsOf(graph.members(group.id))}`, `Starts with: ${idsOf(graph.roots(group.id))}`],
  ];
}

export function describeDag(dag: Dag, now: number): Prose {
  const { length } = dag.tasks.filter(({ kind }) => kind !== "placeholder");
  const [gap] = dag.gaps;
  return [
    `DAG ${code(dag.id)} in ${code(nameOf(dag.file))}, with ${counted(length, "task")}`,
    ...describeSchedule(dag, now),
    ...(gap ? [`Part of it cannot be known: it rests on ${gap.cause.description}.`] : []),
  ];
}

export function describeSchedule(dag: Dag, now: number): Prose {
  const words = `${scheduleInWords(dag)}.`;
  const timetable = timetableOf(dag);
  const dates = timetable ? nextLogicalDates(timetable, now) : [];
  if (!timetable || dates.length === 0) return [words];
  const zone = timetable.isZoneAssumed ? `, if its time zone is ${timetable.zone}` : "";
  const lag = timetable.style === "data-interval" ? ["Each run starts at the next tick after its logical date."] : [];
  return [words, `Next logical dates${zone}:`, dates.map((date) => dateInWords(date, zoneOf(timetable))), ...lag];
}

export function describeTriggerRule(rule: TriggerRule): Prose {
  const { summary, runs, skipped, upstreamFailed } = RULE_GUIDE[rule];
  const outcome = (state: string, when: string | undefined): string =>
    when ? `Is ${code(state)} ${when}` : `Is never ${code(state)} by this rule`;
  return [
    code(rule),
    summary,
    [`Runs ${runs}`, outcome("skipped", skipped), outcome("upstream_failed", upstreamFailed)],
  ];
}

/** Those of the next runs to start. A run over a data interval starts when that ends, so the first lies in the past. */
export function nextLogicalDates(timetable: Timetable, now: number): number[] {
  const today = floorTo(Math.max(now, timetable.start ?? now), DAY);
  let next: number[] = [];
  for (const days of DAYS_SEARCHED) {
    const dates = activeDates(timetable, today - days * DAY - timetable.intervalMs, today + days * DAY);
    const past = dates.findLastIndex((date) => date + timetable.intervalMs <= now) + 1;
    const first = timetable.style === "data-interval" && past < dates.length ? past - 1 : past;
    // The tick before lies further back, unless the DAG has yet to start.
    if (first < 0 && (timetable.start ?? -Infinity) < today - days * DAY) continue;
    next = [...dates.subarray(Math.max(0, first)).subarray(0, DATES_SHOWN)];
    if (next.length === DATES_SHOWN || (timetable.end ?? Infinity) < today + days * DAY) break;
  }
  return next;
}

function ruleAndOrigin(project: ProjectView, task: Task): string {
  const argument = task.arguments.trigger_rule;
  if (task.role === "teardown") return `${code(task.triggerRule)}, as for every teardown`;
  if (!argument)
    return `${code(task.triggerRule)}, ${task.hasUnknownArguments ? "unless arguments that cannot be known set another" : "the default"}`;
  const written = textOf(argument);
  const rule =
    written === undefined ? "unknown" : triggerRuleNamed(written) ? code(written) : `${code(written)} (not a rule)`;
  return `${rule}, set ${ORIGINS[argument.origin]} (${code(project.describePlace(argument.span))})`;
}
