import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { project, shopDag } from "./project.ts";

const HEAD = "from airflow.sdk import DAG, TaskGroup, task\nfrom airflow.operators.bash import BashOperator\n";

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
  const { status, stdout, stderr } = run("check --format json", { env: { NODE_OPTIONS: "--max-old-space-size=512" } });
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
  ["50,000 tasks", 'with DAG("d"):\n    for n in range(10**12): BashOperator(task_id=f"t{n}")'],
])("the limit of %s is named", (limit, code) => {
  expect(checkBeside(code)).toMatchObject({ status: 2, stderr: expect.stringContaining(`the limit of ${limit}`) });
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
