import { graphOf } from "../../dag/graph.ts";
import type { Dag } from "../../dag/model.ts";
import { code } from "../../text/words.ts";
import { exampleDag } from "../examples.ts";
import type { Report, Rule } from "../rule.ts";

/** A longer cycle is shown by its two ends. */
const MAX_LISTED = 12;

const example = (last: string): string =>
  exampleDag(
    "ingest",
    `fetch = BashOperator(task_id="fetch", bash_command="fetch", retries=3)
check = BashOperator(task_id="check", bash_command="check")
fetch >> check${last}`,
  );

export const cycle: Rule = {
  id: "cycle",
  severity: "error",
  category: "Structure",
  docs: {
    summary: "Tasks depend on each other in a circle.",
    why: `Airflow refuses the DAG at import. A task runs once in a run, so an edge cannot lead back to try again: use
\`retries\`, a sensor, or a \`TriggerDagRunOperator\` that starts another run. The finding is on the edge that closes the circle.`,
    silentWhen: "- The edges rest on a condition that cannot be decided, so they may not exist together.",
    bad: example("\ncheck >> fetch"),
    good: example(""),
  },
  *check({ reading }) {
    for (const dag of reading.dags) {
      if (!mayHaveCycle(dag)) continue;
      for (const path of graphOf(dag).cycles()) if (isCertain(dag, path)) yield report(dag, path);
    }
  },
};

/** A cycle needs an edge to a task that was made earlier, which spares most DAGs the search. */
function mayHaveCycle({ tasks }: Dag): boolean {
  const made = new Set<string>();
  return tasks.some(({ id, downstream }) => made.add(id) && downstream.some((child) => made.has(child)));
}

/** An unread library can only add to the edges. Any other gap may have swapped or merged some. */
function isCertain(dag: Dag, path: readonly string[]): boolean {
  return dag.gaps.every(({ affects, taskIds, cause }) => {
    if (affects === "anything") return cause.kind === "library";
    const isDoubtful = (id: string, index: number): boolean => taskIds.includes(id) && taskIds.includes(path[index]!);
    return affects !== "wiring" || !path.slice(1).some(isDoubtful);
  });
}

function report(dag: Dag, path: readonly string[]): Report {
  const graph = graphOf(dag);
  const edges = path.slice(1).flatMap((to, index) => graph.edge(path[index]!, to) ?? []);
  const closing = edges.toSorted((a, b) => a.span.end - b.span.end).at(-1);
  const steps = path.map(code);
  if (steps.length > MAX_LISTED) steps.splice(MAX_LISTED / 2, steps.length - MAX_LISTED, "…");
  return {
    span: closing?.span ?? dag.definition.call,
    message: `Airflow refuses the DAG, as its tasks form a cycle: ${steps.join(" → ")}`,
    dagId: dag.id,
    taskId: closing?.from,
    related: edges
      .filter((edge) => edge !== closing)
      .slice(0, MAX_LISTED)
      .map(({ from, to, span }) => ({ span, message: `${code(from)} → ${code(to)}` })),
  };
}
