import type { Dag } from "../../dag/model.ts";
import { spanContains } from "../../text/span.ts";
import { code, names } from "../../text/words.ts";
import { exampleDag } from "../examples.ts";
import { taskName } from "../places.ts";
import type { Fix, Report, Rule, RuleContext } from "../rule.ts";
import { replacementFixes, respellingFixes, suggestionWords } from "../suggestions.ts";
import { relatedBranch, scenarioReturning } from "./evidence.ts";
import { type BadTarget, badTargets, idsOf, worthReporting } from "./targets.ts";

const example = (target: string): string =>
  exampleDag(
    "orders",
    `@task.branch
def route(params):
    return "${target}" if params["in_stock"] else "refund"

ship = BashOperator(task_id="ship_order", bash_command="ship")
refund = BashOperator(task_id="refund", bash_command="refund")
route() >> [ship, refund]`,
  );

export const unknownBranchTarget: Rule = {
  id: "unknown-branch-target",
  severity: "error",
  category: "Branches and trigger rules",
  docs: {
    summary: "A branch returns an id that is no task or group of the DAG.",
    why: `The DAG imports, and the branch fails on the day that it takes this path. A task in a group must be named with the
group's prefix. A group's own id is accepted from Airflow 2.10 on, though not by \`BranchSQLOperator\`.`,
    silentWhen: `- The id cannot be known.
- An unread part of the DAG could hold it.
- The callable is shared, and the id is for another branch that uses it.
- It is an empty string that a variable starts with. Then it is an info.`,
    fixes: "- Return the nearest id, or add the group's prefix.",
    bad: example("ship_ordr"),
    good: example("ship_order"),
  },
  *check(context) {
    for (const dag of context.reading.dags) {
      const targets = badTargets(context.reading, dag).filter(
        ({ kind }) => kind === "unknown" || kind === "refused-group",
      );
      for (const target of worthReporting(context, targets)) yield report(context, dag, target);
    }
  },
};

function report(context: RuleContext, dag: Dag, target: BadTarget): Report {
  const { branch, returned, id } = target;
  const scenario = scenarioReturning(dag, branch, idsOf(returned));
  return {
    span: id.span,
    // As in `target = ""` above an `if` whose arms are meant to cover every case.
    severity: id.value === "" && !spanContains(returned.span, id.span) ? "info" : undefined,
    message: `${taskName(context, branch)} fails when it returns ${code(id.value)}: ${reasonFor(target)}`,
    dagId: dag.id,
    taskId: branch.id,
    scenario: scenario && { dag: dag.id, ...scenario },
    related: relatedBranch(context, branch, undefined),
    fixes: () => fixesFor(context, target),
  };
}

function reasonFor({ kind, branch, id, likely }: BadTarget): string {
  if (kind === "refused-group") {
    const refusal = branch.branch?.refusesGroups
      ? `${code(branch.operator)} takes none`
      : "branches take none before Airflow 2.10";
    return `that is a group, and ${refusal}`;
  }
  const children = branch.downstream.length > 0 ? `; its children are ${names(branch.downstream)}` : "";
  return `the DAG has no such task${suggestionWords(id.value, likely) || children}`;
}

function fixesFor(context: RuleContext, { kind, id, likely }: BadTarget): Fix[] {
  if (kind === "unknown") return respellingFixes(context, id, likely, "Return");
  // One string cannot name the several roots of a group.
  return likely.length > 1 ? [] : replacementFixes(context, id, likely, "Return");
}
