import type { DagIndex } from "../../dag/dag-index.ts";
import { assetsOf } from "../../dag/dependencies.ts";
import { isFixed } from "../../dag/ids.ts";
import { linksOf } from "../../dag/links.ts";
import type { Dag } from "../../dag/model.ts";

/** `origin`, and then every DAG that waits for it or is started by it, directly or not, nearest first. */
export function affectedBy(index: DagIndex, origin: Dag): ReadonlySet<Dag> {
  const sensors = Map.groupBy(
    index.links.filter((link) => link.kind === "sensor"),
    (link) => index.targetOf(link),
  );
  const consumers = Map.groupBy(
    index.dags.flatMap((dag) => [...assetsOf(dag)].map((asset) => ({ dag, asset }))),
    ({ asset }) => asset,
  );
  const affected = new Set([origin]);
  for (const dag of affected) {
    const waiting = sensors.get(dag)?.map((link) => link.dag) ?? [];
    const triggered = linksOf(dag).flatMap((link) => (link.kind === "trigger" && index.targetOf(link)) || []);
    const fed = dag.tasks.flatMap((task) =>
      task.outlets.filter(isFixed).flatMap((asset) => consumers.get(asset) ?? []),
    );
    const fedHere = fed.map((each) => each.dag).filter((other) => index.areDeployedTogether(dag, other));
    for (const other of [...waiting, ...triggered, ...fedHere]) affected.add(other);
  }
  return affected;
}
