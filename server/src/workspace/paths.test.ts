import { posix, win32 } from "node:path";
import { expect, test } from "vitest";
import { childOf, isWithin, parentOf, relativeTo, toPath, upwardsFrom } from "./paths.ts";

test.each([
  ["c:\\Users\\Zoë\\my dags\\a.py", "C:/Users/Zoë/my dags/a.py"],
  ["dags\\..\\plugins\\", "D:/work/plugins"],
  ["C:/", "C:/"],
  ["\\\\nas\\data\\dags\\a.py", "//nas/data/dags/a.py"],
  ["\\\\nas\\data", "//nas/data"],
])("Windows' %s is %s", (native, path) => {
  expect(toPath(native, "d:\\work", win32)).toBe(path);
});

test("a backslash is a letter everywhere else", () => {
  expect(toPath("a\\b/../c\\d/", "/srv", posix)).toBe("/srv/c\\d");
});

test.each([
  ["/a/b", ["/a/b", "/a", "/"]],
  ["C:/a/b", ["C:/a/b", "C:/a", "C:/"]],
  ["//nas/data/a", ["//nas/data/a", "//nas/data"]],
])("the way up from %s ends at the top of its disk", (path, steps) => {
  expect(upwardsFrom(path)).toEqual(steps);
  expect(childOf(parentOf(path), path.slice(-1))).toBe(path);
});

test.each([
  ["/a", "/a/b/c.py", "b/c.py"],
  ["/", "/a.py", "a.py"],
  ["/a", "/a", "."],
  ["/a/b", "/a", ".."],
  ["/a/b", "/a/bc/d.py", "../bc/d.py"],
  ["C:/a", "C:/b.py", "../b.py"],
  ["C:/a", "D:/b.py", "D:/b.py"],
])("from %s, %s is %s", (folder, path, relative) => {
  expect(relativeTo(folder, path)).toBe(relative);
});

test("a folder does not hold its namesakes with longer names", () => {
  expect(isWithin("/srv/dags2/a.py", "/srv/dags")).toBe(false);
});
