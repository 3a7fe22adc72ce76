import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Makes `folder` hold `files`, and removes any other that is older than `keepMs`.
 * A reader never meets a half-written file, so builds and tests can overlap.
 */
export function writeFolder(folder: string, files: ReadonlyMap<string, Uint8Array>, keepMs: number): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, contents] of files) {
    const path = join(folder, name);
    if (existsSync(path) && readFileSync(path).equals(contents)) continue;
    const draft = `${path}.${process.pid}.tmp`;
    writeFileSync(draft, contents);
    renameSync(draft, path);
  }
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    const written = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (!files.has(name) && Date.now() - written > keepMs) rmSync(path, { force: true });
  }
}
