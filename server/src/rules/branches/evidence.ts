import type { BranchReturn, Dag, Task } from "../../dag/model.ts";
import { type Answer, findScenario } from "../../simulator/questions.ts";
import type { Scenario } from "../../simulator/scenario.ts";
import { describeReturn } from "../../simulator/wording.ts";
import { code } from "../../text/words.ts";
import type { Sources } from "../edits/locate.ts";
import { definitionPlace } from "../places.ts";
import type { Related } from "../rule.ts";
import { idsOf } from "./targets.ts";

/** A run that needs a certain order of finishing would not show the fault when it is opened. */
export function scenarioOf(answer: Answer): Scenario | undefined {
  return answer.kind === "yes" && answer.isCertain ? answer.scenario : undefined;
}

/** A run in which the branch gets to return these ids. */
export function scenarioReturning(dag: Dag, branch: Task, ids: readonly string[]): Scenario | undefined {
  const scenario = scenarioOf(findScenario(dag, [{ taskId: branch.id, is: "ran" }], { singleReturns: true }));
  return scenario && { ...scenario, choose: { ...scenario.choose, [branch.id]: ids } };
}

/** The branch, and the return that the scenario has it take. */
export function relatedBranch(sources: Sources, branch: Task, scenario: Scenario | undefined): Related[] {
  const returned = scenario && returnTaken(branch, scenario);
  return [
    { span: definitionPlace(sources, branch.definition), message: `The branch ${code(branch.id)}` },
    ...(returned ? [{ span: returned.span, message: `It returns ${describeReturn(idsOf(returned))} here` }] : []),
  ];
}

/** What the scenario has a branch return. */
export function idsChosen(branch: Task, { choose = {} }: Scenario): readonly string[] | undefined {
  return Object.hasOwn(choose, branch.id) ? choose[branch.id] : undefined;
}

export function returnTaken(branch: Task, scenario: Scenario): BranchReturn | undefined {
  const chosen = idsChosen(branch, scenario);
  const isChosen = (ids: readonly string[]): boolean => new Set(ids).symmetricDifference(new Set(chosen)).size === 0;
  return chosen && branch.branch?.returns.find((returned) => isChosen(idsOf(returned)));
}
