import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { Unreadable } from "../python/files.ts";
import { decode, type EntryKind, type FileSystem, MAX_FILE_BYTES, TOO_LARGE } from "./file-system.ts";
import { toPath } from "./paths.ts";

export const disk: FileSystem = {
  kind(path) {
    const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
    if (!stats || stats instanceof Unreadable) return undefined;
    return stats.isFile() ? "file" : stats.isDirectory() ? "folder" : undefined;
  },

  list: (path) =>
    attempt(() => {
      const entries = new Map<string, EntryKind>();
      for (const entry of readdirSync(path, { withFileTypes: true })) {
        if (entry.isFile()) entries.set(entry.name, "file");
        else if (entry.isDirectory()) entries.set(entry.name, "folder");
        else if (entry.isSymbolicLink()) entries.set(entry.name, "link");
      }
      return entries;
    }),

  read: (path) =>
    attempt(() => {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats?.isFile()) return undefined;
      return stats.size > MAX_FILE_BYTES ? TOO_LARGE : decode(readFileSync(path));
    }),

  realPath(path) {
    const real = attempt(() => realpathSync.native(path));
    return typeof real === "string" ? toPath(real) : undefined;
  },
};

/** The system's own words for a failed call, such as "permission denied". */
export function describeSystemError(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

const ABSENT = new Set(["ENOENT", "ENOTDIR", "ELOOP", "ENAMETOOLONG"]);

function attempt<Result>(call: () => Result): Result | Unreadable | undefined {
  try {
    return call();
  } catch (error) {
    return ABSENT.has((error as NodeJS.ErrnoException).code ?? "")
      ? undefined
      : new Unreadable(describeSystemError(error));
  }
}
