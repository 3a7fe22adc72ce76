import { remember } from "../collections/remember.ts";
import { isFixed, mayMatch } from "./ids.ts";
import { type Link, type TriggerLink, linksOf } from "./links.ts";
import type { Dag, Reading } from "./model.ts";

/** As much of a `Reading` as it takes to join DAGs. */
export type DagFile = Pick<Reading, "file" | "dagsFolder" | "dags">;

/** The index of these files, made once for each array. */
export function dagIndexOf(files: readonly DagFile[]): DagIndex {
  return remember(indexes, files, () => new DagIndex(files));
}

const indexes = new WeakMap<readonly DagFile[], DagIndex>();

/** Finds what the sensors and triggers of a project point at. */
export class DagIndex {
  readonly dags: readonly Dag[];
  private readonly byId: ReadonlyMap<string, readonly Dag[]>;
  private readonly folders: ReadonlyMap<string, string>;
  private byFolder: ReadonlyMap<string | undefined, readonly Dag[]> | undefined;
  private allLinks: readonly Link[] | undefined;
  private triggersByTarget: ReadonlyMap<string | undefined, readonly TriggerLink[]> | undefined;

  constructor(readings: readonly DagFile[]) {
    this.dags = readings.flatMap((reading) => reading.dags);
    this.byId = Map.groupBy(this.dags, (dag) => dag.id);
    this.folders = new Map(readings.map((reading) => [reading.file, reading.dagsFolder]));
  }

  get links(): readonly Link[] {
    return (this.allLinks ??= this.dags.flatMap(linksOf));
  }

  /** Whether both lie under one dags folder, and so in one Airflow. */
  areDeployedTogether(a: { readonly file: string }, b: { readonly file: string }): boolean {
    return this.folders.get(a.file) === this.folders.get(b.file);
  }

  /** The DAGs under the same dags folder. */
  beside(dag: Dag): readonly Dag[] {
    this.byFolder ??= Map.groupBy(this.dags, ({ file }) => this.folders.get(file));
    return this.byFolder.get(this.folders.get(dag.file)) ?? [];
  }

  /** The DAGs that a link may mean: those in its own dags folder, or else any. More than one if the id is defined twice. */
  targetsOf({ dag, targetId }: Link): readonly Dag[] {
    if (!targetId || !isFixed(targetId.value)) return [];
    return targetId.value === dag.id ? [dag] : this.named(targetId.value, dag);
  }

  /** The DAG that a link means, if there is exactly one. */
  targetOf(link: Link): Dag | undefined {
    const targets = this.targetsOf(link);
    return targets.length === 1 ? targets[0] : undefined;
  }

  /** The DAGs with this id, as seen from another. */
  named(id: string, from: Dag): readonly Dag[] {
    const all = this.byId.get(id) ?? [];
    const beside = all.filter((dag) => this.areDeployedTogether(dag, from));
    return beside.length > 0 ? beside : all;
  }

  /** The triggers that name a DAG. */
  triggersOf(dag: Dag): readonly TriggerLink[] {
    return this.triggersNaming(dag.id).filter((link) => this.targetsOf(link).includes(dag));
  }

  /** Those, and the triggers whose id is a template or unknown and could come out as the DAG's. */
  possibleTriggersOf(dag: Dag): readonly TriggerLink[] {
    const open = this.triggersNaming(undefined).filter(({ targetId }) => !targetId || mayMatch(targetId.value, dag.id));
    return [...this.triggersOf(dag), ...open];
  }

  private triggersNaming(id: string | undefined): readonly TriggerLink[] {
    this.triggersByTarget ??= Map.groupBy(
      this.links.filter((link) => link.kind === "trigger"),
      ({ targetId }) => (targetId && isFixed(targetId.value) ? targetId.value : undefined),
    );
    return this.triggersByTarget.get(id) ?? [];
  }
}
