import { graphOf } from "../../dag/graph.ts";
import type { Dag, Task } from "../../dag/model.ts";
import type { TriggerRule } from "../../dag/trigger-rules.ts";
import { skippedBy } from "../../simulator/choices.ts";
import { findScenario } from "../../simulator/questions.ts";
import type { Scenario } from "../../simulator/scenario.ts";
import { code, names } from "../../text/words.ts";
import { isKnownBetween } from "../certainty.ts";
import { jointFix } from "../edits/arguments.ts";
import { setTriggerRule } from "../edits/trigger-rule.ts";
import { exampleDag } from "../examples.ts";
import { inheritsRule, relatedTasks, taskName, taskOrigins, taskPlace, triggerRulePlace } from "../places.ts";
import type { Repeats } from "../repeats.ts";
import { RUNS_REGARDLESS } from "../rule-traits.ts";
import type { Fix, Report, Rule, RuleContext } from "../rule.ts";
import { relatedBranch, scenarioOf, scenarioReturning } from "./evidence.ts";
import { checkPastJoins, joinRules } from "./joins.ts";
import { branchesOf, headsAbove, type Limbs, limbsOf, skippedAlongWith } from "./limbs.ts";
import { idsOf } from "./targets.ts";

const example = (rule: string): string =>
  exampleDag(
    "release",
    `@task.branch
def tests_pass(params):
    return "build" if params["green"] else "report"

build = BashOperator(task_id="build", bash_command="make")
deploy = BashOperator(task_id="deploy", bash_command="make deploy"${rule})
tests_pass() >> [build, BashOperator(task_id="report", bash_command="report")]
build >> deploy`,
  );

export const branchLeak: Rule = {
  id: "branch-leak",
  severity: "warning",
  category: "Branches and trigger rules",
  docs: {
    summary: "A task in one limb of a branch runs although another limb was chosen.",
    why: `A branch skips only its direct children. The rest of a limb is skipped because each task's rule passes the skip on,
and \`none_failed\`, \`all_done\` and \`always\` do not: the limb comes back to life at that task. The usual causes are a
rule in \`default_args\` that was meant for the join, and \`none_failed\` on the join of a nested branch.
\`none_failed_min_one_success\` leaks too, where the task also takes the result of a task above the branch.

Airflow 2.10.5 to 3.1 also fail to skip a direct child that is mapped over a literal list. Put an \`EmptyOperator\` before it.`,
    silentWhen: `- The task follows a single optional step: the branch has no other limb, or only an \`EmptyOperator\` that leads nowhere.
- The task has its own rule and a parent that is neither in the limb nor above the branch, so it is a join.
- It is a teardown, or has \`all_skipped\`.`,
    fixes: `- \`all_success\`, or \`none_failed_min_one_success\` where the task joins the limbs of a nested branch.
- \`none_skipped\` in place of \`all_done\`: the task still runs after a failure in its limb.`,
    bad: example(', trigger_rule="none_failed"'),
    good: example(""),
  },
  check(context) {
    return checkPastJoins(context.reading, function* (dag, repeats) {
      if (!dag.tasks.some((task) => mayLeak(task) || isExpandedFromTheStart(dag, task))) return;
      const reported = new Set<Task>();
      for (const branch of branchesOf(dag)) {
        const limbs = limbsOf(dag, branch);
        const choices = choicesOf(dag, limbs);
        for (const heads of choices.length > 1 ? choices : []) {
          for (const leak of leaksIn(dag, limbs, heads, repeats)) {
            if (!reported.has(leak.task)) yield report(context, dag, leak);
            for (const task of [leak.task, ...leak.later]) reported.add(task);
          }
          yield* unskippedHeads(context, dag, branch, heads);
        }
      }
    });
  },
};

interface Leak {
  readonly task: Task;
  readonly branch: Task;
  readonly heads: readonly Task[];
  /** The tasks below it that would leak in their turn. */
  readonly later: readonly Task[];
  readonly scenario: Scenario;
}

function mayLeak({ triggerRule, upstream }: Task): boolean {
  return RUNS_REGARDLESS.has(triggerRule) || (triggerRule === "none_failed_min_one_success" && upstream.length > 1);
}

/** Children that are always chosen together, such as the first tasks of a group, make one limb. */
function choicesOf(dag: Dag, { branch, heads }: Limbs): Task[][] {
  const { returns = [], hasUnknownReturns } = branch.branch ?? {};
  const keptBy = new Map(heads.map(({ id }) => [id, ""]));
  for (const [index, returned] of returns.entries()) {
    const skipped = new Set(skippedBy(dag, branch.id, idsOf(returned)));
    for (const { id } of heads) if (!skipped.has(id)) keptBy.set(id, `${keptBy.get(id)} ${index}`);
  }
  const unknownKey = (head: Task): string | undefined => (head.group === branch.group ? head.id : head.group);
  return [
    ...Map.groupBy(heads, (head) => `${keptBy.get(head.id)}:${hasUnknownReturns ? unknownKey(head) : ""}`).values(),
  ];
}

