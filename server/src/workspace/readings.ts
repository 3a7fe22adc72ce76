import { DagReader, mightDefineDag } from "../airflow/reader.ts";
import type { Reading } from "../dag/model.ts";
import { Unreadable } from "../python/files.ts";
import { walk as walkSyntax } from "../python/walk.ts";
import { isPythonFile, isWithinAny, nameOf, parentOf } from "./paths.ts";
import { internalProblem, type Problem, unreadableProblem } from "./problem.ts";
import type { Refreshed } from "./project-files.ts";
import type { Walked } from "./walk.ts";

export interface Outcome {
  /** Absent if the file cannot be read, or has nothing to do with Airflow. */
  readonly reading?: Reading;
  readonly problems: readonly Problem[];
}

const NOTHING: Outcome = { problems: [] };

/** What each file of a project gave when it was read, and which paths that rests on. */
export class Readings {
  /** Whether any file has given a reading. */
  hasAirflow = false;
  private readonly project: Walked;
  private reader: DagReader;
  private readonly outcomes = new Map<string, Outcome>();
  /** An outdated reading keeps its dependencies until it is read again, so a helper's users stay known. */
  private readonly dependencies = new Map<string, readonly string[]>();
  private readonly taskCounts = new Map<string, number>();
  private readonly dependents = new Map<string, Set<string>>();

  constructor(project: Walked) {
    this.project = project;
    this.reader = new DagReader(project.files, project.configuration);
  }

  has(file: string): boolean {
    return this.outcomes.has(file);
  }

  get(file: string): Outcome {
    let outcome = this.outcomes.get(file);
    if (outcome) return outcome;
    this.outcomes.set(file, (outcome = this.read(file)));
    if (outcome.reading)
      this.taskCounts.set(
        file,
        outcome.reading.dags.reduce((sum, dag) => sum + dag.tasks.length, 0),
      );
    this.hasAirflow ||= outcome.reading !== undefined;
    this.link(file, outcome.reading?.dependencies ?? []);
    if (outcome === NOTHING && !this.dependents.has(file)) this.project.files.release(file);
    return outcome;
  }

  lastTaskCount(file: string): number {
    return this.taskCounts.get(file) ?? 0;
  }

  /** Reads a file as it is now, and keeps nothing. */
  read(file: string): Outcome {
    const text = this.project.files.text(file);
    if (text instanceof Unreadable) return { problems: [unreadableProblem(file, text.reason)] };
    if (text === undefined || !mightDefineDag(text)) return NOTHING;
    try {
      const reading = this.reader.read(file, this.project.versionOf(parentOf(file))?.version);
      return { reading, problems: [...this.problemsOf(reading), ...this.unreadableHelpers(reading)] };
    } catch (error) {
      // Whatever the reader had cached may be half done.
      this.restartReader();
      return { problems: [internalProblem(file, "reading it", error)] };
    }
  }

  dependentsOf(path: string): string[] {
    return [...(this.dependents.get(path) ?? [])].filter((file) => file !== path);
  }

  /** Drops what rests on changed paths, and gives the files that must be read again. */
  invalidate({ paths, trees }: Refreshed): string[] {
    const changed = [...paths];
    if (trees.size > 0) {
      const known = [...this.dependents.keys(), ...this.outcomes.keys()];
      changed.push(...new Set(known.filter((path) => isWithinAny(path, trees))));
      // The reader can hold modules that no reading names any more.
      this.restartReader();
    }
    this.forgetModules(paths);
    const outdated = new Set(changed.flatMap((path) => [path, ...this.dependentsOf(path)]));
    for (const tree of trees) if (!this.project.files.kind(tree)) this.link(tree, []);
    return [...outdated].filter(
      (file) => !(paths.has(file) && this.isStillNothing(file)) && this.outcomes.delete(file),
    );
  }

  forgetModules(paths: Iterable<string>): void {
    for (const path of paths) this.reader.forget(path);
  }

  /** Typing in a file that has nothing to do with Airflow must not stir the index. */
  private isStillNothing(file: string): boolean {
    const text = this.outcomes.get(file) === NOTHING ? this.project.files.text(file) : undefined;
    return typeof text === "string" && !mightDefineDag(text);
  }

  private restartReader(): void {
    this.reader = new DagReader(this.project.files, this.project.configuration);
  }

  private link(file: string, paths: readonly string[]): void {
    for (const path of this.dependencies.get(file) ?? []) {
      const files = this.dependents.get(path);
      if (files?.delete(file) && files.size === 0) this.dependents.delete(path);
    }
    if (paths.length > 0) this.dependencies.set(file, paths);
    else this.dependencies.delete(file);
    for (const path of paths) {
      const files = this.dependents.get(path);
      if (files) files.add(file);
      else this.dependents.set(path, new Set([file]));
    }
  }

  /** Whoever checks only the DAG file would not hear of them otherwise. */
  private unreadableHelpers({ file, dags, dependencies }: Reading): Problem[] {
    return (dags.length > 0 ? dependencies.filter(isPythonFile) : []).flatMap((helper) => {
      const text = this.project.files.text(helper);
      if (!(text instanceof Unreadable)) return [];
      const message = `not fully analysed: \`${nameOf(helper)}\` cannot be read: ${text.reason}`;
      return { kind: "unreadable", file, message };
    });
  }

  /** A syntax error or a limit leaves part of the file unread, so it must not pass as clean. One of each says enough. */
  private problemsOf(reading: Reading): Problem[] {
    const causes = [...reading.gaps, ...reading.dags.flatMap((dag) => dag.gaps.map((gap) => gap.cause))];
    const problems = (["syntax", "limit"] as const).flatMap((kind): Problem[] => {
      const cause = causes.find((candidate) => candidate.kind === kind);
      if (!cause) return [];
      const { file, start } = cause.span;
      return [{ kind, file, offset: start, message: `not fully analysed: ${cause.description}` }];
    });
    if (problems.length > 0) return problems;

    const source = this.project.files.source(reading.file);
    if (!source || source instanceof Unreadable) return [];
    walkSyntax(source.body, (node) => {
      if (node.kind !== "broken") return "body" in node && node.kind !== "def";
      problems.push({
        kind: "syntax",
        file: node.file,
        offset: node.start,
        message: `not fully analysed: ${node.reason}`,
      });
      return false;
    });
    return problems.slice(0, 1);
  }
}
