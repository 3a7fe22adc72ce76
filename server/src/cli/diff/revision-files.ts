import type { Unreadable } from "../../python/files.ts";
import { disk } from "../../workspace/disk.ts";
import { decode, type EntryKind, type FileSystem, MAX_FILE_BYTES, TOO_LARGE } from "../../workspace/file-system.ts";
import {
  childOf,
  isPythonFile,
  isWithin,
  isWithinAny,
  nameOf,
  parentOf,
  toPath,
  upwardsFrom,
} from "../../workspace/paths.ts";
import { type Commit, listTree, readObjects, type TreeEntry } from "./git.ts";

/** Starting Git costs as much as reading hundreds of files, so Python files are fetched with those that follow them. */
const BATCH_FILES = 500;
const MAX_BATCHED_BYTES = 256 * 1024;

/** As many as Linux follows. */
const MAX_LINKS = 40;

/** The disk as it would be with a commit checked out. Submodules, and all outside the work tree, are as they are now. */
export class RevisionFiles implements FileSystem {
  private readonly commit: Commit;
  private readonly entries = new Map<string, TreeEntry>();
  private readonly folders = new Map<string, Map<string, EntryKind>>();
  private readonly fromDisk = new Set<string>();
  private readonly texts = new Map<string, string | Unreadable>();

  constructor(commit: Commit) {
    this.commit = commit;
    const marker = { name: ".git", kind: "submodule", object: "", size: 0 } as const;
    for (const entry of [marker, ...listTree(commit)]) {
      const file = childOf(commit.top, entry.name);
      if (entry.kind === "submodule") this.fromDisk.add(file);
      else this.entries.set(file, entry);
      for (const path of upwardsFrom(file, commit.top).slice(0, -1)) {
        const kind = path !== file || entry.kind === "submodule" ? "folder" : entry.kind;
        this.folders.set(parentOf(path), (this.folders.get(parentOf(path)) ?? new Map()).set(nameOf(path), kind));
      }
    }
  }

  kind(path: string): "file" | "folder" | undefined {
    const real = this.follow(path);
    if (real === undefined || this.isOnDisk(real)) return real === undefined ? undefined : disk.kind(real);
    return this.folders.has(real) ? "folder" : this.entries.has(real) ? "file" : undefined;
  }

  list(path: string): ReadonlyMap<string, EntryKind> | Unreadable | undefined {
    const real = this.follow(path);
    if (real === undefined) return undefined;
    return this.isOnDisk(real) ? disk.list(real) : this.folders.get(real);
  }

  read(path: string): string | Unreadable | undefined {
    const real = this.follow(path);
    if (real === undefined) return undefined;
    return this.isOnDisk(real) ? disk.read(real) : this.content(real);
  }

  realPath(path: string): string | undefined {
    return this.kind(path) && this.follow(path);
  }

  private isOnDisk(path: string): boolean {
    return !isWithin(path, this.commit.top) || isWithinAny(path, this.fromDisk);
  }

  private follow(path: string, depth: number = 0): string | undefined {
    const link = upwardsFrom(path, this.commit.top).findLast((step) => this.entries.get(step)?.kind === "link");
    if (link === undefined) return path;
    const target = this.content(link);
    if (typeof target !== "string" || depth >= MAX_LINKS) return undefined;
    return this.follow(toPath(target, parentOf(link)) + path.slice(link.length), depth + 1);
  }

  private content(path: string): string | Unreadable | undefined {
    const entry = this.entries.get(path);
    if (!entry || entry.size > MAX_FILE_BYTES) return entry && TOO_LARGE;
    if (!this.texts.has(path)) {
      const isNext = ([other, { size }]: [string, TreeEntry]): boolean =>
        other > path && isPythonFile(other) && size <= MAX_BATCHED_BYTES && !this.texts.has(other);
      const batch = [[path, entry] as const, ...this.entries.entries().filter(isNext).take(BATCH_FILES)];
      const contents = readObjects(
        this.commit,
        batch.map(([, each]) => each),
      );
      for (const [index, [file]] of batch.entries()) this.texts.set(file, decode(contents[index]!));
    }
    return this.texts.get(path);
  }
}
