import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync, truncateSync } from "node:fs";
import { text as textOf } from "node:stream/consumers";
import { expect, test } from "vitest";
import { BIN, ENVIRONMENT, project, shopDag, TOLERANT } from "./project.ts";

const diagnostics = ({ stdout }) => JSON.parse(stdout).diagnostics.map(({ file, rule }) => `${file} ${rule}`);

test("text shows the excerpt, what will happen, the scenario and the fix", () => {
  const { status, stdout, stderr } = project({ "dags/shop.py": shopDag() }).run("check");
  expect([status, stderr]).toEqual([1, ""]);
  expect(stdout).toMatchSnapshot();
});

test("a clean project passes, and says how much was checked", () => {
  const { run } = project({ "dags/shop.py": shopDag({ rule: TOLERANT }), "tool.py": "print(1)" });
  expect(run("check")).toEqual({ status: 0, stdout: "Checked 1 DAG in 1 file: no findings.\n", stderr: "" });
  expect(run("check tool.py")).toEqual({ status: 0, stdout: "Found no DAGs.\n", stderr: "" });
});

test("JSON counts from 1, goes by the working directory, and is the same for CRLF and a BOM", () => {
  const { run, write } = project({ "dags/shop.py": shopDag({ rule: TOLERANT, target: "ful" }) });
  const { stdout } = run("check . --format json", { cwd: "dags" });
  expect(JSON.parse(stdout)).toMatchObject({
    diagnostics: [
      {
        rule: "unknown-branch-target",
        severity: "error",
        file: "shop.py",
        line: 8,
        column: 16,
        dagId: "shop",
        taskId: "route",
      },
    ],
    problems: [],
  });
  write({ "dags/shop.py": `\uFEFF${shopDag({ rule: TOLERANT, target: "ful" }).replaceAll("\n", "\r\n")}` });
  expect(run("check . --format json", { cwd: "dags" }).stdout).toBe(stdout);
});

test("--all-fixes lists the alternatives, and gives JSON their edits", () => {
  const { run } = project({ "dags/shop.py": shopDag() });
  expect(run("check --all-fixes").stdout).toContain("= or: Use `none_failed`");
  expect(JSON.parse(run("check --all-fixes --format json").stdout).diagnostics[0].fixes).toMatchObject([
    { preferred: true, edits: [{ file: "dags/shop.py", line: 12, text: `, trigger_rule="${TOLERANT}"` }] },
    { preferred: false },
  ]);
});

test("GitHub annotations keep odd names inside their command", () => {
  const { stdout } = project({ "dags/a,b%.py": shopDag({ rule: TOLERANT, target: "x%0A\\n::error::y" }) }).run(
    "check --format github",
  );
  expect(stdout).toMatch(
    /^::error title=dagsight \(unknown-branch-target\),file=dags\/a%2Cb%25\.py,line=8,endLine=8,col=16,endColumn=\d+::.*x%250A\\x0a::error::y/,
  );
  expect(stdout).not.toMatch(/^::error::/m);
});

test("colour comes only where it is wanted, and never from the user's text", () => {
  const { run } = project({ "dags/shop.py": shopDag({ target: "\x1b[2Jful" }) });
  expect(run("check").stdout).not.toContain("\x1b");
  expect(run("check").stdout).toContain("\\x1b[2Jful");
  expect(run("check", { env: { FORCE_COLOR: "1" } }).stdout).toContain("\x1b[31m");
});

test("--select and --ignore narrow the findings and the status, and --select beats the configuration", () => {
  const { run, write } = project({ "dags/a.py": shopDag(), "dags/b.py": shopDag({ rule: TOLERANT }) });
  expect(diagnostics(run("check --format json --select cycle,unsafe-join"))).toEqual(["dags/a.py unsafe-join"]);
  expect(run("check --ignore unsafe-join --ignore duplicate-dag-id").status).toBe(0);
  write({ "dagsight.toml": 'rules.unsafe-join = "off"' });
  expect(diagnostics(run("check --format json --select unsafe-join"))).toEqual(["dags/a.py unsafe-join"]);
});

test("one file is checked against the rest of its project, and a folder's neighbours stay out", () => {
  const clean = shopDag({ rule: TOLERANT });
  const { run, git } = project({ "one/a.py": clean, "one/b.py": clean, "two/a.py": clean });
  git("init");
  expect(diagnostics(run("check a.py --format json", { cwd: "one" }))).toEqual(["a.py duplicate-dag-id"]);
  expect(diagnostics(run("check . --format json", { cwd: "two" }))).toEqual([]);
  expect(diagnostics(run("check two --format json"))).toEqual([]);
});

test("checking a helper gives the findings that lie in it", () => {
  const helper = shopDag().replace('with DAG("shop"):', "def build():");
  const { run } = project({
    "dags/helper.py": helper,
    "dags/a.py": 'from airflow import DAG\nimport helper\nwith DAG("a"): helper.build()',
  });
  expect(JSON.parse(run("check dags/helper.py --format json").stdout).diagnostics).toMatchObject([
    { rule: "unsafe-join", file: "dags/helper.py", dagFile: "dags/a.py" },
  ]);
});

