import type { Reading } from "../dag/model.ts";
import type { SourceFile } from "../python/syntax.ts";
import { walk } from "../python/walk.ts";
import type { Finding, Fix } from "../rules/rule.ts";
import type { TextEdit } from "../text/span.ts";
import { type Analysis, isFailing } from "./analysis.ts";
import { internalProblem, type Problem } from "./problem.ts";
import type { Project } from "./project.ts";

/** A fix in a shared helper is tried on this many of its other users. Hundreds would stall the light bulb. */
const MAX_USERS_TRIED = 8;

interface Candidates {
  readonly untried: Fix[];
  readonly verified: Fix[];
  problem?: Problem;
}

/** Tries each fix at most once, and no more of them than are asked for: a trial reads the DAG file again. */
export class FixVerifier {
  private readonly candidates = new WeakMap<Finding, Candidates>();

  fixes(finding: Finding, project: Project, limit: number): Fix[] {
    const known = this.candidates.get(finding);
    const own: Candidates = known ?? { untried: [], verified: [] };
    this.candidates.set(finding, own);
    try {
      if (!known) own.untried.push(...(finding.fixes?.() ?? []));
      while (own.verified.length < limit && own.untried.length > 0) {
        const fix = own.untried.shift()!;
        if (helps(fix, finding, project)) own.verified.push(fix);
      }
    } catch (error) {
      own.problem = internalProblem(finding.dagFile, `a fix for \`${finding.rule}\``, error);
    }
    return own.verified.slice(0, limit);
  }

  problemOf(finding: Finding): Problem | undefined {
    return this.candidates.get(finding)?.problem;
  }
}

/** Whether the edited code parses, the finding goes, and nothing else gets worse. */
function helps({ edits }: Fix, finding: Finding, project: Project): boolean {
  if (edits.length === 0 || overlap(edits)) return false;
  const trial = project.trial(edits);
  const edited = [...new Set(edits.map((edit) => edit.span.file))];
  const breaks = (file: string): boolean => {
    const errors = syntaxErrors(trial.source(file));
    return errors > 0 && errors > syntaxErrors(project.source(file));
  };
  const isWorse = (file: string): boolean => {
    if (isBlurred(project.readings.get(file).reading, trial.reading(file))) return true;
    const [before, after] = [project.analysis(file), trial.analysis(file)];
    const known = new Set(before.unfiltered.map(faultOf));
    if (after.problems.length > before.problems.length) return true;
    return after.unfiltered.some((finding) => isFailing(finding) && !known.has(faultOf(finding)));
  };
  const { dagFile } = finding;
  const count = ({ unfiltered }: Analysis): number =>
    unfiltered.filter((each) => faultOf(each) === faultOf(finding)).length;
  if (edited.some(breaks) || isWorse(dagFile)) return false;
  if (count(trial.analysis(dagFile)) >= count(project.analysis(dagFile))) return false;

  const users = new Set([...edited, ...edited.flatMap((file) => project.dependentsOf(file))]);
  const isOtherDagFile = (file: string): boolean =>
    file !== dagFile && !!project.readings.get(file).reading?.dags.length;
  return !users.values().filter(isOtherDagFile).take(MAX_USERS_TRIED).some(isWorse);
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
function overlap(edits: readonly TextEdit[]): boolean {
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
