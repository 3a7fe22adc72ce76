import type { Definition } from "../../dag/model.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import type { Expression } from "../../python/syntax.ts";
import { nodesAround, type SyntaxNode, walk } from "../../python/walk.ts";
import { type Span } from "../../text/span.ts";

/** What can be done to an operator, or a list of them, without running it. */
const IDLE_FUNCTIONS = /^(chain|chain_linear|cross_downstream|set_downstream|set_upstream|print|len|info|debug)$/;
const IDLE_ATTRIBUTES = /^(task_id|append|extend|set_downstream|set_upstream)$/;
const MAPPERS = /^expand(_kwargs)?$/;

/** What a function does with a value, from the least that can come of it to the most. */
const FATES = ["dropped", "returned", "used"] as const;

type Fate = (typeof FATES)[number];

/** Whether the task's code does no more with the operator than drop it, wire it, collect it or return it. */
export function isLeftUnused(py: Runtime, { call, callers }: Definition, body: Span): boolean {
  for (const site of [call, ...callers.toReversed()]) {
    const around = py.files.nodesAround(site);
    const start = around.findLastIndex(({ kind }) => kind === "def" || kind === "lambda");
    const fate = start < 0 ? "used" : fateOf(around.slice(start), new Set());
    if (fate !== "returned") return fate === "dropped";
    if (around[start]?.start === body.start && site.file === body.file) return true;
  }
  return false;
}

/** `path` leads from a function down to the expression that has the value. */
function fateOf(path: readonly SyntaxNode[], followed: Set<string>): Fate {
  const [owner, user, value] = [path[0]!, path.at(-2)!, path.at(-1)!];
  const fateAbove = (levels: number): Fate => fateOf(path.slice(0, -levels), followed);
  const fateIn = (target: Expression | undefined): Fate =>
    target?.kind === "name" ? fateOfVariable(owner, target, followed) : "used";
  switch (user.kind) {
    case "expression":
      return "dropped";
    case "return":
    case "lambda":
      return path.findLast(({ kind }) => kind === "def" || kind === "lambda") === owner ? "returned" : "used";
    case "list":
    case "tuple":
      return fateAbove(1);
    case "comprehension":
      return user.value === value ? fateAbove(1) : "used";
    case "binary":
      return user.operator === ">>" || user.operator === "<<" ? fateAbove(1) : "used";
    case "assignment":
      return user.value === value ? furthest(user.targets.map(fateIn)) : "dropped";
    case "attribute":
      if (MAPPERS.test(user.name)) return fateAbove(2);
      return IDLE_ATTRIBUTES.test(user.name) ? "dropped" : "used";
    case "positional":
    case "*": {
      const call = path.at(-3);
      const callee = call?.kind === "call" ? call.callee : undefined;
      if (callee?.kind === "attribute" && callee.name === "append") return fateIn(callee.object);
      const name = callee?.kind === "name" ? callee.id : callee?.kind === "attribute" ? callee.name : "";
      return IDLE_FUNCTIONS.test(name) ? "dropped" : "used";
    }
    default:
      return "used";
  }
}

/** A variable that is not the function's own can be read anywhere. */
function fateOfVariable(owner: SyntaxNode, { id }: Expression & { kind: "name" }, followed: Set<string>): Fate {
  if (followed.has(id)) return "dropped";
  followed.add(id);
  const fates: Fate[] = [];
  let isLocal = false;
  walk([owner], (node) => {
    if (node.kind === "global" || node.kind === "nonlocal") fates.push("used");
    if (node.kind === "assignment") isLocal ||= node.targets.some((each) => each.kind === "name" && each.id === id);
    if (node.kind === "name" && node.id === id) fates.push(fateOf(nodesAround([owner], node), followed));
  });
  return isLocal ? furthest(fates) : "used";
}

function furthest(fates: readonly Fate[]): Fate {
  return FATES.findLast((fate) => fates.includes(fate)) ?? "dropped";
}
