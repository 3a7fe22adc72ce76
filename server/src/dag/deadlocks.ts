import { spend } from "../collections/effort.ts";
import { remember } from "../collections/remember.ts";
import { stronglyConnected } from "../collections/strongly-connected.ts";
import type { DagIndex } from "./dag-index.ts";
import { graphOf } from "./graph.ts";
import { awaitedTasks, flagOf, type Link, linksOf, type SensorLink, type TriggerLink } from "./links.ts";
import type { Dag, Task } from "./model.ts";
import { constantDelta } from "./schedule/date-steps.ts";
import { dateProblemOf, hasNoSchedule, isHopeless } from "./sensor-dates.ts";
import type { TriggerRule } from "./trigger-rules.ts";

/** Each link cannot end before the next has, and the last waits for the first. */
export type Circle = readonly Link[];

/** The circles that a DAG's tasks are in. No two share a task, as one change can break both. */
export function deadlocksOf(index: DagIndex, dag: Dag): readonly Circle[] {
  const solved = remember(circlesByIndex, index, () => new Map());
  // Only DAGs that point at each other can hold a circle. Most do not, and then no task need be looked at.
  const unsolved = (each: Dag): Dag[] => awaitedDags(index, each).filter((other) => !solved.has(other));
  for (const ring of solved.has(dag) ? [] : stronglyConnected([dag], unsolved)) {
    const isRing = ring.length > 1 || unsolved(ring[0]!).includes(ring[0]!);
    const circles = isRing ? findCircles(index, new Set(ring.flatMap(linksOf))) : [];
    for (const member of ring) solved.set(member, circles);
  }
  return solved.get(dag)!.filter((circle) => circle.some((link) => link.dag === dag));
}

interface Wait {
  readonly link: Link;
  /** How many seconds the awaited run's logical date lies back; `fresh` for a run that a trigger makes anew. */
  readonly back: number | "fresh";
}

/** Deltas can add up without end, so the search for a way back to the same date needs a bound. */
const MAX_STATES = 2000;

const STARTS_EARLY: ReadonlySet<TriggerRule> = new Set(["one_success", "one_failed", "one_done"]);
const UNFINISHED = ["queued", "scheduled", "running", "deferred", "up_for_reschedule"];

const circlesByIndex = new WeakMap<DagIndex, Map<Dag, readonly Circle[]>>();

function findCircles(index: DagIndex, links: ReadonlySet<Link>): Circle[] {
  const known = new Map<Link, readonly Wait[]>();
  const waitsOf = (link: Link): readonly Wait[] => {
    const waits = remember(known, link, () => waitsBehind(index, link).filter((wait) => links.has(wait.link)));
    spend(1 + waits.length);
    return waits;
  };
  const circles: Circle[] = [];
  for (const component of stronglyConnected(links, (link) => waitsOf(link).map((wait) => wait.link))) {
    const open = new Set(component);
    for (const start of component.toSorted(byPlace)) {
      const circle =
        open.has(start) && circleFrom(start, (link) => waitsOf(link).filter((wait) => open.has(wait.link)));
      if (!circle) continue;
      circles.push(circle);
      for (const link of circle) open.delete(link);
    }
  }
  return circles;
}

/** Its targets, and the DAGs that start those of them that a sensor waits for. */
function awaitedDags(index: DagIndex, dag: Dag): Dag[] {
  return linksOf(dag).flatMap((link) => {
    const target = index.targetOf(link);
    if (!target) return [];
    const triggers = link.kind === "sensor" && hasNoSchedule(target) ? index.triggersOf(target) : [];
    return [target, ...triggers.map((trigger) => trigger.dag)];
  });
}

function byPlace(a: Link, b: Link): number {
  if (a.kind !== b.kind) return a.kind === "sensor" ? -1 : 1;
  if (a.dag.file !== b.dag.file) return a.dag.file < b.dag.file ? -1 : 1;
  return a.task.definition.call.start - b.task.definition.call.start;
}

