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
  ["from shop import (a, orders)", true],
  ["import os; import orders#why", true],
  ["try: import orders\nexcept ImportError: pass", true],
  ['import os\nsql = "select * from orders"', false],
])("%j may import orders.py: %s", (text, expected) => {
  expect(mayImport(text, "/dags/orders.py")).toBe(expected);
});

test("a namesake can come from a factory, in a file that also spells out a DAG of its own", async () => {
  const { workspace } = await testWorkspace({
    "dags/a.py": 'from airflow import DAG\nwith DAG("shop"): pass\n',
    "dags/b.py": 'from airflow import DAG\nfrom lib import make\nwith DAG("b"): pass\nmade = make("op")\n',
    "dags/lib/__init__.py": "from .factory import make\n",
    "dags/lib/factory.py": 'from airflow import DAG\ndef make(end): return DAG("sh" + end)\n',
  });
  expect(workspace.findings(testPath("dags/a.py")).map(({ rule }) => rule)).toEqual(["duplicate-dag-id"]);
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
