import type { Argument } from "../../dag/data.ts";
import type { Definition, Task, TaskArgumentName } from "../../dag/model.ts";
import type { Call, Expression, FunctionDefinition, SourceFile } from "../../python/syntax.ts";
import { sameSpan, type Span, spanContains, spanKey, type TextEdit } from "../../text/span.ts";
import type { Fix, RuleContext } from "../rule.ts";
import { appendCall, type Keyword, keywordOf, replaceValue, setKeyword, unpackedKeywords } from "./keywords.ts";
import { enclosingFunction, locate, locateExpression, type Sources } from "./locate.ts";
import { textAt } from "./style.ts";
import type { Value } from "./values.ts";

export type EditContext = Pick<RuleContext, "reading" | "source">;

export interface TaskEdit {
  readonly edits: readonly TextEdit[];
  /** The tasks of this file that it changes: several where a loop or a helper makes them from the same text. */
  readonly tasks: readonly Task[];
}

/** Gives a task an argument, at the place that changes the fewest other tasks. */
export function setTaskArgument(
  context: EditContext,
  task: Task,
  name: TaskArgumentName,
  value: Value,
): TaskEdit | undefined {
  const keyword = { name, value, version: context.reading.version };
  const argument = task.arguments[name];
  if (argument?.origin === "assignment") return atValue(context, argument, keyword);
  const candidates = task.definition.decorated
    ? taskFlowEdits(context, task, keyword)
    : operatorEdits(context, task, keyword);
  return candidates.filter((each) => each !== undefined).toSorted((a, b) => a.tasks.length - b.tasks.length)[0];
}

/** Sets a keyword on the call or the decorator that defines a task, group or DAG, for all that it makes. */
export function setDefinitionKeyword(
  sources: Sources,
  definition: Definition,
  keyword: Keyword,
): TextEdit[] | undefined {
  const found = locateExpression(sources, definition.decorated?.decorator ?? definition.call);
  if (!found) return undefined;
  const { source, node } = found;
  return node.kind === "call" ? setKeyword(source, node, keyword) : appendCall(source, node, "", keyword);
}

/** The edit as a list of one fix, or of none. One that changes other tasks says so, and is not preferred. */
export function taskFix(edit: TaskEdit | undefined, title: string, preferred = false): Fix[] {
  return jointFix([edit], title, preferred);
}

/** The same for edits of several tasks that help only together. */
export function jointFix(changes: readonly (TaskEdit | undefined)[], title: string, preferred: boolean): Fix[] {
  if (!changes.every((change) => change !== undefined)) return [];
  // Tasks that share their text share the edit, as they do an import.
  const edits = new Map(changes.flatMap((change) => change.edits).map((edit) => [spanKey(edit.span), edit]));
  const count = new Set(changes.flatMap((change) => change.tasks)).size;
  return [
    {
      title: count > 1 ? `${title} (changes ${count} tasks)` : title,
      edits: [...edits.values()],
      preferred: preferred && count <= changes.length,
    },
  ];
}

/** The tasks of this file that a call makes, itself or through the function that it calls. */
export function tasksMadeBy(context: EditContext, call: Span): Task[] {
  return tasksWhere(
    context,
    ({ definition }) => sameSpan(definition.call, call) || definition.callers.some((each) => sameSpan(each, call)),
  );
}

type TaskKeyword = Keyword & { readonly name: TaskArgumentName };

function tasksWhere(context: EditContext, holds: (task: Task) => boolean): Task[] {
  return context.reading.dags.flatMap((dag) => dag.tasks.filter(holds));
}

function atValue(context: EditContext, argument: Argument, keyword: TaskKeyword): TaskEdit | undefined {
  const found = locateExpression(context, argument.span);
  const tasks = tasksWhere(context, (task) => {
    const other = task.arguments[keyword.name];
    return other !== undefined && sameSpan(other.span, argument.span);
  });
  return found && { edits: replaceValue(found.source, found.node, keyword), tasks };
}

function operatorEdits(context: EditContext, task: Task, keyword: TaskKeyword): (TaskEdit | undefined)[] {
  const argument = task.arguments[keyword.name];
  const found = locate(context, task.definition.call, "call");
  if (!found) return [];
  const { source, node: call } = found;
  const inCaller = atCaller(context, source, call, task.definition.callers, keyword);
  if (keywordOf(call, keyword.name)) {
    return [inCaller, { edits: setKeyword(source, call, keyword), tasks: tasksMadeBy(context, call) }];
  }
  // It comes from a dict or a subclass, where a second keyword would raise a TypeError.
  if (argument && argument.origin !== "default_args") return [inCaller, atValue(context, argument, keyword)];
  const tasks = tasksMadeBy(context, call);
  const mayBeSupplied = (each: Task): boolean =>
    each.hasUnknownArguments === true || each.arguments[keyword.name]?.origin === "call";
  if (unpackedKeywords(call) && tasks.some(mayBeSupplied)) return [inCaller];
  return [inCaller, { edits: setKeyword(source, call, keyword), tasks }];
}

