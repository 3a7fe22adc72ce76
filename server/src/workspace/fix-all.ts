import { hash } from "node:crypto";
import type { Finding, Fix } from "../rules/rule.ts";
import { applyEdits } from "../text/span.ts";
import { syntaxErrors } from "./fixes.ts";
import type { Problem } from "./problem.ts";
import type { Workspace } from "./workspace.ts";

/** The findings of a DAG file that are to be fixed. It is asked again after each fix. */
export type Pending = (dagFile: string) => readonly Finding[];

export interface Change {
  readonly file: string;
  readonly before: string;
  readonly after: string;
  /** How many fixes began in this file. */
  readonly fixes: number;
}

/**
 * Applies preferred fixes as unsaved edits until none is left. They go one at a time, so each is tried on the code
 * as the others left it. A file with a syntax error anywhere is not touched.
 */
export function fixAll(
  workspace: Workspace,
  dagFiles: readonly string[],
  pending: Pending,
): { changes: Change[]; problems: Problem[] } {
  const changes = new Map<string, Change>();
  const broken = new Set<string>();
  const seen = new Set<string>();

  const apply = ({ edits }: Fix): boolean => {
    const texts = Array.from(
      Map.groupBy(edits, (edit) => edit.span.file),
      ([file, own]) => {
        const text = workspace.text(file) ?? "";
        if (syntaxErrors(workspace.source(file)) > 0) broken.add(file);
        return { file, text, after: applyEdits(text, own) };
      },
    );
    // Two rules could undo each other's fixes for ever.
    const state = hash("sha1", JSON.stringify(texts.map(({ file, after }) => [file, after])));
    if (seen.has(state) || texts.some(({ file }) => broken.has(file))) return false;
    seen.add(state);
    for (const [index, { file, text, after }] of texts.entries()) {
      const { before = text, fixes = 0 } = changes.get(file) ?? {};
      changes.set(file, { file, before, after, fixes: fixes + Number(index === 0) });
      workspace.edit(file, after);
    }
    return true;
  };
  const fixOne = (dagFile: string): boolean =>
    pending(dagFile).some((finding) => {
      const fix = workspace.fixes(finding).find(({ preferred }) => preferred);
      return fix !== undefined && apply(fix);
    });

  // A fix in one file can make one possible in a file that has had its turn.
  for (let before = -1; before < seen.size;) {
    before = seen.size;
    for (const dagFile of dagFiles) while (fixOne(dagFile));
  }
  const problems = Array.from(broken, (file): Problem => ({
    kind: "unfixed",
    file,
    message: "not fixed: it has a syntax error",
  }));
  return { changes: [...changes.values()].filter(({ before, after }) => before !== after), problems };
}
