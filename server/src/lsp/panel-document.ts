import type { PanelDocument } from "../../../webview/src/messages.ts";
import { cardFinding } from "../features/graph-findings.ts";
import { setTriggerRule } from "../rules/edits/trigger-rule.ts";
import { sameSpan, type TextEdit } from "../text/span.ts";
import { affordableFixes, type TrialBudget } from "../workspace/affordable-fixes.ts";
import { relativeTo } from "../workspace/paths.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { PanelMessageOf } from "./panel-protocol.ts";

// What the graph panel shows of a file, and the edits that it asks for.

/** The panel asks after every keystroke. */
const TRIAL_BUDGET: TrialBudget = { findings: 25, tasks: 1500, fixesEach: Infinity };

/** A file that has lost its DAGs, or is gone, gives a document without any. */
export function panelDocument(workspace: Workspace, file: string): PanelDocument {
  const reading = workspace.reading(file);
  const findings = workspace.findings(file);
  const fixes = affordableFixes(workspace, findings, TRIAL_BUDGET);
  return {
    file,
    path: relativeTo(workspace.rootOf(file), file),
    dags: reading?.dags ?? [],
    gaps: reading?.gaps ?? [],
    hasSyntaxErrors: workspace.readingProblems(file).some((problem) => problem.kind === "syntax"),
    findings: findings.map((finding, index) => ({
      ...cardFinding(finding),
      fixes: fixes[index]?.map((fix) => fix.title) ?? [],
      hasUntriedFixes: fixes[index] === undefined,
    })),
  };
}

/** Looks the fix up afresh, as the code may have changed since the panel heard of it. */
export function fixEdits(workspace: Workspace, asked: PanelMessageOf<"applyFix">): readonly TextEdit[] | undefined {
  return workspace
    .findings(asked.file)
    .filter(({ rule, dagId, taskId }) => rule === asked.rule && dagId === asked.dagId && taskId === asked.taskId)
    .filter(({ span }) => sameSpan(span, asked.span))
    .flatMap((finding) => workspace.fixes(finding))
    .find(({ title }) => title === asked.title)?.edits;
}

/** With how many tasks they change: several, where a loop or a helper makes them from the same text. */
export function triggerRuleEdits(
  workspace: Workspace,
  { file, dagId, taskId, rule }: PanelMessageOf<"setTriggerRule">,
): { edits: readonly TextEdit[]; taskCount: number } | undefined {
  const context = workspace.context(file);
  const task = context?.reading.dags.find((dag) => dag.id === dagId)?.tasks.find((each) => each.id === taskId);
  const edit = context && task && setTriggerRule(context, task, rule);
  return edit && { edits: edit.edits, taskCount: edit.tasks.length };
}
