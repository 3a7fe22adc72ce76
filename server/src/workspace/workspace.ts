import { distinctBy } from "../collections/distinct.ts";
import { Recent } from "../collections/recent.ts";
import { compareTexts } from "../collections/sorted.ts";
import type { Reading } from "../dag/model.ts";
import type { AirflowVersion } from "../dag/version.ts";
import { loadParser } from "../python/parser/parse.ts";
import type { SourceFile } from "../python/syntax.ts";
import type { Finding, Fix, ProjectDags, RuleContext } from "../rules/rule.ts";
import { Lines } from "../text/lines.ts";
import { spanKey, type TextEdit } from "../text/span.ts";
import { canNameVersion, type VersionSource } from "./airflow-version.ts";
import { byPlace, compareFindings, MAX_AT_ONE_PLACE } from "./analysis.ts";
import { CONFIGURATION_NAMES } from "./configuration.ts";
import type { FileSystem } from "./file-system.ts";
import { FixVerifier } from "./fixes.ts";
import { isWithin, nameOf, parentOf } from "./paths.ts";
import { type Problem, unreadableProblem } from "./problem.ts";
import type { Overlay } from "./project-files.ts";
import type { Progress } from "./project-index.ts";
import { Project } from "./project.ts";
import { Roots, VERSION_CONTROL_NAMES } from "./roots.ts";
import { suppressionFixes } from "./suppressions.ts";
import { Trial } from "./trial.ts";
import { isExcluded, walk } from "./walk.ts";

export interface WorkspaceOptions {
  /** Where the user stands: the editor's folders, or the working directory and the folders given as arguments. */
  readonly folders: readonly WorkspaceFolder[];
  /** From `--airflow-version`. It overrides every other source. */
  readonly airflowVersion?: AirflowVersion;
  /** The editor's setting for files that lie in none of the folders. */
  readonly airflowVersionOutside?: AirflowVersion;
  /** From `--select`: rules that report even where the configuration switches them off. */
  readonly enabledRules?: readonly string[];
  /** For a server, which calls `indexNext` between requests. Otherwise a project is read when it is first needed. */
  readonly isBackground?: boolean;
}

export interface WorkspaceFolder {
  readonly path: string;
  /** The editor's setting, which overrides the project's own. */
  readonly airflowVersion?: AirflowVersion;
}

/**
 * The one analysis behind the command line, the server and the tests. Paths are as `toPath` gives them.
 * Results are cached, so asking again is cheap. A method that changes something gives the files that were
 * read or checked before, and whose results may differ now.
 */
export class Workspace {
  private readonly system: FileSystem;
  private options: WorkspaceOptions;
  private roots: Roots;
  private readonly overlay: Overlay = { buffers: new Map(), named: new Set() };
  private readonly projects = new Map<string, Project>();
  private readonly recentLines = new Recent<{ lines?: Lines }>(64);
  private readonly verifier = new FixVerifier();

  static async create(system: FileSystem, options: WorkspaceOptions): Promise<Workspace> {
    await loadParser();
    return new Workspace(system, options);
  }

  private constructor(system: FileSystem, options: WorkspaceOptions) {
    this.system = system;
    this.options = options;
    this.roots = this.newRoots();
  }

  // Changes

  /** Takes new folders or settings, and starts afresh. Open files stay open. */
  configure(options: WorkspaceOptions): string[] {
    this.options = options;
    return this.restart();
  }

  /** Opens or changes an editor's text. The file need not be on the disk. */
  edit(file: string, text: string): string[] {
    const isNew = this.text(file) === undefined;
    return this.update([file], isNew, () => this.overlay.buffers.set(file, text.replace(/^\uFEFF/, "")));
  }

  close(file: string): string[] {
    return this.update([file], true, () => this.overlay.buffers.delete(file));
  }

  /** Files or folders changed, came or went on the disk. A rename is its two paths. */
  filesChanged(paths: readonly string[]): string[] {
    return this.update(paths, true);
  }

  // Files

  /** The Python files that the paths stand for, sorted. A named file counts even where a walk would pass over it. */
  find(paths: readonly string[]): { files: string[]; problems: Problem[] } {
    const [files, problems] = [new Set<string>(), new Array<Problem>()];
    const folders = new Set<string>();
    for (const path of paths) {
      if (this.system.kind(path) === "folder") folders.add(path);
      else files.add(path);
    }
    for (const file of files) {
      this.overlay.named.add(file);
      if (this.system.kind(file) && !this.projectOf(file).files.kind(file)) {
        problems.push(unreadableProblem(file, "its folder cannot be listed, or spells its name differently"));
      }
    }
    for (const folder of folders) {
      for (const found of walk(this.projectAt(folder), folder)) {
        if (found.kind === "file") files.add(found.path);
        else if (found.kind === "project") folders.add(found.path);
        else if (found.kind === "problem") problems.push(found.problem);
      }
    }
    return { files: [...files].sort(), problems };
  }

