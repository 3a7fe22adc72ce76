import { foundIn } from "../../collections/found-in.ts";
import type { Task } from "../../dag/model.ts";
import { type Choice, choicePointOf, skippedBy } from "../choices.ts";
import { type Cells, FAILED, QUIT, SUCCESS } from "./cells.ts";
import { isTeardown, type Node, type Plan } from "./plan.ts";

/** What a task does if it runs. */
export interface Act {
  /** Absent in an act that stands for many. Such acts bound what can happen, and are never played. */
  readonly choice?: Choice;
  /** One state, in an act with a choice. */
  readonly outcome: Cells;
  /** The direct children that it skips; `any` for an unknown set of them. */
  readonly dropped?: ReadonlySet<Node> | "any";
  /** It skips every descendant but the teardowns. */
  readonly cuts?: boolean;
}

/** Short-circuits that leave trigger rules in force unless told otherwise. */
const RESPECTFUL_OPERATORS: ReadonlySet<string> = new Set(["ApprovalOperator"]);

/** What a task does when the scenario is silent on it. */
export function defaultChoice(plan: Plan, { id, task }: Node): Choice {
  return task.kind === "branch" ? choicePointOf(plan.dag, task)!.options[0]! : { kind: "succeed", id };
}

export function actOf(plan: Plan, node: Node, choice: Choice): Act {
  const { kind } = node.task;
  if (kind === "empty") return { choice: { kind: "succeed", id: node.id }, outcome: SUCCESS };
  if (choice.kind === "fail") return { choice, outcome: FAILED };
  if (choice.kind === "skip") return { choice, outcome: QUIT };
  if (choice.kind === "stop" && kind === "short-circuit") {
    const dropped = new Set(node.children.filter((child) => !isTeardown(child)));
    // One instance of a mapped task cannot skip anything itself. Only its direct children look up its decision.
    return { choice, outcome: SUCCESS, dropped, cuts: node.expansions.length === 0 && ignoresRules(node.task) };
  }
  if (choice.kind !== "choose" || kind !== "branch") return { choice, outcome: SUCCESS };
  const skipped = skippedBy(plan.dag, node.id, choice.ids);
  if (!skipped) return { choice, outcome: FAILED };
  return { choice, outcome: SUCCESS, dropped: new Set(foundIn(plan.byId, skipped)) };
}

export function drops({ dropped }: Act, child: Node): boolean {
  return dropped === "any" || dropped?.has(child) === true;
}

function ignoresRules(task: Task): boolean {
  const value = task.arguments.ignore_downstream_trigger_rules?.value;
  return value?.kind === "bool" ? value.value : !RESPECTFUL_OPERATORS.has(task.operator);
}
