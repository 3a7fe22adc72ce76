import { expect, test } from "vitest";
import { simulate } from "../../simulator/simulate.ts";
import { TEST_ROOT, testWorkspace } from "../testing.ts";
import { compareRevisions } from "./compare.ts";

const HEADER = `
from datetime import datetime, timedelta
from airflow.sdk import DAG, Variable, task
from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.python import BranchPythonOperator, ShortCircuitOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor

def step(name, **more):
    return BashOperator(task_id=name, bash_command="true", **more)

def branch(name, a, b):
    return BranchPythonOperator(task_id=name, python_callable=lambda ds: a if ds else b)
`;

function dag(body, { id = "shop", schedule = "0 10 * * *" } = {}) {
  const lines = body.trim().split(/\n\s*/);
  return `${HEADER}\nwith DAG("${id}", schedule="${schedule}", start_date=datetime(2025, 1, 1)):\n    ${lines.join("\n    ")}\n`;
}

async function revision(files) {
  const { workspace } = await testWorkspace(typeof files === "string" ? { "dags/shop.py": dag(files) } : files);
  const found = workspace.find([TEST_ROOT]).files;
  return {
    dags: found.flatMap((file) => workspace.reading(file)?.dags ?? []),
    findings: found.flatMap((file) => workspace.findings(file)),
  };
}

async function compare(before, after) {
  return compareRevisions(await revision(before), await revision(after));
}

async function messages(before, after, kinds = /^(?!finding)/) {
  const changes = (await compare(before, after)).flatMap((each) => each.changes);
  return changes.filter(({ kind }) => kinds.test(kind)).map(({ message }) => message);
}

const BEHAVIOUR = /^(failure|task-(stops|starts|races))/;

test("the same graph written another way is no change", async () => {
  expect(await compare('step("a") >> step("b")', 'b = step("b")\nb << step("a")')).toEqual([]);
});

test("tasks, edges and rules that changed are named", async () => {
  const before = 'step("a") >> step("b") >> step("c")';
  const after = 'a = step("a")\na >> step("c", trigger_rule="none_failed")\na >> step("d")';
  expect(await messages(before, after)).toEqual([
    "task `d` (`BashOperator`)",
    "task `b` (`BashOperator`)",
    "`c` has the trigger rule `none_failed` (before: `all_success`)",
    "edge `a` → `c`",
    "edge `a` → `d`",
    "edge `a` → `b`",
    "edge `b` → `c`",
  ]);
});

test("a renamed task is one change, also where a branch returns it", async () => {
  const body = (name) => `branch("route", "${name}", "b") >> [step("${name}"), step("b")]`;
  expect(await messages(body("a"), body("full"))).toEqual(["`a` is now `full`"]);
});

const routed = (ending) => `
  load, no_op, publish = step("load"), step("no_op"), step("publish", trigger_rule="none_failed_min_one_success")
  branch("route", "load", "no_op") >> [load, no_op]
  publish >> step("announce")
  ${ending}`;

test("a task that stops running is named with the choice that stops it, and a run that shows it", async () => {
  const [before, after] = [routed("[load, no_op] >> publish"), routed("load >> publish")];
  const [{ changes }] = await compare(before, after);
  const { message, scenario } = changes.find(({ kind }) => kind === "task-stops-running");
  expect(message).toBe("`publish` and `announce` no longer run when `route` picks `no_op`");
  const stateIn = async (body) => simulate((await revision(body)).dags[0], scenario).tasks.get("publish").state;
  expect([await stateIn(before), await stateIn(after)]).toEqual(["success", "skipped"]);
  expect(await messages(after, before, BEHAVIOUR)).toEqual([
    "`publish` and `announce` now run when `route` picks `no_op`",
  ]);
});

