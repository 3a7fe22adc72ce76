import type { Task, TaskArgumentName } from "../../dag/model.ts";
import type { Call, CallArgument, SourceFile } from "../../python/syntax.ts";
import { spanContains } from "../../text/span.ts";
import { keywordOf, removeKeyword, replaceValue } from "../edits/keywords.ts";
import { locate } from "../edits/locate.ts";
import { replaceRange } from "../edits/style.ts";
import type { Value } from "../edits/values.ts";
import type { Fix, RuleContext } from "../rule.ts";

// Each gives one fix, or none where the argument is not written out in a call that makes the task.

export function removeArgument(
  context: RuleContext,
  task: Task,
  name: TaskArgumentName,
  title: string,
  preferred = false,
): Fix[] {
  const found = written(context, task, name);
  return found ? [{ title, edits: removeKeyword(found.source, found.call, name), preferred }] : [];
}

export function renameArgument(
  context: RuleContext,
  task: Task,
  name: TaskArgumentName,
  newName: TaskArgumentName,
  title: string,
  value?: Value,
): Fix[] {
  const found = written(context, task, name);
  if (!found || task.arguments[newName]) return [];
  const { source, keyword } = found;
  const renaming = replaceRange(source, keyword.start, keyword.start + name.length, newName);
  const replacement =
    value === undefined
      ? []
      : replaceValue(source, keyword.value, { name: newName, value, version: context.reading.version });
  return [{ title, edits: [renaming, ...replacement], preferred: true }];
}

function written(
  context: RuleContext,
  task: Task,
  name: TaskArgumentName,
): { source: SourceFile; call: Call; keyword: CallArgument } | undefined {
  const argument = task.arguments[name];
  for (const span of [task.definition.call, ...task.definition.callers]) {
    const found = argument && spanContains(span, argument.span) ? locate(context, span, "call") : undefined;
    const keyword = found && keywordOf(found.node, name);
    if (keyword) return { source: found.source, call: found.node, keyword };
  }
  return undefined;
}