test.each([
  'import importlib\nbuild = importlib.import_module("hel" + "per").build',
  'import runpy\nbuild = runpy.run_path("/opt/airflow/dags/helper.py")["build"]',
  'from airflow.utils.module_loading import import_string\nbuild = import_string("helper.build")',
])("checking a helper finds a user with %s", (loading) => {
  const { run } = project({
    "dags/helper.py": shopDag().replace('with DAG("shop"):', "def build():"),
    "dags/a.py": `from airflow import DAG\n${loading}\nwith DAG("a"): build()`,
  });
  expect(diagnostics(run("check dags/helper.py --format json"))).toEqual(["dags/helper.py unsafe-join"]);
});

test("a named file is read though it is excluded, unless --force-exclude is given", () => {
  const { run } = project({ "old/shop.py": shopDag(), "dagsight.toml": 'exclude = ["old"]' });
  expect(["check", "check old/shop.py", "check old/shop.py --force-exclude"].map((call) => run(call).status)).toEqual([
    0, 1, 0,
  ]);
});

test("what is named through a link is read, whether the link leaves the project or leads to it", () => {
  const { run, path } = project({ "repo/README.md": "", "elsewhere/shop.py": shopDag() });
  symlinkSync("../elsewhere", path("repo/dags"));
  const found = (call, cwd) => diagnostics(run(`${call} --format json`, { cwd }));
  expect(found("check", "repo")).toEqual([]);
  expect([found("check dags", "repo"), found("check dags/shop.py", "repo")]).toEqual(
    Array(2).fill(["dags/shop.py unsafe-join"]),
  );
  expect(found(`check ${path("repo/dags/shop.py")}`, "elsewhere")).toEqual(["shop.py unsafe-join"]);
});

test("files that cannot be analysed are named and fail the check, and the others are still reported", () => {
  const { run, path } = project({
    "dags/endless.py": 'from airflow import DAG\nwith DAG("endless"):\n    while True: pass\n',
    "dags/huge.py": "",
    "dags/latin.py": Buffer.from(`# é\n${shopDag({ id: "latin" })}`, "latin1"),
    "dags/shop.py": shopDag(),
  });
  truncateSync(path("dags/huge.py"), 50 * 1024 * 1024);
  const result = run("check --format json --quiet");
  expect([result.status, diagnostics(result)]).toEqual([2, ["dags/shop.py unsafe-join"]]);
  expect(JSON.parse(result.stdout).problems.map(({ kind }) => kind)).toEqual(["limit", "unreadable", "unreadable"]);
  expect(result.stderr.split("\n")).toEqual([
    expect.stringMatching(/^error: dags\/endless\.py:3:\d+: not fully analysed: .*limit/),
    "error: dags/huge.py: not analysed: it is larger than the limit of 4 MB",
    "error: dags/latin.py: not analysed: it is not UTF-8 text (save it as UTF-8)",
    "",
  ]);
});

test("a DAG file does not pass as clean while its helper cannot be read", () => {
  const { run } = project({
    "dags/names.py": Buffer.from('OWNER = "André"\n', "latin1"),
    "dags/shop.py": 'from airflow import DAG\nfrom names import OWNER\nwith DAG("shop"): pass\n',
  });
  expect(run("check dags/shop.py")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("`names.py` cannot be read: it is not UTF-8 text"),
  });
});

test.each([
  ["check nowhere", "nowhere: no such file or folder"],
  ["check --fromat json", "unknown option '--fromat' (Did you mean --format?)"],
  ["check --format xml", "Allowed choices are text, json, sarif, github."],
  ["check --select unsafe_join", "unknown rule `unsafe_join`; did you mean `unsafe-join`?"],
  ["check --airflow-version latest", "Expected a version such as 2.10 or 3.1.8."],
  ["check --fix --diff", "cannot be used with"],
  ["check --baseline none.json", "none.json: no such file"],
  ["check bad", "bad/dagsight.toml:1:1: unknown key `exlude`; did you mean `exclude`?"],
  ["chek", "unknown command 'chek' (Did you mean check?)"],
])("`%s` gets one line and status 2", (call, message) => {
  const { status, stdout, stderr } = project({ "bad/dagsight.toml": "exlude = []" }).run(call);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(message);
});

test.each(["--help", "check --help", "diff --help"])("`%s` gives examples", (call) => {
  expect(project({}).run(call)).toMatchObject({ status: 0, stdout: expect.stringContaining("Examples:\n  dagsight ") });
});

test("a closed pipe ends it quietly, with the check's own status", async () => {
  const { root } = project({ "dags/shop.py": shopDag() });
  const child = spawn(process.execPath, [BIN, "check"], { cwd: root, env: ENVIRONMENT });
  child.stdout.destroy();
  expect(await Promise.all([textOf(child.stderr), once(child, "exit")])).toEqual(["", [1, null]]);
});

test("text folds the many findings of one line, which JSON lists", () => {
  const helper = `from airflow.operators.bash import BashOperator
def steps(name):
    BashOperator(task_id=name) >> BashOperator(task_id="tidy", trigger_rule="all_done")
`;
  const user = (n) => `from airflow import DAG\nfrom helper import steps\nwith DAG("d${n}"):\n    steps("load_${n}")\n`;
  const users = Array.from({ length: 7 }, (_, n) => [`dags/d${n}.py`, user(n)]);
  const { run } = project({ "dags/helper.py": helper, ...Object.fromEntries(users) });
  const { stdout } = run("check");
  expect(stdout.match(/^warning/gm)).toHaveLength(3);
  expect(stdout).toContain("this place has 4 more like it");
  expect(stdout).toContain("7 warnings");
  expect(JSON.parse(run("check --format json").stdout).diagnostics).toHaveLength(7);
});
