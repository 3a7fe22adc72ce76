import { markEffect } from "../../python/core/journal.ts";
import type { Cause } from "../../python/core/values.ts";
import { plainSpan } from "../../text/span.ts";
import { type Authoring } from "../authoring.ts";
import { GroupDraft, TaskDraft } from "../drafts.ts";
import { adopt } from "./tasks.ts";

// Edges between tasks, groups and labels, with Airflow's own rules for what each stands for.

/** A task's result. One that is zipped or concatenated has several tasks. */
export class Output {
  readonly tasks: readonly TaskDraft[];

  constructor(tasks: readonly TaskDraft[]) {
    this.tasks = tasks;
  }
}

/** A label remembers what has been shifted into it from each side, and joins the two. */
export class Label {
  readonly text: string | undefined;
  readonly sides: Record<Direction, Linkable[]> = { up: [], down: [] };

  constructor(text: string | undefined) {
    this.text = text;
  }
}

export type Linkable = TaskDraft | GroupDraft | Output | Label;

/** Where the others are to be: `down` is `set_downstream`. */
export type Direction = "up" | "down";

export interface EdgeOptions {
  readonly label?: string | undefined;
  readonly doubt?: Cause | undefined;
  readonly tentative?: Cause | undefined;
}

const OPPOSITE = { up: "down", down: "up" } as const;

export function relate(
  authoring: Authoring,
  self: Linkable,
  direction: Direction,
  others: readonly Linkable[],
  options: EdgeOptions = {},
): void {
  authoring.py.step(others.length);
  if (self instanceof Label) return relateLabel(authoring, self, direction, others, options);
  if (!(self instanceof TaskDraft)) {
    const ends = self instanceof Output ? self.tasks : direction === "up" ? rootsOf(self) : leavesToHandOn(self);
    if (self instanceof GroupDraft && direction === "up") rememberUpstream(self, others);
    for (const end of ends) relate(authoring, end, direction, others, options);
    return;
  }
  for (const other of others) {
    if (other instanceof Label) {
      relateLabel(authoring, other, OPPOSITE[direction], [self], options);
      continue;
    }
    if (other instanceof GroupDraft && direction === "down") rememberUpstream(other, [self]);
    for (const end of endsOf(other, direction)) {
      if (direction === "down") link(authoring, self, end, options);
      else link(authoring, end, self, options);
    }
  }
}

export function rootsOf(group: GroupDraft): TaskDraft[] {
  const inside = new Set(group.tasks);
  return [...inside].filter((task) => task.upstream.isDisjointFrom(inside));
}

/** The group's last tasks; for a teardown, the last work before it. */
export function leavesOf(group: GroupDraft): TaskDraft[] {
  const inside = new Set(group.tasks);
  const children = (task: TaskDraft): TaskDraft[] => [...task.downstream.keys()].filter((child) => inside.has(child));
  const leaves = new Set<TaskDraft>();
  const teardowns = new Set<TaskDraft>();
  for (const task of inside) if (children(task).length === 0) (task.isTeardown ? teardowns : leaves).add(task);
  for (const teardown of teardowns) {
    for (const parent of teardown.upstream.intersection(inside)) {
      if (parent.isTeardown) teardowns.add(parent);
      else if (!parent.isSetup && children(parent).every((child) => child.isTeardown)) leaves.add(parent);
    }
  }
  return [...leaves];
}

/** The tasks at which something is joined when it lies in that direction. */
export function endsOf(node: Linkable, direction: Direction): readonly TaskDraft[] {
  if (node instanceof TaskDraft) return [node];
  if (node instanceof Output) return node.tasks;
  if (node instanceof Label) return node.sides[OPPOSITE[direction]].flatMap((side) => endsOf(side, direction));
  return direction === "down" ? rootsOf(node) : leavesOf(node);
}

function link(authoring: Authoring, source: TaskDraft, target: TaskDraft, options: EdgeOptions): void {
  if (authoring.probe) return;
  markEffect();
  authoring.py.step();
  const dag = source.dag ?? target.dag;
  if (dag) for (const task of [source, target]) if (!task.dag) adopt(authoring, task, dag);
  const [from, to] = [source.twin ?? source, target.twin ?? target];
  const existing = from.downstream.get(to);
  const conditions = dag ? authoring.conditionsWithin(dag) : [];
  const crosses = from.dag === to.dag ? undefined : authoring.py.cause("error", "an edge between two DAGs");
  if (
    from.dag &&
    to.dag &&
    from.dag.id !== to.dag.id &&
    !options.doubt &&
    !options.tentative &&
    authoring.isSurelyReached
  )
    authoring.addFault({ kind: "two-dags", dagIds: [from.dag.id, to.dag.id], span: plainSpan(authoring.py.site) });
  const doubt = crosses ?? options.doubt;
  const isSure = existing !== undefined && !existing.tentative;
  if (doubt && !isSure) for (const task of [from, to]) authoring.addGap(task.dag, "wiring", doubt, [task]);
  if (dag && (conditions.length > 0 || dag.contingent.size > 0)) authoring.addContingent(dag, [from, to], isSure);
  if (from.isPhantom || to.isPhantom) {
    const phantom = from.isPhantom ? from : to;
    const gaps = [...(dag?.gaps.values() ?? []), dag?.contingent.get(JSON.stringify([phantom.id]))?.gap];
    authoring.py.step(gaps.length >> 2);
    for (const gap of gaps) if (gap?.tasks.has(phantom)) gap.tasks.add(from).add(to);
    return;
  }
  if (crosses || conditions.some((condition) => condition.isRuledOut)) return;
  if (existing) {
    existing.label ??= options.label;
    existing.tentative &&= options.tentative;
    return;
  }
  authoring.count("edges");
  from.downstream.set(to, { span: plainSpan(authoring.py.site), label: options.label, tentative: options.tentative });
  to.upstream.add(from);
}

function relateLabel(
  authoring: Authoring,
  label: Label,
  direction: Direction,
  others: readonly Linkable[],
  options: EdgeOptions,
): void {
  const { sides } = label;
  const added = others.filter((other) => !(other instanceof Label));
  sides[direction].push(...added);
  authoring.py.step(sides.up.length + sides.down.length);
  if (sides.up.length > 0 && sides.down.length > 0 && new Set([...sides.up, ...sides.down].map(containerOf)).size > 1) {
    // Airflow's quirk: across the border of a group, a label joins the whole group, not the task that was named.
    for (const side of ["up", "down"] as const) {
      sides[side] = sides[side].map((node) => {
        const group = node instanceof Output ? undefined : containerOf(node);
        return group?.parent ? group : node;
      });
    }
  }
  for (const node of new Set(sides[OPPOSITE[direction]]))
    relate(authoring, node, direction, added, { ...options, label: label.text });
}

function containerOf(node: Linkable): GroupDraft | undefined {
  if (node instanceof Output) return node.tasks[0]?.group;
  return node instanceof Label ? undefined : node instanceof GroupDraft ? node.parent : node.group;
}

function rememberUpstream(group: GroupDraft, others: readonly Linkable[]): void {
  for (const other of others) {
    if (other instanceof TaskDraft || other instanceof Output)
      for (const task of endsOf(other, "up")) group.upstream.add(task);
  }
}

/** An empty group hands on what lies before it, or failing that what its parent would. */
function leavesToHandOn(group: GroupDraft): TaskDraft[] {
  const leaves = leavesOf(group);
  if (leaves.length > 0) return leaves;
  return group.upstream.size > 0 || !group.parent ? [...group.upstream] : leavesToHandOn(group.parent);
}