  rootOf(file: string): string {
    return this.projectOf(file).files.root;
  }

  /** Whether the configuration, an ignore file or a virtual environment keeps a file out of its project. */
  isExcluded(file: string): boolean {
    return isExcluded(this.projectOf(file), file);
  }

  text(file: string): string | undefined {
    const text = this.projectOf(file).files.text(file);
    return typeof text === "string" ? text : undefined;
  }

  source(file: string): SourceFile | undefined {
    return this.projectOf(file).source(file);
  }

  /** A file that cannot be read has one empty line. */
  lines(file: string): Lines {
    const text = this.text(file) ?? "";
    const slot = this.recentLines.get(file, () => ({}));
    if (slot.lines?.text !== text) slot.lines = new Lines(text);
    return slot.lines;
  }

  // Results

  /** `undefined` if the file has nothing to do with Airflow, or if `problems` says why it cannot be read. */
  reading(file: string): Reading | undefined {
    return this.projectOf(file).readings.get(file).reading;
  }

  /** The Airflow version that a file is read for, and where that came from. */
  version(file: string): VersionSource | undefined {
    const named = this.projectOf(file).versionOf(parentOf(file));
    const version = named ? undefined : this.reading(file)?.version;
    return version ? { version, origin: "the file's imports" } : named;
  }

  /** What a rule would be given for a file: for making edits and asking about the project. */
  context(file: string): RuleContext | undefined {
    const reading = this.reading(file);
    return reading && this.projectOf(file).context(reading);
  }

  /** The findings of a DAG file, with the project's levels and suppressions. Some may lie in its helper modules. */
  findings(dagFile: string): readonly Finding[] {
    return this.projectOf(dagFile).analysis(dagFile).findings;
  }

  /**
   * The findings that lie in a file, whichever DAG file gave them.
   * Those that read alike are given once, and only a few for one place.
   */
  findingsIn(file: string): Finding[] {
    const isInFile = ({ span }: Finding): boolean => span.file === file;
    const others = this.projectOf(file)
      .analysesUsing(file)
      .flatMap((analysis) => analysis.findings.filter(isInFile))
      // Open users come first, and opening one must not change what its helper shows.
      .sort((a, b) => compareTexts(a.dagFile, b.dagFile));
    const inFile = [...this.findings(file).filter(isInFile), ...others];
    const distinct = distinctBy(inFile, ({ rule, span, message }) => `${rule} ${spanKey(span)} ${message}`);
    return byPlace(distinct)
      .flatMap((findings) => findings.slice(0, MAX_AT_ONE_PLACE))
      .sort(compareFindings);
  }

  /** The DAG files that import or read a file. A server knows them all once the project is indexed. */
  dependents(file: string): string[] {
    return this.projectOf(file).dependentsOf(file);
  }

  /** Why a file was not read, or not in full. */
  readingProblems(file: string): readonly Problem[] {
    return this.projectOf(file).readings.get(file).problems;
  }

  /** Those, and what went wrong in its rules and in the fixes that were asked for. */
  problems(file: string): Problem[] {
    const { findings, problems } = this.projectOf(file).analysis(file);
    return [
      ...this.readingProblems(file),
      ...problems,
      ...findings.flatMap((finding) => this.verifier.problemOf(finding) ?? []),
    ];
  }

  /** Of the projects that have been asked about. */
  configurationProblems(): Problem[] {
    return [...this.projects.values()].flatMap((project) => project.configuration.problems);
  }

  // Fixes

  /** The fixes that hold up when they are tried: the code parses, the finding goes, and no new one comes. Best first. */
  fixes(finding: Finding, limit: number = Infinity): readonly Fix[] {
    return this.verifier.fixes(finding, this.projectOf(finding.dagFile), limit);
  }

  /** The edits that add `# dagsight: ignore[rule]`: for the statement, then for the file. */
  suppressions(finding: Finding): Fix[] {
    const source = this.source(finding.span.file);
    return source ? suppressionFixes(finding, source) : [];
  }

  /** The project of a file as it would be after some edits. Nothing changes here. Use it before the next change. */
  trying(file: string, edits: readonly TextEdit[]): Trial {
    return new Trial(this.projectOf(file), edits);
  }

  // The index

  /** All DAGs of a file's project. In the background it is `undefined` until they are read. */
  project(file: string): ProjectDags | undefined {
    return this.projectOf(file).dags();
  }

