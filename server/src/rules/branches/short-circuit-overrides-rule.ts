import { remember } from "../../collections/remember.ts";
import { isTrue } from "../../dag/data.ts";
import { graphOf } from "../../dag/graph.ts";
import type { Dag, Task } from "../../dag/model.ts";
import { withChoices } from "../../simulator/choices.ts";
import { findScenario } from "../../simulator/questions.ts";
import type { Scenario } from "../../simulator/scenario.ts";
import { simulate } from "../../simulator/simulate.ts";
import { lastPart } from "../../text/dotted.ts";
import { code, names } from "../../text/words.ts";
import { isKnownBetween } from "../certainty.ts";
import { jointFix, setTaskArgument } from "../edits/arguments.ts";
import { isCleanUp, teardownFix } from "../edits/teardown.ts";
import { exampleDag } from "../examples.ts";
import { inheritsRule, relatedTasks, taskName, taskOrigins, triggerRulePlace } from "../places.ts";
import { NEEDS_EVERY_PARENT } from "../rule-traits.ts";
import { spellingOf } from "../spelling.ts";
import type { Fix, Report, Rule, RuleContext } from "../rule.ts";
import { scenarioOf } from "./evidence.ts";
import { checkPastJoins } from "./joins.ts";
import { branchesOf, limbsMeetingAt, skippedAlongWith } from "./limbs.ts";

/** Each costs a simulation, and the short-circuits above one task are alike. */
const MAX_GATES_TRIED = 4;

const MAKES_RESOURCE = /create|launch|provision|spin_?up|set_?up|acquire|start_|resume/i;

const example = (options: string): string =>
  exampleDag(
    "inbox",
    `@task.short_circuit${options}
def has_files(params):
    return len(params["files"]) > 0

load = BashOperator(task_id="load", bash_command="load")
record = BashOperator(task_id="record_visit", bash_command="record", trigger_rule="none_failed")
has_files() >> load >> record`,
  );

export const shortCircuitOverridesRule: Rule = {
  id: "short-circuit-overrides-rule",
  severity: "warning",
  category: "Branches and trigger rules",
  docs: {
    summary: "A task would run by its own trigger rule, but a short-circuit above it skips it.",
    why: `A short-circuit that stops skips every task below it, however far down and whatever its rule: an \`all_done\`
clean-up, a \`none_failed\` report, a join or an alert that another path feeds. With \`ignore_downstream_trigger_rules=False\` it still
does so to its direct children.`,
    silentWhen: `- The task is a teardown, which a short-circuit spares.
- Its own rule would skip it too.
- The short-circuit's callable only returns true values, as a stub does. Then it is an info.`,
    fixes: `- \`ignore_downstream_trigger_rules=False\` on the short-circuit. It does nothing for a direct child.
- Make the task a teardown (Airflow 2.7 and later).

\`--fix\` applies neither where the skip may be wanted: the rule is inherited, it is there for other skips in the guarded
part (a branch, a \`soft_fail\` sensor, an empty mapping), or the task cleans up what is only made in that part.`,
    bad: example(""),
    good: example("(ignore_downstream_trigger_rules=False)"),
  },
  check(context) {
    return checkPastJoins(context.reading, function* (dag, repeats) {
      const gatesAbove = gatesByTask(dag);
      const reported: Task[] = [];
      for (const task of gatesAbove.size > 0 ? graphOf(dag).order : []) {
        const gates = gatesAbove.get(task)?.filter((gate) => !isExplained(dag, { task, gate }, reported)) ?? [];
        const override = gates.length > 0 && !repeats.isEnough(task) && overrideOf(dag, task, gates);
        if (!override) continue;
        repeats.add(task);
        reported.push(task);
        yield report(context, dag, override, gates);
      }
    });
  },
};

interface Pair {
  readonly task: Task;
  readonly gate: Task;
}

interface Override extends Pair {
  readonly scenario: Scenario;
}

/** The tasks at which a skip from a short-circuit would stop if it were not forced: only they can tell the difference. */
function gatesByTask(dag: Dag): Map<Task, Task[]> {
  const gatesAbove = new Map<Task, Task[]>();
  const gates = dag.tasks.filter(({ kind }) => kind === "short-circuit");
  for (const gate of gates.length > 0 && dag.tasks.some(toleratesSkips) ? gates : []) {
    const setting = gate.arguments.ignore_downstream_trigger_rules?.value;
    const mayBeOff = setting ? setting.kind !== "bool" || !setting.value : gate.hasUnknownArguments;
    const skipped = new Set([gate, ...(mayBeOff ? [] : skippedAlongWith(dag, [gate]))]);
    const next = new Set([...skipped].flatMap(({ id }) => graphOf(dag).children(id))).difference(skipped);
    for (const task of next) if (toleratesSkips(task)) remember(gatesAbove, task, () => []).push(gate);
  }
  return gatesAbove;
}

/** Whether the same short-circuit has been blamed for a task above this one, whose fix mends both. */
function isExplained(dag: Dag, { task, gate }: Pair, reported: readonly Task[]): boolean {
  const graph = graphOf(dag);
  const liesBetween = ({ id }: Task): boolean => graph.descendants(id).has(task.id) && graph.ancestors(id).has(gate.id);
  return !task.upstream.includes(gate.id) && reported.some(liesBetween);
}

