import { accessSync, chmodSync, chownSync, constants, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { disk } from "../../workspace/disk.ts";
import { childOf, parentOf } from "../../workspace/paths.ts";

/** Writes a file whole or not at all. It keeps its mode and owner, and a link stays a link. */
export function writeWhole(path: string, text: string): void {
  const target = disk.realPath(path) ?? path;
  const old = statSync(target, { throwIfNoEntry: false });
  // Renaming would replace a file that is read-only.
  if (old) accessSync(target, constants.W_OK);
  // Not named `.py`, or a running Airflow could import it.
  const draft = childOf(parentOf(target), `.dagsight-${crypto.randomUUID()}.tmp`);
  try {
    writeFileSync(draft, text, { flag: "wx", flush: true, mode: old?.mode });
    if (old && process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
