import { foldersAbove, type ProjectFiles } from "../python/files.ts";
import { isAbsolute, joinPaths, normalise } from "../python/stdlib/system/disk.ts";

/** How a DAG file would be deployed. */
export interface Layout {
  readonly dagsFolder: string;
  /** No folder is named or configured as the dags folder, so the root stands in. */
  readonly isGuessed: boolean;
  /** `AIRFLOW_HOME`. */
  readonly home: string;
  readonly searchPath: readonly string[];
}

/** Where container images and managed services put the folder that holds `dags`. */
const USUAL_HOMES =
  /^(\/opt\/airflow|\/usr\/local\/airflow|\/home\/airflow\/gcs|(~|\/root|\/home\/[^/]+)\/airflow)(?=\/|$)/;

/** The usual name, and failing that such as `DAGs` or `airflow_dags`. */
const DAGS_FOLDER_NAMES = [/\/dags$/, /[/_-]dags$/i];

/** What Airflow, or the usual image, puts on the path besides the dags folder. */
const BESIDE_DAGS = ["config", "plugins", "", "include", "src"];

export function layoutOf(
  file: string,
  files: ProjectFiles,
  dagsFolders: readonly string[],
  importRoots: readonly string[],
): Layout {
  const { root } = files;
  const above = foldersAbove(file, root);
  const spelling = DAGS_FOLDER_NAMES.find((name) => above.some((folder) => folder !== root && name.test(folder)));
  const isNamed = (folder: string): boolean => folder !== root && spelling?.test(folder) === true;
  const named = above.filter((folder) => (dagsFolders.length > 0 ? dagsFolders.includes(folder) : isNamed(folder)));
  const dagsFolder = named.at(-1) ?? root;
  const home = above[above.indexOf(dagsFolder) + 1] ?? root;
  const within = (folders: readonly string[], names: readonly string[]): string[] =>
    folders.flatMap((folder) => names.map((name) => normalise(joinPaths([folder, name]))));
  const beside = [...within([home, root], [...BESIDE_DAGS, "dags"]), ...within(above, ["plugins", "src"])];
  const usual = [...new Set([dagsFolder, ...importRoots, ...named, ...beside])];
  const searchPath = usual.filter((folder) => folder === root || files.kind(folder) === "folder");
  return { dagsFolder, isGuessed: named.length === 0, home, searchPath };
}

/** Where a path that the code names is in the project. If it is nowhere, the path itself. */
export function localPath(path: string, { dagsFolder, home }: Layout, files: ProjectFiles): string {
  const isRooted = isAbsolute(path) || path.startsWith("~");
  const full = normalise(isRooted ? path : joinPaths([home, path]));
  if (`${full}/`.startsWith(`${files.root}/`) && (isRooted || files.kind(full))) return full;
  const inHome = isRooted && !USUAL_HOMES.test(full) ? [] : [isRooted ? full.replace(USUAL_HOMES, home) : full];
  // Below `dags`, a sync tool may add a level or two, such as `repo` or the repository's own name.
  const below = /(?:^|\/)dags(\/.*|$)/
    .exec(isRooted ? full : path)?.[1]
    ?.split("/")
    .filter(Boolean);
  const inDags = [0, 1, 2].flatMap((skipped) =>
    below && (skipped === 0 || skipped < below.length)
      ? [dagsFolder, files.root].map((base) => [base, ...below.slice(skipped)].join("/"))
      : [],
  );
  return [...inHome, ...inDags].find((candidate) => files.kind(candidate)) ?? inHome[0] ?? full;
}
