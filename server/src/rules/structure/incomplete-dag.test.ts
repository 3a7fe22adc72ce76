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

test("leaves a syntax error to other tools", async () => {
  expect(await hints(dagOf(`op("a") >> `))).toEqual([]);
});

test("leaves an import error to its own rule", async () => {
  expect(await hints(dagOf(`@task\ndef load(): ...\nop("a") >> load`))).toEqual([]);
});
