import { shown } from "../inputs.ts";
import { locate, type Report } from "./report.ts";

export function formatJson(report: Report): string {
  const { workspace } = report;
  const diagnostics = report.findings.map((finding) => {
    const { rule, severity, span, dagFile, dagId, taskId, message, scenario, related = [] } = finding;
    return {
      rule,
      severity,
      ...locate(workspace, span),
      dagFile: shown(dagFile),
      dagId,
      taskId,
      message,
      scenario,
      related: related.map((each) => ({ ...locate(workspace, each.span), message: each.message })),
      fixes: workspace.fixes(finding).map(({ title, preferred = false, edits }) => ({
        title,
        preferred,
        edits: edits.map((edit) => ({ ...locate(workspace, edit.span), text: edit.text })),
      })),
    };
  });
  const problems = report.problems.map(({ kind, file, offset, message }) => {
    const { line, column } = offset === undefined ? {} : locate(workspace, { file, start: offset, end: offset });
    return { kind, file: shown(file), line, column, message };
  });
  return JSON.stringify({ diagnostics, problems }, undefined, 2);
}
