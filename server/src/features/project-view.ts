import { DagIndex, dagIndexOf } from "../dag/dag-index.ts";
import type { Reading } from "../dag/model.ts";
import type { SourceFile } from "../python/syntax.ts";
import type { ProjectDags } from "../rules/rule.ts";
import type { Span, TextEdit } from "../text/span.ts";
import { relativeTo } from "../workspace/paths.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** What the features know of the project around a file. Use it before the next change. */
export interface ProjectView {
  text(file: string): string | undefined;
  source(file: string): SourceFile | undefined;
  /** `dags/orders.py:12` */
  describePlace(span: Span): string;
  reading(file: string): Reading | undefined;
  /** The DAG files that import or read a file, the open ones first. */
  usersOf(file: string): readonly string[];
  /** The file's own reading, and then those of the DAG files that use it: all of them once the project is read. */
  readingsUsing(file: string): readonly Reading[];
  /** These two are empty until the whole project is read. */
  allReadings(): readonly Reading[];
  index(): DagIndex;
  /** How the files would read after the edits. Nothing changes. */
  readWith(edits: readonly TextEdit[], files: readonly string[]): (Reading | undefined)[];
}

/** A keystroke in a helper outdates all its users. An answer reads a few again, and the background the rest. */
const MAX_USERS_AT_ONCE = 2;

const NO_DAGS = new DagIndex([]);

export function projectAround(workspace: Workspace, home: string): ProjectView {
  return {
    text: (file) => workspace.text(file),
    source: (file) => workspace.source(file),
    reading: (file) => workspace.reading(file),
    usersOf: (file) => workspace.dependents(file),
    readingsUsing(file) {
      const users = workspace.dependents(file);
      const wanted = workspace.project(home) ? users : users.slice(0, MAX_USERS_AT_ONCE);
      return [file, ...wanted].flatMap((each) => workspace.reading(each) ?? []);
    },
    describePlace: ({ file, start }) =>
      `${relativeTo(workspace.rootOf(home), file)}:${workspace.lines(file).position(start).line + 1}`,
    allReadings: () => workspace.project(home)?.all ?? [],
    index: () => indexOf(workspace.project(home)),
    readWith(edits, files) {
      const trial = workspace.trying(home, edits);
      return files.map((file) => trial.reading(file));
    },
  };
}

export function indexOf(dags: ProjectDags | undefined): DagIndex {
  return dags ? dagIndexOf(dags.all) : NO_DAGS;
}
