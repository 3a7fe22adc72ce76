import { remember } from "../collections/remember.ts";
import type { ProjectFiles } from "./files.ts";

/** They keep the walk short in a vast repository. It goes level by level, so the shallow folders are the ones seen. */
const MAX_DEPTH = 5;
const MAX_FOLDERS = 400;

/** A name that is no package's, or a folder of installed, built or faked code. */
const NOT_ENTERED =
  /\.|^(?:__pycache__|node_modules|site-packages|dbt_packages|venv|build|dist|logs|tests?|mocks?|stubs?)$/;

type Folders = Pick<ProjectFiles, "root" | "kind" | "list">;

/** Finds a file or folder by its name alone. The project is walked on the first question. */
export class NameIndex {
  private readonly files: Folders;
  private readonly maxDepth: number;
  private holders: Map<string, string[]> | undefined;
  private readonly answers = new Map<string | RegExp, readonly string[]>();

  constructor(files: Folders, isShallow = false) {
    this.files = files;
    this.maxDepth = isShallow ? 0 : MAX_DEPTH;
  }

  /** The files and folders with this name, or one that matches, shallowest first for each name. */
  find(name: string | RegExp): readonly string[] {
    return remember(this.answers, name, () => {
      const holders = (this.holders ??= this.walk());
      const names = typeof name === "string" ? [name] : [...holders.keys()].filter((each) => name.test(each));
      return names.flatMap((each) => holders.get(each)?.map((folder) => `${folder}/${each}`) ?? []);
    });
  }

  /** Call it when files have come or gone. Gives whether any answer so far no longer holds. */
  refresh(): boolean {
    const earlier = [...this.answers];
    this.answers.clear();
    this.holders = undefined;
    return earlier.some(([name, paths]) => this.find(name).join("\n") !== paths.join("\n"));
  }

  private walk(): Map<string, string[]> {
    const holders = new Map<string, string[]>();
    const queue = [{ folder: this.files.root, depth: 0 }];
    for (const { folder, depth } of queue) {
      for (const name of this.files.list(folder) ?? []) {
        remember(holders, name, () => []).push(folder);
        const mayEnter = depth < this.maxDepth && queue.length < MAX_FOLDERS && !NOT_ENTERED.test(name);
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
