import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { project, shopDag, TOLERANT } from "./project.ts";

const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

test("--fix mends every fault, keeps mode, line ends and BOM, and then changes nothing more", () => {
  const { run, read, path } = project({ "dags/shop.py": windows(shopDag({ target: "ful" })) });
  chmodSync(path("dags/shop.py"), 0o775);
  expect(run("check --fix")).toMatchObject({ status: 0, stdout: expect.stringContaining("Applied 2 fixes.") });
  expect(read("dags/shop.py")).toBe(windows(shopDag({ rule: TOLERANT })));
  const { mode, mtimeMs } = statSync(path("dags/shop.py"));
  expect([mode & 0o777, readdirSync(path("dags"))]).toEqual([0o775, ["shop.py"]]);
  expect(run("check --fix").stdout).not.toContain("Applied");
  expect(statSync(path("dags/shop.py")).mtimeMs).toBe(mtimeMs);
});

test("--diff changes nothing, and Git can apply what it prints", () => {
  const { run, read, write, git } = project({ "dags/my shop.py": windows(shopDag()) });
  const { status, stdout, stderr } = run("check --diff");
  expect([status, stderr, read("dags/my shop.py")]).toEqual([
    1,
    "--fix would apply 1 fix in 1 file.\n",
    windows(shopDag()),
  ]);
  write({ "fix.patch": stdout });
  git("apply fix.patch");
  expect(read("dags/my shop.py")).toBe(windows(shopDag({ rule: TOLERANT })));
});

test("a file that does not decode or parse is left as it is", () => {
  const files = {
    "dags/broken.py": Buffer.from(`${shopDag({ id: "broken" })}\ndef unused():\n    x = = 1\n`),
    "dags/latin.py": Buffer.from(`# é\n${shopDag({ id: "latin" })}`, "latin1"),
  };
  const { run, path } = project(files);
  const { status, stderr } = run("check --fix");
  expect(status).toBe(2);
  expect(stderr).toContain("dags/broken.py: not fixed: it has a syntax error");
  for (const [name, bytes] of Object.entries(files)) expect(readFileSync(path(name))).toEqual(bytes);
});

test.skipIf(process.getuid?.() === 0)("a read-only file is named, and its finding stays", () => {
  const { run, read, path } = project({ "dags/shop.py": shopDag() });
  chmodSync(path("dags/shop.py"), 0o444);
  const { status, stdout, stderr } = run("check --fix");
  expect([status, stderr, read("dags/shop.py")]).toEqual([
    2,
    "error: dags/shop.py: not fixed: permission denied\n",
    shopDag(),
  ]);
  expect(stdout).toContain("unsafe-join");
});

test("a link stays a link", () => {
  const { run, read, path } = project({ "lib/shop.py": shopDag(), "dags/__init__.py": "" });
  symlinkSync("../lib/shop.py", path("dags/shop.py"));
  run("check dags --fix");
  expect([lstatSync(path("dags/shop.py")).isSymbolicLink(), read("lib/shop.py")]).toEqual([
    true,
    shopDag({ rule: TOLERANT }),
  ]);
});

test("only the selected rules and the named files are fixed", () => {
  const { run, read } = project({
    "dags/a.py": shopDag({ id: "a", target: "ful" }),
    "dags/b.py": shopDag({ id: "b", target: "ful" }),
  });
  run("check dags/a.py --fix --select unknown-branch-target");
  expect([read("dags/a.py"), read("dags/b.py")]).toEqual([shopDag({ id: "a" }), shopDag({ id: "b", target: "ful" })]);
});
