import { posix } from "node:path";
import { foldersAbove, type ProjectFiles } from "../files.ts";
import { nearestTo } from "../name-index.ts";
import type { Runtime } from "./runtime.ts";

// Where in the project an import leads. A repository does not say how it is deployed, so past `sys.path` the search
// goes on by what is likely, in the order that docs/reading.md gives.

export interface Place {
  /** The module's file, or the folders of a package without one. */
  readonly path: string;
  /** Where a package's submodules are. */
  readonly folders: readonly string[];
}

/** `from name.inner import wanted`, with `/` between the parts of `inner`. */
interface Request {
  readonly name: string;
  readonly inner: string;
  readonly wanted: string | undefined;
}

export const MODULE_ENDINGS = [".py", "/__init__.py"];
const TOP_LEVEL_IMPORT = /^[ \t]*(?:from|import) (\w+)/gm;
const DEFINITION = /^(?:(?:def|class) (\w+)|(\w+) *[:=])/gm;

/** The module or package `name` in the first of these folders that has it. `inner` must be found inside a package. */
export function locateIn(files: ProjectFiles, folders: readonly string[], name: string, inner = ""): Place | undefined {
  const packages: string[] = [];
  for (const folder of folders) {
    const path = `${folder}/${name}`;
    if (files.kind(path) === "folder") packages.push(path);
    const isShadowed = inner !== "" || packages.some((other) => files.kind(`${other}/__init__.py`));
    if (!isShadowed && files.kind(`${path}.py`) === "file") return { path: `${path}.py`, folders: [] };
  }
  return packages.length > 0 ? packageIn(files, packages) : undefined;
}

export function packageIn(files: ProjectFiles, folders: readonly string[]): Place {
  const start = folders.map((folder) => `${folder}/__init__.py`).find((path) => files.kind(path) === "file");
  return { path: start ?? folders.join("\n"), folders };
}

/** The first part of an absolute import. `wanted` is a name about to be imported from the last. */
export function locateTopLevel(
  py: Runtime,
  name: string,
  rest: readonly string[],
  wanted: string | undefined,
): Place | undefined {
  const { files } = py;
  const inner = rest.join("/");
  const request = { name, inner, wanted };
  const standing = py.host.standingOf(name);
  if (standing === "installed") return besideInstalled(py, request);
  const roots = py.importer.roots();
  const usual = standing ? roots.filter((root) => !usesLibrary(files, root, name)) : roots;
  const isOwn = (folder: string): boolean => serves(files, folder, request);
  const found = locateIn(files, withOwnFolder(py, usual, request), name, inner);
  // A bare folder, such as `config/`, loses to a module of its name anywhere on the path.
  if (found && (found.path.endsWith(".py") || usual.some(isOwn))) return found;
  const above = foldersAbove(py.site.file, files.root);
  const nearby = locateIn(files, standing || found ? above.filter(isOwn) : above, name, inner);
  if (nearby || standing) return nearby ?? found;
  return locateIn(files, farFolders(py, request), name, inner) ?? found ?? renamed(py, above, request);
}

/** Installed libraries come first on the path. Only a module that they can hardly have is looked for in the project. */
function besideInstalled({ files, importer, host }: Runtime, { name, inner, wanted }: Request): Place | undefined {
  if (inner === "") return undefined;
  const folders = importer
    .roots()
    .map((root) => `${root}/${name}`)
    .filter((path) => files.kind(path));
  const isOwn =
    folders.some((folder) => holds(files, folder, inner)) &&
    host.external([name, ...inner.split("/"), wanted].join(".")) === undefined;
  return isOwn ? packageIn(files, folders) : undefined;
}

