import type { NameIndex } from "./name-index.ts";
import type { SourceFile } from "./syntax.ts";

/**
 * All that evaluation can see of the disk. Paths are absolute and normalised, with `/`.
 * Whatever lies outside the project, by path or by symbolic link, does not exist.
 */
export interface ProjectFiles {
  readonly root: string;
  readonly index: NameIndex;
  kind(path: string): "file" | "folder" | undefined;
  /** The names in a folder, sorted. */
  list(path: string): readonly string[] | undefined;
  /** An open editor wins over the disk. */
  text(path: string): string | Unreadable | undefined;
  source(path: string): SourceFile | Unreadable | undefined;
}

/** A file that exists, but is too large, not UTF-8 or refused by the system. */
export class Unreadable {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

/** The folders that hold a file, from its own up to `root`. */
export function foldersAbove(file: string, root: string): string[] {
  const folders: string[] = [];
  for (let end = file.lastIndexOf("/"); end > 0 && end >= root.length; end = file.lastIndexOf("/", end - 1)) {
    folders.push(file.slice(0, end));
  }
  return folders;
}
