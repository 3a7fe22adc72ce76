import { remember } from "../collections/remember.ts";
import type { Reading } from "../dag/model.ts";
import type { SourceFile } from "../python/syntax.ts";
import type { ProjectDags, RuleContext } from "../rules/rule.ts";
import { applyEdits, type TextEdit } from "../text/span.ts";
import { type Analysis, NO_ANALYSIS } from "./analysis.ts";
import { withReplaced } from "./project-dags.ts";
import type { Project } from "./project.ts";
import type { Outcome } from "./readings.ts";

/** A project as it would be after some edits. Its own files and results stay as they are. */
export class Trial {
  private readonly project: Project;
  private readonly texts = new Map<string, string>();
  private readonly outcomes = new Map<string, Outcome>();
  private readonly analyses = new Map<string, Analysis>();

  constructor(project: Project, edits: readonly TextEdit[]) {
    this.project = project;
    for (const [file, own] of Map.groupBy(edits, (edit) => edit.span.file)) {
      const text = project.files.text(file);
      if (typeof text !== "string") continue;
      const edited = applyEdits(text, own);
      for (const path of project.files.spellings(file)) this.texts.set(path, edited);
    }
  }

  source(file: string): SourceFile | undefined {
    return this.withTexts(() => this.project.source(file));
  }

  reading(file: string): Reading | undefined {
    return this.outcome(file).reading;
  }

  private outcome(file: string): Outcome {
    const { readings } = this.project;
    const isEdited = (path: string): boolean => this.texts.has(path);
    if (!isEdited(file) && !readings.get(file).reading?.dependencies.some(isEdited)) return readings.get(file);
    let outcome = this.outcomes.get(file);
    if (outcome) return outcome;
    readings.forgetModules(this.texts.keys());
    this.outcomes.set(file, (outcome = this.withTexts(() => readings.read(file))));
    readings.forgetModules(this.texts.keys());
    return outcome;
  }

  /** Rules across DAGs see the edited files, and those users of an edited helper that have been asked for so far. */
  analysis(file: string): Analysis {
    return remember(this.analyses, file, () => this.analyse(file));
  }

  private analyse(file: string): Analysis {
    const reading = this.reading(file);
    if (!reading) return NO_ANALYSIS;
    let dags: ProjectDags | undefined;
    const context: RuleContext = {
      ...this.project.context(reading, () => (dags ??= this.dags())),
      source: (path) => this.source(path),
    };
    return this.project.analyse(context);
  }

  private dags(): ProjectDags | undefined {
    const base = this.project.dags();
    const files = new Set(
      [...this.texts.keys(), ...this.outcomes.keys()].filter((file) => this.project.index.has(file)),
    );
    return (
      base &&
      withReplaced(
        base,
        files,
        [...files].flatMap((file) => this.reading(file) ?? []),
      )
    );
  }

  private withTexts<Result>(work: () => Result): Result {
    this.project.files.trial = this.texts;
    try {
      return work();
    } finally {
      this.project.files.trial = new Map();
    }
  }
}
