import { graphOf } from "../../dag/graph.ts";
import type { Dag, Task } from "../../dag/model.ts";
import { childrenOf, type SyntaxNode } from "../../python/walk.ts";
import { spanContains, spanKey, type TextEdit } from "../../text/span.ts";
import type { Fix, Rule, RuleContext } from "../rule.ts";
import { locateExpression } from "./locate.ts";

// Edits that mend a finding, yet may do more than the author wants. They are offered, and `--fix` leaves them alone.

export function withCaution(context: RuleContext, rule: Rule, fix: Fix): Fix {
  const isDoubtful = (edit: TextEdit): boolean =>
    overwritesData(context, edit) ||
    (rule.category === "Branches and trigger rules" && reachesOtherGraphs(context, edit));
  return fix.preferred && fix.edits.some(isDoubtful) ? { ...fix, preferred: false } : fix;
}

/** Whether an expression's value is looked up or worked out, so that a constant in its place cuts off its source. */
export function readsData(node: SyntaxNode): boolean {
  switch (node.kind) {
    case "subscript":
    case "conditional":
    case "or":
      return true;
    case "name":
      return node.id !== node.id.toUpperCase();
    case "attribute":
      return node.name === "value" ? readsData(node.object) : node.name !== node.name.toUpperCase();
    case "call":
      return (node.callee.kind === "attribute" && node.callee.name.startsWith("get")) || node.args.some(readsData);
    case "lambda":
      return false;
    default:
      return childrenOf(node).some(readsData);
  }
}

function overwritesData(context: RuleContext, { span }: TextEdit): boolean {
  const found = span.start < span.end ? locateExpression(context, span) : undefined;
  const keyword = found?.parents.at(-1);
  return keyword?.kind === "keyword" && keyword.name !== "execution_date_fn" && readsData(found!.node);
}

/** Whether it changes a helper's task that another file puts below other parents, where the fault may not be. */
function reachesOtherGraphs(context: RuleContext, { span }: TextEdit): boolean {
  const { reading } = context;
  const isChanged = ({ definition }: Task): boolean =>
    spanContains(definition.decorated?.decorator ?? definition.call, span);
  const places = (dag: Dag): string[] =>
    dag.tasks.filter(isChanged).map((task) => {
      const parents = graphOf(dag).parents(task.id);
      return [...new Set(parents.map(({ definition }) => spanKey(definition.call)))].sort().join();
    });
  const own = new Set(span.file === reading.file ? [] : reading.dags.flatMap(places));
  if (own.size === 0) return false;
  return context.project()?.all.some(({ dags }) => dags.flatMap(places).some((place) => !own.has(place))) ?? true;
}
