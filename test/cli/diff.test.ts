import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { project, shopDag, TOLERANT } from "./project.ts";

const helper = (rule) => shopDag({ rule }).replace('with DAG("shop"):', "def build():");
const SHOP = 'from airflow.sdk import DAG\nfrom helper import build\nwith DAG("shop"): build()\n';

function repository(files, prepare) {
  const made = project(files);
  prepare?.(made);
  const commit = () => ["add .", "commit -m change"].map(made.git);
  made.git("init --initial-branch=main");
  commit();
  return { ...made, commit };
}

test("a change to a helper is told as behaviour, in each format, and the work tree is left alone", () => {
  const { run, write, git, path } = repository({
    "dags/shop.py": SHOP,
    "dags/helper.py": helper(TOLERANT),
    "dags/same.py": shopDag({ id: "same" }),
  });
  write({ "dags/helper.py": helper("all_done") });
  const state = () => [git("status --porcelain --ignored").stdout, readFileSync(path(".git/index"))];
  const before = state();

  const text = run("diff HEAD");
  expect([text.status, text.stderr]).toEqual([0, ""]);
  expect(text.stdout).toMatchSnapshot();
  expect(run("diff HEAD --format markdown").stdout).toMatchSnapshot();
  const { status, stdout } = run("diff main --format json --exit-code", { cwd: "dags" });
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { dags: [{ dagId: "shop", file: "shop.py", status: "changed" }], unchanged: 1 },
  ]);
  expect(state()).toEqual(before);
});

test("line ends, a BOM and links in the commit make no difference", () => {
  const files = { "dags/shop.py": `\uFEFF${SHOP.replaceAll("\n", "\r\n")}`, "lib/é.py": helper(TOLERANT) };
  const { run, write } = repository(files, ({ path }) => symlinkSync("../lib/é.py", path("dags/helper.py")));
  write({ "dags/shop.py": SHOP });
  expect(run("diff HEAD --exit-code")).toEqual({
    status: 0,
    stdout: "Since `HEAD`: no change in 1 DAG.\n",
    stderr: "",
  });
});

test("`main...` leaves out what happened on main since", () => {
  const { run, write, git, commit } = repository({ "dags/shop.py": shopDag() });
  git("branch work");
  write({ "dags/later.py": shopDag({ id: "later" }) });
  commit();
  git("switch work");
  expect([run("diff main").stdout, run("diff main...").stdout]).toEqual([
    expect.stringContaining("later removed"),
    expect.stringContaining("no change"),
  ]);
});

test("a path can be one that only the commit has", () => {
  const { run, path } = repository({ "dags/shop.py": shopDag(), "dags/other.py": shopDag({ id: "other" }) });
  for (const name of ["shop", "other"]) rmSync(path(`dags/${name}.py`));
  expect(JSON.parse(run("diff HEAD dags/shop.py --format json").stdout).dags).toMatchObject([
    { dagId: "shop", status: "removed" },
  ]);
});

test("a file that cannot be read is not taken for a removed DAG", () => {
  const { run, write } = repository({ "dags/shop.py": shopDag() });
  write({ "dags/shop.py": Buffer.from([0xff]) });
  const { status, stdout } = run("diff HEAD --format json");
  expect([status, JSON.parse(stdout)]).toMatchObject([2, { dags: [], unread: ["dags/shop.py"] }]);
});

test("an id cannot break out of Markdown's code", () => {
  const { run, write } = repository({ "dags/shop.py": shopDag() });
  write({ "dags/new.py": shopDag({ id: "a` <img src=x> [b](c) @team `", rule: TOLERANT }) });
  expect(run("diff HEAD --format markdown").stdout).toContain(
    "### `a` \\<img src=x\\> \\[b\\](c) @\u200bteam \\`\\` added",
  );
});

test("a wrong revision, or no repository, gets one line and status 2", () => {
  const { run } = repository({ "dags/shop.py": shopDag() });
  expect(run("diff mian")).toEqual({
    status: 2,
    stdout: "",
    stderr: "error: Git knows no commit `mian` (in a shallow clone, fetch it first)\n",
  });
  expect(run("diff -- --output=x").stderr).toContain("Git knows no commit `--output=x`");
  expect(run("diff main..HEAD").stderr).toContain("takes no range");
  expect(project({}).run("diff HEAD")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: `diff` needs a Git repository: .*\n$/),
  });
});
