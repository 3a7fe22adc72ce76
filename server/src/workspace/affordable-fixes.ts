import type { Finding, Fix } from "../rules/rule.ts";
import type { Workspace } from "./workspace.ts";

/** Trying a fix reads its file again, so a list of findings goes only so far. */
export interface TrialBudget {
  readonly findings: number;
  /** Each finding counts all the tasks of its file. */
  readonly tasks: number;
  readonly fixesEach: number;
}

/** The checked fixes of each finding, or `undefined` where the budget did not last. */
export function affordableFixes(
  workspace: Workspace,
  findings: readonly Finding[],
  budget: TrialBudget,
): (readonly Fix[] | undefined)[] {
  const left = { ...budget };
  return findings.map((finding) => {
    if (!finding.fixes) return [];
    const cost = workspace.reading(finding.dagFile)?.dags.reduce((sum, dag) => sum + dag.tasks.length, 0) ?? 0;
    if (left.findings === 0 || cost > left.tasks) return undefined;
    left.findings--;
    left.tasks -= cost;
    return workspace.fixes(finding, budget.fixesEach);
  });
}
