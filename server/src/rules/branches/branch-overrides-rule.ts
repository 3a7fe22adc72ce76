import { graphOf } from "../../dag/graph.ts";
import type { Dag, Task } from "../../dag/model.ts";
import { skippedBy } from "../../simulator/choices.ts";
import { findScenario } from "../../simulator/questions.ts";
import { describeReturn } from "../../simulator/wording.ts";
import { code } from "../../text/words.ts";
import { areKnown } from "../certainty.ts";
import { exampleDag } from "../examples.ts";
import { inheritsRule, taskName, taskOrigins, triggerRulePlace } from "../places.ts";
import { RUNS_REGARDLESS } from "../rule-traits.ts";
import type { Report, Rule, RuleContext } from "../rule.ts";
import { idsChosen, relatedBranch, scenarioOf } from "./evidence.ts";
import { checkPastJoins } from "./joins.ts";
import { branchesOf } from "./limbs.ts";
import { idsOf } from "./targets.ts";

const example = (wiring: string): string =>
  exampleDag(
    "orders",
    `@task.branch
def route(params):
    return "ship" if params["in_stock"] else "refund"

ship = BashOperator(task_id="ship", bash_command="ship")
refund = BashOperator(task_id="refund", bash_command="refund")
audit = BashOperator(task_id="audit", bash_command="audit", trigger_rule="none_failed")
${wiring}`,
  );

export const branchOverridesRule: Rule = {
  id: "branch-overrides-rule",
  severity: "warning",
  category: "Branches and trigger rules",
  docs: {
    summary: "A branch's direct child asks to run regardless, but the branch skips it.",
    why: `A branch sets the children that it does not choose to \`skipped\` without looking at their trigger rules, so
\`all_done\`, \`none_failed\` and \`always\` are in vain there, and so is being a teardown. To run a task on every path, put it below the limbs or
beside the branch, or have every return name it. If it is meant to be one of the limbs, remove its rule.`,
    silentWhen: `- The rule is inherited, as from \`default_args\`.
- The rule has work to do for another parent, as on a join that the branch can also jump to.
- The branch's returns cannot be known. Then it is an info.`,
    bad: example("route() >> [ship, refund, audit]"),
    good: example("route() >> [ship, refund] >> audit"),
  },
  check(context) {
    return checkPastJoins(context.reading, function* (dag) {
      const reported = new Set<Task>();
      for (const branch of branchesOf(dag)) {
        for (const child of graphOf(dag).children(branch.id)) {
          const isSuspect = asksToRun(branch, child) && !reported.has(child);
          const report = isSuspect && areKnown(dag, [branch.id, child.id]) && overridden(context, dag, branch, child);
          if (!report) continue;
          reported.add(child);
          yield report;
        }
      }
    });
  },
};

/** A teardown that a return names is one of the choices. */
export function asksToRun({ branch }: Task, child: Task): boolean {
  if (child.role === "teardown") return !branch?.returns.some((returned) => idsOf(returned).includes(child.id));
  return RUNS_REGARDLESS.has(child.triggerRule) && !inheritsRule(child);
}

function overridden(context: RuleContext, dag: Dag, branch: Task, child: Task): Report | undefined {
  const { returns = [], hasUnknownReturns, allOrNone } = branch.branch ?? {};
  const skipping = returns.map(idsOf).filter((ids) => skippedBy(dag, branch.id, ids)?.includes(child.id));
  const isNeverKept = !hasUnknownReturns && !allOrNone && skipping.length === returns.length;
  const isTeardown = child.role === "teardown";
  if (child.upstream.length > 1 && !isNeverKept && !isTeardown) return undefined;
  const goals = [
    { taskId: branch.id, is: ["success" as const] },
    { taskId: child.id, is: ["skipped" as const] },
  ];
  const given = skipping[0] && { choose: { [branch.id]: skipping[0] } };
  const scenario =
    (given || hasUnknownReturns || allOrNone) && scenarioOf(findScenario(dag, goals, { given, singleReturns: true }));
  if (!scenario) return undefined;

  const chosen = given && idsChosen(branch, given);
  const occasion = chosen ? `returns ${describeReturn(chosen)}` : "does not choose it";
  const wish = isTeardown ? "though it is a teardown" : `in spite of ${code(child.triggerRule)}`;
  const when = isNeverKept ? `whatever ${code(branch.id)} returns` : `when ${code(branch.id)} ${occasion}`;
  return {
    span: triggerRulePlace(context, child),
    message: `${taskName(context, child)} is skipped ${when}, ${wish}: a branch skips its direct children whatever their rule`,
    severity: given || allOrNone ? undefined : "info",
    taskId: child.id,
    scenario,
    related: [...relatedBranch(context, branch, scenario), ...taskOrigins(child)],
  };
}
