import type { Argument, Data } from "../../dag/data.ts";
import { graphOf } from "../../dag/graph.ts";
import type { Dag, Task } from "../../dag/model.ts";
import { durationInWords, scheduleInWords } from "../../dag/schedule/words.ts";
import { describeReturn } from "../../simulator/wording.ts";
import { code, listed, names } from "../../text/words.ts";
import { parentOf, relativeTo } from "../paths.ts";
import type { Change } from "./change.ts";

/** The DAG's own place, schedule and settings. */
export function dagChanges(before: Dag, after: Dag): Change[] {
  const changes = settingChanges("the DAG", before.arguments, after.arguments);
  if (before.file !== after.file) {
    changes.push({ kind: "moved", message: `moved here from ${code(relativeTo(parentOf(after.file), before.file))}` });
  }
  const [old, now] = [before, after].map((dag) => scheduleInWords(dag).replace(/^./, (first) => first.toLowerCase()));
  if (old !== now) changes.push({ kind: "schedule", message: `runs ${now}; before, ${old}` });
  return changes;
}

/** Tasks, their settings and their edges. `before` already has the new ids. */
export function taskChanges(before: Dag, after: Dag, renames: ReadonlyMap<string, string>): Change[] {
  const [old, now] = [graphOf(before), graphOf(after)];
  const changes = Array.from(renames, ([from, taskId]): Change => {
    return { kind: "task-renamed", taskId, message: `${code(from)} is now ${code(taskId)}` };
  });
  for (const task of before.tasks) {
    if (!now.task(task.id))
      changes.push({ kind: "task-removed", taskId: task.id, message: `task ${describeTask(task)}` });
  }
  for (const task of after.tasks) {
    const earlier = old.task(task.id);
    if (earlier) changes.push(...ownChanges(earlier, task).map((change) => ({ ...change, taskId: task.id })));
    else changes.push({ kind: "task-added", taskId: task.id, message: `task ${describeTask(task)}` });
  }
  return [...changes, ...edgesOnlyIn(after, before, "edge-added"), ...edgesOnlyIn(before, after, "edge-removed")];
}

function describeTask({ id, operator, triggerRule }: Task): string {
  return `${code(id)} (${code(operator)}${triggerRule === "all_success" ? "" : `, ${code(triggerRule)}`})`;
}

function edgesOnlyIn(dag: Dag, other: Dag, kind: Change["kind"]): Change[] {
  const graph = graphOf(other);
  return dag.tasks.flatMap(({ id, downstream }) => {
    const others = new Set(graph.task(id)?.downstream);
    const own = downstream.filter((child) => !others.has(child));
    return own.map((child) => ({ kind, taskId: child, message: `edge ${code(id)} → ${code(child)}` }));
  });
}

/** What else decides how a task acts: for each, the words after its name. */
const TRAITS: readonly [Change["kind"], (task: Task) => string][] = [
  ["trigger-rule", (task) => `has the trigger rule ${code(task.triggerRule)}`],
  ["branch-returns", returnsInWords],
  ["setting", (task) => `is a ${code(task.operator)}`],
  ["setting", (task) => (task.role ? `is a ${task.role}` : "is an ordinary task")],
  [
    "setting",
    ({ mapping }) =>
      mapping ? `is mapped${mapping.sources.length > 0 ? ` over ${names(mapping.sources)}` : ""}` : "is not mapped",
  ],
  [
    "setting",
    ({ outlets }) =>
      outlets.length > 0 ? `updates ${listed(outlets.toSorted().map(code), "and")}` : "updates no asset",
  ],
  ["setting", ({ body }) => (body.skipsAt ? "can skip itself" : "cannot skip itself")],
];

function ownChanges(before: Task, after: Task): Change[] {
  const traits = TRAITS.flatMap(([kind, describe]): Change[] => {
    const [old, now] = [describe(before), describe(after)];
    return old === now ? [] : [{ kind, message: `${code(after.id)} ${now} (before: ${withoutSharedStart(old, now)})` }];
  });
  const settings = [before, after].map((task) => ({ ...task.arguments, trigger_rule: undefined }));
  return [...traits, ...settingChanges(code(after.id), settings[0]!, settings[1]!)];
}

/** "has the trigger rule `a`" beside "has the trigger rule `b`" needs only "`a`". */
function withoutSharedStart(old: string, now: string): string {
  const lead = old.slice(0, Math.max(0, old.indexOf("`")));
  return now.startsWith(`${lead}\``) ? old.slice(lead.length) : old;
}

function returnsInWords({ branch }: Task): string {
  if (!branch) return "is no branch";
  const known = branch.returns.map(({ ids }) =>
    ids.length > 1
      ? code(
          `[${ids
            .map((id) => id.value)
            .sort()
            .join(", ")}]`,
        )
      : describeReturn(ids.map((id) => id.value)),
  );
  const returns = [...new Set(known)].sort();
  return `can pick ${listed(branch.hasUnknownReturns || returns.length === 0 ? [...returns, "what cannot be known"] : returns, "or")}`;
}

type Arguments = Readonly<Record<string, Argument | undefined>>;

function settingChanges(owner: string, before: Arguments, after: Arguments): Change[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((name): Change[] => {
    const [old, now] = [before[name], after[name]].map((argument) =>
      argument ? code(describeData(argument.value)) : "not set",
    );
    return old === now ? [] : [{ kind: "setting", message: `${code(name)} of ${owner} is ${now} (before: ${old})` }];
  });
}

function describeData(data: Data): string {
  switch (data.kind) {
    case "none":
      return "None";
    case "bool":
      return data.value ? "True" : "False";
    case "number":
    case "string":
      return String(data.value);
    case "list":
      return `[${data.items.map(describeData).sort().join(", ")}]`;
    case "timedelta":
      return (data.seconds < 0 ? "minus " : "") + durationInWords(data.seconds);
    case "datetime":
      if (data.epochMs === undefined) return "a date that cannot be known";
      return new Date(data.epochMs)
        .toISOString()
        .replace(/(T00:00)?(:00)?\.000Z$/, "")
        .replace("T", " ");
    case "object":
      return data.type;
    case "unknown":
      return "unknown";
  }
}
