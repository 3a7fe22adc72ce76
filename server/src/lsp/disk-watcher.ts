import { type FSWatcher, watch } from "node:fs";
import { disk } from "../workspace/disk.ts";
import type { FileSystem } from "../workspace/file-system.ts";
import { childOf, isWithin } from "../workspace/paths.ts";

/** A checkout changes many files at once. */
const GATHER_MS = 50;

/** The system's watches are few, and shared with the user's other programs. */
const MAX_FOLDERS = 4096;

/**
 * Follows the disk for an editor that cannot. It watches just the folders that the analysis has listed: a recursive
 * watch would take in every virtual environment.
 */
export class DiskWatcher {
  /** The disk, for the analysis to read. */
  readonly system: FileSystem = { ...disk, list: (folder) => (this.follow(folder), disk.list(folder)) };
  private readonly watches = new Map<string, FSWatcher>();
  private readonly changed = new Set<string>();
  private onChange: ((paths: string[]) => void) | undefined;

  /** Call it before anything is read. */
  start(onChange: (paths: string[]) => void): void {
    this.onChange = onChange;
  }

  private follow(folder: string): void {
    if (!this.onChange || this.watches.has(folder) || this.watches.size >= MAX_FOLDERS) return;
    try {
      const watcher = watch(folder, { persistent: false }, (event, name) => {
        const path = name === null ? folder : childOf(folder, name);
        // What changes inside a folder comes from its own watch.
        if (event === "rename" || !this.watches.has(path)) this.note(path);
      });
      this.watches.set(
        folder,
        watcher.on("error", () => this.release(folder)),
      );
    } catch {
      // The folder has gone, or the system has no watch left. Its files are still read again when they are opened.
    }
  }

  private note(path: string): void {
    if (this.changed.size === 0) setTimeout(() => this.report(), GATHER_MS).unref();
    this.changed.add(path);
  }

  private report(): void {
    const paths = [...this.changed];
    this.changed.clear();
    // A watch stays with a folder that is moved or deleted. What took its place is watched once it is listed.
    for (const path of paths) if (this.watches.has(path)) this.release(path);
    this.onChange?.(paths);
  }

  private release(top: string): void {
    for (const [folder, watcher] of this.watches) {
      if (!isWithin(folder, top)) continue;
      watcher.close();
      this.watches.delete(folder);
    }
  }
}
