import { type DagIndex, dagIndexOf } from "../../dag/dag-index.ts";
import type { TaskFinding } from "../../dag/dependencies.ts";
import { given, type Link, linksOf, type SensorLink, type TriggerLink } from "../../dag/links.ts";
import type { Dag, Task, TaskArgumentName } from "../../dag/model.ts";
import { type Span, spanContains, spanKey } from "../../text/span.ts";
import { code } from "../../text/words.ts";
import { setTaskArgument, taskFix } from "../edits/arguments.ts";
import { enclosingFunction, locate } from "../edits/locate.ts";
import { textAt } from "../edits/style.ts";
import type { Value } from "../edits/values.ts";
import { taskPlace } from "../places.ts";
import type { Fix, Report, RuleContext } from "../rule.ts";
import { sensorProblems } from "./sensor-problems.ts";

/** What is wrong with one sensor or trigger. */
export interface Fault extends Pick<Report, "span" | "message" | "severity" | "related"> {
  /** Faults of tasks that one piece of text makes, as in a loop, are one finding if this is the same too. */
  readonly sort?: string;
  readonly fixes?: (set: SetArgument) => readonly Fix[];
}

/** The fix that gives the task an argument, if it has a place for one. */
export type SetArgument = (name: TaskArgumentName, value: Value, title: string, isPreferred?: boolean) => Fix[];

export function* reportsOn<L extends Link>(
  context: RuleContext,
  links: readonly L[],
  faultsOf: (link: L) => Fault | readonly Fault[] | undefined,
): Generator<Report & Pick<TaskFinding, "twins">> {
  const found = links.flatMap((link) => [faultsOf(link) ?? []].flat().map((fault) => ({ link, fault })));
  for (const alike of Map.groupBy(
    found,
    ({ fault }) => `${spanKey(fault.span)} ${fault.severity} ${fault.sort}`,
  ).values()) {
    const { link, fault } = alike[0]!;
    const twins = alike.slice(1).map((each) => ({ dagId: each.link.dag.id, taskId: each.link.task.id }));
    const [caller] = link.task.definition.callers;
    const { message, severity, related = [], fixes } = fault;
    const { file, start, end } = fault.span;
    yield {
      span: { file, start, end },
      severity,
      message: twins.length === 0 ? message : `${message} (and ${twins.length} more like it)`,
      dagId: link.dag.id,
      taskId: link.task.id,
      twins,
      related: caller ? [...related, { span: caller, message: `This call builds ${code(link.task.id)}` }] : related,
      fixes: fixes && (() => fixes(argumentSetter(context, link.task, new Set(alike.map((each) => each.link.task))))),
    };
  }
}

export function linksIn({ reading }: RuleContext): Link[] {
  return reading.dags.flatMap(linksOf);
}

export function sensorsIn(context: RuleContext): SensorLink[] {
  return linksIn(context).filter((link) => link.kind === "sensor");
}

export function triggersIn(context: RuleContext): TriggerLink[] {
  return linksIn(context).filter((link) => link.kind === "trigger");
}

/** The sensors that Airflow accepts, and that act as its own class does. */
export function plainSensorsIn(context: RuleContext): SensorLink[] {
  return sensorsIn(context).filter(
    (sensor) => !sensor.task.hasOwnExecution && sensorProblems(context, sensor).length === 0,
  );
}

/** `undefined` while the project is still being read. */
export function indexOf(context: RuleContext): DagIndex | undefined {
  const readings = context.project()?.all;
  return readings && dagIndexOf(readings);
}

/**
 * The faults of a link against its target. Where two files define that DAG, a fault must hold for both.
 * A target under another dags folder may be a namesake in a separate Airflow, so there it is only an info.
 */
export function againstTarget(
  context: RuleContext,
  link: Link,
  faultsOf: (target: Dag, index: DagIndex) => Fault | readonly Fault[] | undefined,
): readonly Fault[] {
  const index = link.targetId && indexOf(context);
  if (!index) return [];
  const targets = index.targetsOf(link);
  const [faults = [], ...others] = targets.map((target) => [faultsOf(target, index) ?? []].flat());
  if (faults.length === 0 || others.some((each) => each.length === 0)) return [];
  return index.areDeployedTogether(link.dag, targets[0]!)
    ? faults
    : faults.map((fault) => ({ ...fault, severity: "info" }));
}

/**
 * Where to report an argument that is wrong or missing: at the call of a helper, if that is what decides it;
 * else at the value in the task's own call; else at the task.
 */
export function placeOf(context: RuleContext, { task, targetId }: Link, name: TaskArgumentName): Span {
  const argument = given(task, name);
  const { callers } = task.definition;
  const callerAround = (span: Span): Span | undefined => callers.find((call) => spanContains(call, span));
  const edits = callers.length > 0 ? (setTaskArgument(context, task, name, { code: "None" })?.edits ?? []) : [];
  const edit = edits.find(({ span }) => callerAround(span));
  if (edit && edit.span.start < edit.span.end) return edit.span;
  const caller = edit
    ? callerAround(edit.span)
    : isComputedByHelper(context, task, name) && targetId && callerAround(targetId.span);
  if (caller) return locate(context, caller, "call")?.node.callee ?? caller;
  const isOwn = argument && argument.origin !== "default_args" && argument.origin !== "subclass";
  return isOwn ? argument.span : taskPlace(context, task);
}

function argumentSetter(context: RuleContext, task: Task, faulty: ReadonlySet<Task>): SetArgument {
  return (name, value, title, isPreferred = true) => {
    const edit = setTaskArgument(context, task, name, value);
    if (!edit?.tasks.every((each) => faulty.has(each))) return taskFix(edit, title);
    return [{ title, edits: edit.edits, preferred: isPreferred }];
  };
}

/** Whether the value is built from a parameter of the helper or subclass, as in `timedelta(hours=hours)`. */
function isComputedByHelper(context: RuleContext, task: Task, name: TaskArgumentName): boolean {
  const span = task.arguments[name]?.span;
  const source = span && context.source(span.file);
  if (!span || !source) return false;
  const words = new Set(textAt(source, span).match(/\b\w+\b(?!\s*=)/g));
  return enclosingFunction(source, span)?.parameters.some((parameter) => words.has(parameter.name)) ?? false;
}