  /** The same for every project in the workspace's folders, and of the files that have been asked about. */
  allProjects(): ProjectDags[] {
    return Array.from(this.everyProject(), (project) => project.dags()).filter((dags) => dags !== undefined);
  }

  /** The files that could not be read at all, in the indexed projects that use Airflow. Each might hold a DAG. */
  failedFiles(): string[] {
    return [...this.projects.values()].flatMap(({ index, readings }) => {
      const hasFailed = (file: string): boolean =>
        !readings.get(file).reading && readings.get(file).problems.length > 0;
      return index.isComplete && readings.hasAirflow ? index.files().filter(hasFailed) : [];
    });
  }

  /** The files of these files' projects that have not been read. A caller can read them and show progress. */
  unreadAround(files: readonly string[]): string[] {
    const projects = new Set(files.map((file) => this.projectOf(file)));
    return [...projects].flatMap((project) => project.index.unreadFiles());
  }

  /** Whether `indexNext` has work to do. A change, or asking for a helper's findings, can give it more. */
  get isIndexing(): boolean {
    return this.everyProject().some((project) => !project.isIdle);
  }

  get indexProgress(): Progress {
    const all = [...this.projects.values()].map((project) => project.index.progress);
    const sum = (key: "done" | "total"): number => all.reduce((count, progress) => count + progress[key], 0);
    return { done: sum("done"), total: sum("total"), hasAirflow: all.some((progress) => progress.hasAirflow) };
  }

  /** Lists one folder or reads one file, and says whether more is left. When none is, any findings may have changed. */
  indexNext(): boolean {
    this.everyProject()
      .find((project) => !project.isIdle)
      ?.step();
    return this.isIndexing;
  }

  private *everyProject(): Generator<Project, void> {
    for (const folder of this.options.folders) this.projectAt(folder.path);
    for (const project of this.projects.values()) {
      yield project;
      for (const root of project.index.nested) this.projectAt(root);
    }
  }

  private projectOf(file: string): Project {
    return this.projectAt(parentOf(file));
  }

  private projectAt(folder: string): Project {
    const root = this.roots.of(folder);
    let project = this.projects.get(root.path);
    if (project) return project;
    const { system, overlay } = this;
    const { isBackground = false, enabledRules = [] } = this.options;
    const versionOverride = (path: string): VersionSource | undefined => this.versionOverride(path);
    project = new Project(root, { system, overlay, versionOverride, isBackground, enabledRules });
    this.projects.set(root.path, project);
    return project;
  }

  private versionOverride(folder: string): VersionSource | undefined {
    const { airflowVersion, airflowVersionOutside, folders } = this.options;
    if (airflowVersion) return { version: airflowVersion, origin: "--airflow-version" };
    const around = folders.filter(({ path }) => isWithin(folder, path)).sort((a, b) => b.path.length - a.path.length);
    const version =
      around.length > 0 ? around.find((each) => each.airflowVersion)?.airflowVersion : airflowVersionOutside;
    return version ? { version, origin: "the editor's settings" } : undefined;
  }

  private update(paths: readonly string[], looksAtDisk: boolean, change?: () => void): string[] {
    const watching = [...this.projects.values()].map((project) => {
      const own = paths.filter((path) => isWithin(path, project.files.root) || isWithin(project.files.root, path));
      return { project, own, before: new Map(own.map((path) => [path, project.files.knownText(path)])) };
    });
    change?.();

    const affected: string[] = [];
    let mayReshape = paths.some(canShapeProject);
    for (const { project, own, before } of watching) {
      const { files } = project;
      const found = looksAtDisk
        ? files.refresh(own)
        : { paths: new Set(own.flatMap((path) => files.spellings(path))), trees: new Set<string>() };
      const isSame = (path: string): boolean =>
        typeof before.get(path) === "string" && before.get(path) === files.text(path);
      affected.push(
        ...project.invalidate({ ...found, paths: new Set(found.paths.values().filter((path) => !isSame(path))) }),
      );
      mayReshape ||= found.trees.size > 0;
    }
    if (mayReshape && (this.roots.isOutdated() || watching.some(({ project }) => project.isOutdated()))) {
      affected.push(...this.restart());
    }
    return [...new Set(affected)];
  }

  private restart(): string[] {
    const affected = [...this.projects.values()].flatMap((project) => project.analysedFiles());
    this.projects.clear();
    this.roots = this.newRoots();
    return affected;
  }

  private newRoots(): Roots {
    return new Roots(
      this.system,
      this.options.folders.map((folder) => folder.path),
    );
  }
}

function canShapeProject(path: string): boolean {
  return [...CONFIGURATION_NAMES, ...VERSION_CONTROL_NAMES].includes(nameOf(path)) || canNameVersion(path);
}
