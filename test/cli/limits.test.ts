import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { project, shopDag } from "./project.ts";

const HEAD = "from airflow.sdk import DAG, TaskGroup, task\nfrom airflow.operators.bash import BashOperator\n";

const CAPPED_HEAP = { NODE_OPTIONS: "--max-old-space-size=512" };

const ALIAS_BOMB = Array.from(
  { length: 14 },
  (_, level) =>
    `a${level}: &a${level} [${Array(9)
      .fill(level > 0 ? `*a${level - 1}` : "x")
      .join(", ")}]`,
).join("\n");

/** Checks the code beside a faulty DAG, which must still be reported, with the heap capped. */
function checkBeside(code, files = {}) {
  const { run, path } = project({ "dags/bad.py": HEAD + code, "dags/shop.py": shopDag(), ...files });
  symlinkSync("..", path("dags/loop"));
  const { status, stdout, stderr } = run("check --format json", { env: CAPPED_HEAP });
  const { diagnostics } = JSON.parse(stdout);
  expect(diagnostics.filter(({ file }) => file === "dags/shop.py").map(({ rule }) => rule)).toEqual(["unsafe-join"]);
  return { status, stderr, rules: diagnostics.filter(({ file }) => file === "dags/bad.py").map(({ rule }) => rule) };
}

test.each([
  ["3,000,000 evaluation steps", "while True: pass"],
  ["120 nested calls", "def f(): return f()\nf()"],
  ["500,000 items", "list(range(10**12))"],
  ["5,000,000 characters", '"a" * 10**11'],
  ["20,000 bits", "9**9**9"],
  ["200", "[".repeat(5000) + "]".repeat(5000)],
  ["1,000,000 values from YAML aliases", `import yaml\nyaml.safe_load("""${ALIAS_BOMB}""")`],
  ["5,000 DAGs", 'for n in range(10**12):\n    with DAG(f"d{n}"): BashOperator(task_id="a")'],
  ["20,000 groups", 'with DAG("d"):\n    for n in range(10**12): TaskGroup(f"g{n}")'],
  ["100 nested groups", 'with DAG("d"):\n    while True: TaskGroup("g").__enter__()'],
  ["50,000 tasks", 'with DAG("d"):\n    for n in range(10**12): BashOperator(task_id=f"t{n}")'],
  [
    "500,000 edges",
    'with DAG("d"):\n    all = [BashOperator(task_id=f"t{n}") for n in range(800)]\n    for one in all: one >> all',
  ],
])("the limit of %s is named", (limit, code) => {
  expect(checkBeside(code)).toMatchObject({ status: 2, stderr: expect.stringContaining(`the limit of ${limit}`) });
});

const IN_DAG = 'import lib, os\nwith DAG("d") as dag:\n    a, b = BashOperator(task_id="a"), BashOperator(task_id="b")';

// Each pass costs more than the last, or much, so these end only if that cost is saved or counted.
test.each([
  ["a task under a condition", 'if lib.wants(n): BashOperator(task_id="c")', "50,000 tasks"],
  ["a task in an arm that is ruled out", 'if os.getenv("X"): BashOperator(task_id="c")', "50,000 tasks"],
  ["an edge under a condition", "if lib.wants(n): a >> b", "3,000,000 evaluation steps"],
  ["the DAG's leaves", 'dag.leaves >> BashOperator(task_id=f"t{n}")', "3,000,000 evaluation steps"],
  ["all relatives", 'a = a >> BashOperator(task_id=f"t{n}"); a.get_flat_relatives(True)', "3,000,000 evaluation steps"],
  ["a long list handed to a library", "lib.use(LIST)", "3,000,000 evaluation steps"],
  ["a long tuple as a key", "{TUPLE: 1}", "3,000,000 evaluation steps"],
  ["a search of a long text", '"z" in TEXT', "3,000,000 evaluation steps"],
])("%s in an endless loop meets a limit", (_, pass, limit) => {
  const values = 'LIST = list(range(200_000))\nTUPLE = tuple(LIST)\nTEXT = "ab" * 2_000_000';
  const { status, stderr } = checkBeside(`${values}\n${IN_DAG}\n    for n in range(10**12):\n        ${pass}`);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(`the limit of ${limit}`) });
});

