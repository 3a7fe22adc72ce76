import type { Dag, Reading } from "../dag/model.ts";
import type { ProjectDags } from "../rules/rule.ts";

export function projectDags(all: readonly Reading[]): ProjectDags {
  let byId: Map<string, Dag[]> | undefined;
  const group = (): Map<string, Dag[]> =>
    Map.groupBy(
      all.flatMap((reading) => reading.dags),
      (dag) => dag.id,
    );
  return { all, withId: (id) => (byId ??= group()).get(id) ?? [] };
}

/** A project in which the DAGs of some files give way to others. It costs nothing per file until `all` is asked for. */
export function withReplaced(base: ProjectDags, files: ReadonlySet<string>, readings: readonly Reading[]): ProjectDags {
  const added = projectDags(readings);
  const byFile = (a: { file: string }, b: { file: string }): number => (a.file < b.file ? -1 : Number(a.file > b.file));
  let all: Reading[] | undefined;
  return {
    get all() {
      return (all ??= [...base.all.filter(({ file }) => !files.has(file)), ...readings].sort(byFile));
    },
    withId: (id) => [...base.withId(id).filter(({ file }) => !files.has(file)), ...added.withId(id)].sort(byFile),
  };
}

/** The project as an ignored file sees it. Airflow never loads that file, so its DAGs stand in for their namesakes. */
export function withOutsider(base: ProjectDags, reading: Reading): ProjectDags {
  const namesakes = reading.dags.flatMap((dag) => base.withId(dag.id));
  return withReplaced(base, new Set(namesakes.map((dag) => dag.file)), [reading]);
}
