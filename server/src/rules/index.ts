import { ACROSS_RULES } from "./across/index.ts";
import { branchLeak } from "./branches/branch-leak.ts";
import { branchOverridesRule } from "./branches/branch-overrides-rule.ts";
import { earlyJoin } from "./branches/early-join.ts";
import { invalidBranchReturn } from "./branches/invalid-branch-return.ts";
import { invalidTriggerRule } from "./branches/invalid-trigger-rule.ts";
import { maskedFailure } from "./branches/masked-failure.ts";
import { nonChildBranchTarget } from "./branches/non-child-branch-target.ts";
import { shortCircuitOverridesRule } from "./branches/short-circuit-overrides-rule.ts";
import { unknownBranchTarget } from "./branches/unknown-branch-target.ts";
import { unreachableTask } from "./branches/unreachable-task.ts";
import { unsafeJoin } from "./branches/unsafe-join.ts";
import { withCaution } from "./edits/caution.ts";
import type { Finding, Fix, Rule, RuleContext } from "./rule.ts";
import { cycle } from "./structure/cycle.ts";
import { duplicateDagId } from "./structure/duplicate-dag-id.ts";
import { duplicateTaskId } from "./structure/duplicate-task-id.ts";
import { incompleteDag } from "./structure/incomplete-dag.ts";
import { invalidDependency } from "./structure/invalid-dependency.ts";
import { operatorInTask } from "./structure/operator-in-task.ts";
import { unknownXcomTask } from "./structure/unknown-xcom-task.ts";

export const RULES: readonly Rule[] = [
  unsafeJoin,
  unknownBranchTarget,
  nonChildBranchTarget,
  invalidBranchReturn,
  unreachableTask,
  earlyJoin,
  branchLeak,
  branchOverridesRule,
  shortCircuitOverridesRule,
  maskedFailure,
  invalidTriggerRule,
  cycle,
  duplicateTaskId,
  duplicateDagId,
  invalidDependency,
  unknownXcomTask,
  operatorInTask,
  incompleteDag,
  ...ACROSS_RULES,
];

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
        const offered = report.fixes;
        const fixes = offered && ((): Fix[] => offered().map((fix) => withCaution(context, rule, fix)));
        findings.push({ ...report, ...(fixes && { fixes }), rule: rule.id, severity, dagFile: context.reading.file });
      }
    } catch (error) {
      onError(rule, error);
    }
  }
  return findings;
}
