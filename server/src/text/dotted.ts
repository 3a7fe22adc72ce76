/** What follows the last dot: a task's id without its groups, or a name without its module. */
export function lastPart(dotted: string): string {
  return dotted.slice(dotted.lastIndexOf(".") + 1);
}

/** `airflow` of `airflow.models.DAG`. */
export function firstPart(path: string): string {
  const dot = path.indexOf(".");
  return dot < 0 ? path : path.slice(0, dot);
}
