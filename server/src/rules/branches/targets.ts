import { distinctBy } from "../../collections/distinct.ts";
import { remember } from "../../collections/remember.ts";
import { type Text } from "../../dag/data.ts";
import { graphOf } from "../../dag/graph.ts";
import type { BranchReturn, Dag, Reading, Task } from "../../dag/model.ts";
import { isAtLeast } from "../../dag/version.ts";
import { sameSpan, spanKey } from "../../text/span.ts";
import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { areKnown, mayHideTask } from "../certainty.ts";
import type { RuleContext } from "../rule.ts";
import { likelyIds } from "../suggestions.ts";
import { branchesOf } from "./limbs.ts";

/** An id that a branch returns, and that is not one of its children. */
export interface BadTarget {
  readonly kind:
    | "unknown"
    /** A group, where the version or the operator takes none. */
    | "refused-group"
    | "non-child"
    /** It may be right: a gap could hide its task or its edge, or it is meant for another user of the callable. */
    | "doubtful";
  readonly branch: Task;
  readonly returned: BranchReturn;
  readonly id: Text;
  /** What was probably meant: alternatives, except for a refused group, whose roots they are. */
  readonly likely: readonly string[];
}

const badTargetsByDag = new WeakMap<Dag, readonly BadTarget[]>();

export function badTargets(reading: Reading, dag: Dag): readonly BadTarget[] {
  return remember(badTargetsByDag, dag, () => branchesOf(dag).flatMap((branch) => badTargetsOf(reading, dag, branch)));
}

/** A string can be part of many returns, as in a list that is built step by step, or give many ids, and is one fault. */
export function worthReporting(context: RuleContext, targets: readonly BadTarget[]): BadTarget[] {
  return distinctBy(targets, ({ branch, id }) => JSON.stringify([branch.id, spanKey(id.span)])).filter(
    ({ branch, id }) =>
      id.span.file === context.reading.file || !suitsAnotherBranch(context.project()?.all ?? [], branch, id),
  );
}

export function idsOf(returned: BranchReturn): string[] {
  return returned.ids.map(({ value }) => value);
}

/** The tasks that an id stands for when a branch returns it. */
export function tasksNamed(dag: Dag, id: string): Task[] {
  const graph = graphOf(dag);
  const task = graph.task(id);
  return task ? [task] : graph.roots(id);
}

function badTargetsOf(reading: Reading, dag: Dag, branch: Task): BadTarget[] {
  const children = new Set(branch.downstream);
  const judged = new Map<string, Pick<BadTarget, "kind" | "likely"> | undefined>();
  return (branch.branch?.returns ?? []).flatMap((returned) =>
    returned.ids.flatMap((id): BadTarget[] => {
      if (children.has(id.value)) return [];
      if (!judged.has(id.value)) judged.set(id.value, judge(dag, branch, id.value));
      const verdict = judged.get(id.value);
      if (!verdict || (verdict.kind === "non-child" && isLedTo(dag, returned, id, children))) return [];
      const isDoubtful =
        (verdict.kind === "non-child" && returned.isPartial) || suitsAnotherBranch([reading], branch, id);
      return [{ ...verdict, kind: isDoubtful ? "doubtful" : verdict.kind, branch, returned, id }];
    }),
  );
}

function judge(dag: Dag, branch: Task, id: string): Pick<BadTarget, "kind" | "likely"> | undefined {
  const graph = graphOf(dag);
  const doubtful = { kind: "doubtful", likely: [] } as const;
  if (id.includes(UNKNOWN_PART)) return doubtful;
  const named = tasksNamed(dag, id).map((task) => task.id);
  if (!graph.task(id) && !graph.group(id)) {
    return mayHideTask(dag, id) ? doubtful : { kind: "unknown", likely: likelyTargets(dag, branch, id) };
  }
  if (!graph.task(id) && !takesGroups(dag, branch)) {
    return mayHideTask(dag, id) ? doubtful : { kind: "refused-group", likely: named };
  }
  if (named.some((each) => branch.downstream.includes(each))) return undefined;
  if (named.length === 0 || !areKnown(dag, [branch.id, ...named])) return doubtful;
  const above = graph.reach(named, "upstream");
  return { kind: "non-child", likely: branch.downstream.filter((child) => above.has(child)) };
}

function takesGroups(dag: Dag, branch: Task): boolean {
  return isAtLeast(dag.version, "2.10") && !branch.branch?.refusesGroups;
}

/** Children come first, and of them those that no return names yet. */
function likelyTargets(dag: Dag, branch: Task, id: string): string[] {
  const graph = graphOf(dag);
  const children = graph.children(branch.id);
  const groups = takesGroups(dag, branch) ? children.flatMap((child) => graph.groupsAround(child)) : [];
  const choices = [...new Set([...children, ...groups.filter((group) => !graph.groupsAround(branch).includes(group))])];
  const returned = new Set(branch.branch?.returns.flatMap(idsOf));
  const pools = [choices.filter((choice) => !returned.has(choice.id)), choices, dag.tasks];
  const likely = pools.values().map((pool) =>
    likelyIds(
      id,
      pool.map((each) => each.id),
    ),
  );
  return likely.find((ids) => ids.length > 0) ?? [];
}

/** Whether the same return also names a child above `id`. */
function isLedTo(dag: Dag, returned: BranchReturn, id: Text, children: ReadonlySet<string>): boolean {
  const chosen = idsOf(returned).flatMap((each) => tasksNamed(dag, each).filter((task) => children.has(task.id)));
  const targets = tasksNamed(dag, id.value);
  return chosen.some((child) => targets.some((target) => graphOf(dag).descendants(child.id).has(target.id)));
}

/** One callable can serve several branches, and pick by something that is not known here which ids are whose. */
function suitsAnotherBranch(readings: readonly Reading[], branch: Task, id: Text): boolean {
  const returnsChild = (task: Task, holds: (text: Text) => boolean): boolean =>
    task.branch?.returns.some(({ ids }) => ids.some((each) => holds(each) && task.downstream.includes(each.value))) ??
    false;
  const isSameString = (text: Text): boolean => text.value === id.value && sameSpan(text.span, id.span);
  const isForeign = (other: Task): boolean =>
    returnsChild(other, isSameString) && returnsChild(branch, (text) => !other.downstream.includes(text.value));
  const dags = readings.flatMap((reading) => reading.dags);
  return dags.some((dag) => dag.tasks.some((other) => other.branch && other !== branch && isForeign(other)));
}
