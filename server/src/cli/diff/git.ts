import { spawnSync } from "node:child_process";
import { toPath } from "../../workspace/paths.ts";
import { UsageError } from "../usage-error.ts";

// Only Git's plumbing is used: it reads objects, runs no hook or filter, and touches neither work tree nor index.

export interface TreeEntry {
  /** From the top of the repository. */
  readonly name: string;
  readonly kind: "file" | "link" | "submodule";
  readonly object: string;
  readonly size: number;
}

export interface Commit {
  /** The top of the work tree. */
  readonly top: string;
  readonly id: string;
}

/** `main...` stands for where the current branch left `main`, as in `git diff main...`. */
export function findCommit(reference: string, folder: string): Commit {
  const up = git(folder, ["rev-parse", "--show-cdup"], (cause) => `\`diff\` needs a Git repository: ${cause}`);
  const top = toPath(up.toString().trim(), folder);
  const [, base = reference, isBranchPoint] = /^(.+)(\.\.\.)(?:HEAD)?$/.exec(reference) ?? [];
  if (base.includes(".."))
    throw new UsageError(
      "`diff` compares the work tree with one revision, such as `main` or `main...`, and takes no range",
    );
  const unknown = (): string => `Git knows no commit \`${base}\` (in a shallow clone, fetch it first)`;
  const id = git(top, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${base}^{commit}`], unknown)
    .toString()
    .trim();
  if (!isBranchPoint) return { top, id };
  const unrelated = (): string =>
    `\`${base}\` and HEAD have no commit in common (in a shallow clone, fetch more history)`;
  return { top, id: git(top, ["merge-base", id, "HEAD"], unrelated).toString().trim() };
}

export function listTree({ top, id }: Commit): TreeEntry[] {
  const records = git(top, ["ls-tree", "-r", "-z", "--long", "--full-tree", id]).toString().split("\0");
  return records.filter(Boolean).map((record) => {
    const tab = record.indexOf("\t");
    const [mode, , object = "", size] = record.slice(0, tab).split(/ +/);
    const kind = mode === "120000" ? "link" : mode === "160000" ? "submodule" : "file";
    return { name: record.slice(tab + 1), kind, object, size: Number(size) || 0 };
  });
}

/** The contents of several files, in one process. */
export function readObjects({ top }: Commit, entries: readonly TreeEntry[]): Uint8Array[] {
  const output = git(top, ["cat-file", "--batch"], undefined, entries.map(({ object }) => `${object}\n`).join(""));
  let position = 0;
  return entries.map(({ name, size }) => {
    const start = output.indexOf("\n", position) + 1;
    if (!output.toString("latin1", position, start).endsWith(` blob ${size}\n`))
      throw new UsageError(`Git has lost ${name}`);
    position = start + size + 1;
    return output.subarray(start, start + size);
  });
}

function git(
  cwd: string,
  args: readonly string[],
  explain = (cause: string): string => `Git failed: ${cause}`,
  input?: string,
): Buffer {
  const { error, status, stdout, stderr } = spawnSync("git", ["-C", cwd, ...args], { input, maxBuffer: Infinity });
  if (error) throw new UsageError(`\`diff\` needs Git, which could not be run: ${error.message}`);
  if (status !== 0)
    throw new UsageError(
      explain(
        stderr
          .toString()
          .split("\n")[0]!
          .replace(/^fatal: /, ""),
      ),
    );
  return stdout;
}
