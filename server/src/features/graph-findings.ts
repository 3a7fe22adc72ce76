import type { TaskFinding } from "../dag/dependencies.ts";
import type { Reading } from "../dag/model.ts";
import { ruleWithId } from "../rules/index.ts";
import type { Finding } from "../rules/rule.ts";
import type { Workspace } from "../workspace/workspace.ts";

// Findings as plain data for a graph. A finding's own span can be a node of the syntax tree, and so hold source code.

export type CardFinding = Pick<Finding, "rule" | "severity" | "message" | "span" | "dagId" | "taskId" | "scenario">;

/** For the graph of one DAG. */
export function cardFinding({ rule, severity, message, span, dagId, taskId, scenario }: Finding): CardFinding {
  const { file, start, end } = span;
  return { rule, severity, message, span: { file, start, end }, dagId, taskId, scenario };
}

/** For the edges between DAGs. */
export function edgeFindings(workspace: Workspace, readings: readonly Reading[]): TaskFinding[] {
  return readings
    .flatMap(({ file }): readonly TaskFinding[] => workspace.findings(file))
    .filter(({ rule }) => ruleWithId(rule)?.category === "Across DAGs")
    .map(({ rule, severity, message, dagFile, dagId, taskId, twins }) => ({
      rule,
      severity,
      message,
      dagFile,
      dagId,
      taskId,
      twins,
    }));
}