function overrideOf(dag: Dag, task: Task, gates: readonly Task[]): Override | undefined {
  const excuseOf = (gate: Task): string => (gate.neverStops ? "idle" : isMeant(dag, { task, gate }) ? "meant" : "none");
  const { none = [], meant = [], idle = [] } = Object.groupBy(gates, excuseOf);
  for (const gate of [...none, ...meant, ...idle].slice(0, MAX_GATES_TRIED)) {
    if (!isKnownBetween(dag, gate, task)) continue;
    // A task that skips itself forces nothing on those below, so this is the run that their own rules would give.
    const goals = [gate, task].map(({ id }) => ({ taskId: id, is: "ran" as const }));
    const fail = task.triggerRule === "one_failed" ? parentBeside(dag, { task, gate }) : [];
    const ownRun = scenarioOf(findScenario(dag, goals, { given: { skip: [gate.id], fail }, singleReturns: true }));
    const scenario = ownRun && withChoices(ownRun, [{ kind: "stop", id: gate.id }]);
    if (scenario && simulate(dag, scenario).tasks.get(task.id)?.state === "skipped") return { task, gate, scenario };
  }
  return undefined;
}

/** The id of a parent, if any, that can fail while the short-circuit stops. */
function parentBeside(dag: Dag, { task, gate }: Pair): string[] {
  const graph = graphOf(dag);
  const isBeside = ({ id, kind }: Task): boolean =>
    kind !== "empty" && id !== gate.id && !graph.ancestors(gate.id).has(id) && !graph.descendants(gate.id).has(id);
  const parent = graph.parents(task.id).find(isBeside);
  return parent ? [parent.id] : [];
}

function toleratesSkips({ triggerRule, role }: Task): boolean {
  return role !== "teardown" && !NEEDS_EVERY_PARENT.has(triggerRule) && triggerRule !== "all_failed";
}

function report(context: RuleContext, dag: Dag, override: Override, gates: readonly Task[]): Report {
  const { task, gate, scenario } = override;
  const failed = scenario.fail?.[0];
  const occasion = failed === undefined ? "" : ` and ${code(failed)} fails`;
  const reach = task.upstream.includes(gate.id) ? "its direct children" : "every task below it";
  return {
    span: triggerRulePlace(context, task),
    message:
      `${taskName(context, task)} is skipped when ${code(gate.id)} stops${occasion}, in spite of ${code(task.triggerRule)}: ` +
      `a short-circuit skips ${reach} whatever the rule`,
    severity: gate.neverStops ? "info" : undefined,
    taskId: task.id,
    scenario,
    related: [
      ...relatedTasks(context, gates, "skips it by stopping"),
      ...taskOrigins(task),
      ...relatedTasks(context, skippedAlongWith(dag, [task], { throughAll: true }), "is skipped with it"),
    ],
    fixes: () => {
      const respecting = respectRulesFix(context, task, gates);
      const teardown = task.triggerRule === "all_done" ? teardownFix(context, dag, task, "even after a stop") : [];
      return [...respecting, ...teardown].map((fix, index) => ({
        ...fix,
        preferred: fix.preferred && index === 0 && !isMeant(dag, override),
      }));
    },
  };
}

/** Whether the task has its rule for another reason, so that the skip is probably what the author wants. */
function isMeant(dag: Dag, { task, gate }: Pair): boolean {
  if (inheritsRule(task)) return true;
  if (["all_done", "always", "one_failed"].includes(task.triggerRule)) return hasNothingToClean(dag, { task, gate });
  const below = graphOf(dag).descendants(gate.id);
  const skipsItself = ({ body, mapping }: Task): boolean =>
    body.skipsAt !== undefined || Boolean(mapping?.sources.length);
  const guarded = tasksAbove(dag, task).filter(({ id }) => below.has(id));
  if (task.upstream.every((id) => below.has(id)) && guarded.some(skipsItself)) return true;
  const isGuarded = (branch: Task): boolean => task.upstream.includes(gate.id) || below.has(branch.id);
  return limbsMeetingAt(dag, task, branchesOf(dag)).some(({ branch }) => isGuarded(branch));
}

/** A clean-up of what is only made once the short-circuit has let the run through: `create_cluster`, `delete_cluster`. */
function hasNothingToClean(dag: Dag, { task, gate }: Pair): boolean {
  const below = graphOf(dag).descendants(gate.id);
  if (task.kind === "empty" || !isCleanUp(task) || !task.upstream.every((id) => below.has(id))) return false;
  const wordsOf = ({ id }: Task): Set<string> => new Set(spellingOf(lastPart(id)).words);
  const makers = tasksAbove(dag, task).filter(({ id }) => MAKES_RESOURCE.test(id));
  return (
    makers.every(({ id }) => below.has(id)) && makers.some((maker) => !wordsOf(maker).isDisjointFrom(wordsOf(task)))
  );
}

function tasksAbove(dag: Dag, task: Task): Task[] {
  const graph = graphOf(dag);
  return Array.from(graph.ancestors(task.id), (id) => graph.task(id)!);
}

function respectRulesFix(context: RuleContext, task: Task, gates: readonly Task[]): Fix[] {
  if (gates.some(({ id }) => task.upstream.includes(id))) return [];
  const changes = gates.map((gate) => setTaskArgument(context, gate, "ignore_downstream_trigger_rules", false));
  const title = `Set \`ignore_downstream_trigger_rules=False\` on ${names(gates.map(({ id }) => id))}: tasks further down go by their own rules`;
  // Whoever spelt out `True` has thought about it.
  return jointFix(changes, title, !gates.some((gate) => isTrue(gate.arguments.ignore_downstream_trigger_rules)));
}
