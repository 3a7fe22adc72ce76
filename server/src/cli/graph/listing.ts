import { graphOf } from "../../dag/graph.ts";
import { type Dag, type GapCause, isComplete, type Task } from "../../dag/model.ts";
import type { Span } from "../../text/span.ts";
import { counted } from "../../text/words.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Subject } from "./graph.ts";
import { describePlace, shown } from "../inputs.ts";
import { table } from "../table.ts";
import { paint, safe } from "../terminal.ts";

export function dagsJson({ workspace, readings, dags }: Subject): object {
  const reason = ({ kind, description, name, span }: GapCause): object => ({
    kind,
    reason: description,
    name,
    ...placeJson(workspace, span),
  });
  const missing = readings.flatMap((reading) => reading.gaps);
  return {
    dags: dags.map((dag) => ({
      dagId: dag.id,
      file: shown(dag.file),
      complete: isComplete(dag),
      tasks: dag.tasks.map(({ id, operator, triggerRule, downstream }) => ({
        taskId: id,
        operator,
        triggerRule,
        downstream: downstream.toSorted(),
      })),
      gaps: isComplete(dag)
        ? undefined
        : dag.gaps.map(({ affects, taskIds, cause }) => ({ affects, taskIds, ...reason(cause) })),
    })),
    gaps: missing.length === 0 ? undefined : missing.map(reason),
  };
}

export function placeJson(workspace: Workspace, { file, start }: Span): { file: string; line: number; column: number } {
  const { line, character } = workspace.lines(file).position(start);
  return { file: shown(file), line: line + 1, column: character + 1 };
}

export function dagsText({ workspace, readings, dags }: Subject): string {
  const reasons = (lead: string, causes: readonly GapCause[]): string[] => {
    const lines = causes.map(
      ({ description, span }) => `${description} (${describePlace(workspace, span.file, span.start)})`,
    );
    return [...new Set(lines)].map((line) => `${paint("yellow", lead)} ${safe(line)}`);
  };
  const blocks = dags.map((dag) => [
    `${paint("bold", safe(dag.id))}  ${paint("dim", `${safe(shown(dag.file))}, ${counted(dag.tasks.length, "task")}`)}`,
    ...(dag.tasks.length === 0 ? [] : [taskTable(dag)]),
    ...reasons(
      "  Incomplete: it rests on",
      dag.gaps.map((gap) => gap.cause),
    ),
  ]);
  const missing = reasons(
    "DAGs may be missing because of",
    readings.flatMap((reading) => reading.gaps),
  );
  return [...(dags.length === 0 ? [["No DAGs found."]] : blocks), missing]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** Parents come before their children. */
function taskTable(dag: Dag): string {
  const rows = graphOf(dag).order.map((task) => [
    safe(task.mapping ? `${task.id}[]` : task.id),
    paint("dim", safe(task.operator)) + traitsOf(task),
    task.downstream.length === 0 ? "" : `→ ${task.downstream.map(safe).join(", ")}`,
  ]);
  return table(rows, "  ");
}

function traitsOf({ role, triggerRule }: Task): string {
  const usual = role === "teardown" ? "all_done_setup_success" : "all_success";
  const traits = [role, triggerRule !== usual && triggerRule].filter(Boolean).join(", ");
  return traits && ` ${paint("cyan", `(${traits})`)}`;
}
