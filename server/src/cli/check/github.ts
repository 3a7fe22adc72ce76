import type { Severity } from "../../rules/rule.ts";
import { describeScenario } from "../../simulator/wording.ts";
import { shown } from "../inputs.ts";
import { safe } from "../terminal.ts";
import { alike, listedFixes, locate, type Report } from "./report.ts";

const COMMANDS: Record<Severity, string> = { error: "error", warning: "warning", info: "notice", hint: "notice" };

/** GitHub Actions' workflow commands, one a line. */
export function formatGithub(report: Report): string {
  const { workspace } = report;
  const listed = alike(report.findings).map(([first]) => first);
  const fixes = listedFixes(report, listed);
  const findings = listed.map((finding, index) => {
    const { rule, severity, span, message, scenario } = finding;
    const { file, line, column, endLine, endColumn } = locate(workspace, span);
    // GitHub takes columns only within one line.
    const columns: Record<string, number> = line === endLine ? { col: column, endColumn } : {};
    const [fix] = fixes[index] ?? [];
    const text = [message, scenario && `Scenario: ${describeScenario(scenario)}`, fix && `Fix: ${fix.title}`];
    return command(COMMANDS[severity], { title: `dagsight (${rule})`, file, line, endLine, ...columns }, text);
  });
  const problems = report.problems.map(({ file, offset, message }) => {
    const line = workspace.lines(file).position(offset ?? 0).line + 1;
    return command("error", { title: "dagsight", file: shown(file), line }, [message]);
  });
  return [...findings, ...problems].join("\n");
}

function command(
  name: string,
  properties: Record<string, string | number>,
  lines: readonly (string | undefined)[],
): string {
  const escape = (text: string, special: RegExp): string => safe(text).replace(special, encodeURIComponent);
  const list = Object.entries(properties).map(([key, value]) => `${key}=${escape(String(value), /[%:,]/g)}`);
  return `::${name} ${list.join(",")}::${lines.flatMap((line) => (line ? escape(line, /%/g) : [])).join("%0A")}`;
}
