import { isDeepStrictEqual } from "node:util";
import { Recent } from "../collections/recent.ts";
import { remember } from "../collections/remember.ts";
import type { Reading } from "../dag/model.ts";
import type { AirflowVersion } from "../dag/version.ts";
import { Unreadable } from "../python/files.ts";
import type { SourceFile } from "../python/syntax.ts";
import { RULES } from "../rules/index.ts";
import type { ProjectDags, RuleContext } from "../rules/rule.ts";
import type { TextEdit } from "../text/span.ts";
import { versionIn, type VersionSource } from "./airflow-version.ts";
import { type Analysis, analyse, NO_ANALYSIS } from "./analysis.ts";
import { type Configuration, configurationIn, type Level, readConfiguration } from "./configuration.ts";
import type { FileSystem } from "./file-system.ts";
import { Inquiry } from "./inquiry.ts";
import { OnDemand } from "./on-demand.ts";
import { nameOf, parentOf, relativeTo } from "./paths.ts";
import { internalProblem } from "./problem.ts";
import { withOutsider } from "./project-dags.ts";
import { ConfinedFiles, type Overlay, type Refreshed } from "./project-files.ts";
import { ProjectIndex } from "./project-index.ts";
import { Readings } from "./readings.ts";
import type { Root } from "./roots.ts";
import { Trial } from "./trial.ts";
import { IGNORE_FILE_NAMES, walk, type Walked } from "./walk.ts";

/** How much a server reads or checks of closed files on the spot, in `weightOf`'s units. More waits for the background. */
const MAX_WEIGHT_AT_ONCE = 64;

const MAX_TRIALS = 8;

export interface ProjectHost {
  readonly system: FileSystem;
  readonly overlay: Overlay;
  readonly isBackground: boolean;
  readonly enabledRules: readonly string[];
  /** The Airflow version from a flag or an editor's setting. */
  versionOverride(folder: string): VersionSource | undefined;
}

/** The files below one root: their configuration, readings, findings and index. */
export class Project implements Walked {
  readonly files: ConfinedFiles;
  readonly configuration: Configuration;
  readonly readings: Readings;
  readonly index: ProjectIndex;
  private readonly host: ProjectHost;
  private versions = new Map<string, VersionSource | undefined>();
  private readonly analyses = new Map<string, Analysis>();
  /** For each file whose rules asked about the project's other DAGs: what they learnt. */
  private readonly inquiries = new Map<string, Inquiry>();
  /** The helpers in which each file's findings lay when it was last checked. */
  private readonly reportedIn = new Map<string, ReadonlySet<string>>();
  /** The files whose findings the background still owes. */
  private readonly owed = new Set<string>();
  private onDemand: OnDemand | undefined;
  private trials = new Recent<Trial>(MAX_TRIALS);

  constructor(root: Root, host: ProjectHost) {
    this.host = host;
    this.files = new ConfinedFiles(root.path, host.system, host.overlay, root.isLone);
    this.configuration = this.loadConfiguration();
    this.readings = new Readings(this);
    this.index = new ProjectIndex(this.readings, () => walk(this, root.path, root.isLone));
  }

  get isIdle(): boolean {
    return this.index.isComplete && this.owed.size === 0;
  }

  /** The nearest manifest decides, as one repository can hold deployments of several versions. */
  versionOf(folder: string): VersionSource | undefined {
    const { file, airflowVersion } = this.configuration;
    return (
      this.host.versionOverride(folder) ?? this.configuredVersion(file, airflowVersion) ?? this.detectVersion(folder)
    );
  }

  source(file: string): SourceFile | undefined {
    const source = this.files.source(file);
    return source instanceof Unreadable ? undefined : source;
  }

  /** The project's DAGs. A server gets `undefined` rather than wait for many files. */
  dags(): ProjectDags | undefined {
    if (this.index.isComplete) return this.index.snapshot();
    if (!this.host.isBackground) return (this.onDemand ??= new OnDemand(this));
    if (this.index.wasComplete) {
      const unread = this.index.unreadFiles();
      if (unread.reduce((sum, file) => sum + this.weightOf(file), 0) <= MAX_WEIGHT_AT_ONCE) this.index.finish();
    }
    return this.index.snapshot();
  }

  context(reading: Reading, dags: () => ProjectDags | undefined = () => this.dags()): RuleContext {
    let view: ProjectDags | undefined;
    const project = (): ProjectDags | undefined => {
      const all = dags();
      return all && !this.index.has(reading.file) ? (view ??= withOutsider(all, reading)) : all;
    };
    return { reading, source: (file) => this.source(file), project };
  }

