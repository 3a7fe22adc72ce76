import { expect, test } from "vitest";
import { MemoryFileSystem } from "./memory-file-system.ts";
import { parentOf } from "./paths.ts";
import { Roots } from "./roots.ts";

/** Each of `others` is a path, or a path and its text. */
function rootOf(file, folders, others = []) {
  const system = new MemoryFileSystem();
  for (const [path, text = ""] of [file, ...others].map((entry) => [entry].flat())) system.write(path, text);
  const { path, isLone } = new Roots(system, folders).of(parentOf(file));
  return isLone ? `${path} alone` : path;
}

test("without a marker, the root is where the user stands", () => {
  expect(rootOf("/w/repo/team/dags/a.py", ["/w/repo"], ["/w/repo/team/requirements.txt"])).toBe("/w/repo");
  expect(rootOf("C:/w/repo/dags/a.py", ["C:/w/repo"])).toBe("C:/w/repo");
});

test("the nearest configuration or repository wins", () => {
  expect(rootOf("/r/a/dags/a.py", ["/r"], ["/r/.git/HEAD", "/r/a/dagsight.toml"])).toBe("/r/a");
  expect(rootOf("/r/a/dags/a.py", ["/r"], ["/r/dagsight.toml", "/r/a/.git/HEAD"])).toBe("/r/a");
  expect(rootOf("/r/a/b/a.py", ["/r/a/b"], [["/r/pyproject.toml", "[tool.dagsight.rules]"]])).toBe("/r");
});

test("another tool's pyproject.toml and a submodule start no project, but a linked work tree does", () => {
  expect(rootOf("/r/a/a.py", ["/r"], [["/r/a/pyproject.toml", "[tool.ruff]"]])).toBe("/r");
  expect(rootOf("/r/a/a.py", ["/r"], [["/r/a/.git", "gitdir: ../.git/modules/a"]])).toBe("/r");
  expect(rootOf("/r/a/a.py", ["/r"], [["/r/a/.git", "gitdir: /r/.git/worktrees/a"]])).toBe("/r/a");
});

test("standing inside a project still finds all of it", () => {
  expect(rootOf("/r/dags/team/a.py", ["/r/dags/team"], ["/r/.git/HEAD"])).toBe("/r");
  expect(rootOf("/r/flows/a.py", ["/r/flows"], ["/r/.git/HEAD", "/r/requirements.txt"])).toBe("/r");
  expect(rootOf("/r/flows/a.py", ["/r/flows"], ["/r/.git/HEAD", "/r/flows/__init__.py"])).toBe("/r");
  expect(rootOf("/r/dags/team/a.py", ["/r/dags/team"], ["/r/airflow.cfg"])).toBe("/r");
  expect(rootOf("/home/me/dags/team/a.py", ["/home/me/dags/team"], ["/home/me/notes.py"])).toBe("/home/me/dags");
});

test("a folder among unrelated ones is its own project, in a repository too", () => {
  const neighbours = ["/r/.git/HEAD", "/r/cases/two/a.py", "/r/cases/README.md"];
  expect(rootOf("/r/cases/one/dags/a.py", ["/r/cases/one"], neighbours)).toBe("/r/cases/one");
  expect(rootOf("/r/cases/one/a.py", ["/r", "/r/cases/one"], neighbours)).toBe("/r/cases/one");
});

test("a named folder belongs to the project in the working directory", () => {
  expect(rootOf("/r/dags/team/a.py", ["/r", "/r/dags/team"])).toBe("/r");
});

test("a file from elsewhere gets its own folder and no more", () => {
  expect(rootOf("/home/me/a.py", ["/r"])).toBe("/home/me alone");
});
