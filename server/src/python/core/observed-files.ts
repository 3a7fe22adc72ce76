import type { ProjectFiles, Unreadable } from "../files.ts";
import type { SourceFile } from "../syntax.ts";

/** What was asked of each path: its content, what it is, or the names in it; for the last two, with the answer. */
export type Observations = Map<string, string>;

const CONTENT = "content";

/** Notes each look at the disk, so that a result can be kept until one of them would turn out otherwise. */
export class ObservedFiles implements ProjectFiles {
  readonly root: string;
  observations: Observations = new Map();
  /** How many there have been, repeats included. */
  looks = 0;
  private readonly files: ProjectFiles;

  constructor(files: ProjectFiles) {
    this.files = files;
    this.root = files.root;
  }

  kind(path: string): "file" | "folder" | undefined {
    this.looks++;
    const kind = this.files.kind(path);
    if (!this.observations.has(path)) this.observations.set(path, kind ?? "absent");
    return kind;
  }

  list(path: string): readonly string[] | undefined {
    this.looks++;
    const names = this.files.list(path);
    this.observations.set(path, listing(names));
    return names;
  }

  text(path: string): string | Unreadable | undefined {
    this.looks++;
    this.observations.set(path, CONTENT);
    return this.files.text(path);
  }

  source(path: string): SourceFile | Unreadable | undefined {
    this.looks++;
    this.observations.set(path, CONTENT);
    return this.files.source(path);
  }

  /** Takes over what was seen on another's behalf. */
  adopt(observations: Observations): void {
    for (const [path, seen] of observations) {
      if (seen === CONTENT || seen.startsWith("/") || !this.observations.has(path)) this.observations.set(path, seen);
    }
  }

  /** Whether a change at `changed`, a file or a folder, may have altered any of these. */
  isOutdated(observations: Observations, changed: string): boolean {
    for (const [path, seen] of observations) {
      if (path === changed || isBelow(path, changed)) return true;
      if (seen === CONTENT || !isBelow(changed, path)) continue;
      if (seen !== (seen.startsWith("/") ? listing(this.files.list(path)) : (this.files.kind(path) ?? "absent")))
        return true;
    }
    return false;
  }
}

function isBelow(path: string, folder: string): boolean {
  return path.length > folder.length && path[folder.length] === "/" && path.startsWith(folder);
}

function listing(names: readonly string[] | undefined): string {
  return `/${names?.join("/") ?? "/"}`;
}
