import type { Dag } from "../dag/model.ts";
import type { ProjectDags } from "../rules/rule.ts";

/**
 * What one file's rules learnt of the project. Most ask only whether their own DAG id is taken, so their findings
 * outlive a keystroke in another file. It holds on to no state of the project, or each file could keep another alive.
 */
export class Inquiry {
  /** The project for the rules, which notes each question. */
  readonly view: ProjectDags | undefined;
  private readonly current: () => ProjectDags | undefined;
  private readonly answers = new Map<string, readonly Dag[]>();
  private sawAll = false;
  private isOutdated = false;

  constructor(current: () => ProjectDags | undefined) {
    this.current = current;
    const all = (): ProjectDags["all"] => {
      this.sawAll = true;
      return current()?.all ?? [];
    };
    this.view = current() && {
      get all() {
        return all();
      },
      withId: (id) => {
        const dags = current()?.withId(id) ?? [];
        this.answers.set(id, dags);
        return dags;
      },
    };
  }

  /** Some DAG file has changed, come or gone. */
  noteChange(): void {
    this.isOutdated = this.sawAll;
  }

  /** Whether the project would still give the same answers. While it catches up they stand, so that nothing flickers. */
  holds(): boolean {
    const project = this.current();
    if (!project) return true;
    if (!this.view || this.isOutdated) return false;
    return this.answers.entries().every(([id, dags]) => {
      const now = project.withId(id);
      return now.length === dags.length && now.every((dag, index) => dag === dags[index]);
    });
  }
}
