import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { beforeEach, expect, test } from "vitest";
import { disk } from "./disk.ts";
import { toPath } from "./paths.ts";
import { ConfinedFiles } from "./project-files.ts";
import { walk } from "./walk.ts";

let top, root, files, overlay;

beforeEach(() => {
  top = toPath(realpathSync(mkdtempSync(`${tmpdir()}/dagsight-`)));
  root = `${top}/project`;
  for (const folder of ["project/dags", "project/lib", "project2"]) mkdirSync(`${top}/${folder}`, { recursive: true });
  writeFileSync(`${top}/project2/secret.py`, "secret");
  writeFileSync(`${root}/lib/a.py`, "\uFEFFa = 'é'\r\n");
  overlay = { buffers: new Map(), named: new Set() };
  files = new ConfinedFiles(root, disk, overlay);
  return () => rmSync(top, { recursive: true });
});

function walked() {
  return [...walk({ files, configuration: { problems: [] }, versionOf: () => undefined }, root)]
    .filter(({ kind }) => kind !== "folder")
    .map(({ path, problem }) => (path ?? `${problem.file}: ${problem.message}`).slice(root.length + 1));
}

test("text loses its BOM and keeps its line ends", () => {
  expect(files.text(`${root}/lib/a.py`)).toBe("a = 'é'\r\n");
});

test.each([
  ["Latin-1", Buffer.from("é = 1", "latin1")],
  ["UTF-16", Buffer.from("\uFEFFa = 1", "utf16le")],
  ["UTF-16 without a BOM", Buffer.from("a = 1", "utf16le")],
])("%s is refused by name", (_, bytes) => {
  writeFileSync(`${root}/b.py`, bytes);
  expect(files.text(`${root}/b.py`).reason).toBe("it is not UTF-8 text (save it as UTF-8)");
});

test("a huge file is refused unread", () => {
  truncateSync(`${root}/lib/a.py`, 50 * 1024 * 1024);
  expect(files.source(`${root}/lib/a.py`).reason).toBe("it is larger than the limit of 4 MB");
});

test("nothing outside the project exists, by path or by link", () => {
  symlinkSync(`${top}/project2`, `${root}/dags/out`);
  symlinkSync("../../project2/secret.py", `${root}/dags/secret.py`);
  const ways = [`${top}/project2`, `${root}/../project2`, `${root}/dags/out`, `${root}/dags`];
  expect(ways.map((folder) => files.text(`${folder}/secret.py`))).toEqual([...Array(4)]);
  expect([files.list(`${root}/dags`), files.list(top)]).toEqual([[], undefined]);
  expect(walked()).toEqual(["dags/secret.py: not analysed: it is a link to nothing inside the project", "lib/a.py"]);
});

test("a link that the user names is read", () => {
  symlinkSync(`${top}/project2/secret.py`, `${root}/dags/b.py`);
  overlay.named.add(`${root}/dags/b.py`);
  expect(files.text(`${root}/dags/b.py`)).toBe("secret");
});

test("links inside the project work, and a file is walked once, under its own name", () => {
  symlinkSync("../lib", `${root}/dags/shared`);
  expect(files.text(`${root}/dags/shared/a.py`)).toBe("a = 'é'\r\n");
  expect(walked()).toEqual(["lib/a.py"]);
  overlay.buffers.set(`${root}/lib/a.py`, "unsaved");
  expect(files.text(`${root}/dags/shared/a.py`)).toBe("unsaved");
});

test("a change reaches every spelling of a file", () => {
  symlinkSync("../lib", `${root}/dags/shared`);
  files.text(`${root}/dags/shared/a.py`);
  writeFileSync(`${root}/lib/a.py`, "new");
  expect([...files.refresh([`${root}/lib/a.py`]).paths]).toEqual([`${root}/lib/a.py`, `${root}/dags/shared/a.py`]);
  expect(files.text(`${root}/dags/shared/a.py`)).toBe("new");
});

test("loops of links end", () => {
  symlinkSync("..", `${root}/dags/up`);
  symlinkSync("self", `${root}/dags/self`);
  symlinkSync("../lib", `${root}/dags/lib`);
  symlinkSync("../dags", `${root}/lib/dags`);
  expect(files.list(`${root}/dags`)).toEqual(["lib"]);
  expect(files.list(`${root}/dags/lib`)).toEqual(["a.py"]);
  expect(walked()).toEqual(["lib/a.py"]);
});

test("a project can itself be reached through a link", () => {
  symlinkSync(root, `${top}/alias`);
  symlinkSync(`${root}/lib/a.py`, `${root}/b.py`);
  expect(new ConfinedFiles(`${top}/alias`, disk, overlay).kind(`${top}/alias/b.py`)).toBe("file");
});
