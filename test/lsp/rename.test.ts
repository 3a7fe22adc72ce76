import { expect, test } from "vitest";
import { changed, COMMON, NIGHTLY, openShop, ORDERS, REPORT, SHOP } from "./shop.ts";

const FILES = [COMMON, NIGHTLY, ORDERS, REPORT];

/** Renames, checks that nothing is wrong afterwards, and gives the lines that changed. */
async function renamed(editor, name, marked, newName) {
  const before = FILES.map((file) => editor.text(file).split("\n"));
  await editor.apply(await editor.ask("rename", name, marked, { newName }));
  for (const file of FILES) expect(await editor.diagnostics(file)).toEqual([]);
  return FILES.flatMap((file, index) =>
    editor
      .text(file)
      .split("\n")
      .filter((line, number) => line !== before[index][number])
      .map((line) => line.trim()),
  );
}

function refusal(editor, name, marked, newName = "other") {
  return editor.ask("rename", name, marked, { newName }).then(JSON.stringify, (error) => error.message);
}

test("a task is renamed in other DAGs too, from either end", async () => {
  const editor = await openShop();
  expect(await renamed(editor, ORDERS, '"pub|lish"', "ship")).toEqual(['task_id="ship",', 'external_task_id="ship",']);
  expect(await renamed(editor, REPORT, '"sh|ip"', "envío")).toEqual(['task_id="envío",', 'external_task_id="envío",']);
});

test("a task is renamed in a marker", async () => {
  const marker = 'ExternalTaskMarker(task_id="mark", external_dag_id="report", external_task_id="wait")';
  const imported = "from airflow.providers.standard.sensors.external_task import ExternalTaskMarker";
  const editor = await openShop({ [ORDERS]: `${imported}\n${SHOP[ORDERS]}    publish >> ${marker}\n` });
  expect(await renamed(editor, REPORT, '"wa|it"', "hold")).toEqual([
    `publish >> ${marker.replace("wait", "hold")}`,
    'task_id="hold",',
  ]);
});

test("a pull in a callback is renamed, and a docstring is no obstacle", async () => {
  const callback = `def alert(context):\n    """Reads task_ids='delta'."""\n    return context["ti"].xcom_pull(["delta"])\n`;
  const editor = await openShop(changed(ORDERS, "\nwith DAG", `\n${callback}with DAG`));
  expect(await renamed(editor, ORDERS, '["de|lta"]', "recent")).toEqual([
    'return context["ti"].xcom_pull(["recent"])',
    'return "recent"',
    expect.stringContaining('task_id="recent"'),
  ]);
});

test("a DAG is renamed in its sensors and triggers", async () => {
  const editor = await openShop();
  expect(await renamed(editor, NIGHTLY, '"rep|ort"', "digest")).toEqual([
    'prepare() >> TriggerDagRunOperator(task_id="start", trigger_dag_id="digest")',
    'with DAG("digest", schedule="0 6 * * *", start_date=START):',
  ]);
});

test("each part of a prefixed id is renamed by itself", async () => {
  const editor = await openShop();
  const prepared = await editor.ask("prepareRename", ORDERS, '"load.f|ull"');
  expect([prepared.placeholder, editor.textIn(ORDERS, prepared.range)]).toEqual(["full", "full"]);
  expect(await renamed(editor, ORDERS, '"load.f|ull"', "all")).toEqual([
    'return "load.all"',
    'full = BashOperator(task_id="all", bash_command="load --all")',
  ]);
  expect(await renamed(editor, ORDERS, '"lo|ad.all"', "rebuild")).toEqual([
    'return "rebuild.all"',
    'with TaskGroup("rebuild") as load:',
  ]);
});

test("what is named after its function gets an explicit id", async () => {
  const editor = await openShop();
  expect(await renamed(editor, ORDERS, "'ex|tract'", "pull")).toEqual([
    '@task(task_id="pull")',
    `delta = BashOperator(task_id="delta", bash_command="load {{ ti.xcom_pull(task_ids='pull') }}")`,
  ]);
  expect(await renamed(editor, NIGHTLY, "@d|ag(", "night")).toEqual([
    expect.stringMatching(/^@dag\(.*, dag_id="night"\)$/),
  ]);
  expect(await editor.ask("prepareRename", ORDERS, "def ro|ute")).toBeNull();
  expect(await renamed(editor, ORDERS, "def ro|ute", "pick")).toEqual(['@task.branch(task_id="pick")']);
});

