import type { DagIndex } from "../../dag/dag-index.ts";
import { assetsOf } from "../../dag/dependencies.ts";
import { isFixed } from "../../dag/ids.ts";
import { linksOf } from "../../dag/links.ts";
import type { Dag } from "../../dag/model.ts";

export interface Affected {
  /** The origin first, and then the others, nearest first. */
  readonly dags: ReadonlySet<Dag>;
  /** Those of them that come in only through a trigger that waits for the scenario's run. */
  readonly callers: ReadonlySet<Dag>;
}

/** Every DAG that waits for `origin` or is started by it, directly or not. */
export function affectedBy(index: DagIndex, origin: Dag): Affected {
  const sensors = Map.groupBy(
    index.links.filter((link) => link.kind === "sensor"),
    (link) => index.targetOf(link),
  );
  const consumers = Map.groupBy(
    index.dags.flatMap((dag) => [...assetsOf(dag)].map((asset) => ({ dag, asset }))),
    ({ asset }) => asset,
  );
  const watchersOf = (dag: Dag): Dag[] => sensors.get(dag)?.map((link) => link.dag) ?? [];
  const callersOf = (dag: Dag): Dag[] => index.triggersOf(dag).flatMap((link) => (link.waits ? link.dag : []));
  const dependentsOf = (dag: Dag): Dag[] => {
    const triggered = linksOf(dag).flatMap((link) => (link.kind === "trigger" && index.targetOf(link)) || []);
    const fed = dag.tasks.flatMap((task) =>
      task.outlets.filter(isFixed).flatMap((asset) => consumers.get(asset) ?? []),
    );
    const fedHere = fed.map((each) => each.dag).filter((other) => index.areDeployedTogether(dag, other));
    return [...watchersOf(dag), ...triggered, ...fedHere];
  };
  const downstream = closureOf([origin], dependentsOf);
  // A DAG that is merely started by the scenario has other runs for its other callers.
  const waiting = closureOf([origin], (dag) => [...watchersOf(dag), ...callersOf(dag)]);
  const dags = closureOf(downstream.union(waiting), dependentsOf);
  return { dags, callers: waiting.difference(downstream) };
}

function closureOf(start: Iterable<Dag>, next: (dag: Dag) => readonly Dag[]): Set<Dag> {
  const reached = new Set(start);
  for (const dag of reached) for (const other of next(dag)) reached.add(other);
  return reached;
}
