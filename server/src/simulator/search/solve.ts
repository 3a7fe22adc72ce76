import { remember } from "../../collections/remember.ts";
import type { Choice } from "../choices.ts";
import type { Cells } from "../engine/cells.ts";
import type { Node } from "../engine/plan.ts";
import { playOut, Scheduler } from "../engine/scheduler.ts";
import { Script } from "../engine/script.ts";
import type { Scenario } from "../scenario.ts";
import { Bounds } from "./bounds.ts";
import { both, type Diagram, either, NO, not, YES } from "./diagram.ts";
import { finalCell, tellingPaces } from "./endings.ts";
import { type Budget, searchOrders } from "./orders.ts";
import type { Assignment, Mishap, Space } from "./space.ts";

export type Answer =
  | {
      readonly kind: "yes";
      readonly scenario: Scenario;
      /** False if it may take a certain order of finishing. */
      readonly isCertain: boolean;
    }
  /** A proof, for the graph as it was read. */
  | { readonly kind: "no" }
  | { readonly kind: "unknown" };

/** Some instance of the task ends in one of the states; or, if `isForbidden`, none does. */
export interface Demand {
  readonly node: Node;
  readonly cells: Cells;
  readonly isForbidden?: boolean;
}

const NEVER: Answer = { kind: "no" };
const UNKNOWN: Answer = { kind: "unknown" };

/** A few milliseconds: a question is asked on every keystroke. */
const QUESTION_BUDGET = 300_000;
/** Scenarios to play out where timing leaves the diagram undecided: a few telling ones, or all if there are this few. */
const MAX_SAMPLES = 6;
const MAX_SCENARIOS = 64;
/** How many of the nearest tasks may have a mishap, in one attempt after another. */
const NEIGHBOURHOODS = [4, 32, 256];

/** The plainest scenario is the one with the least sum of these. */
const ODDNESS: Readonly<Record<Choice["kind"], number>> = {
  succeed: 0,
  choose: 1,
  stop: 1,
  expand: 10,
  skip: 10,
  fail: 100,
};

/** A scenario of the space in which all demands hold. It has mishaps only if it must. */
export function solve(space: Space, demands: readonly Demand[], mishaps: readonly Mishap[] = []): Answer {
  const answer = solveWithin(space, demands);
  if (answer.kind === "yes" || mishaps.length === 0) return answer;
  if (!(conditionOf(space.blurred(mishaps).bounds, demands).bits & YES)) return NEVER;
  const nearest = new Set(demands.map(({ node }) => node));
  for (const node of nearest) for (const input of node.inputs) nearest.add(input);
  if (space.script.plan.failsFast) for (const node of space.script.plan.nodes) nearest.add(node);
  for (const size of NEIGHBOURHOODS) {
    if (size < nearest.size && size < demands.length) continue;
    const found = solveWithin(space.allowing(mishaps, new Set(nearest.values().take(size))), demands);
    if (found.kind === "yes") return found;
    if (size < nearest.size) continue;
    // In a scenario found here, the instances of a task all act alike.
    return nearest.values().some(({ expansions }) => expansions.length > 0) ? UNKNOWN : found;
  }
  return UNKNOWN;
}

/** Its parts are worked out on first use. Most callers want only the kind, and each takes a walk of the graph. */
export function yes(scenarioOf: () => Scenario, certaintyOf: () => boolean): Answer {
  let scenario: Scenario | undefined;
  let isCertain: boolean | undefined;
  return {
    kind: "yes",
    get scenario(): Scenario {
      return (scenario ??= scenarioOf());
    },
    get isCertain(): boolean {
      return (isCertain ??= certaintyOf());
    },
  };
}

/** For each scenario, whether the demands can hold and whether they can fail to. */
export function conditionOf(bounds: Bounds, demands: readonly Demand[]): Diagram {
  const { diagrams, script } = bounds;
  return diagrams.fold(both, YES, demands, ({ node, cells, isForbidden }) => {
    const holds = diagrams.fold(either, NO, script.slotsOf(node), (slot) =>
      diagrams.isAmong(bounds.final(slot), cells),
    );
    return isForbidden ? diagrams.apply(not, holds) : holds;
  });
}

