import { remember } from "../collections/remember.ts";
import { configurationIn, type Probe } from "./configuration.ts";
import type { FileSystem } from "./file-system.ts";
import { childOf, isPythonFile, isWithin, nameOf, parentOf, upwardsFrom } from "./paths.ts";
import { Unreadable } from "../python/files.ts";

export interface Root {
  readonly path: string;
  /** Nothing marks a project around the file. Its folder could be a home folder, so subfolders are not searched. */
  readonly isLone: boolean;
}

export const VERSION_CONTROL_NAMES = [".git", ".hg", ".jj"];

/** What the top of an Airflow project holds, and a folder of separate projects does not. */
const PROJECT_SIGNS =
  /^(dags|plugins|include|airflow\.cfg|pyproject\.toml|Pipfile|Dockerfile|requirements.*|.*compose\.ya?ml)$/;

/** Whether a folder has a configuration or a repository of its own. A submodule is part of the project around it. */
export function isRoot(folder: string, probe: Probe): boolean {
  const isRepository = VERSION_CONTROL_NAMES.some((name) => {
    const marker = childOf(folder, name);
    const kind = probe.kind(marker);
    const pointer = kind === "file" ? probe.text(marker) : undefined;
    return typeof pointer === "string" ? !pointer.includes(".git/modules/") : kind !== undefined;
  });
  return isRepository || configurationIn(folder, probe) !== undefined;
}

/** Decides which project a folder belongs to. */
export class Roots {
  private readonly system: FileSystem;
  private readonly probe: Probe;
  private readonly folders: readonly string[];
  private readonly known = new Map<string, Root>();

  /** `folders` are where the user stands: editor folders, the working directory, folders given as arguments. */
  constructor(system: FileSystem, folders: readonly string[]) {
    this.system = system;
    this.probe = { kind: (path) => system.kind(path), text: (path) => system.read(path) };
    this.folders = folders.toSorted((a, b) => b.length - a.length);
  }

  of(folder: string): Root {
    return remember(this.known, folder, () => this.find(folder));
  }

  /** Whether some folder now belongs to another project than it did. */
  isOutdated(): boolean {
    const fresh = new Roots(this.system, this.folders);
    return this.known.entries().some(([folder, root]) => fresh.of(folder).path !== root.path);
  }

  private find(folder: string): Root {
    if (isRoot(folder, this.probe)) return { path: folder, isLone: false };
    if (this.folders.some((top) => top !== folder && isWithin(folder, top)) && !this.folders.includes(folder)) {
      const outer = this.of(parentOf(folder));
      return this.leaves(folder, outer.path) ? { path: folder, isLone: false } : outer;
    }
    const enclosing = this.enclosingProject(folder);
    const path = enclosing !== undefined && this.leaves(folder, enclosing) ? undefined : enclosing;
    return { path: path ?? folder, isLone: path === undefined && !this.folders.includes(folder) };
  }

  /**
   * The user stands in `folder`, but its project can begin further up. Being in one repository is not enough for that:
   * a folder of examples or of checkouts holds projects that have nothing to do with each other.
   */
  private enclosingProject(folder: string): string | undefined {
    const above = upwardsFrom(folder).slice(1);
    const marked = above.find((candidate) => isRoot(candidate, this.probe));
    if (marked !== undefined && configurationIn(marked, this.probe)) return marked;

    const top = marked ?? above.findLast((candidate) => this.folders.includes(candidate));
    if (top !== undefined) {
      const isPackage = this.system.kind(childOf(folder, "__init__.py")) === "file";
      const isSign = (name: string): boolean => PROJECT_SIGNS.test(name) || isPythonFile(name);
      if (isPackage || upwardsFrom(parentOf(folder), top).some((step) => this.names(step).some(isSign))) return top;
    }

    const dags = [folder, ...above].find((candidate) => nameOf(candidate) === "dags");
    if (dags === undefined) return undefined;
    return this.names(parentOf(dags)).some((name) => name !== "dags" && PROJECT_SIGNS.test(name))
      ? parentOf(dags)
      : dags;
  }

  /** A link that leads out of a project is no part of it, but the user can still name or open what lies behind it. */
  private leaves(folder: string, root: string): boolean {
    const [real, realRoot] = [this.system.realPath(folder), this.system.realPath(root)];
    return real !== undefined && realRoot !== undefined && !isWithin(real, realRoot);
  }

  private names(folder: string): string[] {
    const listing = this.system.list(folder);
    return !listing || listing instanceof Unreadable ? [] : [...listing.keys()];
  }
}
