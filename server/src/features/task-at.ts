import type { Dag, Task } from "../dag/model.ts";
import { type Span, spanTouches } from "../text/span.ts";
import type { ProjectView } from "./project-view.ts";

export interface TaskInDag {
  readonly dag: Dag;
  readonly task: Task;
}

/** The task whose call, decorator or function name is at the cursor. Of several, it is the first with parents. */
export function taskAt(project: ProjectView, file: string, offset: number): TaskInDag | undefined {
  const found = tasksUsing(project, file).flatMap(({ dag, task }) => {
    const { call, decorated, callers } = task.definition;
    const spans = [call, decorated?.decorator, decorated?.name, callers.at(-1)];
    const span = spans.find((each): each is Span => each !== undefined && spanTouches(each, file, offset));
    return span ? { dag, task, size: span.end - span.start } : [];
  });
  // In `load(extract())` the inner call is meant.
  return found.sort((a, b) => a.size - b.size || Number(isRoot(a.task)) - Number(isRoot(b.task)))[0];
}

/** The tasks of the file's own DAGs, and of those that use it. */
export function tasksUsing(project: ProjectView, file: string): TaskInDag[] {
  return project
    .readingsUsing(file)
    .flatMap(({ dags }) => dags.flatMap((dag) => dag.tasks.map((task) => ({ dag, task }))));
}

function isRoot(task: Task): boolean {
  return task.upstream.length === 0;
}
