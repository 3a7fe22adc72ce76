import { Unreadable } from "../python/files.ts";

/** Real DAG files stay under 200 kB; lock files and tables of configuration reach a megabyte or two. */
export const MAX_FILE_BYTES = 4 * 1024 * 1024;

export type EntryKind = "file" | "folder" | "link";

/** The disk, or a stand-in for it. Nothing here is cached or confined. */
export interface FileSystem {
  /** Follows links. A pipe, socket or device is neither a file nor a folder. */
  kind(path: string): "file" | "folder" | undefined;
  list(path: string): ReadonlyMap<string, EntryKind> | Unreadable | undefined;
  /** The text after any BOM. */
  read(path: string): string | Unreadable | undefined;
  /** The path without links; `undefined` for a link that dangles or loops. */
  realPath(path: string): string | undefined;
}

export const TOO_LARGE = new Unreadable(`it is larger than the limit of ${MAX_FILE_BYTES / 1024 / 1024} MB`);

const utf8 = new TextDecoder("utf-8", { fatal: true });

export function decode(bytes: Uint8Array): string | Unreadable {
  try {
    // Python refuses a NUL too. It is what UTF-16 without a BOM looks like.
    if (!bytes.includes(0)) return utf8.decode(bytes);
  } catch {
    // Reported below.
  }
  return new Unreadable("it is not UTF-8 text (save it as UTF-8)");
}
