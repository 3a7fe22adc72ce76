import type { Text } from "../../dag/data.ts";
import type { Branch, BranchReturn } from "../../dag/model.ts";
import { unpack } from "../../python/core/arguments.ts";
import { payloadOf } from "../../python/core/conversions.ts";
import type { Observer } from "../../python/core/paths.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { typeOf } from "../../python/core/types.ts";
import {
  Dict,
  Instance,
  Keyed,
  type Known,
  List,
  Str,
  Stream,
  Tuple,
  Unknown,
  unwrap,
  type Value,
} from "../../python/core/values.ts";
import type { Expression } from "../../python/syntax.ts";
import { walk } from "../../python/walk.ts";
import { plainSpan, sameSpan, type Span, spanKey } from "../../text/span.ts";
import { Decorated } from "../api/decorated.ts";
import { endsOf } from "../api/edges.ts";
import { factsOf } from "../api/operator-facts.ts";
import { linkableOf } from "../api/wiring.ts";
import { type Authoring } from "../authoring.ts";
import { GroupDraft, type TaskDraft } from "../drafts.ts";
import { textOf } from "../settings.ts";
import { writtenItems } from "../to-data.ts";
import { testsEarlierRounds } from "./carried-state.ts";
import { merging } from "./helper-policies.ts";
import { type Code, codeOf, runEachPath } from "./probe.ts";
import { repeatsTest } from "./repeated-tests.ts";
import { resultTypeOf } from "./result-type.ts";

/** Enough for nine independent choices. Past it, the returns that were seen stand, and others are unknown. */
const LIMITS = { paths: 600, steps: 150_000 };
const LIMITS_WITH_HELPERS = { paths: 128, steps: 20_000 };

/** A class of the project that defines one of these can change what its callable is given, or what comes of the result. */
const OWN_EXECUTION = [
  "execute",
  "pre_execute",
  "determine_kwargs",
  "execute_callable",
  "do_branch",
  "skip_all_except",
];

/** What a branch can return. */
export function branchOf(authoring: Authoring, task: TaskDraft): Branch {
  const { py } = authoring;
  const { type, attributes } = task.instance;
  const { runs, refusesGroups } = factsOf(type);
  const code = codeOf(py, task);
  if (runs === "all-or-none" && !code) return { returns: [], allOrNone: true };
  const returns = new Map<string, BranchReturn>();
  const name = code?.written?.node.kind === "def" ? code.written.node.name : undefined;
  let isWhole = true;
  let repeats: boolean | undefined;
  const add = (value: Value, span: Span): void => {
    const found = returnOf(py, value, span);
    if (!found || found.isPartial) isWhole = false;
    if (!found) return;
    const key = JSON.stringify([spanKey(span), found.ids.map((id) => id.value), found.invalid]);
    const mayNotOccur =
      found.ids.length > 1 && isAssembled(value) && code?.written && (repeats ??= repeatsTest(py, code.written));
    returns.set(key, {
      ...found,
      ...(name && sameSpan(span, name) && { isImplicit: true }),
      ...(mayNotOccur && { mayNotOccur }),
    });
  };
  if (!code && runs === "two-lists") {
    for (const list of ["follow_task_ids_if_true", "follow_task_ids_if_false"]) {
      const [value, source] = [attributes.get(list), task.sources.get(list)];
      if (value === undefined || !source) isWhole = false;
      else add(value, source.span);
    }
  } else if (!code && runs === "options") {
    const [options, source] = [choicesOffered(task), task.sources.get("options")];
    if (!options || !source) isWhole = false;
    else for (const option of options) add(option, source.span);
  } else if (code && !hasOwnUseOfCallable(task)) {
    const sawAll = followBranch(authoring, task, code, (ending) => {
      if ("value" in ending)
        for (const value of optionsOf(ending.value)) add(value, ending.span ?? task.definition.call);
    });
    const named = new Set(returns.values().flatMap(({ ids }) => ids.map((id) => id.value)));
    const leavesChild = task.downstream.keys().some(({ id }) => !named.has(id));
    isWhole &&= sawAll && returns.size > 0 && !(leavesChild && code.written && testsEarlierRounds(code.written));
  } else isWhole = false;
  return {
    returns: [...returns.values()].sort((a, b) => (a.span.file === b.span.file ? a.span.start - b.span.start : 0)),
    ...(!isWhole && { hasUnknownReturns: true }),
    ...(refusesGroups && { refusesGroups }),
  };
}

