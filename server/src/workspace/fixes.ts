import type { Reading } from "../dag/model.ts";
import type { SourceFile } from "../python/syntax.ts";
import { walk } from "../python/walk.ts";
import type { Finding, Fix } from "../rules/rule.ts";
import type { TextEdit } from "../text/span.ts";
import { isFailing } from "./analysis.ts";
import type { Project } from "./project.ts";
import { Trial } from "./trial.ts";

/** A fix in a shared helper is tried on this many of its users. Hundreds would stall the light bulb. */
const MAX_FILES_TRIED = 16;

/** Whether the edited code parses, the finding goes, and nothing else gets worse. */
export function helps(fix: Fix, finding: Finding, project: Project): boolean {
  const trial = trialWithoutHarm(fix.edits, [finding.dagFile], project);
  if (!trial) return false;
  const count = (findings: readonly Finding[]): number =>
    findings.filter((each) => faultOf(each) === faultOf(finding)).length;
  return count(trial.analysis(finding.dagFile).unfiltered) < count(project.analysis(finding.dagFile).unfiltered);
}

/** The project after the edits, unless they break the syntax, blur a graph or bring an error or warning. */
export function trialWithoutHarm(
  edits: readonly TextEdit[],
  dagFiles: readonly string[],
  project: Project,
): Trial | undefined {
  if (edits.length === 0 || overlap(edits)) return undefined;
  const trial = new Trial(project, edits);
  const edited = [...new Set(edits.map((edit) => edit.span.file))];
  if (edited.some((file) => syntaxErrors(trial.source(file)) > syntaxErrors(project.source(file)))) return undefined;

  const users = edited.flatMap((file) => project.dependentsOf(file));
  const files = [...new Set([...dagFiles, ...edited, ...users])].slice(0, Math.max(MAX_FILES_TRIED, dagFiles.length));
  if (files.some((file) => isBlurred(project.readings.get(file).reading, trial.reading(file)))) return undefined;

  const isWorse = (file: string): boolean => {
    const [before, after] = [project.analysis(file), trial.analysis(file)];
    const known = new Set(before.unfiltered.map(faultOf));
    if (after.problems.length > before.problems.length) return true;
    return after.unfiltered.some((finding) => isFailing(finding) && !known.has(faultOf(finding)));
  };
  return files.some(isWorse) ? undefined : trial;
}

/** Counts the statements that do not parse, function bodies included. */
export function syntaxErrors(source: SourceFile | undefined): number {
  if (!source) return Infinity;
  let count = 0;
  walk(source.body, (node) => {
    if (node.kind === "broken") count++;
    return "body" in node || node.kind === "match";
  });
  return count;
}

/** Insertions at one place do not overlap. */
export function overlap(edits: readonly TextEdit[]): boolean {
  return Map.groupBy(edits, (edit) => edit.span.file)
    .values()
    .some((own) => {
      const spans = own.map((edit) => edit.span).sort((a, b) => a.start - b.start || a.end - b.end);
      return spans.some((span, index) => index > 0 && span.start < spans[index - 1]!.end);
    });
}

/** What stays the same about a finding when the text around it moves. */
function faultOf({ rule, dagId, taskId }: Finding): string {
  return JSON.stringify([rule, dagId, taskId]);
}

/** A finding also goes when its DAG can no longer be read, which is no fix. */
function isBlurred(before: Reading | undefined, after: Reading | undefined): boolean {
  if (!before || !after) return before !== undefined;
  const complete = (reading: Reading): number => reading.dags.filter((dag) => dag.gaps.length === 0).length;
  return after.dags.length < before.dags.length || complete(after) < complete(before);
}
