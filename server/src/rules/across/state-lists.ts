import type { Data, Text } from "../../dag/data.ts";
import { isFixed } from "../../dag/ids.ts";
import { given, type Link, STATE_LISTS } from "../../dag/links.ts";
import { RUN_STATES, TASK_STATES } from "../../dag/states.ts";
import { isAtLeast } from "../../dag/version.ts";
import { nearest } from "../../text/nearest.ts";
import { code } from "../../text/words.ts";
import { addToList } from "../edits/lists.ts";
import { replaceString } from "../edits/strings.ts";
import { quoteNear, stringLiteral, textAt } from "../edits/style.ts";
import type { Fix, RuleContext } from "../rule.ts";
import { spanContains } from "../../text/span.ts";
import type { Fault, SetArgument } from "./link-reports.ts";

// The checks and fixes that the lists of states of sensors and triggers share.

export type ListName = (typeof STATE_LISTS)[number];

/** Lists that Airflow refuses: a bare string, or a state that does not exist or, for a `run`, is only a task's. */
export function refusedStates(context: RuleContext, link: Link, awaited: "run" | "task", refusal: string): Fault[] {
  const valid = awaited === "run" ? RUN_STATES : TASK_STATES;
  const hasOldStates = awaited === "task" && !isAtLeast(link.dag.version, "3.0");
  return listsOf(link).flatMap((name): Fault[] => {
    const argument = given(link.task, name);
    if (argument?.value.kind === "string" && argument.value.value !== "") {
      const state = argument.value.value;
      const message = `${refusal}: ${code(name)} must be a list, and a string is read letter by letter`;
      return [{ span: argument.span, message, fixes: (set) => set(name, [state], "Make it a list") }];
    }
    const states = fixedStringsIn(argument?.value);
    const wrong = states.find(({ value }) => !valid.includes(value) && !(hasOldStates && OLD_TASK_STATES.has(value)));
    if (!argument) return [];
    if (!wrong) return missingMember(context, states, refusal);
    const span = spanContains(argument.span, wrong.span) ? wrong.span : argument.span;
    if (TASK_STATES.includes(wrong.value)) {
      const message = `${refusal}: it waits for a whole run, and only a task can be ${code(wrong.value)}`;
      const kept = link.states?.[name].filter((state) => valid.includes(state));
      const rest = kept?.length === 0 && name === "failed_states" ? ["failed"] : kept;
      return [{ span, message, fixes: (set) => (rest ? set(name, rest, "Keep only the states of a run") : []) }];
    }
    const likely = nearest(wrong.value, valid);
    const message = `${refusal}: ${code(wrong.value)} is not a state${likely ? `; did you mean ${code(likely)}?` : ""}`;
    const fixes = (): Fix[] => {
      const edits = likely && replaceString(context, wrong, likely);
      return edits ? [{ title: `Change it to ${code(likely)}`, edits, preferred: true }] : [];
    };
    return [{ span, message, fixes }];
  });
}

/** `DagRunState.UPSTREAM_FAILED` would be the right string for a task, but the enum lacks it. */
function missingMember(context: RuleContext, states: readonly Text[], refusal: string): Fault[] {
  return states.flatMap(({ value, span }): Fault[] => {
    const source = RUN_STATES.includes(value) ? undefined : context.source(span.file);
    if (!source || !/\bDagRunState\.\w+$/.test(textAt(source, span))) return [];
    const edits = [{ span, text: stringLiteral(value, quoteNear(source, span)) }];
    const message = `${refusal}: \`DagRunState\` has no ${code(value.toUpperCase())}, which only a task can be`;
    return [{ span, message, fixes: () => [{ title: `Write ${code(value)} as a string`, edits, preferred: true }] }];
  });
}

/** Adds a state to one of a sensor's lists: in place where the list is the sensor's own, else by writing it out. */
export function addState(
  context: RuleContext,
  link: Link,
  name: ListName,
  state: string,
  title: string,
  set: SetArgument,
  isPreferred = true,
): Fix[] {
  const argument = given(link.task, name);
  const rewritten = set(name, [...(link.states?.[name] ?? []), state], title, isPreferred);
  const list = argument?.value;
  const isWrittenThere =
    argument?.origin === "call" && list?.kind === "list" && list.span && spanContains(argument.span, list.span);
  const edits = isWrittenThere ? addToList(context, list, state) : undefined;
  // The new item copies the style of the last, but `DagRunState` or an enum of the project's may lack that member.
  const owner = edits?.map(({ text }) => /(\w+)\.[A-Z_]+/.exec(text)?.[1]).find(Boolean);
  const isSafe = owner === undefined || owner === "State" || owner === "TaskInstanceState";
  return edits && isSafe ? rewritten.map((fix) => ({ ...fix, edits })) : rewritten;
}

export function fixedStringsIn(list: Data | undefined): (Data & { kind: "string" })[] {
  return list?.kind === "list"
    ? list.items.filter((item) => item.kind === "string").filter(({ value }) => isFixed(value))
    : [];
}

/** Airflow 2 had these at one time. */
const OLD_TASK_STATES: ReadonlySet<string> = new Set(["shutdown", "sensing"]);

function listsOf(link: Link): readonly ListName[] {
  return link.kind === "sensor" ? STATE_LISTS : ["allowed_states", "failed_states"];
}
