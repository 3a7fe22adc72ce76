// Inside dagsight a path is absolute, has `/` on every platform and no trailing one: `/srv/dags`, `C:/dags`,
// `//host/share/dags`. Only the top of a disk keeps its slash: `/`, `C:/`.

import nativePaths from "node:path";

/** Turns a path as the platform spells it, absolute or relative to `base`, into dagsight's form. */
export function toPath(native: string, base: string = ".", platform: typeof nativePaths = nativePaths): string {
  const path = platform.resolve(base, native);
  if (platform.sep === "/") return path;
  // Editors send `c:` where a shell says `C:`.
  const slashed = path.replaceAll("\\", "/").replace(/^[a-z]:/, (drive) => drive.toUpperCase());
  return slashed.startsWith("//") ? slashed.replace(/\/$/, "") : slashed;
}

export function childOf(folder: string, name: string): string {
  return folder.endsWith("/") ? folder + name : `${folder}/${name}`;
}

/** The top of a disk or share is its own parent. */
export function parentOf(path: string): string {
  if (path.startsWith("//") && /^\/\/[^/]+\/[^/]+$/.test(path)) return path;
  const slash = path.lastIndexOf("/");
  return path.slice(0, slash === path.indexOf("/") ? slash + 1 : slash);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A folder lies within itself. */
export function isWithin(path: string, folder: string): boolean {
  return (
    path.startsWith(folder) && (path.length === folder.length || path[folder.length] === "/" || folder.endsWith("/"))
  );
}

export function isWithinAny(path: string, folders: ReadonlySet<string>): boolean {
  return upwardsFrom(path).some((folder) => folders.has(folder));
}

/** The path and then each folder above it, ending with `top` if that is one of them. */
export function upwardsFrom(path: string, top?: string): string[] {
  const paths = [path];
  for (let current = path; current !== top && parentOf(current) !== current;) paths.push((current = parentOf(current)));
  return paths;
}

/** With `..` where needed. A path on another disk stays absolute. */
export function relativeTo(folder: string, path: string): string {
  if (isWithin(path, folder)) return path.slice(childOf(folder, "").length) || ".";
  const above = upwardsFrom(folder);
  const steps = above.findIndex((ancestor) => isWithin(path, ancestor));
  if (steps < 0) return path;
  return ("../".repeat(steps) + path.slice(childOf(above[steps]!, "").length)).replace(/\/$/, "");
}

export function isPythonFile(path: string): boolean {
  return path.endsWith(".py");
}
