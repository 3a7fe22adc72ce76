import type { Dag, Reading } from "../dag/model.ts";
import type { SourceFile } from "../python/syntax.ts";
import type { Scenario } from "../simulator/scenario.ts";
import type { Span, TextEdit } from "../text/span.ts";

export type Severity = "error" | "warning" | "info" | "hint";

export interface Rule {
  readonly id: string;
  readonly severity: Severity;
  readonly category: "Branches and trigger rules" | "Structure" | "Across DAGs";
  readonly docs: RuleDocs;
  check(context: RuleContext): Iterable<Report>;
}

/** The rule's page, in Markdown. Its examples run as tests. */
export interface RuleDocs {
  readonly summary: string;
  readonly why: string;
  readonly silentWhen?: string;
  readonly fixes?: string;
  readonly bad: string;
  readonly good: string;
}

/** One file, and what a rule may know around it. */
export interface RuleContext {
  readonly reading: Reading;
  source(file: string): SourceFile | undefined;
  /** The project's DAGs, this file's among them; `undefined` until all are read. Asking makes the result depend on them. */
  project(): ProjectDags | undefined;
}

export interface ProjectDags {
  readonly all: readonly Reading[];
  withId(dagId: string): readonly Dag[];
}

export interface Report {
  /** The smallest text that must change. It can lie in a helper module. */
  readonly span: Span;
  /** Plain text, with names in backticks. */
  readonly message: string;
  /** Only to be quieter than the rule's own level. */
  readonly severity?: Severity;
  readonly dagId?: string;
  readonly taskId?: string;
  readonly scenario?: Scenario;
  readonly related?: readonly Related[];
  /** Candidates, best first. The workspace tries each before it is offered. */
  readonly fixes?: () => readonly Fix[];
}

export interface Related {
  readonly span: Span;
  readonly message: string;
}

export interface Fix {
  /** Says what will happen. */
  readonly title: string;
  readonly edits: readonly TextEdit[];
  /** `check --fix` applies it. */
  readonly preferred?: boolean;
}

export interface Finding extends Report {
  readonly rule: string;
  readonly severity: Severity;
  /** The DAG file whose reading gave it. */
  readonly dagFile: string;
}
