import { expect, test } from "vitest";
import { dagOf, fixTitles } from "../testing.ts";

const isPreferred = async (fixture) => (await fixTitles(fixture))[0].startsWith("*");
const LIMBS = 'branch("pick", "a", "b") >> [op("a"), op("b")]';

test.each([
  ["RULE", true],
  ['CONFIG["rule"]', false],
  ['CONFIG.get("other", "all_success")', false],
])("a fix that overwrites %s is preferred: %s", async (rule, expected) => {
  const source = `RULE = "all_success"\nCONFIG = {"rule": RULE}\n${dagOf(`${LIMBS} >> op("end", trigger_rule=${rule})`)}`;
  expect(await isPreferred(source)).toBe(expected);
});

test("a helper's task is not changed unasked for a file that puts it elsewhere", async () => {
  const helper =
    '# dags/shared.py\nfrom airflow.operators.empty import EmptyOperator\ndef end():\n    return EmptyOperator(task_id="end")\n';
  const user = (name, above) =>
    `# dags/${name}.py\nfrom shared import end\n${dagOf(`${above} >> end()`).replace("example", name)}`;
  expect(await isPreferred(helper + user("one", LIMBS))).toBe(true);
  expect(await isPreferred(helper + user("one", LIMBS) + user("two", 'op("a")'))).toBe(false);
});
