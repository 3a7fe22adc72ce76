import type { Unreadable } from "../python/files.ts";
import type { EntryKind, FileSystem } from "./file-system.ts";
import { nameOf, parentOf, upwardsFrom } from "./paths.ts";

/** Files in memory, without links. A folder exists while it holds a file. */
export class MemoryFileSystem implements FileSystem {
  private readonly files = new Map<string, string | Unreadable>();
  private readonly folders = new Map<string, Map<string, EntryKind>>();

  write(file: string, content: string | Unreadable): void {
    this.files.set(file, typeof content === "string" ? content.replace(/^\uFEFF/, "") : content);
    for (const path of upwardsFrom(file).slice(0, -1)) {
      const entries = this.folders.get(parentOf(path)) ?? new Map<string, EntryKind>();
      this.folders.set(parentOf(path), entries.set(nameOf(path), path === file ? "file" : "folder"));
    }
  }

  remove(file: string): void {
    if (!this.files.delete(file)) return;
    for (const path of upwardsFrom(file).slice(0, -1)) {
      const entries = this.folders.get(parentOf(path));
      entries?.delete(nameOf(path));
      if (entries?.size) return;
      this.folders.delete(parentOf(path));
    }
  }

  kind(path: string): "file" | "folder" | undefined {
    return this.files.has(path) ? "file" : this.folders.has(path) ? "folder" : undefined;
  }

  list(path: string): ReadonlyMap<string, EntryKind> | undefined {
    return this.folders.has(path) ? new Map(this.folders.get(path)) : undefined;
  }

  read(path: string): string | Unreadable | undefined {
    return this.files.get(path);
  }

  realPath(path: string): string | undefined {
    return this.kind(path) && path;
  }
}
