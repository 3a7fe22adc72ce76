import { distinctBy } from "../collections/distinct.ts";
import { graphOf } from "../dag/graph.ts";
import type { BranchReturn, Dag, Task } from "../dag/model.ts";
import { UNKNOWN_PART } from "../text/unknown-part.ts";
import { planOf } from "./engine/plan.ts";
import type { Scenario } from "./scenario.ts";

/** One thing that a scenario can say. `id` is a task's, or for `expand` a mapped group's. */
export type Choice =
  | { readonly kind: "choose"; readonly id: string; readonly ids: readonly string[] }
  | { readonly kind: "succeed" | "stop" | "skip"; readonly id: string }
  /** `returned` is set where the failure is a branch's own return: "a bool". */
  | { readonly kind: "fail"; readonly id: string; readonly returned?: string }
  | { readonly kind: "expand"; readonly id: string; readonly count: number };

/** A place where the code lets runs differ. */
export interface ChoicePoint {
  readonly id: string;
  readonly kind: "branch" | "short-circuit" | "self-skip" | "mapping";
  /** The default comes first. */
  readonly options: readonly Choice[];
  /** A branch whose returns are not all known. Its options then include each child, all of them and none. */
  readonly isOpen: boolean;
}

/** Upstream first. */
export function choicePoints(dag: Dag): ChoicePoint[] {
  const { ordered } = planOf(dag);
  const points: ChoicePoint[] = [];
  const listed = new Set<string>();
  for (const { task, expansions } of ordered) {
    for (const { leader: id, isOpen } of expansions) {
      if (!isOpen || listed.has(id)) continue;
      listed.add(id);
      const options = [1, 0].map((count): Choice => ({ kind: "expand", id, count }));
      points.push({ id, kind: "mapping", options, isOpen: false });
    }
    const point = choicePointOf(dag, task);
    if (point) points.push(point);
  }
  return points;
}

/** With `singleReturns`, a branch whose returns are unknown is taken to pick one child. */
export function choicePointOf(dag: Dag, task: Task, singleReturns: boolean = false): ChoicePoint | undefined {
  const { id } = task;
  const skips: Choice[] = task.body.skipsAt ? [{ kind: "skip", id }] : [];
  if (task.kind === "branch") {
    const { options, isOpen } = branchOptions(dag, task, singleReturns);
    return { id, kind: "branch", options: [...options, ...skips], isOpen };
  }
  if (task.kind === "short-circuit") {
    const options: Choice[] = [{ kind: "succeed", id }, { kind: "stop", id }, ...skips];
    return { id, kind: "short-circuit", options, isOpen: false };
  }
  if (skips.length === 0) return undefined;
  return { id, kind: "self-skip", options: [{ kind: "succeed", id }, ...skips], isOpen: false };
}

/** The scenario with each choice in place of what it said of that task. */
export function withChoices(scenario: Scenario, choices: Iterable<Choice>): Scenario {
  const choose = new Map(Object.entries(scenario.choose ?? {}));
  const expand = new Map(Object.entries(scenario.expand ?? {}));
  const lists = { stop: new Set(scenario.stop), fail: new Set(scenario.fail), skip: new Set(scenario.skip) };
  for (const choice of choices) {
    if (choice.kind === "expand") {
      expand.set(choice.id, choice.count);
      continue;
    }
    for (const list of Object.values(lists)) list.delete(choice.id);
    if (choice.kind === "choose") choose.set(choice.id, choice.ids);
    else if (choice.kind !== "succeed") lists[choice.kind].add(choice.id);
  }
  return {
    ...(scenario.dag !== undefined && { dag: scenario.dag }),
    ...(choose.size > 0 && { choose: Object.fromEntries(choose) }),
    ...(lists.stop.size > 0 && { stop: [...lists.stop] }),
    ...(lists.fail.size > 0 && { fail: [...lists.fail] }),
    ...(lists.skip.size > 0 && { skip: [...lists.skip] }),
    ...(expand.size > 0 && { expand: Object.fromEntries(expand) }),
  };
}

