import type { Dag } from "../dag/model.ts";
import type { ProjectDags } from "../rules/rule.ts";

/**
 * What one file's rules learnt of the project. Most ask only whether their own DAG id is taken, so their findings
 * outlive a keystroke in another file.
 */
export class Inquiry {
  /** The project for the rules, which notes each question. */
  readonly view: ProjectDags | undefined;
  private readonly isMember: boolean;
  private readonly answers = new Map<string, readonly Dag[]>();
  private sawAll = false;
  /** Weak, or each file could keep another old state of the project alive. */
  private asked: WeakRef<ProjectDags> | undefined;

  constructor(project: ProjectDags | undefined, isMember: boolean) {
    this.isMember = isMember;
    this.asked = project && new WeakRef(project);
    const all = (): ProjectDags["all"] => {
      this.sawAll = true;
      return this.asked?.deref()?.all ?? [];
    };
    this.view = project && {
      get all() {
        return all();
      },
      withId: (id) => {
        const dags = this.asked?.deref()?.withId(id) ?? [];
        this.answers.set(id, dags);
        return dags;
      },
    };
  }

  /** Whether the project as it is now would give the same answers. */
  holdsIn(project: ProjectDags | undefined, isMember: boolean): boolean {
    if (!project || !this.asked) return !project && !this.asked;
    if (project === this.asked.deref()) return true;
    const isSame = ([id, dags]: [string, readonly Dag[]]): boolean => {
      const now = project.withId(id);
      return now.length === dags.length && now.every((dag, index) => dag === dags[index]);
    };
    if (this.sawAll || isMember !== this.isMember || !this.answers.entries().every(isSame)) return false;
    this.asked = new WeakRef(project);
    return true;
  }
}