test("rules that run out of steps say so, and keep what they found", () => {
  const pull = `BashOperator(task_id=f"t{n}", bash_command="{{ ti.xcom_pull(task_ids='x%d') }}" % n)`;
  const { status, stderr, rules } = checkBeside(`${IN_DAG}\n    for n in range(10_000): ${pull}`);
  expect(stderr).toContain("dags/bad.py: not fully analysed: the limit of 5,000,000 steps through the graph");
  expect([status, new Set(rules)]).toEqual([2, new Set(["unknown-xcom-task"])]);
});

test("a simulation that runs out of steps says so", () => {
  const code = `${IN_DAG}\n    for n in range(8000): a = a >> BashOperator(task_id=f"t{n}").as_setup()`;
  expect(project({ "dags/deep.py": HEAD + code }).run("simulate dags/deep.py")).toMatchObject({
    status: 2,
    stderr: "error: the answer lies past the limit of 25,000,000 steps through the graph\n",
  });
});

const mappedChain = (length) => `${IN_DAG}
    for n in range(${length}):
        a = a >> BashOperator.partial(task_id=f"t{n}").expand(bash_command=list(range(1024)))`;

test("a chain of tasks with 1,024 instances each is simulated in little memory", () => {
  const { run } = project({ "dags/wide.py": HEAD + mappedChain(80) });
  const { status, stdout } = run("simulate dags/wide.py --fail t40[7] --format json", { env: CAPPED_HEAP });
  expect([status, JSON.parse(stdout).runState]).toEqual([0, "failed"]);
});

test("a run with too many instances is refused", () => {
  const { run } = project({ "dags/wide.py": HEAD + mappedChain(300) });
  expect(run("simulate dags/wide.py", { env: CAPPED_HEAP })).toMatchObject({
    status: 2,
    stderr: "error: the answer lies past the limit of 200,000 task instances in one run\n",
  });
});

test("the listing of a task with 20,000 children fits", () => {
  const code = `${IN_DAG}\n    a >> [BashOperator(task_id=f"t{n}") for n in range(20_000)]`;
  const { status, stdout } = project({ "dags/wide.py": HEAD + code }).run("graph", { env: CAPPED_HEAP });
  expect([status, stdout.trimEnd().split("\n").length]).toEqual([0, 20_003]);
});

test("400 unsafe joins in a row, with 10,000 tasks, are within the limits", () => {
  const code = `from airflow.sdk import chain
${IN_DAG}
    @task.branch
    def pick(n, params=None):
        return f"full_{n}_0" if params["full"] else f"delta_{n}_0"
    for n in range(400):
        branch = a >> pick(n)
        a = BashOperator(task_id=f"join_{n}")
        for limb in ("full", "delta"):
            chain(branch, *[BashOperator(task_id=f"{limb}_{n}_{i}") for i in range(12)], a)`;
  expect(checkBeside(code)).toEqual({ status: 1, stderr: "", rules: Array(5).fill("unsafe-join") });
});

test.each([
  ["a pattern that backtracks", 'import re\nre.match(r"(a+)+$", "a" * 50 + "b")'],
  ["an import cycle", "import first"],
  [
    "JavaScript's names",
    'with DAG("__proto__"): BashOperator(task_id="__proto__") >> BashOperator(task_id="constructor")',
  ],
])("%s does no harm", (_, code) => {
  const cycle = { "dags/first.py": "import second\nx = second.y", "dags/second.py": "import first\ny = 1" };
  expect(checkBeside(code, cycle)).toEqual({ status: 1, stderr: "", rules: [] });
});

test.each([
  ["unknown", "p", []],
  ["known", "NAMES[p]", Array(5).fill("unreachable-task")],
])("a branch of 5,000 children with %s returns fits", (_, returned, rules) => {
  const code = `NAMES = {n: f"t{n}" for n in range(500)}
with DAG("d"):
    @task.branch
    def pick(p):
        return ${returned}
    pick() >> [BashOperator(task_id=f"t{n}") for n in range(5000)] >> BashOperator(task_id="join")`;
  expect(checkBeside(code).rules).toEqual(rules);
});
