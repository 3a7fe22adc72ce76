import type { Fix } from "../../rules/rule.ts";
import { shown } from "../inputs.ts";
import { locate, type Report } from "./report.ts";

export function formatJson(report: Report): string {
  const { workspace } = report;
  const describeFix = ({ title, preferred = false, edits }: Fix): object => ({
    title,
    preferred,
    edits: edits.map(({ span, text }) => ({ ...locate(workspace, span), text })),
  });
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
      fixes: report.hasAllFixes ? workspace.fixes(finding).map(describeFix) : undefined,
    };
  });
  const problems = report.problems.map(({ kind, file, offset, message }) => {
    const { line, column } = offset === undefined ? {} : locate(workspace, { file, start: offset, end: offset });
    return { kind, file: shown(file), line, column, message };
  });
  return JSON.stringify({ diagnostics, problems }, undefined, 2);
}
