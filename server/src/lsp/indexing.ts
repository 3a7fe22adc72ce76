import type { Connection, WorkDoneProgressServerReporter } from "vscode-languageserver";
import type { Workspace } from "../workspace/workspace.ts";
import type { Background, Steps } from "./background.ts";

/** A project this small is read at the start, so that the first answers are already whole. */
const SMALL_PROJECT = { files: 24, ms: 500 };

/** Reading fewer files again, after an edit, is over before a progress bar could be seen. */
const WORTH_A_BAR = 50;

/** Reads the workspace's projects in the background, and shows the progress. */
export class Indexing {
  private readonly connection: Connection;
  private readonly workspace: Workspace;
  private readonly background: Background;
  private readonly onFinish: () => void;
  private running: PromiseWithResolvers<void> | undefined;
  private bar: Promise<WorkDoneProgressServerReporter | undefined> | undefined;
  private percentage = 0;

  constructor(connection: Connection, workspace: Workspace, background: Background, onFinish: () => void) {
    this.connection = connection;
    this.workspace = workspace;
    this.background = background;
    this.onFinish = onFinish;
  }

  start(): void {
    const steps = this.begin(0);
    const deadline = performance.now() + SMALL_PROJECT.ms;
    while (this.workspace.indexProgress.total <= SMALL_PROJECT.files && performance.now() < deadline) {
      if (steps.next().done) return;
    }
  }

  /** Call it after anything that can leave the workspace with files to read. */
  resume(): void {
    if (!this.running && this.workspace.isIndexing) this.begin(WORTH_A_BAR);
  }

  async finished(): Promise<void> {
    for (this.resume(); this.running; this.resume()) await this.running.promise;
  }

  private begin(leastFilesForBar: number): Steps {
    this.running ??= Promise.withResolvers();
    const steps = this.steps(leastFilesForBar);
    this.background.schedule("index", steps);
    return steps;
  }

  private *steps(leastFilesForBar: number): Steps {
    try {
      while (this.workspace.indexNext()) {
        const { done, total, hasAirflow } = this.workspace.indexProgress;
        if (hasAirflow && (this.bar || total - done >= leastFilesForBar)) this.show(done, total);
        yield;
      }
    } finally {
      void this.bar?.then((bar) => bar?.done());
      this.running?.resolve();
      [this.bar, this.running, this.percentage] = [undefined, undefined, 0];
    }
    this.onFinish();
  }

  private show(done: number, total: number): void {
    this.bar ??= this.connection.window.createWorkDoneProgress().then(
      (bar) => (bar.begin("Reading DAGs", 0), bar),
      () => undefined,
    );
    const percentage = Math.floor((100 * done) / total);
    if (percentage <= this.percentage) return;
    this.percentage = percentage;
    void this.bar.then((bar) => bar?.report(percentage, `${done}/${total} files`));
  }
}
