import { expect, test } from "vitest";
import { project, shopDag } from "./project.ts";

test("a baseline excuses old findings wherever their lines and the working directory go, but no new one", () => {
  const { run, write } = project({ "dags/shop.py": shopDag() });
  expect(run("check --write-baseline known.json")).toEqual({
    status: 0,
    stdout: "",
    stderr: "Wrote 1 finding to known.json.\n",
  });

  write({
    "dags/shop.py": `"""The shop."""\n\n${shopDag().replaceAll('"', "'").replace("'publish')", "'publish --all')")}`,
  });
  expect(run("check --baseline ../known.json", { cwd: "dags" })).toMatchObject({
    status: 0,
    stdout: "Checked 1 DAG in 1 file: no new findings. The baseline leaves out 1.\n",
  });

  write({ "dags/copy.py": shopDag({ id: "copy" }) });
  const { status, stdout } = run("check --baseline known.json --format json");
  expect([status, JSON.parse(stdout).diagnostics]).toMatchObject([1, [{ dagId: "copy" }]]);
});

test("a second finding of one rule on one task is new", () => {
  const { run, write } = project({ "dags/shop.py": shopDag({ target: "ful" }) });
  run("check --write-baseline known.json");
  write({ "dags/shop.py": shopDag({ target: "ful" }).replace('return "ful"', 'return "dlta" if not ds else "ful"') });
  const { diagnostics } = JSON.parse(run("check --baseline known.json --format json").stdout);
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining("dlta") }]);
});

test("a file that is no baseline is neither used nor overwritten", () => {
  const { run, read } = project({ "dags/shop.py": shopDag(), "other.json": '{"findings": []}' });
  expect(run("check --baseline other.json")).toMatchObject({
    status: 2,
    stderr: "error: other.json is not a dagsight baseline: `dagsightBaseline` is missing or wrong\n",
  });
  expect([run("check --write-baseline dags/shop.py").status, read("dags/shop.py")]).toEqual([2, shopDag()]);
});
