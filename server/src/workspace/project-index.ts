import type { Reading } from "../dag/model.ts";
import type { ProjectDags } from "../rules/rule.ts";
import { DagsById } from "./project-dags.ts";
import type { Readings } from "./readings.ts";
import type { Found } from "./walk.ts";

export interface Progress {
  readonly done: number;
  /** It grows while folders are still being searched. */
  readonly total: number;
  /** Whether any file so far has to do with Airflow. Other projects need see no progress bar. */
  readonly hasAirflow: boolean;
}

/** Which files make up a project, and whether all of them are read. It is built a step at a time. */
export class ProjectIndex {
  /** The roots of the projects inside this one. */
  readonly nested = new Set<string>();
  private readonly readings: Readings;
  private readonly startWalk: () => Iterator<Found, void>;
  private walker: Iterator<Found, void> | undefined;
  private readonly members = new Set<string>();
  private readonly unread = new Set<string>();
  /** The members that `ids` is behind on. */
  private readonly unlisted = new Set<string>();
  private ids = new DagsById();
  private sortedMembers: string[] | undefined;
  private dags: ProjectDags | undefined;
  private wasOnceComplete = false;

  constructor(readings: Readings, startWalk: () => Iterator<Found, void>) {
    this.readings = readings;
    this.startWalk = startWalk;
    this.walker = startWalk();
  }

  get isComplete(): boolean {
    return !this.walker && this.unread.size === 0;
  }

  /** Whether it is only catching up with changes. */
  get wasComplete(): boolean {
    return this.wasOnceComplete;
  }

  get progress(): Progress {
    return {
      done: this.members.size - this.unread.size,
      total: this.members.size,
      hasAirflow: this.readings.hasAirflow,
    };
  }

  has(file: string): boolean {
    return this.members.has(file);
  }

  /** `undefined` while the index is half built. The same object until something changes. */
  snapshot(): ProjectDags | undefined {
    if (!this.isComplete) return undefined;
    if (this.dags) return this.dags;
    for (const file of this.unlisted) this.ids.set(file, this.readings.get(file).reading?.dags ?? []);
    this.unlisted.clear();
    let all: Reading[] | undefined;
    const readings = (): Reading[] => this.files().flatMap((file) => this.readings.get(file).reading ?? []);
    return (this.dags = {
      get all() {
        return (all ??= readings());
      },
      withId: (id) => this.ids.get(id),
    });
  }

  /** Lists one folder or reads one file. */
  step(): void {
    if (this.walker) return this.search();
    for (const file of this.unread) {
      this.unread.delete(file);
      if (this.readings.has(file)) continue;
      this.readings.get(file);
      return;
    }
  }

  finish(): void {
    this.searchToEnd();
    for (const file of this.unread) this.readings.get(file);
    this.unread.clear();
  }

  /** The files that are still to be read. */
  unreadFiles(): string[] {
    this.searchToEnd();
    return [...this.unread].filter((file) => !this.readings.has(file));
  }

  /** All members, sorted. */
  files(): readonly string[] {
    this.searchToEnd();
    return (this.sortedMembers ??= [...this.members].sort());
  }

  /** Says whether any of the files is part of the index. */
  markOutdated(files: readonly string[]): boolean {
    this.wasOnceComplete ||= this.isComplete;
    const members = files.filter((file) => this.members.has(file));
    for (const file of members) for (const pending of [this.unread, this.unlisted]) pending.add(file);
    if (members.length > 0) this.dags = undefined;
    return members.length > 0;
  }

  /** Files may have come or gone. Those that are read stay read. */
  searchAgain(): void {
    this.wasOnceComplete ||= this.isComplete;
    for (const known of [this.members, this.unread, this.unlisted, this.nested]) known.clear();
    this.ids = new DagsById();
    this.walker = this.startWalk();
    this.sortedMembers = undefined;
    this.dags = undefined;
  }

  private searchToEnd(): void {
    while (this.walker) this.search();
  }

  private search(): void {
    for (let found = this.walker?.next().value; found; found = this.walker?.next().value) {
      if (found.kind === "folder") return;
      if (found.kind === "project") this.nested.add(found.path);
      if (found.kind !== "file") continue;
      this.members.add(found.path);
      this.unlisted.add(found.path);
      if (!this.readings.has(found.path)) this.unread.add(found.path);
    }
    this.walker = undefined;
  }
}
