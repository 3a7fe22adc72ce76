import type { Dag } from "../dag/model.ts";
import { type Choice, type ChoicePoint, choicePoints, withChoices } from "./choices.ts";
import { planOf } from "./engine/plan.ts";
import { instanceLabel, type Scenario } from "./scenario.ts";
import { SEARCH_BUDGET, simulate } from "./simulate.ts";
import type { Simulation } from "./simulation.ts";

export interface ChoiceTable {
  /** The choices of the rows are among their options. */
  readonly points: readonly ChoicePoint[];
  readonly rows: readonly ChoiceRow[];
  /** If not, there are too many combinations, and the rows are those nearest to the defaults. */
  readonly isComplete: boolean;
}

export interface ChoiceRow {
  /** Only those that the run comes to make. */
  readonly choices: readonly Choice[];
  readonly scenario: Scenario;
  readonly simulation: Simulation;
}

const ROWS = { least: 8, most: 64 };

/**
 * The runs that the DAG's own choices can make, where no task fails. Each row is a whole simulation, so a large DAG
 * gets fewer: about `taskRuns` over its tasks.
 */
export function choiceTable(dag: Dag, taskRuns: number = 200_000): ChoiceTable {
  const limit = Math.max(ROWS.least, Math.min(ROWS.most, Math.floor(taskRuns / dag.tasks.length)));
  const points = choicePoints(dag);
  const rows: ChoiceRow[] = [];
  const rowOf = (chosen: readonly Choice[]): ChoiceRow & { reached: ChoicePoint[] } => {
    // Where searches keep being cut short, each gets less, so that all those together cost less than two.
    const allowance = SEARCH_BUDGET / (rows.filter((row) => !row.simulation.isExhaustive).length + 1) ** 2;
    const simulation = simulate(dag, withChoices({}, chosen), { budget: { left: allowance } });
    const reached = points.filter((point) => isReached(simulation, point));
    const choices = reached.map(({ options }) => options.find((option) => chosen.includes(option)) ?? options[0]!);
    return { choices, scenario: withChoices({}, choices), simulation, reached };
  };

  // Breadth first: each row differs from an earlier one in one choice, further down than any that it has changed.
  const queue: { chosen: Choice[]; from: number }[] = [{ chosen: [], from: 0 }];
  for (const { chosen, from } of queue) {
    if (rows.length === limit) return { points, rows, isComplete: false };
    const { reached, ...row } = rowOf(chosen);
    rows.push(row);
    for (const point of reached) {
      const place = points.indexOf(point);
      if (place >= from)
        queue.push(...point.options.slice(1).map((option) => ({ chosen: [...chosen, option], from: place + 1 })));
    }
  }
  const order = ({ choices }: ChoiceRow): number[] =>
    points.map(({ options }) => options.findIndex((o) => choices.includes(o)));
  const compare = (a: number[], b: number[]): number => a.map((option, place) => option - b[place]!).find(Boolean) ?? 0;
  return { points, rows: rows.sort((a, b) => compare(order(a), order(b))), isComplete: true };
}

function isReached(simulation: Simulation, { id, kind }: ChoicePoint): boolean {
  const { dag, tasks, instances, races } = simulation;
  if (kind !== "mapping") {
    const endings = (tasks.get(id)?.instances ?? []).flatMap(
      (instance) => races.get(instance.label)?.endings ?? instance,
    );
    return endings.some(({ cause }) => cause.kind === "ran" || cause.kind === "bad-return");
  }
  const members = planOf(dag).nodes.filter(({ expansions }) => expansions.some(({ leader }) => leader === id));
  return members.some(
    (node) => instances.has(instanceLabel(node.id, 0)) || instances.get(node.id)?.cause.kind === "empty-list",
  );
}