function* leaksIn(dag: Dag, limbs: Limbs, heads: readonly Task[], repeats: Repeats): Generator<Leak, void> {
  const { branch, holding } = limbs;
  const own = heads.reduce((set, head) => set | (1n << BigInt(limbs.heads.indexOf(head))), 0n);
  const isOnlyHere = ({ id }: Task): boolean => ((holding(id) ?? 0n) & ~own) === 0n;
  const graph = graphOf(dag);
  // A parent from outside makes the task a join, unless nobody chose its rule or that parent only feeds the branch too.
  const parentsOf = (task: Task): readonly string[] => {
    const isIncidental = (id: string): boolean =>
      id !== branch.id && !holding(id) && (inheritsRule(task) || graph.ancestors(branch.id).has(id));
    return mayLeak(task) ? task.upstream.filter((id) => !isIncidental(id)) : task.upstream;
  };
  const tolerant = [...skippedAlongWith(dag, heads, { throughAll: true, within: isOnlyHere, parentsOf })].filter(
    (task) => RUNS_REGARDLESS.has(task.triggerRule) || parentsOf(task).length < task.upstream.length,
  );
  const isFirst = ({ id }: Task): boolean => !tolerant.some((other) => graph.descendants(other.id).has(id));
  for (const task of tolerant) {
    if (repeats.isEnough(task) || !isFirst(task) || !isKnownBetween(dag, branch, task)) continue;
    if (followsOptionalStep(limbs, heads, task)) continue;
    const above = headsAbove(limbs, task);
    const scenario = scenarioOf(
      findScenario(
        dag,
        [
          { taskId: branch.id, is: ["success"] },
          ...above.map(({ id }) => ({ taskId: id, is: ["skipped" as const] })),
          { taskId: task.id, is: ["success"] },
        ],
        { singleReturns: true },
      ),
    );
    const later = tolerant.filter((other) => graph.descendants(task.id).has(other.id));
    if (!scenario) continue;
    repeats.add(task);
    yield { task, branch, heads: above, later, scenario };
  }
}

/** `branch >> [step, skip]` and `step >> task`, where `skip` leads nowhere: only its skip can be what `none_failed` is for. */
function followsOptionalStep(limbs: Limbs, heads: readonly Task[], task: Task): boolean {
  const isIdle = (head: Task): boolean =>
    heads.includes(head) || (head.kind === "empty" && head.downstream.length === 0);
  return (
    task.triggerRule === "none_failed" && !inheritsRule(task) && task.upstream.length === 1 && limbs.heads.every(isIdle)
  );
}

function report(context: RuleContext, dag: Dag, leak: Leak): Report {
  const { task, branch, heads, scenario } = leak;
  const limb = names(heads.map(({ id }) => id));
  const outsiders = task.upstream.filter((id) => !limbsOf(dag, branch).holding(id));
  const why = RUNS_REGARDLESS.has(task.triggerRule) ? "does not pass a skip on" : `is met by ${names(outsiders)} alone`;
  return {
    span: triggerRulePlace(context, task),
    message: `${taskName(context, task)} runs even when ${code(branch.id)} skips ${limb}: ${code(task.triggerRule)} ${why}`,
    taskId: task.id,
    scenario,
    related: [
      ...relatedBranch(context, branch, scenario),
      ...taskOrigins(task),
      ...relatedTasks(context, skippedAlongWith(dag, [task], { throughAll: true }), "runs after it"),
    ],
    fixes: () => fixesFor(context, dag, leak),
  };
}

function fixesFor(context: RuleContext, dag: Dag, { task, later }: Leak): Fix[] {
  const fixWith = (ruleFor: (task: Task) => TriggerRule, effect: string, preferred: boolean): Fix[] => {
    const changes = [task, ...later].map((each) => setTriggerRule(context, each, ruleFor(each)));
    return jointFix(changes, `Use ${code(ruleFor(task))}: ${effect}`, preferred);
  };
  const isJoin = ({ upstream }: Task): boolean =>
    findScenario(
      dag,
      upstream.map((taskId) => ({ taskId, is: ["success"] })),
      { singleReturns: true },
    ).kind !== "yes";
  const strict = (each: Task): TriggerRule =>
    isJoin(each) ? (joinRules(dag, each)[0] ?? "one_success") : "all_success";
  const keepsCleanUp = (each: Task): TriggerRule =>
    each.triggerRule === "all_done" && !isJoin(each) ? "none_skipped" : strict(each);
  const isCleanUp = keepsCleanUp(task) === "none_skipped";
  const effect = `skip ${code(task.id)} with its limb`;
  return [
    ...(isCleanUp ? fixWith(keepsCleanUp, `${effect}, and still run it after a failure`, true) : []),
    ...(RUNS_REGARDLESS.has(strict(task)) ? [] : fixWith(strict, effect, !isCleanUp)),
  ];
}

function isExpandedFromTheStart(dag: Dag, task: Task): boolean {
  const mappings = [task, ...(task.group === undefined ? [] : graphOf(dag).groupsAround(task))].flatMap(
    ({ mapping }) => mapping ?? [],
  );
  return (
    mappings.length > 0 &&
    mappings.every(({ sources, literalLength }) => sources.length === 0 && literalLength !== undefined)
  );
}

/** Some versions cannot skip a child that has already expanded. */
function* unskippedHeads(
  context: RuleContext,
  dag: Dag,
  branch: Task,
  heads: readonly Task[],
): Generator<Report, void> {
  const task = heads.find((head) => isExpandedFromTheStart(dag, head) && isKnownBetween(dag, branch, head));
  const ids =
    task && branch.branch?.returns.map(idsOf).find((each) => skippedBy(dag, branch.id, each)?.includes(task.id));
  const given = ids && scenarioReturning(dag, branch, ids);
  if (!task || !given) return;
  const goals = [branch, task].map(({ id }) => ({ taskId: id, is: ["success" as const] }));
  const scenario = scenarioOf(findScenario(dag, goals, { given }));
  if (!scenario) return;
  yield {
    span: taskPlace(context, task),
    message:
      `${taskName(context, task)} runs even when ${code(branch.id)} does not choose it: on Airflow ${dag.version} a branch ` +
      "cannot skip a child that is mapped over a literal, so put an `EmptyOperator` before it",
    taskId: task.id,
    scenario,
    related: [...relatedBranch(context, branch, scenario), ...taskOrigins(task)],
  };
}
