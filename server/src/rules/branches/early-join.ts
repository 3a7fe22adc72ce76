import type { Dag, Task } from "../../dag/model.ts";
import { code } from "../../text/words.ts";
import { isKnownBetween } from "../certainty.ts";
import { exampleDag } from "../examples.ts";
import { relatedTasks, taskName, taskOrigins, triggerRulePlace } from "../places.ts";
import type { Report, Rule, RuleContext } from "../rule.ts";
import { relatedBranch, returnTaken } from "./evidence.ts";
import { joinFixes } from "./join-fixes.ts";
import { checkPastJoins } from "./joins.ts";
import { branchesOf, type Limbs, limbsMeetingAt, limbsOf } from "./limbs.ts";
import { type Overlap, overlappingParents } from "./overlap.ts";

const example = (rule: string): string =>
  exampleDag(
    "exports",
    `@task.branch
def formats(params):
    return ["csv", "pdf"] if params["printed"] else ["csv"]

csv = BashOperator(task_id="csv", bash_command="export csv")
pdf = BashOperator(task_id="pdf", bash_command="export pdf")
mail = BashOperator(task_id="mail", bash_command="mail", trigger_rule="${rule}")
formats() >> [csv, pdf] >> mail`,
  );

export const earlyJoin: Rule = {
  id: "early-join",
  severity: "warning",
  category: "Branches and trigger rules",
  docs: {
    summary: "A `one_success` join below a branch starts before all the chosen work has ended.",
    why: `\`one_success\` starts a task at its first successful parent. It does not wait for the others, and does not mind if
they fail. That suits a join only while one parent at most can run. The branch itself counts as a parent: with
\`branch >> extra >> join\` and \`branch >> join\`, the join starts beside \`extra\`.`,
    silentWhen: `- One parent at most can run.
- No branch decides between the parents, as with mirrors of one download.
- The branch adds ids to a list under several tests of one value, which may exclude each other. Then it is an info.`,
    fixes: "- `none_failed_min_one_success`: the task waits for every chosen limb, and does not run if one fails.",
    bad: example("one_success"),
    good: example("none_failed_min_one_success"),
  },
  check(context) {
    return checkPastJoins(context.reading, function* (dag, repeats) {
      const branches = branchesOf(dag);
      for (const task of branches.length > 0 ? dag.tasks : []) {
        if (task.triggerRule !== "one_success" || repeats.isEnough(task)) continue;
        const limbs = decidingLimbs(dag, task, branches);
        const overlap = limbs && isKnownBetween(dag, limbs.branch, task) && overlappingParents(dag, task, limbs);
        if (!overlap) continue;
        repeats.add(task);
        yield report(context, dag, task, limbs.branch, overlap);
      }
    });
  },
};

/** The limbs that meet in the task, or one that meets a parent from outside the branch there. */
function decidingLimbs(dag: Dag, task: Task, branches: readonly Task[]): Limbs | undefined {
  const meetsOutsider = ({ heads, holding }: Limbs): boolean => {
    const everyLimb = (1n << BigInt(heads.length)) - 1n;
    const sets = task.upstream.map((id) => holding(id));
    const isOptional = (set: bigint | undefined): boolean =>
      set !== undefined && (set !== everyLimb || heads.length === 1);
    return sets.includes(undefined) && sets.some(isOptional);
  };
  return (
    limbsMeetingAt(dag, task, branches)[0] ?? branches.map((branch) => limbsOf(dag, branch)).findLast(meetsOutsider)
  );
}

function report(
  context: RuleContext,
  dag: Dag,
  task: Task,
  branch: Task,
  { first, second, scenario }: Overlap,
): Report {
  const [name, late] = [taskName(context, task), code(second.id)];
  const message =
    first === second
      ? `${name} starts as soon as one instance of ${late} succeeds: \`one_success\` does not wait for the others, and runs it even if they fail`
      : `${name} starts as soon as ${code(first.id)} succeeds: \`one_success\` does not wait for ${late}, and runs it even if ${late} fails`;
  return {
    span: triggerRulePlace(context, task),
    message,
    severity: returnTaken(branch, scenario)?.mayNotOccur ? "info" : undefined,
    taskId: task.id,
    scenario,
    related: [
      ...relatedBranch(context, branch, scenario),
      ...taskOrigins(task),
      ...relatedTasks(context, [second], "may still be running"),
    ],
    fixes: () => joinFixes(context, dag, task).slice(0, 1),
  };
}