test("a helper's task is renamed for all its DAGs", async () => {
  const editor = await openShop(changed(REPORT, '"publish"', '"notify"'));
  expect(await renamed(editor, REPORT, '"no|tify"', "tell")).toEqual([
    'return BashOperator(task_id="tell", bash_command="mail")',
    'external_task_id="tell",',
  ]);
});

test("a constant is changed where it is set, and `.task_id` follows by itself", async () => {
  const text = SHOP[ORDERS]
    .replace("\nwith DAG", '\nDELTA = "delta"\nwith DAG')
    .replace('return "delta"', "return DELTA")
    .replace('task_id="delta"', "task_id=DELTA")
    .replace('return "load.full"', "return full.task_id");
  const editor = await openShop({ [ORDERS]: text });
  expect(await renamed(editor, ORDERS, '"del|ta"', "recent")).toEqual(['DELTA = "recent"']);
  expect(await renamed(editor, ORDERS, '"fu|ll"', "all")).toEqual([expect.stringContaining('task_id="all"')]);
});

test("a branch's child is renamed in a DAG whose own id is not known", async () => {
  const editor = await openShop(changed(ORDERS, 'DAG("orders"', 'DAG("orders_" + __import__("os").environ["STAGE"]'));
  await editor.apply(await editor.ask("rename", ORDERS, '"del|ta"', { newName: "recent" }));
  expect(editor.text(ORDERS).match(/"(?:delta|recent)"/g)).toEqual(['"recent"', '"recent"']);
});

test("an id that Airflow would refuse, or that is taken, is refused", async () => {
  const editor = await openShop();
  expect(await refusal(editor, ORDERS, '"pub|lish"', 'a"b')).toMatch(/A task id is up to 250 letters/);
  expect(await refusal(editor, ORDERS, 'Group("lo|ad")', "a.b")).toMatch(/A group id is up to 200 letters/);
  expect(await refusal(editor, ORDERS, '"pub|lish"', "load")).toBe("Cannot rename. The id `load` is taken.");
  expect(await refusal(editor, ORDERS, '"ord|ers"', "report")).toBe("Cannot rename. The id `report` is taken.");
  expect(await refusal(editor, COMMON, '"no|tify"', "wait")).toBe("Cannot rename. The id `wait` is taken.");
});

test.each([
  [
    "the id is computed",
    {},
    COMMON,
    'f"db|t_',
    "The id `dbt_revenue` is computed, so there is no string to change. See dags/common.py:9.",
  ],
  [
    "a use is computed",
    changed(REPORT, '"publish"', '"pub" + "lish"'),
    ORDERS,
    '"pub|lish"',
    "A use of `publish` is computed, and cannot be edited. See dags/report.py:11.",
  ],
  [
    "a use is partly unknown",
    changed(REPORT, '"publish"', '"pub{{ params.x }}"'),
    ORDERS,
    '"pub|lish"',
    "An id that cannot be known in full may be `publish`. See dags/report.py:11.",
  ],
  [
    "its branch returns unknown ids",
    changed(ORDERS, '"load.full"', "logical_date.choice"),
    ORDERS,
    '"del|ta"',
    "The branch `route` returns ids that cannot be known. See dags/orders.py:7.",
  ],
  [
    "the string also serves otherwise",
    changed(
      ORDERS,
      '    publish = BashOperator(\n        task_id="publish",\n        bash_command="publish"',
      '    STEP = "publish"\n    publish = BashOperator(\n        task_id=STEP,\n        bash_command=STEP',
    ),
    ORDERS,
    '"pub|lish"',
    "The string is used for more than this id. See dags/orders.py:25.",
  ],
  [
    "a callback compares it",
    changed(ORDERS, "\nwith DAG", '\ndef alert(context):\n    return context["ti"].task_id == "publish"\nwith DAG'),
    REPORT,
    '"pub|lish"',
    "Code that dagsight does not follow may use `publish`. See dags/orders.py:6.",
  ],
  [
    "a callback pulls it by way of a variable",
    changed(
      ORDERS,
      "\nwith DAG",
      '\ndef alert(ti, late):\n    step = "delta" if late else "publish"\n    ti.xcom_pull(step)\nwith DAG',
    ),
    REPORT,
    '"pub|lish"',
    "Code that dagsight does not follow may use `publish`. See dags/orders.py:6.",
  ],
  [
    "a sub-DAG's id is made of it",
    changed(
      ORDERS,
      "    choice =",
      '    from airflow.operators.subdag import SubDagOperator\n    SubDagOperator(task_id="part", subdag=DAG("orders.part"))\n    choice =',
    ),
    ORDERS,
    '"pa|rt"',
    "The id of the sub-DAG of `part` would have to change too. See dags/orders.py:29.",
  ],
  [
    "a template's file pulls from it",
    {
      ...changed(ORDERS, '"load --all"', '"scripts/load.sh"'),
      "dags/scripts/load.sh": "load {{ ti.xcom_pull('extract') }}",
    },
    ORDERS,
    "'ex|tract'",
    "Code that dagsight does not follow may use `extract`. See dags/scripts/load.sh:1.",
  ],
  [
    "another DAG's helper looks it up",
    {
      ...changed(REPORT, "\nwith DAG", "import history\nwith DAG"),
      "dags/history.py": 'def last(runs):\n    return runs.find(dag_id="orders")\n',
    },
    ORDERS,
    '"ord|ers"',
    "Code that dagsight does not follow may use `orders`. See dags/history.py:2.",
  ],
  [
    "a statement is broken",
    changed(ORDERS, "    choice =", "    publish >> (]\n    choice ="),
    REPORT,
    '"pub|lish"',
    "Part of `orders` could not be read, and may use the id. See dags/orders.py:28.",
  ],
  [
    "another id would change with it",
    changed(ORDERS, "> notify()", '> BashOperator(task_id=f"after_{publish.task_id}", bash_command="x")'),
    REPORT,
    '"pub|lish"',
    "The task `after_publish` would become `after_other`. See dags/orders.py:30.",
  ],
])("nothing is renamed where %s", async (_, changes, name, marked, reason) => {
  expect(await refusal(await openShop(changes), name, marked)).toBe(`Cannot rename. ${reason}`);
});