test("a join that loses its rule no longer runs at all", async () => {
  const body = (more) => `branch("route", "a", "b") >> [step("a"), step("b")] >> step("join"${more})`;
  const [before, after] = [body(', trigger_rule="none_failed"'), body("")];
  // The join is skipped as soon as the other limb is, before the chosen one can fail.
  expect(await messages(before, after, BEHAVIOUR)).toEqual([
    "a failure of `a` or `b` now ends in a green run",
    "`join` no longer runs",
  ]);
  const findings = async (...sides) =>
    (await compare(...sides))[0].changes.flatMap(({ kind, rule }) => (rule ? `${kind} ${rule}` : []));
  expect(await findings(before, after)).toEqual(["finding-added unsafe-join"]);
  expect(await findings(after, before)).toEqual(["finding-removed unsafe-join"]);
});

test("a failure that turns green is named, and so is one that no longer does", async () => {
  const [plain, tolerant] = ["all_success", "all_done"].map(
    (rule) => `step("load") >> step("tidy", trigger_rule="${rule}")`,
  );
  expect(await messages(plain, tolerant, BEHAVIOUR)).toEqual([
    "a failure of `load` now ends in a green run",
    "`tidy` now runs when `load` fails",
  ]);
  expect(await messages(tolerant, plain, BEHAVIOUR)).toEqual([
    "a failure of `load` no longer ends in a green run",
    "`tidy` no longer runs when `load` fails",
  ]);
});

test("a new short-circuit is a new way not to run", async () => {
  const gate = 'ShortCircuitOperator(task_id="fresh", python_callable=lambda ds: ds) >> ';
  expect(await messages('step("load")', `${gate}step("load")`, BEHAVIOUR)).toEqual([
    expect.stringMatching(/^`load` no longer runs when `fresh` /),
  ]);
});

test("among too many combinations, a change below nested branches is still found", async () => {
  const body = (ending) => `
    for n in range(12): branch(f"r{n}", f"a{n}", f"b{n}") >> [step(f"a{n}"), step(f"b{n}")]
    inner, x, y, end = branch("inner", "x", "y"), step("x"), step("y"), step("end", trigger_rule="none_failed_min_one_success")
    branch("outer", "other", "inner") >> [step("other"), inner]
    inner >> [x, y]
    ${ending} >> end`;
  expect(await messages(body("[x, y]"), body("x"), BEHAVIOUR)).toEqual(["`end` no longer runs when `inner` picks `y`"]);
});

test("a sensor in an untouched file stops lining up", async () => {
  const sensor = 'ExternalTaskSensor(task_id="wait", external_dag_id="shop", failed_states=["failed"])';
  const project = (schedule) => ({
    "dags/shop.py": dag('step("a")', { schedule }),
    "dags/report.py": dag(sensor, { id: "report" }),
  });
  const [report, shop] = await compare(project("0 10 * * *"), project("5 10 * * *"));
  expect(report.changes).toMatchObject([{ kind: "finding-added", rule: "sensor-schedule-mismatch", taskId: "wait" }]);
  expect(shop.changes).toEqual([{ kind: "schedule", message: expect.stringMatching(/10:05.*before.*10:00/) }]);
});

test("DAGs come, go and move", async () => {
  const [a, b, c] = ["a", "b", "c"].map((id) => dag('step("x")', { id }));
  expect(await compare({ "dags/a.py": a, "dags/b.py": b }, { "dags/new/a.py": a, "dags/c.py": c })).toMatchObject([
    { dagId: "b", status: "removed" },
    { dagId: "c", status: "added" },
    { dagId: "a", status: "changed", changes: [{ message: "moved here from `../a.py`" }] },
  ]);
});

test("nothing is claimed of runs where the graph is unknown", async () => {
  const body = (rule) =>
    `tidy = step("tidy", trigger_rule="${rule}")\nfor name in Variable.get("names"): step("load") >> tidy`;
  const [result] = await compare(body("all_success"), body("all_done"));
  expect(result.complete).toBe(false);
  expect(result.changes.filter(({ kind }) => BEHAVIOUR.test(kind))).toEqual([]);
});
