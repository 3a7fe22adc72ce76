// Small DAGs that mix everything the scheduler treats specially, and that Airflow accepts.

import { hash } from "node:crypto";
import type { Dag, Task } from "../../../server/src/dag/model.ts";
import { TRIGGER_RULES } from "../../../server/src/dag/trigger-rules.ts";
import { type Choice, choicePoints, withChoices } from "../../../server/src/simulator/choices.ts";
import type { Scenario } from "../../../server/src/simulator/scenario.ts";
import { type DagSketch, sketchDag, type TaskSketch } from "../../../server/src/simulator/testing.ts";

type Sketch = { -readonly [Key in keyof TaskSketch]: TaskSketch[Key] } & { after: string[] };

/** A stream of random numbers that depends on the seed alone. */
export class Dice {
  readonly #seed: number;
  #throws = 0;

  constructor(seed: number) {
    this.#seed = seed;
  }

  below(limit: number): number {
    return hash("sha1", `${this.#seed} ${this.#throws++}`, "buffer").readUInt32BE() % limit;
  }

  chance(percent: number): boolean {
    return this.below(100) < percent;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)]!;
  }
}

export function randomDag(dice: Dice, options: DagSketch & { readonly maxTasks?: number } = {}): Dag {
  const size = 3 + dice.below((options.maxTasks ?? 8) - 2);
  const failFast = dice.chance(12);
  const groupStart = dice.chance(35) ? 1 + dice.below(size - 1) : size;
  const groupEnd = groupStart + 1 + dice.below(3);
  const ids = Array.from({ length: size }, (_, n) => (n >= groupStart && n < groupEnd ? `g.t${n}` : `t${n}`));
  const tasks: Record<string, Sketch> = {};
  const groups: Record<string, number | string> = {};
  const randomList = (): number | string => {
    const sources = Object.keys(tasks).filter((id) => !tasks[id]!.kind && !id.includes("."));
    return sources.length > 0 && dice.chance(65) ? dice.pick(sources) : dice.pick([0, 1, 2, 2]);
  };

  for (const [n, id] of ids.entries()) {
    const isGrouped = id.includes(".");
    const after = new Set(ids.slice(0, n).filter((_, other) => dice.chance(other === n - 1 ? 55 : 28)));
    const task: Sketch = { after: [], kind: dice.pick([...Array(7), "empty", "branch", "branch", "short-circuit"]) };
    if (n === groupStart && dice.chance(85)) groups.g = randomList();
    if (!isGrouped && !task.kind && dice.chance(22)) task.over = randomList();
    if (typeof task.over === "string") after.add(task.over);
    if (isGrouped && typeof groups.g === "string" && ![...after].some((other) => other.includes("."))) after.add(groups.g);
    task.after = [...after];

    const setups = Object.keys(tasks).filter((other) => tasks[other]!.role === "setup");
    if (!task.kind && dice.chance(setups.length > 0 ? 35 : 3)) task.role = "teardown";
    else if (!task.kind && dice.chance(14)) task.role = "setup";
    if (task.role === "teardown") {
      task.after = [...new Set([...after, ...setups.filter(() => dice.chance(75))])];
      task.flags = { on_failure_fail_dagrun: dice.chance(25) };
    } else if (!failFast && !setups.some((setup) => after.has(setup)) && dice.chance(55)) {
      const refusesAlways = isGrouped || task.over !== undefined;
      task.rule = dice.pick(TRIGGER_RULES.filter((rule) => rule !== "always" || !refusesAlways));
    }
    if (task.kind === "short-circuit") task.flags = { ignore_downstream_trigger_rules: dice.chance(60) };
    task.canSkip = !task.kind && dice.chance(15);
    tasks[id] = task;
  }

  for (const id of ids.filter((each) => tasks[each]!.kind === "branch")) {
    const children = ids.filter((other) => tasks[other]!.after.includes(id));
    const oddOnes = [...ids, "nowhere", ...(groupStart < size ? ["g"] : [])];
    const someChildren = (): string[] => children.filter(() => dice.chance(45));
    tasks[id]!.returns = [someChildren(), someChildren(), dice.chance(30) ? [dice.pick(oddOnes)] : someChildren()];
  }
  return sketchDag(tasks, { ...options, failFast, groups });
}