export function hasOwnUseOfCallable({ instance: { type } }: TaskDraft): boolean {
  return OWN_EXECUTION.some((method) => type.lookup(method) !== undefined);
}

/** What a person can pick, where that is one id at a time. */
function choicesOffered({ instance: { attributes }, unknownArguments }: TaskDraft): Value[] | undefined {
  const [options, ids] = [attributes.get("options"), attributes.get("options_mapping") ?? new Dict()];
  if (unknownArguments || attributes.get("multiple") || !(options instanceof List) || options.doubt) return undefined;
  if (!(ids instanceof Dict) || ids.doubt) return undefined;
  const idOf = (option: Str): Value | undefined =>
    ids.entries.values().find(({ key }) => key instanceof Str && key.text === option.text)?.value;
  return options.items.map((option) => (option instanceof Str ? (idOf(option) ?? option) : option));
}

/** Where the conditions of its helpers make too many paths, only the branch's own are taken one by one. */
function followBranch(authoring: Authoring, task: TaskDraft, code: Code, observe: Observer): boolean {
  const { py, tangledBranches } = authoring;
  const node = code.written?.node;
  if (!node) return runEachPath(authoring, task, code, LIMITS, observe);
  if (!tangledBranches.has(node) && runEachPath(authoring, task, code, LIMITS_WITH_HELPERS, observe)) return true;
  tangledBranches.add(node);
  return runEachPath(authoring, task, { ...code, helpers: merging(py) }, LIMITS, observe);
}

/** A value that is surely one of a few written ids stands for each of them. */
function optionsOf(value: Value): readonly Value[] {
  const options = value instanceof Unknown && value.alternatives?.areExact ? value.alternatives.values : undefined;
  return options?.every((each) => each === null || (each instanceof Str && each.literal)) ? options : [value];
}

function isAssembled(value: Value): boolean {
  return !((value instanceof List || value instanceof Tuple) && writtenItems(value));
}

function returnOf(py: Runtime, given: Value, span: Span): BranchReturn | undefined {
  const value = unwrap(given);
  if (value instanceof Unknown) {
    const type = resultTypeOf(span);
    return type === undefined ? undefined : { span: plainSpan(span), ids: [], invalid: [{ type }] };
  }
  const isIterable =
    value instanceof List ||
    value instanceof Tuple ||
    value instanceof Keyed ||
    value instanceof Stream ||
    (value instanceof Instance && !linkableOf(value) && value.type.lookup("__iter__") !== undefined);
  const { values, doubt } = isIterable
    ? unpack(py, value)
    : { values: value === null ? [] : [value], doubt: undefined };
  const written = value instanceof List || value instanceof Tuple ? writtenItems(value) : undefined;
  const ids: Text[] = [];
  const invalid: NonNullable<BranchReturn["invalid"]>[number][] = [];
  let isPartial = doubt !== undefined;
  for (const [index, item] of values.map(unwrap).entries()) {
    if (item instanceof Str) ids.push(textOf(item, formatOf(item, written?.[index] ?? span)));
    else if (item instanceof Unknown || typeOf(item).unknownBase) isPartial = true;
    else invalid.push(describe(item));
  }
  return { span: plainSpan(span), ids, ...(isPartial && { isPartial }), ...(invalid.length > 0 && { invalid }) };
}

/** The f-string within an expression that may have given a computed string; else the expression. */
function formatOf({ text, literal }: Str, expression: Span): Span {
  if (literal || !("kind" in expression)) return expression;
  const fitting: Span[] = [];
  walk([expression as Expression], (node) => {
    if (node.kind === "f-string" && node.parts.every((part) => typeof part !== "string" || text.includes(part)))
      fitting.push(node);
  });
  return fitting.length === 1 ? fitting[0]! : expression;
}

function describe(value: Known): { type: string; taskId?: string } {
  const node = linkableOf(value);
  if (node instanceof GroupDraft) return { type: "group", taskId: node.id };
  const [task] = node ? endsOf(node, "down") : [];
  if (task) return { type: "operator", taskId: task.id };
  const decorated = payloadOf(value, Decorated);
  if (!decorated) return { type: value === null ? "None" : typeOf(value).name };
  const id = decorated.settings.given.get("task_id")?.value;
  return { type: "function", taskId: id instanceof Str ? id.text : decorated.name.id };
}
