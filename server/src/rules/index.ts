import type { Finding, Rule, RuleContext } from "./rule.ts";

export const RULES: readonly Rule[] = [];

export function ruleWithId(id: string): Rule | undefined {
  return RULES.find((rule) => rule.id === id);
}

/** A rule that throws is handed to `onError`, and the others still report. */
export function runRules(
  context: RuleContext,
  onError: (rule: Rule, error: unknown) => void,
  rules: readonly Rule[] = RULES,
): Finding[] {
  const findings: Finding[] = [];
  for (const rule of rules) {
    try {
      for (const report of rule.check(context)) {
        const severity = report.severity ?? rule.severity;
        findings.push({ ...report, rule: rule.id, severity, dagFile: context.reading.file });
      }
    } catch (error) {
      onError(rule, error);
    }
  }
  return findings;
}
