import { type Dag, isComplete } from "../../dag/model.ts";
import type { Finding } from "../../rules/rule.ts";
import { isFailing } from "../analysis.ts";
import { unmatched } from "../unmatched.ts";
import { behaviourChanges } from "./behaviour.ts";
import { type Change, CHANGE_KINDS, type DagChanges, type Revision } from "./change.ts";
import { findRenames, withRenames } from "./renames.ts";
import { dagChanges, taskChanges } from "./structure.ts";

/** What differs between two revisions of a project, for the DAGs where something does. It reads no file. */
export function compareRevisions(before: Revision, after: Revision): DagChanges[] {
  const [findingsBefore, findingsAfter] = [findingsByDag(before), findingsByDag(after)];
  return pairDags(before.dags, after.dags)
    .map(([old, now]): DagChanges => {
      const renames = old && now ? findRenames(old, now) : new Map<string, string>();
      const changes = [
        ...(now ? findingChanges(findingsBefore(old), findingsAfter(now), renames) : []),
        ...(old && now ? graphChanges(old, now, renames) : []),
      ];
      const { id: dagId, file } = (now ?? old)!;
      const status = old && now ? "changed" : now ? "added" : "removed";
      const complete = [old, now].every((dag) => !dag || isComplete(dag));
      return {
        dagId,
        file,
        status,
        complete,
        changes: changes.sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind)),
      };
    })
    .filter(({ status, changes }) => status !== "changed" || changes.length > 0)
    .sort((a, b) => (a.file + a.dagId < b.file + b.dagId ? -1 : 1));
}

const KINDS = Object.keys(CHANGE_KINDS);

/** By id. Where several files define one, first by file. */
function pairDags(before: readonly Dag[], after: readonly Dag[]): [Dag | undefined, Dag | undefined][] {
  const [olds, nows] = [Map.groupBy(before, (dag) => dag.id), Map.groupBy(after, (dag) => dag.id)];
  return [...new Set([...olds.keys(), ...nows.keys()])].flatMap((id) => {
    const left = [...(olds.get(id) ?? [])];
    const take = (index: number): Dag | undefined => (index < 0 ? undefined : left.splice(index, 1)[0]);
    const inPlace = (nows.get(id) ?? []).map(
      (now) => [take(left.findIndex(({ file }) => file === now.file)), now] as const,
    );
    const pairs = inPlace.map(([old, now]): [Dag | undefined, Dag | undefined] => [old ?? left.shift(), now]);
    return [...pairs, ...left.map((old): [Dag, undefined] => [old, undefined])];
  });
}

function graphChanges(old: Dag, now: Dag, renames: ReadonlyMap<string, string>): Change[] {
  const renamed = withRenames(old, renames);
  const changes = taskChanges(renamed, now, renames);
  const own = dagChanges(old, now);
  const mayActDifferently = changes.length > 0 || own.some(({ kind }) => kind === "setting");
  return [...own, ...changes, ...(mayActDifferently ? behaviourChanges(renamed, now) : [])];
}

/** Errors and warnings. One that names no DAG belongs to each DAG of its file. */
function findingsByDag({ findings }: Revision): (dag: Dag | undefined) => Finding[] {
  const byFile = Map.groupBy(findings.filter(isFailing), (finding) => finding.dagFile);
  return (dag) => (dag ? (byFile.get(dag.file) ?? []).filter(({ dagId = dag.id }) => dagId === dag.id) : []);
}

function findingChanges(
  before: readonly Finding[],
  after: readonly Finding[],
  renames: ReadonlyMap<string, string>,
): Change[] {
  const subjectOf = ({ rule, taskId }: Finding): string => `${rule} ${taskId}`;
  const carried = before.map((finding) => ({
    ...finding,
    taskId: renames.get(finding.taskId ?? "") ?? finding.taskId,
  }));
  return [
    ...unmatched(after, carried, subjectOf).map(({ rule, taskId, message, scenario }): Change => ({
      kind: "finding-added",
      rule,
      taskId,
      message,
      scenario,
    })),
    ...unmatched(carried, after, subjectOf).map(({ rule, taskId, message }): Change => ({
      kind: "finding-removed",
      rule,
      taskId,
      message,
    })),
  ];
}
