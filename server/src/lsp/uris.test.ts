import { posix, win32 } from "node:path";
import { expect, test } from "vitest";
import { fileUri, pathOf } from "./uris.ts";

test.each([
  ["file:///c%3A/My%20Dags/caf%C3%A9.py", "C:/My Dags/café.py", win32],
  ["file:///C:/My%20Dags/café.py", "C:/My Dags/café.py", win32],
  ["file://host/share/dags/a.py", "//host/share/dags/a.py", win32],
  ["file:///srv/a%23b%25/c.py", "/srv/a#b%/c.py", posix],
])("%s is %s, there and back", (uri, path, platform) => {
  expect(pathOf(uri, platform)).toBe(path);
  expect(pathOf(fileUri(path), platform)).toBe(path);
});

test("what is not a file has no path", () => {
  expect(pathOf("untitled:Untitled-1")).toBeUndefined();
});
