import * as v from "valibot";
import { graphOf } from "../dag/graph.ts";
import type { Dag, Task } from "../dag/model.ts";
import { nearest } from "../text/nearest.ts";
import { code, names } from "../text/words.ts";
import { type Choice, choicesIn } from "./choices.ts";
import { planOf } from "./engine/plan.ts";
import { MAX_INSTANCES, parseLabel, type Scenario, ScenarioError } from "./scenario.ts";

const Ids = v.array(v.string());
const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_INSTANCES));

/** By hand, as valibot's `record` drops keys such as `constructor`, which are fine ids. */
function tableOf(value: v.GenericSchema): v.GenericSchema {
  return v.custom((input) => isObject(input) && Object.values(input).every((each) => v.is(value, each)));
}

const FIELDS = new Map<string, { schema: v.GenericSchema; shape: string }>([
  ["dag", { schema: v.string(), shape: "a DAG's id" }],
  ["choose", { schema: tableOf(Ids), shape: 'a list of ids for each branch, as in {"route": ["full_load"]}' }],
  ["stop", { schema: Ids, shape: "a list of task ids" }],
  ["fail", { schema: Ids, shape: "a list of task ids" }],
  ["skip", { schema: Ids, shape: "a list of task ids" }],
  [
    "expand",
    { schema: tableOf(Count), shape: `a whole number from 0 to ${MAX_INSTANCES} for each mapped task or group` },
  ],
]);

/** Takes parsed JSON. Throws a `ScenarioError` if it has the wrong shape. */
export function parseScenario(json: unknown): Scenario {
  if (!isObject(json)) throw new ScenarioError('A scenario must be an object, such as {"fail": ["load"]}.');
  for (const [key, value] of Object.entries(json)) {
    const field = FIELDS.get(key);
    if (!field) throw new ScenarioError(`A scenario has no key ${code(key)}.${suggestion(key, [...FIELDS.keys()])}`);
    if (!v.is(field.schema, value)) throw new ScenarioError(`${code(key)} must be ${field.shape}.`);
  }
  return json;
}

/** What the scenario names that the DAG lacks, a sentence or two each. What a branch returns is taken as given. */
export function checkScenario(dag: Dag, scenario: Scenario): string[] {
  return choicesIn(scenario).flatMap((choice) => problemWith(dag, choice) ?? []);
}

/** Why `label` names no task of the DAG and no instance that one could have. */
export function checkLabel(dag: Dag, label: string): string | undefined {
  const { graph, byId } = planOf(dag);
  if (graph.task(label)) return undefined;
  const { taskId } = parseLabel(label);
  const node = byId.get(taskId);
  if (node)
    return node.expansions.length > 0 ? undefined : `${code(taskId)} is not mapped, so there is no ${code(label)}.`;
  if (graph.group(taskId))
    return `${code(taskId)} is a group. Name one of its tasks: ${names(idsOf(graph.members(taskId)), "or")}.`;
  return `${code(dag.id)} has no task ${code(taskId)}.${suggestion(taskId, idsOf(dag.tasks))}`;
}

/** " Did you mean `x`?", or the candidates if they are few, or nothing. */
export function suggestion(word: string, candidates: readonly string[]): string {
  const meant = candidates.find((id) => id.endsWith(`.${word}`)) ?? nearest(word, candidates);
  if (meant !== undefined) return ` Did you mean ${code(meant)}?`;
  return candidates.length > 0 ? ` Try ${names(candidates, "or")}.` : "";
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function problemWith(dag: Dag, { kind, id }: Choice): string | undefined {
  if (kind === "expand") {
    const mapped = planOf(dag).expansions.map((expansion) => expansion.id);
    if (mapped.includes(id)) return undefined;
    const around =
      planOf(dag)
        .byId.get(id)
        ?.expansions.map((expansion) => expansion.id) ?? [];
    return `${code(dag.id)} has no mapped task or group ${code(id)}.${suggestion(id, around.length > 0 ? around : mapped)}`;
  }
  const problem = checkLabel(dag, id);
  if (problem || (kind !== "choose" && kind !== "stop")) return problem;
  const wanted = kind === "choose" ? "branch" : "short-circuit";
  const graph = graphOf(dag);
  const task = graph.task(id) ?? graph.task(parseLabel(id).taskId)!;
  if (task.kind === wanted) return undefined;
  return `${code(task.id)} is not a ${wanted}.${suggestion(task.id, idsOf(dag.tasks.filter((other) => other.kind === wanted)))}`;
}

function idsOf(tasks: readonly Task[]): string[] {
  return tasks.map(({ id }) => id);
}
