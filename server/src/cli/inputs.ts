import { readFileSync } from "node:fs";
import type { Dag, Reading } from "../dag/model.ts";
import type { AirflowVersion } from "../dag/version.ts";
import { Unreadable } from "../python/files.ts";
import { nearest } from "../text/nearest.ts";
import { describeSystemError, disk } from "../workspace/disk.ts";
import { decode, type FileSystem } from "../workspace/file-system.ts";
import { isWithin, relativeTo, toPath, upwardsFrom } from "../workspace/paths.ts";
import type { Problem } from "../workspace/problem.ts";
import { Workspace, type WorkspaceOptions } from "../workspace/workspace.ts";
import { withProgress } from "./progress.ts";
import { printError } from "./terminal.ts";
import { EXIT, UsageError } from "./usage-error.ts";

/** What every command takes. */
export interface CommonOptions {
  readonly airflowVersion?: AirflowVersion;
}

type Settings = Pick<WorkspaceOptions, "airflowVersion" | "enabledRules">;

export interface Inputs {
  readonly workspace: Workspace;
  /** The Python files that the arguments stand for. */
  readonly files: readonly string[];
  /** What kept the search from finding more. */
  readonly problems: readonly Problem[];
}

/** As the disk spells it: a shell on Windows or macOS takes any case. */
export const workingDirectory = disk.realPath(".") ?? toPath(".");

/** The path that an argument means. `$PWD/dags` is `dags`, even where the shell came here through a link. */
export function argumentPath(argument: string): string {
  const path = toPath(argument, workingDirectory);
  if (isWithin(path, workingDirectory)) return path;
  const alias = upwardsFrom(path).find((step) => disk.realPath(step) === workingDirectory);
  return alias === undefined ? path : toPath(relativeTo(alias, path), workingDirectory);
}

/** A path as output shows it: from the working directory, with `/`. */
export function shown(path: string): string {
  return relativeTo(workingDirectory, path);
}

/** Finds the files of the PATH arguments (by default `.`). A missing path or a bad configuration is a `UsageError`. */
export async function openInputs(args: readonly string[], options: Settings): Promise<Inputs> {
  const missing = args.find((argument) => !disk.kind(argumentPath(argument)));
  if (missing !== undefined) throw new UsageError(`${missing}: no such file or folder`);
  const inputs = await findInputs(disk, args.length > 0 ? args.map(argumentPath) : [workingDirectory], options);
  refuseBadConfiguration(inputs);
  return inputs;
}

export function refuseBadConfiguration({ workspace, files }: Inputs): void {
  for (const file of files) workspace.rootOf(file);
  const wrong = workspace.configurationProblems().map((problem) => describeProblem(workspace, problem));
  for (const message of wrong.slice(0, -1)) printError(message);
  if (wrong.length > 0) throw new UsageError(wrong.at(-1));
}

export async function findInputs(system: FileSystem, paths: readonly string[], options: Settings): Promise<Inputs> {
  const folders = [workingDirectory, ...paths.filter((path) => system.kind(path) === "folder")].map((path) => ({
    path,
  }));
  const { airflowVersion, enabledRules } = options;
  const workspace = await Workspace.create(system, { folders, airflowVersion, enabledRules });
  return { workspace, ...workspace.find(paths) };
}

/** Reads the files. One that cannot be read, or not in full, is named on standard error and makes the status 2. */
export function readInputs({ workspace, files, problems }: Inputs): Reading[] {
  const readings = withProgress("Reading", files, (file) => workspace.reading(file) ?? []).flat();
  reportProblems(workspace, [...problems, ...files.flatMap((file) => workspace.readingProblems(file))]);
  return readings;
}

/** The DAGs with the id of `--dag`, or all if it was not given. An id that none has is a `UsageError`. */
export function selectDags(readings: readonly Reading[], dagId: string | undefined): Dag[] {
  const dags = readings.flatMap((reading) => reading.dags);
  const selected = dags.filter((dag) => dagId === undefined || dag.id === dagId);
  if (dagId === undefined || selected.length > 0) return selected;
  const ids = [...new Set(dags.map((dag) => dag.id))];
  const meant = nearest(dagId, ids);
  const found = ids.length > 0 ? `; found ${ids.slice(0, 8).join(", ")}${ids.length > 8 ? ", …" : ""}` : "";
  throw new UsageError(`no DAG has the id \`${dagId}\`${meant ? `; did you mean \`${meant}\`?` : found}`);
}

/** The text of a file or pipe that an option names, as strict UTF-8 without its BOM. */
export function readArgumentFile(argument: string): string {
  let text: string | Unreadable;
  try {
    text = decode(readFileSync(argument));
  } catch (error) {
    throw new UsageError(`${argument}: ${describeSystemError(error)}`);
  }
  if (text instanceof Unreadable) throw new UsageError(`${argument} cannot be read: ${text.reason}`);
  return text;
}

/** Names each problem once on standard error, and sets the status to 2 if there is any. */
export function reportProblems(workspace: Workspace, problems: readonly Problem[]): void {
  for (const message of new Set(problems.map((problem) => describeProblem(workspace, problem)))) printError(message);
  if (process.env.DAGSIGHT_DEBUG) for (const { detail } of problems) if (detail) console.error(detail);
  if (problems.length > 0) process.exitCode = EXIT.unusable;
}

/** `dags/shop.py:31:5`. */
export function describePlace(workspace: Workspace, file: string, offset?: number): string {
  if (offset === undefined) return shown(file);
  const { line, character } = workspace.lines(file).position(offset);
  return `${shown(file)}:${line + 1}:${character + 1}`;
}

export function describeProblem(workspace: Workspace, { file, offset, message }: Problem): string {
  return `${describePlace(workspace, file, offset)}: ${message}`;
}
