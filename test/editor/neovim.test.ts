import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempDisposableSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/vsix.ts";

const run = promisify(execFile);

/** The manual's set-up for the Neovim on PATH. */
async function documentedSetUp(): Promise<string> {
  const manual = readFileSync(join(ROOT, "docs/other-editors.md"), "utf8");
  const [recent, older] = Array.from(manual.matchAll(/```lua\n(.*?)```/gs), ([, code]) => code);
  const { stdout } = await run("nvim", ["--version"]);
  return /^NVIM v0\.([789]|10)\./.test(stdout) ? older : recent;
}

test("with the manual's set-up, Neovim shows a finding, fixes it, and renames a task across DAGs", async () => {
  using scratch = mkdtempDisposableSync(join(tmpdir(), "dagsight-neovim-"));
  const [shop, tools, init] = ["shop", "tools", "init.lua"].map((name) => join(scratch.path, name));
  cpSync(join(ROOT, "examples"), shop, { recursive: true });
  writeFileSync(join(shop, "dagsight.toml"), "");
  writeFileSync(init, await documentedSetUp());
  mkdirSync(tools);
  symlinkSync(join(ROOT, "bin/dagsight.js"), join(tools, "dagsight"));

  const steps = `luafile ${join(import.meta.dirname, "neovim.lua")}`;
  const { stdout } = await run("nvim", ["--headless", "-n", "-u", init, "dags/inventory.py", "-c", steps], {
    cwd: shop,
    env: { HOME: scratch.path, PATH: `${tools}${delimiter}${process.env.PATH}` },
  });

  expect(JSON.parse(stdout)).toEqual({
    findings: ["masked-failure"],
    hover: expect.stringContaining("Task `merge` (`BashOperator`) in DAG `inventory`"),
    completion: expect.arrayContaining(["all_done", "none_failed"]),
  });
  expect(readFileSync(join(shop, "dags/inventory.py"), "utf8")).toMatch(/task_id="combine".*as_teardown/s);
  expect(readFileSync(join(shop, "dags/revenue_report.py"), "utf8")).toContain('external_task_id="combine"');
});