  analysis(file: string): Analysis {
    const known = this.analyses.get(file);
    if (known && (this.inquiries.get(file)?.holds() ?? true)) return known;
    this.inquiries.delete(file);
    const { reading } = this.readings.get(file);
    if (!reading) return NO_ANALYSIS;
    const dags = (): ProjectDags | undefined =>
      remember(this.inquiries, file, () => new Inquiry(() => this.dags())).view;
    const analysis = this.analyse(this.context(reading, dags));
    this.analyses.set(file, analysis);
    const helpers = new Set(analysis.findings.map(({ span }) => span.file).filter((other) => other !== file));
    if (helpers.size > 0) this.reportedIn.set(file, helpers);
    else this.reportedIn.delete(file);
    return analysis;
  }

  analyse(context: RuleContext): Analysis {
    try {
      return analyse(context, (rule) => this.levelOf(rule));
    } catch (error) {
      return { ...NO_ANALYSIS, problems: [internalProblem(context.reading.file, "checking it", error)] };
    }
  }

  /** One fault in a helper is a finding of each of its users, and they all offer the same edits. */
  trial(edits: readonly TextEdit[]): Trial {
    return this.trials.get(JSON.stringify([this.index.isComplete, edits]), () => new Trial(this, edits));
  }

  /** The DAG files that use a file, the open ones first. Ignored files count only while they are open. */
  dependentsOf(path: string): string[] {
    const dags = this.dags();
    if (dags instanceof OnDemand) dags.readUsersOf(path);
    const isOpen = (file: string): boolean => this.host.overlay.buffers.has(file);
    const dependents = this.readings.dependentsOf(path).filter((file) => this.index.has(file) || isOpen(file));
    return dependents.sort().sort((a, b) => Number(isOpen(b)) - Number(isOpen(a)));
  }

  /** The analyses of a helper's users. A server does a few now, and leaves the rest to `step`. */
  analysesUsing(path: string): Analysis[] {
    let budget = this.host.isBackground ? MAX_WEIGHT_AT_ONCE : Infinity;
    const users = this.dependentsOf(path);
    // A user that reported in the helper is checked whatever it costs, or those findings would blink with each keystroke.
    const reporter = users.find((file) => this.reportedIn.get(file)?.has(path));
    return users.flatMap((file) => {
      if (this.analyses.has(file) || file === reporter || (budget -= this.weightOf(file)) >= 0)
        return this.analysis(file);
      this.owed.add(file);
      return [];
    });
  }

  /** Does one file's or folder's worth of background work. */
  step(): void {
    if (!this.index.isComplete) return this.index.step();
    for (const file of this.owed) {
      this.owed.delete(file);
      return void this.analysis(file);
    }
  }

  /** Forgets what rests on changed paths, and gives the files whose findings may differ now. */
  invalidate(changes: Refreshed): string[] {
    this.trials = new Recent(MAX_TRIALS);
    this.onDemand = undefined;
    const outdated = this.readings.invalidate(changes);
    const hasNewMembers =
      changes.trees.size > 0 || changes.paths.values().some((path) => IGNORE_FILE_NAMES.includes(nameOf(path)));
    if (hasNewMembers) this.index.searchAgain();
    const askers = this.index.markOutdated(outdated) || hasNewMembers ? [...this.inquiries.keys()] : [];
    for (const asker of askers) this.inquiries.get(asker)?.noteChange();
    for (const file of outdated) {
      this.analyses.delete(file);
      this.inquiries.delete(file);
    }
    return [...outdated, ...askers];
  }

  /** Whether the configuration or an Airflow version is no longer what all results rest on. */
  isOutdated(): boolean {
    const before = this.versions;
    this.versions = new Map();
    if (before.entries().some(([folder, source]) => !isDeepStrictEqual(source, this.detectVersion(folder))))
      return true;
    return !isDeepStrictEqual(this.configuration, this.loadConfiguration());
  }

  /** The files whose findings have been asked for, and are still true. */
  analysedFiles(): string[] {
    return [...this.analyses.keys()];
  }

  /** About what reading a closed file again costs: a share for the file, and one for each task that it had. */
  private weightOf(file: string): number {
    return this.host.overlay.buffers.has(file) ? 0 : 4 + this.readings.lastTaskCount(file);
  }

  private levelOf(rule: string): Level | undefined {
    const level = this.configuration.levels?.get(rule);
    return level === "off" && this.host.enabledRules.includes(rule) ? undefined : level;
  }

  private configuredVersion(file?: string, version?: AirflowVersion): VersionSource | undefined {
    return file && version ? { version, file, origin: relativeTo(this.files.root, file) } : undefined;
  }

  private detectVersion(folder: string): VersionSource | undefined {
    if (!this.versions.has(folder)) {
      const own = versionIn(folder, this.files);
      this.versions.set(folder, own ?? (folder === this.files.root ? undefined : this.detectVersion(parentOf(folder))));
    }
    return this.versions.get(folder);
  }

  private loadConfiguration(): Configuration {
    const found = configurationIn(this.files.root, this.files);
    const context = {
      ruleIds: RULES.map((rule) => rule.id),
      isFolder: (path: string) => this.files.kind(path) === "folder",
    };
    return found ? readConfiguration(found, context) : { problems: [] };
  }
}
