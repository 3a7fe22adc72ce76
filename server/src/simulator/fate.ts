import { spend, unlessCostlier } from "../collections/effort.ts";
import type { Dag } from "../dag/model.ts";
import { code, names } from "../text/words.ts";
import type { Choice } from "./choices.ts";
import { RAN } from "./engine/cells.ts";
import { type Node, planOf } from "./engine/plan.ts";
import type { Scenario } from "./scenario.ts";
import { type Diagram, YES } from "./search/diagram.ts";
import { type Answer, conditionOf, solve } from "./search/solve.ts";
import { type Space, spaceOf } from "./search/space.ts";
import { describeChoice, describeReturn } from "./wording.ts";

/** When a task runs, over all scenarios. `always` and `sometimes` suppose that no task fails. */
export interface Fate {
  /** `never` is a proof. A search that was cut short, or a gap that bears on the task, gives `unknown` instead. */
  readonly kind: "always" | "sometimes" | "after-failure" | "never" | "unknown";
  /** It follows the word "runs": "only when `route` picks `full_load`". */
  readonly text: string;
  readonly runs?: Scenario;
  readonly doesNotRun?: Scenario;
}

type Verdict = Pick<Fate, "kind" | "text"> & { readonly runs?: Answer };

/** More conditions than this are counted, not listed. */
const MAX_CONDITIONS = 3;

const UNKNOWN = { kind: "unknown", text: "under conditions that cannot be worked out" } as const;

/** About a second, and many times what a task among 10,000 takes. */
const QUICK_EFFORT = 2_000_000;

/** For someone who is waiting: on a vast graph it is unknown rather than late. */
export function quickFateOf(dag: Dag, taskId: string): Fate {
  return unlessCostlier(QUICK_EFFORT, () => fateOf(dag, taskId)) ?? UNKNOWN;
}

export function fateOf(dag: Dag, taskId: string): Fate {
  const { byId, graph } = planOf(dag);
  const node = byId.get(taskId);
  if (!node || graph.tangles.length > 0) return UNKNOWN;
  const space = spaceOf(dag, { skips: true });
  const doesNotRun = solve(space, [{ node, cells: RAN, isForbidden: true }]);
  const verdict = judge(space, node, doesNotRun);
  const restsOnGap = verdict.kind !== "unknown" && graph.gapsAbove(taskId).length > 0;
  if (restsOnGap && verdict.kind === "never") return UNKNOWN;
  return {
    kind: verdict.kind,
    text: restsOnGap ? `${verdict.text}, as far as the DAG can be read` : verdict.text,
    get runs(): Scenario | undefined {
      return scenarioOf(verdict.runs);
    },
    get doesNotRun(): Scenario | undefined {
      return scenarioOf(doesNotRun);
    },
  };
}

function judge(space: Space, node: Node, doesNotRun: Answer): Verdict {
  const demands = [{ node, cells: RAN }];
  const runs = solve(space, demands);
  if (runs.kind === "yes") {
    if (doesNotRun.kind === "unknown") return { ...UNKNOWN, runs };
    if (doesNotRun.kind === "no") return { kind: "always", text: "always", runs };
    return { kind: "sometimes", text: describeCondition(space, conditionOf(space.bounds, demands)), runs };
  }
  if (runs.kind === "unknown") return UNKNOWN;
  const afterFailure = solve(space, demands, ["fail"]);
  if (afterFailure.kind === "yes") return { kind: "after-failure", text: "only after a failure", runs: afterFailure };
  // Any task can raise `AirflowSkipException` from code that was not read.
  const afterSkip = solve(space, demands, ["skip"]);
  if (afterSkip.kind === "yes") {
    return { kind: "sometimes", text: "only when a task above it skips itself", runs: afterSkip };
  }
  const afterBoth = solve(space, demands, ["skip", "fail"]);
  if (afterBoth.kind === "yes") return { kind: "after-failure", text: "only after a failure", runs: afterBoth };
  return afterBoth.kind === "no" ? { kind: "never", text: "never" } : UNKNOWN;
}

function scenarioOf(answer: Answer | undefined): Scenario | undefined {
  return answer?.kind === "yes" ? answer.scenario : undefined;
}

function describeCondition(space: Space, condition: Diagram): string {
  const needs = [...necessities(condition)].sort(([a], [b]) => a - b);
  const clauses = needs.flatMap(([variable, allowed]) => describeOptions(space.optionsOf(variable), allowed) ?? []);
  if (clauses.length > MAX_CONDITIONS) {
    const more = `${clauses.length - MAX_CONDITIONS + 1} more conditions hold`;
    return `only when ${names([...clauses.slice(1 - MAX_CONDITIONS), more], "and", String)}`;
  }
  if (clauses.length > 0) return `only when ${names(clauses, "and", String)}`;
  const below = new Set([condition]);
  for (const { branches } of below) for (const branch of branches) below.add(branch);
  const variables = new Set([...below].map(({ variable }) => variable).filter((variable) => variable >= 0));
  const ids = [...variables].sort((a, b) => a - b).map((variable) => space.optionsOf(variable)[0]!.id);
  return ids.length > 0 ? `on some choices of ${names(ids, "and")}` : "only in some orders of finishing";
}

function describeOptions(options: readonly (Choice | undefined)[], allowed: ReadonlySet<number>): string | undefined {
  const choices = options.filter((_, option) => allowed.has(option)).filter((choice) => choice !== undefined);
  const others = options.filter((_, option) => !allowed.has(option)).filter((choice) => choice !== undefined);
  const first = choices[0];
  if (!first || others.length === 0) return undefined;
  if (first.kind === "expand") return `${code(first.id)} has ${first.count > 0 ? "" : "no "}items`;
  if (others.every(({ kind }) => kind === "skip")) return `${code(first.id)} does not skip itself`;
  if (choices.length === 1 && first.kind === "succeed") return `${code(first.id)} lets the run go on`;
  const returns = choices.flatMap((choice) => (choice.kind === "choose" ? [choice.ids] : []));
  if (returns.length < choices.length) return choices.map(describeChoice).join(" or ");
  // Where picking `a` will do, picking `a` and `b` need not be listed.
  const least = returns.filter(
    (ids) => ids.length < 2 || !returns.some((one) => one.length === 1 && ids.includes(one[0]!)),
  );
  return `${code(first.id)} picks ${names(
    least.map((ids) => describeReturn(ids, "nothing")),
    "or",
    String,
  )}`;
}

type Necessities = ReadonlyMap<number, ReadonlySet<number>>;

const known = new WeakMap<Diagram, Necessities>();

/** For each variable that is asked on every way to a yes, the options that lead there. */
function necessities(condition: Diagram): Necessities {
  if (condition.variable < 0) return new Map();
  const cached = known.get(condition);
  if (cached) return cached;
  const options = [...condition.branches.keys()].filter((option) => condition.branches[option]!.bits & YES);
  const [first, ...rest] = options.map((option) => necessities(condition.branches[option]!));
  const found = new Map([[condition.variable, new Set(options)]]);
  for (const [variable, allowed] of first ?? []) {
    if (!rest.every((other) => other.has(variable))) continue;
    found.set(variable, new Set([allowed, ...rest.map((other) => other.get(variable)!)].flatMap((each) => [...each])));
  }
  spend(8 * found.size);
  known.set(condition, found);
  return found;
}
