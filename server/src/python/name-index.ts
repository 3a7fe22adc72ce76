import { remember } from "../collections/remember.ts";
import type { ProjectFiles } from "./files.ts";

/** They keep the walk short in a vast repository. It goes level by level, so the shallow folders are the ones seen. */
const MAX_DEPTH = 5;
const MAX_FOLDERS = 400;

/** A name that is no package's, or a folder of installed, built or faked code. */
const NOT_ENTERED =
  /\.|^(?:__pycache__|node_modules|site-packages|dbt_packages|venv|build|dist|logs|tests?|mocks?|stubs?)$/;

/** Finds a file or folder by its name alone. The project is walked once, on the first question. */
export class NameIndex {
  private readonly files: ProjectFiles;
  private holders: Map<string, string[]> | undefined;

  constructor(files: ProjectFiles) {
    this.files = files;
  }

  /** The folders that have an entry of this name, shallowest first. */
  foldersWith(name: string): readonly string[] {
    return (this.holders ??= this.walk()).get(name) ?? [];
  }

  pathsMatching(pattern: RegExp): string[] {
    const names = [...(this.holders ??= this.walk()).keys()].filter((name) => pattern.test(name));
    return names.flatMap((name) => this.foldersWith(name).map((folder) => `${folder}/${name}`));
  }

  private walk(): Map<string, string[]> {
    const holders = new Map<string, string[]>();
    const queue = [{ folder: this.files.root, depth: 0 }];
    for (const { folder, depth } of queue) {
      for (const name of this.files.list(folder) ?? []) {
        remember(holders, name, () => []).push(folder);
        const mayEnter = depth < MAX_DEPTH && queue.length < MAX_FOLDERS && !NOT_ENTERED.test(name);
        if (mayEnter && this.files.kind(`${folder}/${name}`) === "folder")
          queue.push({ folder: `${folder}/${name}`, depth: depth + 1 });
      }
    }
    return holders;
  }
}

/** Those of `paths` that share the most folders with `file`. */
export function nearestTo(file: string, paths: readonly string[]): string[] {
  const own = file.split("/");
  const shared = paths.map((path) => [...path.split("/"), "/"].findIndex((part, index) => part !== own[index]));
  const most = Math.max(...shared);
  return paths.filter((_, index) => shared[index] === most);
}
