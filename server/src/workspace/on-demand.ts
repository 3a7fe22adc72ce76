import { mightDefineDag } from "../airflow/reader.ts";
import type { Dag, Reading } from "../dag/model.ts";
import type { ProjectDags } from "../rules/rule.ts";
import type { Project } from "./project.ts";
import { mayComputeDagIds, mayImport, mayImportAnything, mayMakeDag, possibleUsers } from "./sieve.ts";

/** Past this many questions, looking through the unread files for each would cost more than reading them. */
const MAX_QUESTIONS = 200;

/** A project's DAGs for a command, which has no background: a file is read when an answer could depend on it. */
export class OnDemand implements ProjectDags {
  private readonly project: Project;
  private readonly questions = new Set<string>();
  private computesIds: ReadonlySet<string> | undefined;

  constructor(project: Project) {
    this.project = project;
    // If every file has been read already, a whole index costs nothing.
    if (project.index.unreadFiles().length === 0) project.index.finish();
  }

  get all(): readonly Reading[] {
    return this.whole().all;
  }

  withId(dagId: string): readonly Dag[] {
    if (this.isSpent(dagId)) return this.whole().withId(dagId);
    const { index, readings } = this.project;
    const computesIds = (this.computesIds ??= this.filesThatComputeIds());
    return index
      .files()
      .filter((file) => readings.has(file) || computesIds.has(file) || this.textOf(file).includes(dagId))
      .flatMap((file) => readings.get(file).reading?.dags.filter(({ id }) => id === dagId) ?? []);
  }

  /** Reads the whole project if any file may use `path`, as every other file could then use it through that one. */
  readUsersOf(path: string): void {
    const { index, readings } = this.project;
    // An import by a computed name matters only for a helper: a DAG file gives the same DAGs by itself.
    const isHelper = !readings.get(path).reading?.dags.length;
    const mayUse = (file: string): boolean => {
      const text = file === path ? "" : this.textOf(file);
      return mayImport(text, path) || (isHelper && mayImportAnything(text));
    };
    if (this.isSpent(path) || readings.dependentsOf(path).length > 0 || index.files().some(mayUse)) index.finish();
  }

  /** By themselves, or through a factory that they import. */
  private filesThatComputeIds(): Set<string> {
    const { index } = this.project;
    const textOf = (file: string): string => this.textOf(file);
    const factories = index.files().filter((file) => mayMakeDag(textOf(file)));
    const users = possibleUsers(factories, index.files(), textOf);
    const candidates = index.unreadFiles().filter((file) => mightDefineDag(textOf(file)));
    return new Set(candidates.filter((file) => users.has(file) || mayComputeDagIds(textOf(file))));
  }

  private isSpent(question: string): boolean {
    return this.project.index.isComplete || this.questions.add(question).size > MAX_QUESTIONS;
  }

  private whole(): ProjectDags {
    this.project.index.finish();
    return this.project.index.snapshot()!;
  }

  private textOf(file: string): string {
    const text = this.project.files.text(file);
    return typeof text === "string" ? text : "";
  }
}
