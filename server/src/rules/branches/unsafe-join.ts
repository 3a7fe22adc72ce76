import type { Dag, Definition, Reading, Task } from "../../dag/model.ts";
import { code, names } from "../../text/words.ts";
import { exampleDag } from "../examples.ts";
import { relatedTasks, taskName, taskOrigins, triggerRulePlace } from "../places.ts";
import { Repeats } from "../repeats.ts";
import type { Report, Rule, RuleContext } from "../rule.ts";
import { relatedBranch } from "./evidence.ts";
import { intendedDagsOf } from "./intended.ts";
import { joinFixes } from "./join-fixes.ts";
import { joinsOf, type UnsafeJoin } from "./joins.ts";
import { headsAbove, skippedAlongWith } from "./limbs.ts";

const example = (rule: string): string =>
  exampleDag(
    "catalogue",
    `@task.branch
def choose(params):
    return "full" if params["rebuild"] else "delta"

full = BashOperator(task_id="full", bash_command="index --all")
delta = BashOperator(task_id="delta", bash_command="index --new")
publish = BashOperator(task_id="publish", bash_command="publish"${rule})
choose() >> [full, delta] >> publish`,
  );

export const unsafeJoin: Rule = {
  id: "unsafe-join",
  severity: "warning",
  category: "Branches and trigger rules",
  docs: {
    summary: "The limbs of a branch meet in a task that is skipped whichever limb runs.",
    why: `A branch skips the limbs that it does not choose, and the default rule, \`all_success\`, skips a task as soon as one
parent is skipped. So the task where the limbs meet never runs, nor does anything after it, and the run is green.

The same befalls a task that the branch names, if it also lies below a limb that the branch skips:
\`branch >> [a, b]\` with \`a >> b\`.`,
    silentWhen: `- Some return runs all the task's parents.
- The task lies within one limb, or its parents hang on independent branches.
- The branch's returns cannot be known. Then it is an info, which assumes that the branch picks one child.`,
    fixes: `- \`none_failed_min_one_success\` (preferred): the task runs after the chosen limbs, and is skipped if there are none.
  It is not offered inside a group mapped over a result, where it can block the run.
- \`none_failed\`: the task runs even if every limb is skipped.`,
    bad: example(""),
    good: example(', trigger_rule="none_failed_min_one_success"'),
  },
  *check(context) {
    const repeats = new Repeats();
    for (const dag of intendedDagsOf(context.reading)) {
      for (const join of joinsOf(dag).unsafe) {
        if (!repeats.isEnough(join.task)) yield report(context, dag, join);
        repeats.add(join.task);
      }
    }
  },
};

function report(context: RuleContext, dag: Dag, join: UnsafeJoin): Report {
  const { task, limbs, scenario } = join;
  return {
    span: triggerRulePlace(context, task),
    message: `${taskName(context, task)} ${fateOf(join)}`,
    severity: join.isAssumed ? "info" : undefined,
    dagId: dag.id,
    taskId: task.id,
    scenario: { dag: dag.id, ...scenario },
    related: [
      ...relatedBranch(context, limbs.branch, scenario),
      ...taskOrigins(task),
      ...relatedTasks(context, skippedAlongWith(dag, [task]), "is skipped with it"),
    ],
    fixes: () => {
      const mended = mendedIn(context.reading);
      return joinFixes(context, dag, task, (other) => mended.has(other.definition));
    },
  };
}

/** All the file's unsafe joins, those that are too many to report among them. */
function mendedIn(reading: Reading): Set<Definition> {
  const changed = (dag: Dag): Task[] => joinsOf(dag).mended.tasks.filter((task, index) => task !== dag.tasks[index]);
  return new Set(
    intendedDagsOf(reading)
      .flatMap(changed)
      .map((task) => task.definition),
  );
}

function fateOf({ task, limbs, namedBy, isAssumed }: UnsafeJoin): string {
  const [branch, rule] = [code(limbs.branch.id), code(task.triggerRule)];
  const heads = headsAbove(limbs, task).map(({ id }) => id);
  if (namedBy) {
    const skipped = heads.filter((head) => !namedBy.ids.some(({ value }) => value === head));
    return `is skipped even when ${branch} chooses it: that skips ${names(skipped)} above it, and ${rule} passes the skip on`;
  }
  if (heads.length < 2)
    return `is skipped on every run: ${branch} never runs ${names(heads)} above it, which ${rule} needs`;
  const all = heads.length === 2 ? "both" : "them all";
  if (isAssumed) return `is skipped unless ${branch} runs ${names(heads)} together, as ${rule} needs ${all}`;
  return `is skipped on every run: ${branch} runs ${names(heads, "or")}, and ${rule} needs ${all}`;
}
