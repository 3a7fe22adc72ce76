import { posix } from "node:path";
import picomatch from "picomatch";
import { callSpecial } from "../../core/calls.ts";
import { asText, knownOrHole } from "../../core/conversions.ts";
import { permanently } from "../../core/journal.ts";
import type { Runtime } from "../../core/runtime.ts";
import { Undecidable } from "../../core/signals.ts";
import { type Cause, Str, Table, type Value } from "../../core/values.ts";
import { Unreadable } from "../../files.ts";

// What `os`, `pathlib`, `glob` and `open` see. A file that the project lacks may still exist where it is deployed.

/** `os.fspath`. */
export function asPath(py: Runtime, value: Value): string {
  const plain = knownOrHole(py, value);
  return asText(py, callSpecial(py, plain, "__fspath__") ?? plain);
}

export function isAbsolute(path: string): boolean {
  return /^([a-z]:)?\//i.test(path);
}

export function joinPaths(parts: readonly string[]): string {
  return parts.reduce((path, part) => (isAbsolute(part) || path === "" ? part : path.replace(/\/?$/, "/") + part), "");
}

export function normalise(path: string): string {
  return posix.normalize(path).replace(/(?<=.)\/$/, "");
}

/** What `os.chdir` has set. */
const PROCESS = permanently(() => new Table());

export function changeFolder(py: Runtime, path: Value): null {
  PROCESS.set(
    "folder",
    py.settle(() => new Str(absolute(py, asPath(py, path)))),
  );
  return null;
}

export function absolute(py: Runtime, path: string): string {
  if (isAbsolute(path)) return normalise(path);
  return normalise(joinPaths([asText(py, PROCESS.get("folder") ?? new Str(py.surroundings.workingFolder)), path]));
}

/** Where it is in the project. */
export function located(py: Runtime, path: string): string {
  const isMoved = PROCESS.get("folder") !== undefined && !path.startsWith("~");
  return py.surroundings.localPath(isMoved ? absolute(py, path) : path);
}

export function exists(py: Runtime, path: string, wanted?: "file" | "folder"): boolean {
  const kind = py.files.kind(located(py, path));
  if (kind) mayChange(py, path);
  else py.assume({ cause: absent(py, path), assumed: true });
  return kind !== undefined && (wanted ?? kind) === kind;
}

export function readText(py: Runtime, path: string): string {
  const text = py.files.text(located(py, path));
  mayChange(py, path);
  if (typeof text === "string") return text.replaceAll(/\r\n?/g, "\n");
  if (text instanceof Unreadable) py.giveUp(`the file \`${posix.basename(path)}\` (${text.reason})`);
  throw new Undecidable((py.risk = absent(py, path)));
}

export function listFolder(py: Runtime, path: string): string[] {
  const names = py.files.list(located(py, path));
  if (!names) throw new Undecidable((py.risk = absent(py, path)));
  py.step(names.length);
  mayChange(py, path);
  return py.inAnyOrder(names, `the order of the files in \`${posix.basename(path)}\``);
}

export function isFolder(py: Runtime, path: string): boolean {
  return py.files.kind(located(py, path)) === "folder";
}

/** The paths below `base` that match, with `**` standing for any depth. */
export function* matchPaths(py: Runtime, base: string, segments: readonly string[], dot: boolean): Generator<string> {
  const [segment, ...rest] = segments;
  py.step();
  if (segment === undefined) {
    if (py.files.kind(located(py, base))) yield base;
  } else if (!/[*?[]/.test(segment)) {
    yield* matchPaths(py, joinPaths([base, segment]), rest, dot);
  } else if (!exists(py, base || ".", "folder")) {
    return;
  } else {
    if (segment === "**") yield* matchPaths(py, base, rest, dot);
    const isMatch = matcher(segment, dot);
    for (const name of listFolder(py, base || ".").filter(isMatch)) {
      const path = joinPaths([base, name]);
      if (isFolder(py, path)) yield* matchPaths(py, path, segment === "**" ? segments : rest, dot);
      else if (rest.length === 0) yield path;
    }
  }
}

/** Python's wildcards: `*`, `?` and `[…]`, and no others. */
export function matcher(pattern: string, dot: boolean): (name: string) => boolean {
  const isMatch = picomatch(pattern || "/", {
    dot,
    bash: true,
    nobrace: true,
    noextglob: true,
    nonegate: true,
    posix: true,
  });
  return (name) => isMatch(name);
}

/** A call that is followed path by path is made long after the import, when files may have come, gone or changed. */
function mayChange(py: Runtime, path: string): void {
  if (py.paths) py.assume({ cause: py.cause("outside", `what becomes of \`${posix.basename(path)}\``), assumed: true });
}

function absent(py: Runtime, path: string): Cause {
  return py.cause("outside", `\`${posix.basename(path)}\`, which is not in the project`);
}
