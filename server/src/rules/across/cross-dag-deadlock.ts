import { type Circle, deadlocksOf } from "../../dag/deadlocks.ts";
import type { Link } from "../../dag/links.ts";
import { findScenario } from "../../simulator/questions.ts";
import { code, listed } from "../../text/words.ts";
import { definitionPlace } from "../places.ts";
import type { Report, Rule, RuleContext } from "../rule.ts";
import { ON_FAILED_RUN, ORDERS, ordersFile, sensorFile } from "./examples.ts";
import { indexOf, linksIn } from "./link-reports.ts";
import { awaitedWords, targetWords } from "./words.ts";
import type { TaskFinding } from "../../dag/dependencies.ts";

const WAITING_ORDERS = `# dags/orders.py
from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG

with DAG("orders", schedule="@daily"):
    wait = ExternalTaskSensor(task_id="wait", external_dag_id="report", failed_states=["failed"])
    wait >> BashOperator(task_id="load", bash_command="load")
`;

/** A longer circle is told by its related locations. */
const MAX_TOLD = 4;

export const crossDagDeadlock: Rule = {
  id: "cross-dag-deadlock",
  severity: "error",
  category: "Across DAGs",
  docs: {
    summary: "Tasks in several DAGs wait for each other in a circle.",
    why: `Airflow checks for cycles only within one DAG. When a sensor, or a trigger with \`wait_for_completion\`, waits for
something that in turn waits for it in the same runs, all of them hang until one times out. So does a sensor that comes
before the only trigger of the DAG that it waits for.`,
    silentWhen: `- The DAGs point both ways, but no task is in a circle.
- The deltas around the circle do not add up to zero, as when one side waits for yesterday's run.
- A trigger rule such as \`one_success\` lets a task start without the one that waits.
- Two tasks of the circle lie in limbs of a branch that never run together.
- A branch or short-circuit can end a chain of triggers.`,
    bad: `${WAITING_ORDERS}\n${sensorFile([ORDERS, ON_FAILED_RUN])}`,
    good: `${ordersFile()}\n${sensorFile([ORDERS, ON_FAILED_RUN])}`,
  },
  check(context) {
    const index = linksIn(context).length > 0 ? indexOf(context) : undefined;
    const circles = new Set(index ? context.reading.dags.flatMap((dag) => deadlocksOf(index, dag)) : []);
    // Each file on a circle gives the same report, so that it is shown once, whichever of them is checked.
    return [...circles].filter(canClose).map((circle) => report(context, circle));
  },
};

/** Tasks in limbs that exclude each other never wait at the same time. */
function canClose(circle: Circle): boolean {
  return Map.groupBy(circle, (link) => link.dag)
    .entries()
    .every(([dag, links]) => {
      if (links.length < 2) return true;
      const goals = links.map(({ task }) => ({ taskId: task.id, is: "ran" as const }));
      return findScenario(dag, goals, { skips: true, failures: true, singleReturns: true }).kind !== "no";
    });
}

function report(context: RuleContext, circle: Circle): Report & Pick<TaskFinding, "twins"> {
  const [first, ...others] = circle as readonly [Link, ...Link[]];
  const steps = circle.slice(0, MAX_TOLD).map(waitOf);
  if (circle.length > MAX_TOLD) steps.push(`so on through ${circle.length - MAX_TOLD} more`);
  return {
    span: definitionPlace(context, first.task.definition),
    message:
      others.length === 0
        ? `${steps[0]}, which cannot happen until it has ended itself`
        : `Tasks wait in a circle: ${listed(steps, "and")}`,
    dagId: first.dag.id,
    taskId: first.task.id,
    twins: others.map(({ dag, task }) => ({ dagFile: dag.file, dagId: dag.id, taskId: task.id })),
    related: others.map((link) => ({ span: definitionPlace(context, link.task.definition), message: waitOf(link) })),
  };
}

function waitOf(link: Link): string {
  const awaited = link.kind === "sensor" ? awaitedWords(link) : `its run of ${targetWords(link)}`;
  return `${code(link.task.id)} in ${code(link.dag.id)} waits for ${awaited}`;
}
