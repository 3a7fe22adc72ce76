import { isAtLeast } from "../dag/version.ts";
import { Unreadable } from "../python/files.ts";
import type { VersionSource } from "./airflow-version.ts";
import type { Configuration } from "./configuration.ts";
import { airflowignoreRules, globRules, type IgnoreRules } from "./ignore-rules.ts";
import { childOf, isPythonFile, nameOf, parentOf, upwardsFrom } from "./paths.ts";
import { type Problem, unreadableProblem } from "./problem.ts";
import type { ConfinedFiles } from "./project-files.ts";
import { isRoot } from "./roots.ts";

export const IGNORE_FILE_NAMES = [".gitignore", ".airflowignore"];

/** Hidden folders hold tools' caches, copies and checkouts. */
const SKIPPED_FOLDERS = /^(\..*|__pycache__|__pypackages__|node_modules|site-packages)$/;

/** A folder that holds one of these is a virtual environment, whatever its name. */
const ENVIRONMENT_MARKERS = ["pyvenv.cfg", "conda-meta"];

export interface Walked {
  readonly files: ConfinedFiles;
  readonly configuration: Configuration;
  versionOf(folder: string): VersionSource | undefined;
}

export type Found =
  /** A folder was listed. A server can pause here. */
  | { readonly kind: "folder" }
  | { readonly kind: "file"; readonly path: string }
  /** A folder with a configuration or repository of its own, which is not entered. */
  | { readonly kind: "project"; readonly path: string }
  | { readonly kind: "problem"; readonly problem: Problem };

/** The Python files below a folder of a project, each once. The folder itself is entered even if it is ignored. */
export function* walk(project: Walked, start: string, isShallow: boolean = false): Generator<Found, void> {
  const { files } = project;
  const visited = new Set<string>();
  const links: [string, Scope][] = [];

  function* visit(path: string, outer: Scope): Generator<Found, void> {
    const real = files.realPath(path);
    if (visited.has(real)) return;
    visited.add(real);
    if (files.kind(path) === "file") return yield { kind: "file", path };

    const listing = files.listing(path);
    if (listing instanceof Unreadable)
      return yield { kind: "problem", problem: unreadableProblem(path, listing.reason) };
    if (!listing || (path !== start && ENVIRONMENT_MARKERS.some((name) => listing.has(name)))) return;
    if (path !== start && isRoot(path, files)) return yield { kind: "project", path };
    yield { kind: "folder" };

    const scope = enter(project, path, outer);
    for (const name of [...listing.keys()].sort()) {
      const entry = listing.get(name);
      if (entry === "file" && !isPythonFile(name)) continue;
      const child = childOf(path, name);
      const kind = entry === "link" ? files.kind(child) : entry;
      if (!(kind === "folder" ? !isShallow : isPythonFile(name)) || isIgnored(scope, child, kind === "folder"))
        continue;
      if (!kind)
        yield { kind: "problem", problem: unreadableProblem(child, "it is a link to nothing inside the project") };
      else if (entry === "link") links.push([child, scope]);
      else yield* visit(child, scope);
    }
  }

  const outer = scopeOf(project, start).map((layers) =>
    layers.filter((rules) => start === files.root || !rules(start, true)),
  );
  yield* visit(start, outer);
  // Links come last, so that a file goes by its own name if it can be reached by it.
  for (const [link, scope] of links) yield* visit(link, scope);
}

/** Whether a walk of the whole project passes over this file. */
export function isExcluded(project: Walked, file: string): boolean {
  const { files } = project;
  return upwardsFrom(file, files.root)
    .slice(0, -1)
    .some(
      (path) =>
        isIgnored(scopeOf(project, path), path, path !== file) ||
        ENVIRONMENT_MARKERS.some((name) => files.kind(childOf(path, name))),
    );
}

/** The rules of the configuration, of Git and of Airflow, innermost first. One cannot bring back what another ignores. */
type Scope = readonly (readonly IgnoreRules[])[];

function isIgnored(scope: Scope, path: string, isFolder: boolean): boolean {
  if (isFolder && SKIPPED_FOLDERS.test(nameOf(path))) return true;
  return scope.some((layers) => {
    for (const rules of layers) {
      const verdict = rules(path, isFolder);
      if (verdict !== undefined) return verdict;
    }
    return false;
  });
}

/** The rules that apply to a path itself. */
function scopeOf(project: Walked, path: string): Scope {
  const { root } = project.files;
  const { exclude } = project.configuration;
  const above = path === root ? [] : upwardsFrom(parentOf(path), root);
  const configured: Scope = [exclude ? [globRules(root, exclude)] : [], [], []];
  return above.reduceRight((scope, folder) => enter(project, folder, scope), configured);
}

function enter(project: Walked, folder: string, [configured = [], git = [], airflow = []]: Scope): Scope {
  const { files, configuration } = project;
  const [gitignore, airflowignore] = IGNORE_FILE_NAMES.map((name) => files.text(childOf(folder, name)));
  if (typeof gitignore === "string") git = [globRules(folder, gitignore.split(/\r?\n/)), ...git];
  if (typeof airflowignore === "string") {
    const isDagsFolder = (path: string): boolean =>
      configuration.dagsFolders?.includes(path) ?? nameOf(path) === "dags";
    const dagsFolder = upwardsFrom(folder, files.root).find(isDagsFolder) ?? folder;
    const version = project.versionOf(folder)?.version;
    const byVersion = version === undefined ? undefined : isAtLeast(version, "3") ? "glob" : "regexp";
    const syntax = configuration.airflowignoreSyntax ?? byVersion;
    airflow = [airflowignoreRules(airflowignore, { folder, dagsFolder, syntax }), ...airflow];
  }
  return [configured, git, airflow];
}
