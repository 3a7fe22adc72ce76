import { expect, test } from "vitest";
import { mayComputeDagIds, mayImport } from "./sieve.ts";
import { testPath, testWorkspace } from "./testing.ts";

test.each([
  ['with DAG("a", schedule=None): pass', false],
  ["dag = DAG(\n    # why\n    schedule=None,\n    dag_id='a',\n)", false],
  ["@dag\ndef a(**kwargs): pass", false],
  ['NAME = "a"\nDAG(dag_id=NAME)', false],
  ['NAME = "a"\nNAME += suffix\nDAG(NAME)', true],
  ['NAME = "a" + suffix\nDAG(NAME)', true],
  ['DAG("a" "b")', true],
  ['DAG(f"a_{n}")', true],
  ["DAG(schedule=None, **dag_settings)", true],
  ["@dag\ndef a(): pass\na.override(dag_id=name)()", true],
  ['make_pipeline("a")', true],
])("%j may compute an id: %s", (text, expected) => {
  expect(mayComputeDagIds(text)).toBe(expected);
});

test.each([
  ["import orders", true],
  ["    from shop.orders import load", true],
  ["from shop import (\n    a,\n    orders,\n)", true],
  ["from shop import a, \\\n    orders", true],
  ['import os\nsql = "select * from orders"', false],
])("%j may import orders.py: %s", (text, expected) => {
  expect(mayImport(text, "/dags/orders.py")).toBe(expected);
});

test("one file is checked against its namesakes, and the rest stay unread", async () => {
  const dag = (id) => `from airflow import DAG\nwith DAG(${id}): pass\n`;
  const { workspace } = await testWorkspace({
    "dags/a.py": dag('"shop"'),
    "dags/literal.py": dag('"shop"'),
    "dags/computed.py": dag('"sh" + "op"'),
    "dags/other.py": dag('"other"'),
  });
  const file = testPath("dags/other.py");
  expect([workspace.findings(file), workspace.dependents(file)]).toEqual([[], []]);
  expect(workspace.unreadAround([file])).toEqual([testPath("dags/a.py"), testPath("dags/literal.py")]);
  expect(workspace.findings(testPath("dags/a.py"))[0]?.related).toHaveLength(2);
});
