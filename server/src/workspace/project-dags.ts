import { compareTexts } from "../collections/sorted.ts";
import type { Dag, Reading } from "../dag/model.ts";
import type { ProjectDags } from "../rules/rule.ts";

/** Kept up a file at a time, so that a keystroke costs the same in a project of any size. */
export class DagsById {
  private readonly byFile = new Map<string, readonly Dag[]>();
  private readonly byId = new Map<string, readonly Dag[]>();

  /** In the order of their files. */
  get(id: string): readonly Dag[] {
    return this.byId.get(id) ?? [];
  }

  set(file: string, dags: readonly Dag[]): void {
    for (const { id } of this.byFile.get(file) ?? []) {
      const others = this.get(id).filter((dag) => dag.file !== file);
      if (others.length > 0) this.byId.set(id, others);
      else this.byId.delete(id);
    }
    this.byFile.set(file, dags);
    for (const dag of dags) this.byId.set(dag.id, [...this.get(dag.id), dag].sort(byFile));
  }
}

function byFile(a: { readonly file: string }, b: { readonly file: string }): number {
  return compareTexts(a.file, b.file);
}

/** A project in which the DAGs of some files give way to others. It costs nothing per file until `all` is asked for. */
export function withReplaced(base: ProjectDags, files: ReadonlySet<string>, readings: readonly Reading[]): ProjectDags {
  const added = new DagsById();
  for (const { file, dags } of readings) added.set(file, dags);
  let all: Reading[] | undefined;
  return {
    get all() {
      return (all ??= [...base.all.filter(({ file }) => !files.has(file)), ...readings].sort(byFile));
    },
    withId: (id) => [...base.withId(id).filter(({ file }) => !files.has(file)), ...added.get(id)].sort(byFile),
  };
}

/** The project as an ignored file sees it. Airflow never loads that file, so its DAGs stand in for their namesakes. */
export function withOutsider(base: ProjectDags, reading: Reading): ProjectDags {
  const namesakes = reading.dags.flatMap((dag) => base.withId(dag.id));
  return withReplaced(base, new Set(namesakes.map((dag) => dag.file)), [reading]);
}