/** The shortest way back to `start` on the same date, or through triggers alone, where each run waits for a new one. */
function circleFrom(start: Link, waitsOf: (link: Link) => readonly Wait[]): Circle | undefined {
  const queue: { path: Link[]; back: Wait["back"] }[] = [{ path: [start], back: 0 }];
  const seen = new Map<Link, Set<Wait["back"]>>();
  for (const { path, back } of queue) {
    spend(path.length >> 3);
    for (const wait of waitsOf(path.at(-1)!)) {
      const total = back === "fresh" || wait.back === "fresh" ? "fresh" : back + wait.back;
      if (total === "fresh" && !path.every(alwaysTriggers)) continue;
      if (wait.link === start && (total === 0 || total === "fresh")) return path;
      const dates = remember(seen, wait.link, () => new Set());
      if (dates.has(total) || path.includes(wait.link) || queue.length >= MAX_STATES) continue;
      dates.add(total);
      queue.push({ path: [...path, wait.link], back: total });
    }
  }
  return undefined;
}

/** A DAG that triggers itself until a branch says stop is a loop, not a deadlock. */
function alwaysTriggers({ kind, dag, task }: Link): boolean {
  const graph = graphOf(dag);
  const canStop = (each: Task): boolean =>
    each.kind === "branch" ||
    each.kind === "short-circuit" ||
    each.body.skipsAt !== undefined ||
    each.triggerRule !== "all_success";
  return (
    kind === "trigger" &&
    !canStop(task) &&
    !graph
      .ancestors(task.id)
      .values()
      .some((id) => canStop(graph.task(id)!))
  );
}

function waitsBehind(index: DagIndex, link: Link): Wait[] {
  const target = index.targetOf(link);
  const { states, task, dag } = link;
  if (!target || !states || task.hasOwnExecution || task.conditional || !index.areDeployedTogether(dag, target))
    return [];
  const acceptsUnfinished = states.allowed_states.some((state) => UNFINISHED.includes(state));
  if (link.kind === "trigger") return acceptsUnfinished ? [] : waitsOfTrigger(link, target);
  const problem = dateProblemOf(index, link, target);
  if (problem && isHopeless(link, problem)) return [];
  const blockers = [...blockersInTarget(link, target, acceptsUnfinished), ...blockersOfStart(index, target)];
  const deltas = new Set(link.dates?.flatMap((steps) => constantDelta(steps) ?? []));
  return [...deltas].flatMap((back) => blockers.map((blocker) => ({ link: blocker, back })));
}

function waitsOfTrigger(trigger: TriggerLink, target: Dag): Wait[] {
  if (!trigger.waits || flagOf(trigger.task, "skip_when_already_exists") !== false) return [];
  if (trigger.date !== "same" && trigger.date !== "now") return [];
  return linksOf(target).map((link) => ({ link, back: trigger.date === "same" ? 0 : "fresh" }));
}

function blockersInTarget(sensor: SensorLink, target: Dag, acceptsUnfinished: boolean): readonly Link[] {
  if (sensor.awaits.kind === "dag") return acceptsUnfinished ? [] : linksOf(target);
  const tasks = awaitedTasks(sensor, target);
  return linksHolding(target, acceptsUnfinished ? tasks.flatMap((task) => neededParents(target, task)) : tasks);
}

/** What holds back the only trigger of a DAG that nothing else starts. */
function blockersOfStart(index: DagIndex, target: Dag): readonly Link[] {
  const [trigger, ...others] = hasNoSchedule(target) ? index.possibleTriggersOf(target) : [];
  if (trigger?.date !== "same" || others.length > 0 || index.targetOf(trigger) !== target) return [];
  return linksHolding(trigger.dag, neededParents(trigger.dag, trigger.task));
}

/** The links that must end before all of these tasks can. */
function linksHolding(dag: Dag, tasks: readonly Task[]): Link[] {
  const needed = new Set(tasks);
  for (const task of needed) for (const parent of neededParents(dag, task)) needed.add(parent);
  spend(needed.size + (linksOf(dag).length >> 2));
  return linksOf(dag).filter((link) => needed.has(link.task));
}

function neededParents(dag: Dag, task: Task): Task[] {
  const isDoubtful = dag.gaps.some(({ affects, taskIds }) => affects !== "task-id" && taskIds.includes(task.id));
  const startsEarly = task.triggerRule === "always" || (STARTS_EARLY.has(task.triggerRule) && task.upstream.length > 1);
  return isDoubtful || startsEarly ? [] : graphOf(dag).parents(task.id);
}
