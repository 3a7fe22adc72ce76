import { textOf } from "../dag/data.ts";
import { linksOf } from "../dag/links.ts";
import type { Dag } from "../dag/model.ts";
import { triggerRuleNamed } from "../dag/trigger-rules.ts";
import { type Span, spanTouches } from "../text/span.ts";
import { names } from "../text/words.ts";
import {
  describeDag,
  describeFate,
  describeGroup,
  describeSchedule,
  describeTask,
  describeTriggerRule,
} from "./descriptions.ts";
import { describeLink } from "./link-description.ts";
import { occurrencesAt } from "./occurrences.ts";
import type { ProjectView } from "./project-view.ts";
import type { Prose } from "./prose.ts";
import type { IdSymbol } from "./symbols.ts";
import { tasksUsing } from "./task-at.ts";

export interface Hover {
  readonly span: Span;
  readonly prose: Prose;
}

/** The arguments of a sensor or trigger that name no symbol, but decide what it does. */
const LINK_ARGUMENTS = [
  "external_dag_id",
  "external_task_id",
  "trigger_dag_id",
  "execution_delta",
  "allowed_states",
  "skipped_states",
  "failed_states",
] as const;

/** `now` is the time from which a schedule's next dates are counted. */
export function hoverAt(project: ProjectView, file: string, offset: number, now: number): Hover | undefined {
  const touched = (...spans: (Span | undefined)[]): Span | undefined =>
    spans.find((span) => span && spanTouches(span, file, offset));
  const dags = project.readingsUsing(file).flatMap((reading) => reading.dags);
  return (
    symbolHover(project, file, offset, now) ??
    ruleHover(project, file, touched) ??
    scheduleHover(dags, touched, now) ??
    linkHover(project, dags, touched, now)
  );
}

/** The first of the spans that the cursor is in. */
type Touched = (...spans: (Span | undefined)[]) => Span | undefined;

function symbolHover(project: ProjectView, file: string, offset: number, now: number): Hover | undefined {
  const found = occurrencesAt(project, file, offset);
  const [first, ...others] = new Set(found.map(({ symbol }) => symbol));
  if (!first || !found[0]) return undefined;
  const isInOtherDag = (symbol: IdSymbol): boolean => symbol.kind !== "dag" && symbol.dag !== first.dag;
  const otherIds = new Set(others.filter((symbol) => !isInOtherDag(symbol)).map(({ node }) => node.id));
  const otherDags = new Set(others.filter(isInOtherDag).map(({ dag }) => dag.id));
  otherDags.delete(first.dag.id);
  const more = [
    ...(otherIds.size > 0 ? [`The same text stands for ${names(otherIds)}.`] : []),
    ...(otherDags.size > 0 ? [`It is also used in ${names(otherDags)}.`] : []),
  ];
  return { span: found[0].span, prose: [...describeSymbol(project, first, now), ...more] };
}

function describeSymbol(project: ProjectView, symbol: IdSymbol, now: number): Prose {
  const { dag } = symbol;
  if (symbol.kind === "dag") return describeDag(dag, now);
  if (symbol.kind === "group") return describeGroup(dag, symbol.node);
  const link = linksOf(dag).find(({ task }) => task === symbol.node);
  return [...describeTask(project, dag, symbol.node), ...(link ? describeLink(project.index(), link, now) : [])];
}

function ruleHover(project: ProjectView, file: string, touched: Touched): Hover | undefined {
  const holders = tasksUsing(project, file).flatMap(({ dag, task }) => {
    const argument = task.arguments.trigger_rule;
    const rule = triggerRuleNamed(textOf(argument) ?? "");
    const span = argument?.value.kind === "string" ? touched(argument.span, argument.value.span) : undefined;
    return span && rule ? { dag, task, rule, span } : [];
  });
  const [first] = holders;
  if (!first) return undefined;
  const ids = new Set(holders.map(({ task }) => task.id));
  const here =
    holders.length === 1
      ? describeFate(first.dag, first.task, `Here \`${first.task.id}\``)
      : [`Set for ${names(ids)}.`];
  return { span: first.span, prose: [...describeTriggerRule(first.rule), ...here] };
}

function scheduleHover(dags: readonly Dag[], touched: Touched, now: number): Hover | undefined {
  for (const dag of dags) {
    const span = dag.schedule.kind === "unknown" ? undefined : touched(dag.schedule.span);
    if (span) return { span, prose: describeSchedule(dag, now) };
  }
  return undefined;
}

function linkHover(project: ProjectView, dags: readonly Dag[], touched: Touched, now: number): Hover | undefined {
  for (const link of dags.flatMap(linksOf)) {
    const span = touched(...LINK_ARGUMENTS.map((name) => link.task.arguments[name]?.span));
    if (span) return { span, prose: describeLink(project.index(), link, now) };
  }
  return undefined;
}