/** Where no folder is known to be the dags folder, one above the importing file may be, and so come first. */
function withOwnFolder(py: Runtime, roots: readonly string[], request: Request): readonly string[] {
  const { files, site, surroundings } = py;
  const { name } = request;
  if (!surroundings.isRootGuessed) return roots;
  const isOther = (folder: string): boolean => !roots.includes(folder) && `${folder}/${name}.py` !== site.file;
  const near = foldersAbove(site.file, files.root).find(
    (folder) => isOther(folder) && holds(files, folder, name) && serves(files, folder, request),
  );
  const rival = near && roots.find((root) => serves(files, root, request));
  if (!near || (rival && !surroundings.searchPath.includes(rival))) return roots;
  if (rival) py.host.lost(py.cause("outside", `which of the project's modules named \`${name}\` is imported`));
  return [near];
}

/** An image may install any folder of the project. That is the answer only if one, or one nearest, has what is asked. */
function farFolders({ files, site }: Runtime, request: Request): string[] {
  const { name, inner, wanted } = request;
  const isOwn = (folder: string): boolean =>
    [...MODULE_ENDINGS, `/${wanted}.py`].some((end) => files.kind(posix.join(folder, name, inner) + end)) &&
    // Inside a package, a lone module is more often named after a library than imported as one.
    (inner !== "" || (wanted ?? "*") !== "*" || !files.kind(`${folder}/__init__.py`)) &&
    serves(files, folder, request);
  const folders = [name, `${name}.py`].flatMap((entry) => files.index.find(entry).map(posix.dirname));
  const nearest = nearestTo(site.file, [...new Set(folders)].filter(isOwn));
  return nearest.length === 1 ? nearest : [];
}

/** A deployment can mount a folder above the file under a name that it does not have here. */
function renamed(py: Runtime, above: readonly string[], { inner, wanted }: Request): Place | undefined {
  const { files } = py;
  const hasModule = (folder: string): boolean =>
    offers(files, folder, inner, wanted) && (inner !== "" || !isCoincidence(py, folder, wanted));
  const hasName = (folder: string): boolean =>
    inner === "" && names(files, `${folder}/__init__.py`, DEFINITION, wanted);
  const folder = above.findLast(hasModule) ?? above.findLast(hasName);
  return folder === undefined ? undefined : packageIn(files, [folder]);
}

/**
 * In `from library import tasks`, one common word is all that points at a folder. It is not enough where `tasks` is
 * a bare folder, which has nothing to give, or where the file calls that package by its own name.
 */
function isCoincidence({ files, site }: Runtime, folder: string, wanted: string | undefined): boolean {
  if (!MODULE_ENDINGS.some((end) => files.kind(`${folder}/${wanted}${end}`))) return true;
  return names(files, site.file, TOP_LEVEL_IMPORT, posix.basename(folder));
}

/** Whether the import would work with this folder on the path. */
function serves(files: ProjectFiles, folder: string, { name, inner, wanted }: Request): boolean {
  return !usesLibrary(files, folder, name) && offers(files, folder, posix.join(name, inner), wanted);
}

/** A file such as `kafka.py` that imports the library of its name is not what others mean by that name. */
function usesLibrary(files: ProjectFiles, folder: string, name: string): boolean {
  return names(files, `${folder}/${name}.py`, TOP_LEVEL_IMPORT, name);
}

/** Whether some match of the pattern in the file captures the name. */
function names(files: ProjectFiles, file: string, pattern: RegExp, name: string | undefined): boolean {
  const text = files.text(file);
  return typeof text === "string" && text.matchAll(pattern).some((match) => (match[1] ?? match[2]) === name);
}

/** Whether a folder, taken as a package, has what an import asks of it. */
function offers(files: ProjectFiles, folder: string, inner: string, wanted: string | undefined): boolean {
  if (wanted === undefined || wanted === "*") return holds(files, folder, inner);
  if (holds(files, folder, posix.join(inner, wanted))) return true;
  const texts = inner === "" ? [] : MODULE_ENDINGS.map((end) => files.text(`${folder}/${inner}${end}`));
  return texts.some((text) => typeof text === "string" && (text.includes(wanted) || text.includes("import *")));
}

function holds(files: ProjectFiles, folder: string, inner: string): boolean {
  return (
    inner !== "" && (files.kind(`${folder}/${inner}.py`) === "file" || files.kind(`${folder}/${inner}`) === "folder")
  );
}
