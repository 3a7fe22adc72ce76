import type { Dag, Task } from "../../dag/model.ts";

/** Old id to new id, for each task that went while exactly one with its operator and neighbours came. */
export function findRenames(before: Dag, after: Dag): Map<string, string> {
  const [gone, come] = [byPlace(before, after), byPlace(after, before)];
  const renames = new Map<string, string>();
  for (const [place, olds] of gone) {
    const nows = come.get(place);
    if (olds.length === 1 && nows?.length === 1) renames.set(olds[0]!.id, nows[0]!.id);
  }
  return renames;
}

/** The DAG as if its tasks had always had their new ids. */
export function withRenames(dag: Dag, renames: ReadonlyMap<string, string>): Dag {
  if (renames.size === 0) return dag;
  const rename = (id: string): string => renames.get(id) ?? id;
  const remap = <Item extends Pick<Task, "mapping">>(item: Item): Item =>
    item.mapping ? { ...item, mapping: { ...item.mapping, sources: item.mapping.sources.map(rename) } } : item;
  const tasks = dag.tasks.map((task): Task => ({
    ...remap(task),
    id: rename(task.id),
    upstream: task.upstream.map(rename),
    downstream: task.downstream.map(rename),
    branch: task.branch && {
      ...task.branch,
      returns: task.branch.returns.map((each) => ({
        ...each,
        ids: each.ids.map((id) => ({ ...id, value: rename(id.value) })),
      })),
    },
  }));
  const edges = dag.edges.map((edge) => ({ ...edge, from: rename(edge.from), to: rename(edge.to) }));
  const gaps = dag.gaps.map((gap) => ({ ...gap, taskIds: gap.taskIds.map(rename) }));
  return { ...dag, tasks, edges, gaps, groups: dag.groups.map(remap) };
}

/** The tasks that the other DAG lacks, by what they are and where they stand. */
function byPlace(dag: Dag, other: Dag): Map<string, Task[]> {
  const others = new Set(other.tasks.map((task) => task.id));
  const own = dag.tasks.filter((task) => !others.has(task.id));
  return Map.groupBy(own, (task) =>
    JSON.stringify([task.operator, task.upstream.toSorted(), task.downstream.toSorted()]),
  );
}