/** All that a scenario says, weakest first: a task that fails does not get to return anything. */
export function choicesIn(scenario: Scenario): Choice[] {
  return [
    ...Object.entries(scenario.choose ?? {}).map(([id, ids]): Choice => ({ kind: "choose", id, ids })),
    ...Object.entries(scenario.expand ?? {}).map(([id, count]): Choice => ({ kind: "expand", id, count })),
    ...(["stop", "skip", "fail"] as const).flatMap((kind) => (scenario[kind] ?? []).map((id) => ({ kind, id }))),
  ];
}

/** The direct children that a branch skips by returning `ids`; `undefined` if Airflow fails it for them. */
export function skippedBy(dag: Dag, branchId: string, ids: readonly string[]): string[] | undefined {
  const graph = graphOf(dag);
  const branch = graph.task(branchId);
  if (!branch || ids.some((id) => !isTarget(dag, branch, id))) return undefined;
  const followed = new Set(ids.flatMap((id) => (graph.task(id) ? id : graph.roots(id).map((root) => root.id))));
  // Searching upwards from a child is short, where the tasks below a returned one can be most of the DAG.
  const { byId } = planOf(dag);
  const earliest = [...followed].reduce((least, id) => Math.min(least, byId.get(id)!.rank), Infinity);
  const isAboveAll = byId.get(branchId)!.rank < earliest;
  return branch.downstream.filter((childId) => {
    if (isAboveAll && byId.get(childId)?.parents.length === 1) return !followed.has(childId);
    const above = new Set([byId.get(childId)]);
    for (const node of above) {
      if (!node || node.rank < earliest) continue;
      if (followed.has(node.id)) return false;
      for (const parent of node.parents) above.add(parent);
    }
    return true;
  });
}

/** Whether Airflow lets the branch return this id. */
export function isTarget(dag: Dag, branch: Task, id: string): boolean {
  const { graph, quirks } = planOf(dag);
  if (graph.task(id)) return true;
  return graph.group(id) !== undefined && quirks.groupTargets && !branch.branch?.refusesGroups;
}

function branchOptions(dag: Dag, task: Task, singleReturns: boolean): Pick<ChoicePoint, "options" | "isOpen"> {
  const { id, branch, downstream } = task;
  const choose = (ids: readonly string[]): Choice => ({ kind: "choose", id, ids });
  if (branch?.allOrNone) return { options: distinct([choose(downstream), choose([])]), isOpen: false };
  const returns = branch?.returns ?? [];
  const known = returns.filter((each) => isKnown(dag, task, each));
  const options = known.map(({ ids, invalid }): Choice => {
    const type = invalid?.[0]?.type;
    return type ? { kind: "fail", id, returned: type } : choose(ids.map(({ value }) => value));
  });
  const isOpen = known.length === 0 || known.length < returns.length || branch?.hasUnknownReturns === true;
  if (isOpen) options.push(...downstream.map((child) => choose([child])));
  if (isOpen && (!singleReturns || options.length === 0)) options.push(choose(downstream), choose([]));
  return { options: distinct(options), isOpen };
}

/** An id that is nowhere in the DAG counts as a mistake only if no unread part of the DAG could hold it. */
function isKnown(dag: Dag, task: Task, { ids, isPartial }: BranchReturn): boolean {
  const mayHaveMoreIds = dag.gaps.some(({ affects }) => affects !== "dag-id" && affects !== "rule");
  const isSettled = (id: string): boolean => isTarget(dag, task, id) || !(mayHaveMoreIds || id.includes(UNKNOWN_PART));
  return !isPartial && ids.every(({ value }) => isSettled(value));
}

function distinct(options: readonly Choice[]): Choice[] {
  const key = (option: Choice): string => (option.kind === "choose" ? JSON.stringify(option.ids.toSorted()) : "fail");
  return distinctBy(options, key);
}
