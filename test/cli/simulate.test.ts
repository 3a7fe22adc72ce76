import { expect, test } from "vitest";
import { project, shopDag, TOLERANT } from "./project.ts";

const LEDGER = `from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG

with DAG("ledger"):
    up, book, down, mail = [BashOperator(task_id=name, bash_command=name) for name in ["up", "book", "down", "mail"]]
    post = BashOperator(task_id="post", bash_command="post", depends_on_past=True)
    up >> book >> post >> down.as_teardown(setups=up)
    post >> mail
`;

const FILES = {
  "shop.py": shopDag(),
  "ledger.py": LEDGER,
  "two.py": shopDag() + shopDag({ id: "depot", rule: TOLERANT }),
};

test("text gives each state its reason, and warns of a hidden failure", () => {
  expect(project(FILES).run("simulate shop.py --fail full --why publish --steps").stdout).toMatchInlineSnapshot(`
    "shop: if \`full\` fails

      1.  scheduler  running: route
      2.  workers    success: route; skipped: delta
      3.  scheduler  skipped: publish; running: full
      4.  workers    failed: full

      route    success  it returned \`full\`
      full     failed
      delta    skipped  \`route\` returned \`full\`
      publish  skipped  \`all_success\` needs every parent to succeed, but \`delta\` was skipped

    Run: success
    warning: The run is green although \`full\` failed.
    note: By default, \`route\` picks \`full\`.

    \`publish\` was skipped: \`all_success\` needs every parent to succeed, but \`delta\` was skipped
      ← \`delta\` was skipped: \`route\` returned \`full\`
    "
  `);
});

test("--all gives the choices, the fates and the failures that stay green", () => {
  expect(project(FILES).run("simulate shop.py --all").stdout).toMatchInlineSnapshot(`
    "shop: all paths

      route  Run      Tasks that do not succeed
      full   success  delta and publish
      delta  success  full and publish

      Task     Runs
      route    always
      full     only when \`route\` picks \`full\`
      delta    only when \`route\` picks \`delta\`
      publish  never

    A failure of any one of these can leave the run green:
      full   as when \`route\` picks \`full\`
      delta  as when \`route\` picks \`delta\`
    "
  `);
});

test("--runs shows which later tasks wait", () => {
  expect(project(FILES).run("simulate ledger.py --fail book --runs 3").stdout).toMatchInlineSnapshot(`
    "ledger: 3 runs in a row; in the first, \`book\` fails

            run 1            run 2    run 3
      up    success          success  success
      book  failed           success  success
      post  upstream_failed  waiting  waiting
      down  success          waiting  waiting
      mail  upstream_failed  waiting  waiting
      Run   failed           running  running

    From run 2, \`post\` waits. \`depends_on_past\` holds it: in the previous run, \`post\` is \`upstream_failed\`.
    "
  `);
});

test("--clear brings setups and teardowns", () => {
  expect(project(FILES).run("simulate ledger.py --clear post --no-downstream").stdout).toMatchInlineSnapshot(`
    "ledger: the clear resets 3 of 5 tasks

      up    a setup of a cleared task
      post
      down  a teardown of a cleared setup
    "
  `);
});

test("--from-run finds the DAG, and names what today's code cannot do", () => {
  const states = { route: "success", full: "success", delta: "skipped", publish: "success", old: "failed" };
  const rows = Object.entries(states).map(([task_id, state]) => ({ dag_id: "shop", task_id, state }));
  const { run } = project({ ...FILES, "run.json": JSON.stringify({ task_instances: rows }) });
  expect(run("simulate two.py --from-run run.json").stdout).toMatchInlineSnapshot(`
    "shop: a real run

      route    success  it returned \`full\`
      full     success
      delta    skipped  \`route\` returned \`full\`
      publish  success  today's code cannot produce that

    Run: success
    warning: Today's code cannot produce the state of \`publish\`: it is \`success\`, but today it would be \`skipped\` (\`all_success\` needs every parent to succeed, but \`delta\` was skipped).
    warning: The code no longer has \`old\`.
    Replay it with: dagsight simulate two.py --dag shop --choose route=full
    "
  `);
});

test("JSON has the promised fields", () => {
  expect(JSON.parse(project(FILES).run("simulate two.py --dag depot --choose route= --format json").stdout)).toEqual({
    dagId: "depot",
    runState: "success",
    states: { route: "success", full: "skipped", delta: "skipped", publish: "skipped" },
  });
});

test("a bad line of --scenarios is named, and the other results keep their places", () => {
  const lines = '{"fail": ["route"]}\r\n\r\n{"fail": [\r\n{"fail": ["ful"]}\r\n{}\r\n';
  const { status, stdout, stderr } = project({ ...FILES, "s.jsonl": lines }).run(
    "simulate shop.py --scenarios s.jsonl --format json",
  );
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).runState),
  ).toEqual(["failed", undefined, undefined, "success"]);
  expect(stderr).toMatch(/s\.jsonl:3: The line is not JSON.*\n.*s\.jsonl:4: .* Did you mean `full`\?/);
  expect(status).toBe(2);
});

test.each([
  ["shop.py --why publsh", "Did you mean `publish`?"],
  ["shop.py --choose route", "--choose takes TASK=ID,..."],
  ["shop.py --expand full=many", "a whole number from 0 to 1024"],
  ["shop.py --all --fail full", "cannot be used with"],
  ["shop.py --upstream", "need --clear"],
  ["shop.py --from-run shop.py", "Found no task states"],
  ["two.py", "Name one with --dag: `shop` or `depot`"],
  ["two.py --dag deport", "Did you mean `depot`?"],
])("simulate %s is refused", (call, message) => {
  const { status, stdout, stderr } = project(FILES).run(`simulate ${call}`);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
});

test("--clear takes a group", () => {
  const source = `from airflow.sdk import DAG, TaskGroup
from airflow.operators.empty import EmptyOperator
with DAG("d"):
    with TaskGroup("g") as group:
        EmptyOperator(task_id="a"), EmptyOperator(task_id="b")
    EmptyOperator(task_id="first") >> group >> EmptyOperator(task_id="last")
`;
  const { cleared } = JSON.parse(project({ "d.py": source }).run("simulate d.py --clear g --format json").stdout);
  expect(cleared.map(({ taskId }) => taskId)).toEqual(["g.a", "g.b", "last"]);
});

test("--all names first the choice that hides a failure, among many", () => {
  const source = `from airflow.sdk import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.python import BranchPythonOperator
with DAG("d"):
    last = BashOperator(task_id="start")
    for n in range(6):
        pick = BranchPythonOperator(task_id=f"pick{n}", python_callable=lambda ds, n=n: f"a{n}" if ds else f"b{n}")
        join = BashOperator(task_id=f"join{n}", trigger_rule="none_failed" if n < 5 else "all_success")
        last = last >> pick >> [BashOperator(task_id=f"a{n}"), BashOperator(task_id=f"b{n}")] >> join
`;
  expect(project({ "d.py": source }).run("simulate d.py --all").stdout).toContain("b5  as when `pick5` picks `b5`");
});
