import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { readFileSync } from "node:fs";
import { counted } from "../../text/words.ts";
import { describeSystemError, disk } from "../../workspace/disk.ts";
import { type Change, fixAll, type Pending } from "../../workspace/fix-all.ts";
import type { Problem } from "../../workspace/problem.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { shown } from "../inputs.ts";
import { paint, printNote, safe, type Style } from "../terminal.ts";
import { writeWhole } from "./write-whole.ts";

/** `--fix`. Afterwards the workspace shows what the disk holds. */
export function writeFixes(
  workspace: Workspace,
  files: readonly string[],
  pending: Pending,
): { fixed: number; problems: Problem[] } {
  const { changes, problems } = fixAll(workspace, files, pending);
  let fixed = 0;
  for (const change of changes) {
    const { file, before, after } = change;
    try {
      if (disk.read(file) !== before) throw new Error("it changed during the check");
      writeWhole(file, bomOf(file) + after);
      fixed += change.fixes;
    } catch (error) {
      problems.push({ kind: "unfixed", file, message: `not fixed: ${describeSystemError(error)}` });
      workspace.close(file);
    }
  }
  return { fixed, problems };
}

/** `--diff`. It prints a patch that `git apply` takes. */
export function previewFixes(workspace: Workspace, files: readonly string[], pending: Pending): Problem[] {
  const { changes, problems } = fixAll(workspace, files, pending);
  const patch = changes.map(patchOf).join("");
  process.stdout.write(process.stdout.isTTY ? forTerminal(patch) : patch);
  const fixes = counted(
    changes.reduce((sum, change) => sum + change.fixes, 0),
    "fix",
    "fixes",
  );
  printNote(
    patch ? `--fix would apply ${fixes} in ${counted(changes.length, "file")}.` : "--fix would change nothing.",
  );
  for (const { file } of changes) workspace.close(file);
  return problems;
}

function patchOf({ file, before, after }: Change): string {
  const [name, bom] = [shown(file), bomOf(file)];
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(`a/${name}`, `b/${name}`, bom + before, bom + after, undefined, undefined, options);
}

const LINE_STYLES: Record<string, Style> = { "+": "green", "-": "red", "@": "cyan" };

function forTerminal(patch: string): string {
  return patch
    .split(/\r?\n/)
    .map((line) => paint(LINE_STYLES[line.charAt(0)] ?? [], line.split("\t").map(safe).join("\t")))
    .join("\n");
}

function bomOf(file: string): string {
  return readFileSync(file, "utf8").startsWith("\uFEFF") ? "\uFEFF" : "";
}
