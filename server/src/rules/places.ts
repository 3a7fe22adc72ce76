import type { Definition, Task } from "../dag/model.ts";
import { plainSpan, sameSpan, type Span, spanContains } from "../text/span.ts";
import { code } from "../text/words.ts";
import type { EditContext } from "./edits/arguments.ts";
import { keywordOf } from "./edits/keywords.ts";
import { enclosingFunction, locate, type Sources } from "./edits/locate.ts";
import type { Related } from "./rule.ts";

/** More would bury the ones that matter. */
const MAX_RELATED = 10;

/** The smallest text that stands for a task: its id where it is made, or the name of its function. */
export function taskPlace(context: EditContext, task: Task): Span {
  const { decorated, id } = task.definition;
  const isOwnFunction =
    decorated && !id && !task.definition.callers.length && decorated.name.file === context.reading.file;
  if (!isOwnFunction) return definitionPlace(context, task.definition);
  const sharesFunction = (other: Task): boolean =>
    other !== task &&
    other.definition.decorated !== undefined &&
    sameSpan(other.definition.decorated.name, decorated.name);
  const isShared = context.reading.dags.some((dag) => dag.tasks.some(sharesFunction));
  return isShared ? definitionPlace(context, task.definition) : decorated.name;
}

/** The id within the code that makes a task or DAG; not a constant elsewhere that supplies it. */
export function definitionPlace(sources: Sources, { call, callers, id, decorated }: Definition): Span {
  const makers = [call, ...callers, ...(decorated ? [decorated.decorator] : [])];
  if (id && makers.some((maker) => spanContains(maker, id.span))) return plainSpan(id.span);
  const node = locate(sources, callers[0]?.file === call.file ? call : (callers[0] ?? call), "call")?.node;
  if (!node) return plainSpan(call);
  return plainSpan((keywordOf(node, "task_id") ?? keywordOf(node, "dag_id"))?.value ?? node.callee);
}

/** Where a task's trigger rule is written, if it is the task's own; else the task. */
export function triggerRulePlace(context: EditContext, task: Task): Span {
  const argument = task.arguments.trigger_rule;
  if (!argument || inheritsRule(task)) return taskPlace(context, task);
  // A helper that hands on its parameter is not at fault: its caller is.
  const { span, value } = argument;
  const { callers } = task.definition;
  const found = callers.length > 0 ? locate(context, span, "name") : undefined;
  const isParameter =
    found && enclosingFunction(found.source, span)?.parameters.some(({ name }) => name === found.node.id);
  if (!isParameter) return plainSpan(span);
  const isPassed = value.kind === "string" && callers.some((caller) => spanContains(caller, value.span));
  return isPassed ? plainSpan(value.span) : taskPlace(context, task);
}

export function inheritsRule(task: Task): boolean {
  const origin = task.arguments.trigger_rule?.origin;
  return origin === "default_args" || origin === "subclass";
}

/** The task's id in backticks, with the call of the helper that builds it. */
export function taskName(context: EditContext, task: Task): string {
  // The id names a `@task_group` already.
  const isGroup = (call: Span): boolean =>
    context.reading.dags.some(({ groups }) => groups.some(({ definition }) => sameSpan(definition.call, call)));
  const caller = task.definition.callers.find((call) => !isGroup(call));
  const callee = caller && locate(context, caller, "call")?.node.callee;
  const helper = callee?.kind === "name" ? callee.id : callee?.kind === "attribute" ? callee.name : undefined;
  return helper ? `${code(task.id)} (built by ${code(`${helper}()`)})` : code(task.id);
}

/** Where a task's helper is called and its inherited rule is set, as far as it has either. */
export function taskOrigins(task: Task): Related[] {
  const [caller] = task.definition.callers;
  const rule = inheritsRule(task) ? task.arguments.trigger_rule : undefined;
  return [
    ...(caller ? [{ span: caller, message: `This call builds ${code(task.id)}` }] : []),
    ...(rule ? [{ span: rule.span, message: `${code(task.id)} inherits its trigger rule from here` }] : []),
  ];
}

/** "`load` is skipped too", for the first few tasks. */
export function relatedTasks(sources: Sources, tasks: Iterable<Task>, predicate: string): Related[] {
  return Iterator.from(tasks)
    .take(MAX_RELATED)
    .toArray()
    .map((task) => ({ span: definitionPlace(sources, task.definition), message: `${code(task.id)} ${predicate}` }));
}