function triggering(call) {
  return changed(NIGHTLY, 'TriggerDagRunOperator(task_id="start", trigger_dag_id="report")', call);
}

test.each([
  'TriggerDagRunOperator.partial(task_id="start").expand(trigger_dag_id=["orders", "report"])',
  'TriggerDagRunOperator(task_id="start", trigger_dag_id="orders" if __import__("os").getenv("FULL") else "report")',
  'TriggerDagRunOperator(task_id="start", trigger_dag_id=__import__("os").getenv("NEXT", "report"))',
])("nothing is renamed where an unknown target may be the id: %s", async (call) => {
  expect(await refusal(await openShop(triggering(call)), REPORT, '"rep|ort"')).toBe(
    "Cannot rename. Code that dagsight does not follow may use `report`. See dags/nightly.py:12.",
  );
});

test.each(['os.getenv("NEXT", "report")', 'Variable.get("next", default_var="report")'])(
  "nothing is renamed where the id is the default of a setting: %s",
  async (setting) => {
    const text = SHOP[NIGHTLY]
      .replace('trigger_dag_id="report"', "trigger_dag_id=NEXT")
      .replace("\n\n\n@dag", `\nimport os\nfrom airflow.models import Variable\nNEXT = ${setting}\n@dag`);
    expect(await refusal(await openShop({ [NIGHTLY]: text }), REPORT, '"rep|ort"')).toBe(
      "Cannot rename. Code that dagsight does not follow may use `report`. See dags/nightly.py:6.",
    );
  },
);

test("the same word beside an unknown target is no obstacle", async () => {
  const call = 'TriggerDagRunOperator(task_id="start", trigger_dag_id="{{ params.next }}", conf={"table": "report"})';
  expect(await renamed(await openShop(triggering(call)), REPORT, '"rep|ort"', "digest")).toEqual([
    'with DAG("digest", schedule="0 6 * * *", start_date=START):',
  ]);
});

test("a task that a loop makes in thousands of DAGs is renamed", async () => {
  const code = `from airflow.sdk import DAG
from airflow.operators.bash import BashOperator
for n in range(4900):
    with DAG(f"copy_{n}"): BashOperator(task_id="copy")
`;
  const editor = await openShop({ "dags/copies.py": code });
  await editor.apply(await editor.ask("rename", "dags/copies.py", '"co|py"', { newName: "move" }));
  expect(editor.text("dags/copies.py")).toBe(code.replace('"copy"', '"move"'));
});
