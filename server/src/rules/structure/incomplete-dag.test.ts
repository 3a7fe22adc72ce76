import { expect, test } from "vitest";
import { checked, dagOf } from "../testing.ts";

async function hints(fixture) {
  return (await checked(fixture)).findings
    .filter(({ rule }) => rule === "incomplete-dag")
    .map(({ message }) => message);
}

const LOOP = `for x in Variable.get("regions", deserialize_json=True):\n    op(f"a_{x}") >> op(f"b_{x}")`;

test("names the value once, and how to supply it", async () => {
  expect(await hints(dagOf(LOOP))).toEqual([expect.stringMatching(/give `regions` a value under `\[variables\]`/)]);
});

test("goes once the value is supplied in that way", async () => {
  expect(await hints(`# dagsight.toml\n[variables]\nregions = ["eu"]\n# dags/a.py\n${dagOf(LOOP)}`)).toEqual([]);
});

test.each([
  ['from airflow.operators.subdag import SubDagOperator\nSubDagOperator(task_id="a")', false],
  ['from cosmos import DbtTaskGroup\nDbtTaskGroup(group_id="a")', false],
  ["import pandas\nfor name in pandas.NAMES:\n    op(name)", false],
  ["import acme\nacme.add_checks()", true],
])("only an obscure library can be supplied or vouched for: %j", async (body, isAdvised) => {
  expect((await hints(dagOf(body))).map((hint) => /import-roots|inert/.test(hint))).toEqual([isAdvised]);
});

test("leaves a syntax error to other tools", async () => {
  expect(await hints(dagOf(`op("a") >> `))).toEqual([]);
});

test("leaves an import error to its own rule", async () => {
  expect(await hints(dagOf(`@task\ndef load(): ...\nop("a") >> load`))).toEqual([]);
});