function solveWithin(space: Space, demands: readonly Demand[]): Answer {
  const condition = conditionOf(space.bounds, demands);
  if (!(condition.bits & YES)) return NEVER;
  const nodes = demands.map(({ node }) => node);
  const plainest = plainestPath(space, condition);
  if (plainest)
    return yes(
      () => space.scenarioOf(plainest, nodes),
      () => true,
    );

  const variables = space.variablesAbove(nodes);
  const isFew = variables.reduce((count, variable) => count * space.optionsOf(variable).length, 1) <= MAX_SCENARIOS;
  const budget = { left: QUESTION_BUDGET };
  let isProof = isFew;
  for (const assignment of candidates(space, condition, isFew ? variables : []).take(isFew ? Infinity : MAX_SAMPLES)) {
    if (budget.left <= 0) return UNKNOWN;
    if (!assignment) {
      isProof = false;
      continue;
    }
    const scenario = space.scenarioOf(assignment, space.script.plan.failsFast ? space.script.plan.nodes : nodes);
    const bounds = Bounds.of(new Script(space.script.plan.dag, scenario));
    const can = canHappen(bounds, demands, true, budget);
    if (can)
      return yes(
        () => scenario,
        () => canHappen(bounds, demands, false, budget) === false,
      );
    if (can === undefined) isProof = false;
  }
  return isProof ? NEVER : UNKNOWN;
}

/** The least odd choices under which the condition is sure to hold. */
function plainestPath(space: Space, condition: Diagram): Assignment | undefined {
  const best = new Map<Diagram, { cost: number; option: number }>();
  const costOf = (diagram: Diagram): number => {
    if (diagram.variable < 0) return diagram.bits === YES ? 0 : Infinity;
    return remember(best, diagram, () => {
      const costs = space.optionsOf(diagram.variable).map((choice, option) => {
        return choice ? (option === 0 ? 0 : ODDNESS[choice.kind]) + costOf(diagram.branches[option]!) : Infinity;
      });
      const cost = Math.min(...costs);
      return { cost, option: costs.indexOf(cost) };
    }).cost;
  };
  if (costOf(condition) === Infinity) return undefined;
  const assignment = new Map<number, number>();
  for (let at = condition; at.variable >= 0; at = at.branches[best.get(at)!.option]!) {
    assignment.set(at.variable, best.get(at)!.option);
  }
  return assignment;
}

/** Each way to set the diagram's variables and `others` so that the condition may hold; `undefined` for a set of ways. */
function* candidates(
  space: Space,
  condition: Diagram,
  others: readonly number[],
  chosen: Assignment = new Map(),
): Generator<Assignment | undefined> {
  if (!(condition.bits & YES)) return;
  const variable = Math.max(condition.variable, others[0] ?? -1);
  if (variable < 0) {
    yield chosen;
    return;
  }
  const rest = others[0] === variable ? others.slice(1) : others;
  for (const [option, choice] of space.optionsOf(variable).entries()) {
    const next = condition.variable === variable ? condition.branches[option]! : condition;
    if (choice) yield* candidates(space, next, rest, new Map(chosen).set(variable, option));
    else if (next.bits & YES) yield undefined;
  }
}

/** Whether some order of events makes the demands hold, or fail; `undefined` if the budget ran out first. */
function canHappen(bounds: Bounds, demands: readonly Demand[], wanted: boolean, budget: Budget): boolean | undefined {
  const { script } = bounds;
  budget.left -= 50 * script.slots.length;
  if (!(conditionOf(bounds, demands).bits & (wanted ? YES : NO))) return false;
  const isWanted = (scheduler: Scheduler): boolean =>
    wanted ===
    demands.every(({ node, cells, isForbidden = false }) => {
      return script.slotsOf(node).some((slot) => finalCell(scheduler, slot) & cells) !== isForbidden;
    });
  for (const pace of tellingPaces(script)) {
    const scheduler = new Scheduler(script);
    playOut(scheduler, pace);
    if (isWanted(scheduler)) return true;
  }
  const result = searchOrders(
    bounds,
    demands.flatMap(({ node }) => script.slotsOf(node)),
    budget,
    { ending: isWanted },
  );
  return result === "cut" ? undefined : result === "stopped";
}
