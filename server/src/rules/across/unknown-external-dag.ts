import { spend } from "../../collections/effort.ts";
import { remember } from "../../collections/remember.ts";
import type { DagIndex } from "../../dag/dag-index.ts";
import { isFixed, mayMatch } from "../../dag/ids.ts";
import { type Link, mappedIds } from "../../dag/links.ts";
import type { Dag } from "../../dag/model.ts";
import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { code, names } from "../../text/words.ts";
import { definitionPlace, taskName } from "../places.ts";
import type { Rule, RuleContext } from "../rule.ts";
import { isMisspelling, type Spelling, spellingOf } from "../spelling.ts";
import { replacementFixes } from "../suggestions.ts";
import { ordersFile, triggerFile } from "./examples.ts";
import { type Fault, indexOf, linksIn, reportsOn } from "./link-reports.ts";

export const unknownExternalDag: Rule = {
  id: "unknown-external-dag",
  severity: "warning",
  category: "Across DAGs",
  docs: {
    summary: "A sensor or trigger names a DAG that looks like a misspelling of one in the project.",
    why: `Airflow does not check the id at import. A trigger fails when it runs, and a sensor waits until its timeout.`,
    silentWhen: `- No other DAG under the same dags folder has a similar id: the target may live in another repository.
- The id is a template or cannot be known, or a DAG with a partly unknown id could have it.
- The ids differ as siblings do, by a number or a short word: \`sales_eu\` and \`sales_us\`, \`etl_v2\` and \`etl_v3\`.

It is only an info where the project makes DAGs whose ids cannot be known at all.`,
    fixes: "- Name the similar DAG.",
    bad: `${ordersFile("None")}\n${triggerFile(['trigger_dag_id="order"'])}`,
    good: `${ordersFile("None")}\n${triggerFile(['trigger_dag_id="orders"'])}`,
  },
  check(context) {
    return reportsOn(context, linksIn(context), (link) =>
      eachTarget(link).flatMap((each) => faultOf(context, each) ?? []),
    );
  },
};

/** A task that is mapped over a list of DAGs has a link to each. */
function eachTarget(link: Link): Link[] {
  const ids = mappedIds(link.task, link.kind === "sensor" ? "external_dag_id" : "trigger_dag_id");
  return [link, ...ids.map((targetId) => ({ ...link, targetId }))];
}

function faultOf(context: RuleContext, link: Link): Fault | undefined {
  const { targetId: id, dag } = link;
  const index = id && isFixed(id.value) ? indexOf(context) : undefined;
  if (!id || !index || index.targetsOf(link).length > 0) return undefined;
  const neighbours = index.beside(dag).filter((other) => other.id !== dag.id);
  spend(neighbours.length);
  if (
    neighbours.some(
      (other) => other.id !== UNKNOWN_PART && other.id.includes(UNKNOWN_PART) && mayMatch(other.id, id.value),
    )
  )
    return undefined;
  const spelling = spellingOf(id.value);
  const similar = neighbours.filter((other) => isMisspelling(spelling, spellingOfDag(other)) && hasSureId(other));
  if (similar.length === 0) return undefined;
  const ids = [...new Set(similar.map((other) => other.id))];
  const outcome = link.kind === "sensor" ? "waits in vain" : "fails";
  return {
    span: id.span,
    severity: hasNamelessDags(context, index, neighbours) ? "info" : undefined,
    message: `${taskName(context, link.task)} ${outcome}: the project has no DAG ${code(id.value)}; did you mean ${names(ids, "or")}?`,
    sort: id.value,
    related: similar.map((other) => ({
      span: definitionPlace(context, other.definition),
      message: `The DAG ${code(other.id)}`,
    })),
    fixes: () => replacementFixes(context, id, ids, link.kind === "sensor" ? "Wait for" : "Trigger"),
  };
}

function hasSureId(dag: Dag): boolean {
  return isFixed(dag.id) && !dag.gaps.some((gap) => gap.affects === "dag-id");
}

function hasNamelessDags(context: RuleContext, index: DagIndex, neighbours: readonly Dag[]): boolean {
  const makesUnreadDags = context
    .project()
    ?.all.some((each) => each.gaps.length > 0 && index.areDeployedTogether(each, context.reading));
  return makesUnreadDags === true || neighbours.some((other) => other.id === UNKNOWN_PART);
}

/** Each unknown id is held against every DAG of the project. */
const spellings = new WeakMap<Dag, Spelling>();

function spellingOfDag(dag: Dag): Spelling {
  return remember(spellings, dag, () => spellingOf(dag.id));
}