export function randomScenario(dice: Dice, dag: Dag): Scenario {
  const choices = choicePoints(dag).flatMap(({ id, kind, options }): Choice[] => {
    if (kind === "mapping") return [{ kind: "expand", id, count: dice.pick([0, 1, 2, 2]) }];
    return [dice.pick(options)];
  });
  for (let left = dice.pick([0, 1, 1, 2, 2, 3]); left > 0; left--) {
    const task = dice.pick(dag.tasks);
    const isMapped = task.mapping ?? (task.group && dag.groups[0]!.mapping);
    const id = isMapped && dice.chance(70) ? `${task.id}[${dice.below(2)}]` : task.id;
    choices.push({ kind: dice.chance(60) ? "fail" : "skip", id });
  }
  return withChoices({ dag: dag.id }, choices);
}

export const PYTHON_HEADER = `from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import BranchPythonOperator, PythonOperator, ShortCircuitOperator
from airflow.sdk import DAG, task_group
`;

const OPERATORS: Partial<Record<Task["kind"], string>> = {
  empty: "EmptyOperator",
  branch: "BranchPythonOperator",
  "short-circuit": "ShortCircuitOperator",
};

/** The source of a random DAG. The recorder replaces the tasks' bodies, so these are left blank. */
export function toPython(dag: Dag): string {
  const lines = [`with DAG("${dag.id}", schedule=None${dag.arguments.fail_fast ? ", fail_fast=True" : ""}):`];
  const members = dag.tasks.filter(({ group }) => group);
  const edge = ({ from, to }: { from: string; to: string }): string => `${nameOf(from)} >> ${nameOf(to)}`;
  const isInner = ({ from, to }: { from: string; to: string }): boolean => from.includes(".") && to.includes(".");
  for (const task of dag.tasks) {
    if (!task.group) lines.push(...definitionOf(task));
    if (task !== members[0]) continue;
    const { mapping } = dag.groups[0]!;
    const names = members.map(({ id }) => nameOf(id)).join(", ");
    const body = [`global ${names}`, ...members.flatMap(definitionOf), ...dag.edges.filter(isInner).map(edge)];
    lines.push("@task_group", "def g(item):", ...body.map((line) => `    ${line}`));
    lines.push(mapping ? `g.expand(item=${listOf(mapping)})` : "g(0)");
  }
  lines.push(...dag.edges.filter((each) => !isInner(each)).map(edge));
  return `${lines.join("\n    ")}\n`;
}

function definitionOf({ id, kind, triggerRule, role, mapping, arguments: given }: Task): string[] {
  const name = nameOf(id);
  const isSet = (argument: keyof typeof given): boolean => given[argument]?.value.kind === "bool" && given[argument].value.value;
  const settings = [
    `task_id="${name}"`,
    kind !== "empty" && "python_callable=print",
    triggerRule !== "all_success" && role !== "teardown" && `trigger_rule="${triggerRule}"`,
    kind === "short-circuit" && !isSet("ignore_downstream_trigger_rules") && "ignore_downstream_trigger_rules=False",
  ].filter(Boolean).join(", ");
  const operator = OPERATORS[kind] ?? "PythonOperator";
  const call = mapping ? `${operator}.partial(${settings}).expand(op_args=${listOf(mapping)})` : `${operator}(${settings})`;
  const roleArguments = isSet("on_failure_fail_dagrun") ? "on_failure_fail_dagrun=True" : "";
  return [`${name} = ${call}${role ? `.as_${role}(${roleArguments})` : ""}`];
}

function listOf({ sources, literalLength }: NonNullable<Task["mapping"]>): string {
  return sources[0] ? `${nameOf(sources[0])}.output` : `[${Array.from({ length: literalLength! }, (_, n) => `[${n}]`).join(", ")}]`;
}

function nameOf(id: string): string {
  return id.split(".").at(-1)!;
}