/** Where a helper hands a parameter or its `**kwargs` on to `call`, the edit at the call of that helper. */
function atCaller(
  context: EditContext,
  source: SourceFile,
  call: Call,
  callers: readonly Span[],
  keyword: Keyword,
): TaskEdit | undefined {
  const callerSpan = callers.at(-1);
  const caller = callerSpan && locate(context, callerSpan, "call");
  const helper = enclosingFunction(source, call);
  const name = helper && parameterBehind(helper, call, keyword.name);
  if (!caller || !helper || name === undefined) return undefined;

  const passed = { ...keyword, name };
  const outer = atCaller(context, caller.source, caller.node, callers.slice(0, -1), passed);
  if (outer) return outer;
  const tasks = tasksMadeBy(context, caller.node);
  const positional = positionalArgument(helper, caller.node, name);
  if (positional) return { edits: replaceValue(caller.source, positional, passed), tasks };
  const isHidden = caller.node.args.some(({ kind }) => kind === "*" || kind === "**") && !keywordOf(caller.node, name);
  return isHidden ? undefined : { edits: setKeyword(caller.source, caller.node, passed), tasks };
}

/** The keyword by which a caller of `helper` sets the keyword `name` of `call`. */
function parameterBehind(helper: FunctionDefinition, call: Call, name: string): string | undefined {
  const own = keywordOf(call, name);
  const value = (own ?? unpackedKeywords(call))?.value;
  const parameter = value?.kind === "name" ? helper.parameters.find((each) => each.name === value.id) : undefined;
  if (own) return parameter?.name;
  return parameter?.kind === "**" && !helper.parameters.some((each) => each.name === name) ? name : undefined;
}

function positionalArgument(helper: FunctionDefinition, call: Call, name: string): Expression | undefined {
  const parameters = helper.parameters.filter((each, index) => index > 0 || !["self", "cls"].includes(each.name));
  const index = parameters.findIndex((each) => each.name === name && each.kind !== "keyword-only");
  return call.args.filter((argument) => argument.kind === "positional")[index]?.value;
}

function taskFlowEdits(context: EditContext, task: Task, keyword: TaskKeyword): (TaskEdit | undefined)[] {
  const argument = task.arguments[keyword.name];
  const isOverridden = argument?.origin === "override";
  const inPlace = isOverridden ? atValue(context, argument, keyword) : atDecorator(context, task.definition, keyword);
  // The function of a helper module may make tasks for other files too.
  const isShared = inPlace?.edits.some((edit) => edit.span.file !== task.definition.call.file);
  const override = atOverride(context, task, keyword);
  return isShared ? [override, inPlace] : [inPlace, override];
}

function atDecorator(context: EditContext, definition: Definition, keyword: Keyword): TaskEdit | undefined {
  const found = definition.decorated && locateExpression(context, definition.decorated.decorator);
  if (!found) return undefined;
  const { source, node } = found;
  const takesTaskArguments = /(?:^|\.)task(?:\.\w+)?$/.test(textAt(source, node.kind === "call" ? node.callee : node));
  const isHidden = node.kind === "call" && unpackedKeywords(node) && !keywordOf(node, keyword.name);
  const edits = takesTaskArguments && !isHidden ? setDefinitionKeyword(context, definition, keyword) : undefined;
  const isDecoratedHere = ({ definition: { decorated } }: Task): boolean =>
    decorated !== undefined && sameSpan(decorated.decorator, node);
  return edits && { edits, tasks: tasksWhere(context, isDecoratedHere) };
}

function atOverride(context: EditContext, task: Task, keyword: TaskKeyword): TaskEdit | undefined {
  const found = locate(context, task.definition.call, "call");
  if (!found) return undefined;
  const { source, node: call } = found;
  const tasks = tasksMadeBy(context, call);
  let factory = methodOwner(call, "expand", "expand_kwargs", "partial") ?? call.callee;
  while (factory.kind === "call" && methodOwner(factory, "partial"))
    factory = methodOwner(factory, "partial") ?? factory;

  const argument = task.arguments[keyword.name];
  const isSetLater = argument?.origin === "override" && spanContains(call, argument.span);
  if (isSetLater && !spanContains(factory, argument.span)) return undefined;
  if (factory.kind === "call" && methodOwner(factory, "override") && !unpackedKeywords(factory)) {
    return { edits: setKeyword(source, factory, keyword), tasks };
  }
  return { edits: appendCall(source, factory, ".override", keyword), tasks };
}

/** The `x` of `x.method(...)`. */
function methodOwner({ callee }: Call, ...methods: string[]): Expression | undefined {
  return callee.kind === "attribute" && methods.includes(callee.name) ? callee.object : undefined;
}
