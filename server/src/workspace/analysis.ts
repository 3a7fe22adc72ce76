import { EffortSpent, withinEffort } from "../collections/effort.ts";
import { compareTexts } from "../collections/sorted.ts";
import { graphOf } from "../dag/graph.ts";
import type { Reading } from "../dag/model.ts";
import { RULES, ruleWithId, runRules } from "../rules/index.ts";
import type { Finding, Rule, RuleContext, Severity } from "../rules/rule.ts";
import { type Span, spanKey } from "../text/span.ts";
import { type Level, unknownName } from "./configuration.ts";
import { internalProblem, type Problem } from "./problem.ts";
import { isSuppressed, suppressionsOf } from "./suppressions.ts";

/** What the rules say of one DAG file. */
export interface Analysis {
  /** With the project's levels, and without what is switched off or suppressed. In the order of the source. */
  readonly findings: readonly Finding[];
  /** As the rules gave them. A fix must not bring a fault, even one that the user would not be shown. */
  readonly unfiltered: readonly Finding[];
  readonly problems: readonly Problem[];
}

export const NO_ANALYSIS: Analysis = { findings: [], unfiltered: [], problems: [] };

/** For the rules of one file. What their walks keep fits in 512 MB. */
const MAX_EFFORT = 5_000_000;

export function analyse(context: RuleContext, levelOf: (rule: string) => Level | undefined): Analysis {
  const { file } = context.reading;
  const problems = misspeltSuppressions(context);
  let cut: Problem | undefined;
  const onError = (rule: Rule, error: unknown): void => {
    if (error instanceof EffortSpent) cut = { kind: "limit", file, message: `not fully analysed: ${error.message}` };
    else problems.push(internalProblem(file, `the rule \`${rule.id}\``, error));
  };
  const unfiltered = withinEffort(MAX_EFFORT, () => runRules(context, onError));
  if (cut) problems.push(cut);
  const findings = unfiltered.flatMap((finding) => {
    const level = levelOf(finding.rule);
    if (level === "off" || isSilenced(finding, context)) return [];
    return level ? { ...finding, severity: severityAt(level, finding) } : finding;
  });
  return { findings: findings.sort(compareFindings), unfiltered, problems };
}

export function compareFindings(a: Finding, b: Finding): number {
  return compareTexts(a.span.file, b.span.file) || a.span.start - b.span.start || compareTexts(a.rule, b.rule);
}

/** Errors and warnings fail a check. */
export function isFailing({ severity }: Finding): boolean {
  return severity === "error" || severity === "warning";
}

const LOUDNESS: Record<Severity, number> = { hint: 0, info: 1, warning: 2, error: 3 };

/** A finding that its rule made quieter is a doubtful one, and raising the rule's level does not raise it. */
function severityAt(level: Severity, { rule, severity }: Finding): Severity {
  const isDoubtful = ruleWithId(rule)?.severity !== severity;
  return isDoubtful && LOUDNESS[severity] < LOUDNESS[level] ? severity : level;
}

function isSilenced(finding: Finding, context: RuleContext): boolean {
  // The empty span at the top of the DAG file meets only a comment for that whole file.
  const places = [finding.span, { file: finding.dagFile, start: -1, end: -1 }, ...callsOf(finding, context.reading)];
  return places.some((span) => {
    const source = context.source(span.file);
    return source !== undefined && isSuppressed(source, finding.rule, span.start);
  });
}

/** Where a helper makes the task, one of its users can silence the finding at its own call. */
function callsOf({ dagId, taskId }: Finding, reading: Reading): Span[] {
  const dag = reading.dags.find(({ id }) => id === dagId);
  const task = dag && taskId !== undefined ? graphOf(dag).task(taskId) : undefined;
  return task ? [task.definition.call, ...task.definition.callers] : [];
}

function misspeltSuppressions(context: RuleContext): Problem[] {
  const { file } = context.reading;
  const source = context.source(file);
  const known = RULES.map((rule) => rule.id);
  return (source ? suppressionsOf(source) : []).flatMap(({ rules = [], offset }) =>
    rules
      .filter((id) => !known.includes(id))
      .map((id): Problem => ({ kind: "configuration", file, offset, message: unknownName("rule", id, known) })),
  );
}

/** One line of a helper can be at fault in hundreds of tasks. People are shown this many of them. */
export const MAX_AT_ONE_PLACE = 3;

/** By rule and place, the loudest first. */
export function byPlace(findings: readonly Finding[]): Finding[][] {
  const places = Map.groupBy(findings, ({ rule, span }) => `${rule} ${spanKey(span)}`);
  return Array.from(places.values(), (alike) => alike.sort((a, b) => LOUDNESS[b.severity] - LOUDNESS[a.severity]));
}
