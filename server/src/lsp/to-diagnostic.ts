import { existsSync } from "node:fs";
import { type Diagnostic, DiagnosticSeverity } from "vscode-languageserver";
import type { Finding, Severity } from "../rules/rule.ts";
import { toPath } from "../workspace/paths.ts";
import type { Problem } from "../workspace/problem.ts";
import type { Session } from "./session.ts";
import { fileUri } from "./uris.ts";

const SOURCE = "dagsight";

const SEVERITIES: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  info: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

const pages = new Map<string, string | undefined>();

export function findingDiagnostic(session: Session, { span, rule, severity, message, related }: Finding): Diagnostic {
  const { publishDiagnostics, diagnostic } = session.capabilities.textDocument ?? {};
  const supports = { ...publishDiagnostics, ...diagnostic };
  const href = supports.codeDescriptionSupport ? pageOf(rule) : undefined;
  return {
    range: session.range(span),
    severity: SEVERITIES[severity],
    source: SOURCE,
    code: rule,
    message,
    codeDescription: href === undefined ? undefined : { href },
    relatedInformation: supports.relatedInformation
      ? related?.map((each) => ({ location: session.location(each.span), message: each.message }))
      : undefined,
  };
}

/** It takes the rest of its line. One that arose in another file goes on the first line of `file`. */
export function problemDiagnostic(session: Session, file: string, problem: Problem): Diagnostic {
  const lines = session.workspace.lines(file);
  const start = (problem.file === file ? problem.offset : undefined) ?? 0;
  const { line } = lines.position(start);
  return {
    range: session.range({ file, start, end: Math.max(start, lines.start(line) + lines.lineText(line).length) }),
    severity: problem.kind === "configuration" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    source: SOURCE,
    code: problem.kind,
    message: problem.message,
  };
}

/** The rule's page in the package, whose bundles lie two folders down. */
function pageOf(rule: string): string | undefined {
  if (!pages.has(rule)) {
    const page = toPath(`../../docs/rules/${rule}.md`, import.meta.dirname);
    pages.set(rule, existsSync(page) ? fileUri(page) : undefined);
  }
  return pages.get(rule);
}
