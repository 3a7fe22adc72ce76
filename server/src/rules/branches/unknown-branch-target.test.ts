import { expect, test } from "vitest";
import { check, checkFix, dagOf } from "../testing.ts";

const grouped = (target) =>
  dagOf(`
    with TaskGroup("eu") as eu:
        op("load")
    branch("pick", ${target}, "rest") >> [eu, op("rest")]`);

test("is on the string, and the child that it misses is not also unreachable", async () => {
  const [finding] = await check(
    dagOf(`branch("pick", «"shpi"», "refund") >> [op("ship"), op("refund")]`),
    "unknown-branch-target pick",
  );
  expect(finding.message).toBe("`pick` fails when it returns `shpi`: the DAG has no such task; did you mean `ship`?");
  expect(finding.scenario.choose).toEqual({ pick: ["shpi"] });
});

test("lists the children if none is near", async () => {
  const [finding] = await check(
    dagOf(`branch("pick", "elsewhere", "refund") >> [op("ship"), op("refund")]`),
    "unknown-branch-target pick",
  );
  expect(finding.message).toMatch(/its children are `ship` and `refund`$/);
});

test("adds the group's prefix", () => checkFix(grouped("'load'"), "Return `eu.load`", grouped("'eu.load'")));

test("mends a constant in another module", () => {
  const project = (id) =>
    `# dags/ids.py\nSHIP = "${id}"\n# dags/shop.py\nfrom ids import SHIP\n${dagOf(`branch("pick", SHIP, "rest") >> [op("ship"), op("rest")]`)}`;
  return checkFix(project("shipp"), "Return `ship`", project("ship"));
});

test("is one finding for a string in many returns", () =>
  check(
    dagOf(`
      @task.branch
      def pick(params):
          ids = [«"audti"»]
          if params["a"]:
              ids.append("a")
          return ids
      pick() >> [op("audit"), op("a")]`),
    "unknown-branch-target pick",
  ));

test("takes a group's id only from Airflow 2.10 on", async () => {
  await check(`# Airflow 2.10\n${grouped('"eu"')}`);
  await checkFix(`# Airflow 2.9\n${grouped('"eu"')}`, "Return `eu.load`", `# Airflow 2.9\n${grouped('"eu.load"')}`);
});

test("tells the ids that an unknown loop can make from those that it cannot", async () => {
  const source = (target) =>
    dagOf(`
      pick = branch("pick", "${target}", "rest")
      pick >> op("rest")
      for region in Variable.get("regions", deserialize_json=True):
          pick >> op(f"load_{region}")`);
  await check(source("load_eu"));
  await check(source("lod_eu"), "unknown-branch-target pick");
});

test.each([
  ["the id is unknown", `branch("pick", f"load_{params['x']}") >> [op("load_a"), op("load_b")]`],
  [
    "a Variable's default is only assumed",
    `branch("pick", "load_us", "load_eu") >> [op(f"load_{x}") for x in Variable.get("x", default=["eu"], deserialize_json=True)]`,
  ],
  ["a library may build it", `import factory\nbranch("pick", "theirs", "a") >> [op("a"), factory.build(dag)]`],
  ["its line is half typed", `pick = branch("pick", "a", "b")\npick >> op("a")\npick >> BashOperator(task_id="b", `],
  [
    "one callable serves two branches",
    `def route(params):\n    return "a" if params["first"] else "b"\nPythonOperator(task_id="x", python_callable=print)\nfor name in "ab":\n    BranchPythonOperator(task_id=f"to_{name}", python_callable=route) >> op(name)`,
  ],
])("is silent when %s", (_, body) => check(dagOf(body)));

test("an f-string is one finding, however many ids it gives", () =>
  check(
    dagOf(`
      @task.branch
      def pick(params):
          return [«f"load-{name}"» for name in "abc" if params[name]]
      pick() >> [op(f"load_{name}") for name in "abc"]`),
    "unknown-branch-target pick",
  ));

test("a callable that several files share may name a task of each", () => {
  const shared = '# dags/shared.py\ndef pick(params):\n    return "a" if params["is_a"] else "b"\n';
  const user = (name) =>
    `# dags/${name}.py\nfrom shared import pick\n` +
    dagOf(`BranchPythonOperator(task_id="pick", python_callable=pick) >> op("${name}")`).replace("example", name);
  return check(shared + user("a") + user("b"));
});

test.each([
  ['to = ""\n    if x:\n        to = "a"\n    return to', " (info)"],
  ['return "a" if x else ""', ""],
])("the empty string in %j", (body, level) =>
  check(dagOf(`@task.branch\ndef pick(x=None):\n    ${body}\npick() >> op("a")`), `unknown-branch-target pick${level}`),
);
