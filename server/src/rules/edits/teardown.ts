import type { Dag, Task } from "../../dag/model.ts";
import { isAtLeast } from "../../dag/version.ts";
import { lastPart } from "../../text/dotted.ts";
import { spanContains, type TextEdit } from "../../text/span.ts";
import { code } from "../../text/words.ts";
import type { Fix } from "../rule.ts";
import { type EditContext, taskFix, tasksMadeBy } from "./arguments.ts";
import { removeKeyword } from "./keywords.ts";
import { locateExpression } from "./locate.ts";
import { taskExpression } from "./statements.ts";
import { insertAt, replaceRange } from "./style.ts";

const CLEAN_UP =
  /clean|tidy|tear|delet|remov|drop|purg|stop|terminat|destroy|shut|close|release|unlock|free|(?<![a-z])(rm|down)(?![a-z])/i;

/** To clean data is work like any other. */
const DATA_WORK =
  /duplicat|outlier|cleans|transform|freez|dropbox|(?<!(?:te?mp|staging|local|old)_?)data(?![a-z]|_(?:dir|file|folder))/i;

/** Appends `.as_teardown()`, which sets the task's rule, and so drops the rule that the task alone was given. */
export function teardownFix(context: EditContext, dag: Dag, task: Task, effect: string): Fix[] {
  const isReassigned = task.arguments.trigger_rule?.origin === "assignment";
  if (!isAtLeast(dag.version, "2.7") || task.role || isReassigned) return [];
  // A helper can make ordinary tasks too. Then the edit goes on what it returns.
  const { call, callers } = task.definition;
  const place = [call, ...callers.toReversed()].find((span) =>
    tasksMadeBy(context, span).every(({ triggerRule }) => triggerRule === task.triggerRule),
  );
  const found = place && taskExpression(context, place);
  if (!found) return [];
  const removal = place === call ? withoutOwnRule(context, task) : [];
  const edits = [...removal, insertAt(found.source, found.node.end, ".as_teardown()")];
  const price = isCleanUp(task) ? "" : ", but its own failure no longer fails the run";
  const title = `Make ${code(task.id)} a teardown: it runs ${effect}${price}`;
  return taskFix({ edits, tasks: tasksMadeBy(context, place) }, title, isCleanUp(task));
}

/** A teardown's own failure leaves the run green, so `--fix` must not make one of real work. */
export function isCleanUp({ id, kind, operator }: Task): boolean {
  const name = lastPart(id);
  return kind === "empty" || /clean_?up/i.test(name) || (CLEAN_UP.test(`${name} ${operator}`) && !DATA_WORK.test(name));
}

function withoutOwnRule(context: EditContext, task: Task): TextEdit[] {
  const { call, decorated } = task.definition;
  const span = task.arguments.trigger_rule?.span;
  const found = span && locateExpression(context, span);
  const owner = found?.parents.at(-2);
  if (!found || owner?.kind !== "call") return [];
  const isSoleUser = (): boolean =>
    span.file === context.reading.file &&
    context.reading.dags.every(({ tasks }) =>
      tasks.every(
        (other) =>
          other.id === task.id ||
          !other.definition.decorated ||
          !spanContains(other.definition.decorated.decorator, span),
      ),
    );
  const isInDecorator = decorated !== undefined && spanContains(decorated.decorator, span);
  if (isInDecorator ? !isSoleUser() : !spanContains(call, span)) return [];
  if (owner.args.length > 1 || !decorated) return removeKeyword(found.source, owner, "trigger_rule");
  // Nothing is left of `@task(...)` or `.override(...)`.
  const start = !isInDecorator && owner.callee.kind === "attribute" ? owner.callee.object.end : owner.callee.end;
  return [replaceRange(found.source, start, owner.end, "")];
}
