import { expect, test } from "vitest";
import { check } from "../testing.ts";

const file = (name, id = '"sales"') => `# ${name}\nfrom airflow.sdk import DAG, Variable\ndag = DAG(${id})\n`;

test("is in both files, and names the other", async () => {
  const findings = await check(
    file("dags/a.py", '«"sales"»') + file("dags/eu/b.py", '«"sales"»'),
    "duplicate-dag-id",
    "duplicate-dag-id",
  );
  expect(findings[0].message).toContain("`eu/b.py`");
});

test("the root stands in for a dags folder", () =>
  check(file("a.py") + file("eu/a.py"), "duplicate-dag-id", "duplicate-dag-id"));

test("a test file in a dags folder is loaded like any other", () =>
  check(file("dags/a.py") + file("dags/test_a.py"), "duplicate-dag-id", "duplicate-dag-id"));

test("two files that call one factory", () => {
  const user = (name) => `# dags/${name}.py\nfrom factory import make  # airflow DAG\ndag = make("sales")\n`;
  const factory = "# dags/factory.py\nfrom airflow.sdk import DAG\ndef make(name):\n    return DAG(name)\n";
  return check(factory + user("a") + user("b"), "duplicate-dag-id", "duplicate-dag-id");
});

test.each([
  ["archives beside a dags folder", file("dags/a.py") + file("old/a.py") + file("older/a.py")],
  ["test files", file("a.py") + file("tests/dags.py") + file("eu/test_a.py") + file("conftest.py")],
  ["separate projects", file("one/dags/a.py") + file("two/dags/a.py")],
  ["a file that imports the DAG", `${file("dags/a.py")}# dags/b.py\nfrom a import dag  # airflow DAG\n`],
  ["unknown ids", file("dags/a.py", 'Variable.get("a")') + file("dags/b.py", 'Variable.get("b")')],
  ["an assumed id", file("dags/a.py") + file("dags/b.py", 'Variable.get("b", default="sales")')],
  [
    "DAGs that exist under unknown conditions",
    `${file("dags/a.py")}# dags/b.py\nfrom airflow.sdk import DAG, Variable\nif Variable.get("x"):\n    dag = DAG("sales")\n`,
  ],
])("is silent on %s", (_, project) => check(project));
