import { remember } from "../collections/remember.ts";
import type { Dag } from "../dag/model.ts";
import { withChoices } from "./choices.ts";
import { ABSENT, BAD, FAILED, QUIT, SKIPPED, WAITING } from "./engine/cells.ts";
import { type Node, planOf } from "./engine/plan.ts";
import { isEager } from "./engine/verdicts.ts";
import type { Scenario } from "./scenario.ts";
import { both, YES } from "./search/diagram.ts";
import { type Answer, conditionOf, type Demand, solve, yes } from "./search/solve.ts";
import { type Freedom, type Space, spaceOf } from "./search/space.ts";

export interface MaskedFailure {
  readonly taskId: string;
  readonly scenario: Scenario;
  /** False if the run may also end red, in another order of finishing. */
  readonly isCertain: boolean;
}

const PASS_FAILURES_ON: ReadonlySet<Node["rule"]> = new Set([
  "all_success",
  "none_failed",
  "none_failed_min_one_success",
]);

const answers = new WeakMap<Space, Map<Node, Answer>>();

/** Whether the run can be green when this task, and no other, fails. */
export function maskedFailure(dag: Dag, taskId: string, freedom: Omit<Freedom, "failures"> = {}): Answer {
  const { byId, graph, failsFast } = planOf(dag);
  const node = byId.get(taskId);
  if (!node || graph.tangles.length > 0) return { kind: "unknown" };
  if (node.task.kind === "empty") return { kind: "no" };
  const space = spaceOf(dag, freedom);
  const known = remember(answers, space, () => new Map([...fatalNodes(space)].map((each) => [each, { kind: "no" }])));
  const last = known.has(node) || failsFast || freedom.given ? node : endOfChain(node);
  const answer = remember(known, last, () => greenDespite(space, last));
  if (answer.kind !== "yes" || last === node) return answer;
  const moved = [
    { kind: "succeed", id: last.id },
    { kind: "fail", id: taskId },
  ] as const;
  return yes(
    () => withChoices(answer.scenario, moved),
    () => answer.isCertain,
  );
}

/** The tasks whose failure alone can leave the run green. */
export function maskedFailures(dag: Dag): MaskedFailure[] {
  return dag.tasks.flatMap(({ id: taskId }) => {
    const answer = maskedFailure(dag, taskId);
    return answer.kind === "yes" ? { taskId, scenario: answer.scenario, isCertain: answer.isCertain } : [];
  });
}

function greenDespite(space: Space, failed: Node): Answer {
  const { script } = space;
  const failing = space.failing(failed);
  const leaves = new Set(script.plan.leaves);
  const canHang = (node: Node): boolean =>
    script.slotsOf(node).some((slot) => failing.bounds.final(slot).bits & WAITING);
  const green = script.plan.nodes
    .filter((node) => leaves.has(node) || canHang(node))
    .map((node): Demand => ({ node, cells: leaves.has(node) ? BAD | WAITING : WAITING, isForbidden: true }));
  const answer = solve(failing, [{ node: failed, cells: FAILED }, ...green]);
  if (answer.kind !== "yes" || !failing.bounds.canDeadlock) return answer;
  return yes(
    () => answer.scenario,
    () => false,
  );
}

/** In a plain chain of tasks, the rest of the DAG cannot tell which of them failed. */
function endOfChain(first: Node): Node {
  const isPlain = ({ task, expansions, rule }: Node): boolean =>
    task.kind === "task" && !task.role && expansions.length === 0 && !isEager(rule);
  for (let node = first; ; node = node.watchers[0]!) {
    const [next, ...others] = node.watchers;
    if (!next || others.length > 0 || !isPlain(node) || !isPlain(next)) return node;
    if (next.inputs.length > 1 || next.rule !== "all_success" || next.children.some(({ rule }) => rule === "one_done"))
      return node;
  }
}

/** Tasks whose failure is sure to reach a leaf. One sweep finds them, which in most DAGs leaves few to ask about. */
function fatalNodes(space: Space): Set<Node> {
  const { bounds, script } = space;
  const anyFailures = space.blurred(["fail"]).bounds;
  const fatal = new Set(script.plan.leaves);
  for (const node of script.plan.ordered.toReversed()) {
    if (fatal.has(node)) continue;
    const isInPlay = conditionOf(bounds, [{ node, cells: ~(SKIPPED | ABSENT) }]);
    const carriers = node.children.filter((child) => fatal.has(child) && PASS_FAILURES_ON.has(child.rule));
    const areAllSkipped = conditionOf(
      anyFailures,
      carriers.map((child) => ({ node: child, cells: SKIPPED | QUIT })),
    );
    if (!(bounds.diagrams.apply(both, isInPlay, areAllSkipped).bits & YES)) fatal.add(node);
  }
  return fatal;
}
