import type { Revision } from "../../workspace/changes/change.ts";
import { compareRevisions } from "../../workspace/changes/compare.ts";
import { disk } from "../../workspace/disk.ts";
import { isWithin } from "../../workspace/paths.ts";
import type { Problem } from "../../workspace/problem.ts";
import {
  argumentPath,
  type CommonOptions,
  describeProblem,
  findInputs,
  type Inputs,
  refuseBadConfiguration,
  reportProblems,
  workingDirectory,
} from "../inputs.ts";
import { withProgress } from "../progress.ts";
import { print, printNote } from "../terminal.ts";
import { EXIT, UsageError } from "../usage-error.ts";
import { DIFF_FORMATS } from "./formats.ts";
import { findCommit } from "./git.ts";
import { RevisionFiles } from "./revision-files.ts";

export interface DiffOptions extends CommonOptions {
  readonly format: keyof typeof DIFF_FORMATS;
  readonly exitCode?: boolean;
}

/** Compares the work tree with a commit. */
export async function diff(reference: string, args: readonly string[], options: DiffOptions): Promise<void> {
  const commit = findCommit(reference, workingDirectory);
  const past = new RevisionFiles(commit);
  const paths = (args.length > 0 ? args : ["."]).map((argument) => {
    const path = argumentPath(argument);
    if (!isWithin(path, commit.top)) throw new UsageError(`${argument} lies outside this Git repository`);
    if (!disk.kind(path) && !past.kind(path))
      throw new UsageError(`${argument}: no such file or folder, here or in ${reference}`);
    return path;
  });
  const now = await findInputs(disk, paths, options);
  refuseBadConfiguration(now);
  const then = await findInputs(past, paths, options);

  const [before, after] = [revisionOf(then), revisionOf(now)];
  // A file that one side cannot read would look as if its DAGs came or went.
  const unread = new Set([...before.unread, ...after.unread]);
  const comparable = ({ dags, findings }: Revision): Revision => ({
    dags: dags.filter(({ file }) => !unread.has(file)),
    findings,
  });
  const dags = compareRevisions(comparable(before), comparable(after));
  const unchanged = comparable(after).dags.length - dags.filter(({ status }) => status !== "removed").length;

  print(DIFF_FORMATS[options.format]({ reference, commit: commit.id, dags, unchanged, unread: [...unread].sort() }));
  if (options.exitCode && dags.length > 0) process.exitCode = EXIT.findings;
  for (const problem of before.problems)
    printNote(`note: in ${reference}, ${describeProblem(then.workspace, problem)}`);
  reportProblems(now.workspace, after.problems);
}

function revisionOf({ workspace, files, problems }: Inputs): Revision & { problems: Problem[]; unread: string[] } {
  const dags = withProgress("Reading", files, (file) => workspace.reading(file)?.dags ?? []).flat();
  const findings = withProgress("Checking", files, (file) => workspace.findings(file)).flat();
  return {
    dags,
    findings,
    problems: [...problems, ...files.flatMap((file) => workspace.problems(file))],
    unread: files.filter((file) => workspace.readingProblems(file).length > 0),
  };
}
