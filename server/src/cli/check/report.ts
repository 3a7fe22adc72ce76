import { distinctBy } from "../../collections/distinct.ts";
import type { Finding, Fix } from "../../rules/rule.ts";
import { type Span, spanKey } from "../../text/span.ts";
import { affordableFixes, type TrialBudget } from "../../workspace/affordable-fixes.ts";
import { compareFindings } from "../../workspace/analysis.ts";
import type { Problem } from "../../workspace/problem.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { shown } from "../inputs.ts";

/** What a check found, for each format to print. */
export interface Report {
  readonly workspace: Workspace;
  /** In the order of files and lines. */
  readonly findings: readonly Finding[];
  readonly problems: readonly Problem[];
  readonly dags: number;
  readonly dagFiles: number;
  /** How many fixes were applied. */
  readonly fixed: number;
  /** How many findings the baseline left out. */
  readonly known: number;
  /** From `--all-fixes`. */
  readonly hasAllFixes: boolean;
  /** The flag that repeats this call's Airflow version, if it had one. */
  readonly versionFlag: string;
}

/** Lines and columns start at 1, and the end is the first character after the span. */
export interface Location {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export function locate(workspace: Workspace, { file, start, end }: Span): Location {
  const lines = workspace.lines(file);
  const [from, to] = [lines.position(start), lines.position(end)];
  return {
    file: shown(file),
    line: from.line + 1,
    column: from.character + 1,
    endLine: to.line + 1,
    endColumn: to.character + 1,
  };
}

/** Several DAG files can report one fault: a task of a shared helper, or a circle of sensors. */
export function distinct(findings: readonly Finding[]): Finding[] {
  const keyOf = (finding: Finding): string => JSON.stringify([wordingOf(finding), finding.dagId, finding.taskId]);
  return distinctBy(findings, keyOf).sort(compareFindings);
}

/** Findings that would read the same, each group to be shown once. */
export function alike(findings: readonly Finding[]): [Finding, ...Finding[]][] {
  return [...Map.groupBy(findings, wordingOf).values()] as [Finding, ...Finding[]][];
}

const TRIAL_BUDGET: TrialBudget = { findings: 25, tasks: 500, fixesEach: 1 };

/** The best fix of each finding, or with `--all-fixes` all. `undefined` where none was tried. */
export function listedFixes(
  { workspace, hasAllFixes }: Report,
  findings: readonly Finding[],
): (readonly Fix[] | undefined)[] {
  return hasAllFixes
    ? findings.map((finding) => workspace.fixes(finding))
    : affordableFixes(workspace, findings, TRIAL_BUDGET);
}

function wordingOf({ rule, span, message }: Finding): string {
  return `${rule} ${spanKey(span)} ${message}`;
}
