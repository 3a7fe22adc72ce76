import { posix } from "node:path";
import type { Reading } from "../dag/model.ts";
import { type AirflowVersion, DEFAULT_VERSIONS } from "../dag/version.ts";
import { payloadOf } from "../python/core/conversions.ts";
import { ObservedFiles } from "../python/core/observed-files.ts";
import { Runtime, type Surroundings } from "../python/core/runtime.ts";
import { guessOf, type Module } from "../python/core/values.ts";
import type { ProjectFiles } from "../python/files.ts";
import { LIBRARY } from "../python/library.ts";
import { UNKNOWN_PART } from "../text/unknown-part.ts";
import { Authoring } from "./authoring.ts";
import { DagDraft } from "./drafts.ts";
import { AirflowHost } from "./host.ts";
import { layoutOf, localPath } from "./layout.ts";
import { shapeOf, toDags } from "./to-dag.ts";

export interface ReaderSettings {
  readonly variables?: Readonly<Record<string, unknown>>;
  readonly environment?: Readonly<Record<string, string>>;
  /** Absolute, as are `dagsFolders`. */
  readonly importRoots?: readonly string[];
  readonly dagsFolders?: readonly string[];
  /** Libraries that make no tasks, beyond one for each of their operators. */
  readonly inertLibraries?: readonly string[];
}

/** Spellings that Airflow 2 does not have. */
const AIRFLOW_3_SIGNS = /airflow\.sdk|airflow\.providers\.standard|all_done_min_one_success/i;

/** Airflow's own test of whether a file is worth importing. */
export function mightDefineDag(text: string): boolean {
  return /airflow/i.test(text) && /dag|asset/i.test(text);
}

/** Reads the DAG files of one project. It keeps the helper modules that they share, but no result. */
export class DagReader {
  private readonly files: ProjectFiles;
  private readonly settings: ReaderSettings;
  private readonly py: Runtime;

  constructor(files: ProjectFiles, settings: ReaderSettings = {}) {
    this.files = files;
    this.settings = settings;
    this.py = new Runtime(files, LIBRARY);
  }

  /** Without a version, it is judged from the file's own spellings. */
  read(file: string, version: AirflowVersion = this.guessVersion(file)): Reading {
    const { reading, order } = this.evaluate(file, false, (authoring, drafts) => {
      // Taken before the bodies of tasks are run, in which order has no bearing on the graph.
      const cause = drafts.length > 0 ? this.py.importer.unordered : undefined;
      const order = cause && { cause, shapes: shapesOf(drafts) };
      return { order, reading: toReading(authoring, drafts, file, version) };
    });
    if (!order) return reading;
    const { cause, shapes } = order;
    const reversed = this.evaluate(file, true, (_, drafts) => shapesOf(drafts));
    const gap = { affects: "anything", taskIds: [], span: cause.span, cause } as const;
    const dags = reading.dags.map((dag) =>
      reversed.get(dag.id) === shapes.get(dag.id) ? dag : { ...dag, gaps: [...dag.gaps, gap] },
    );
    return { ...reading, dags };
  }

  /** The text of a file has changed. When files come or go, take a new reader. */
  forget(path: string): void {
    this.py.importer.forget(path);
  }

  private guessVersion(file: string): AirflowVersion {
    const text = this.files.text(file);
    return DEFAULT_VERSIONS[typeof text === "string" && AIRFLOW_3_SIGNS.test(text) ? 3 : 2];
  }

  private evaluate<T>(
    file: string,
    reversesOrder: boolean,
    inspect: (authoring: Authoring, found: DagDraft[]) => T,
  ): T {
    const { py } = this;
    const { variables = {}, environment = {}, importRoots = [], dagsFolders = [], inertLibraries = [] } = this.settings;
    const looked = new ObservedFiles(this.files);
    const layout = layoutOf(file, looked, dagsFolders, importRoots);
    const authoring = new Authoring(py, layout, new Map(Object.entries(variables)));
    const surroundings: Surroundings = {
      searchPath: layout.searchPath,
      isRootGuessed: layout.isGuessed && importRoots.length === 0,
      workingFolder: layout.home,
      environment: new Map(
        Object.entries({ AIRFLOW_HOME: layout.home, AIRFLOW__CORE__DAGS_FOLDER: layout.dagsFolder, ...environment }),
      ),
      localPath: (path) => (layout.searchPath.includes(path) ? path : localPath(path, layout, py.files)),
      reversesOrder,
    };
    // Airflow puts a hash of the path into the module's name.
    const name = `unusual_prefix_${UNKNOWN_PART}_${posix.basename(file, ".py")}`;
    return py.run(file, name, new AirflowHost(authoring, inertLibraries), surroundings, (module) => {
      py.files.adopt(looked.observations);
      return inspect(authoring, foundDags(authoring, module));
    });
  }
}

function toReading(authoring: Authoring, drafts: readonly DagDraft[], file: string, version: AirflowVersion): Reading {
  const dags = toDags(authoring, drafts, file, version);
  return {
    file,
    version,
    dags,
    faults: [...authoring.faults.values()],
    gaps: [...authoring.fileGaps.values()],
    dagsFolder: authoring.layout.dagsFolder,
    dependencies: [...authoring.py.files.observations],
  };
}

/** Those that Airflow collects: held by a global, or registered by `with` or `@dag`. */
function foundDags({ dags }: Authoring, module: Module): DagDraft[] {
  const held = new Set(module.attributes.values.values().map((value) => payloadOf(guessOf(value), DagDraft)));
  const found = new Map<string, DagDraft>();
  for (const dag of dags.filter((draft) => draft.isRegistered || held.has(draft))) {
    const earlier = found.get(dag.id);
    const isAlternative = dag.conditions.some((condition) => condition.arm === 1);
    if (!earlier || (held.has(dag) && !isAlternative)) found.set(dag.id, dag);
  }
  return [...found.values()];
}

function shapesOf(drafts: readonly DagDraft[]): Map<string, string> {
  return new Map(drafts.map((draft) => [draft.id, shapeOf(draft)]));
}
