import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export const BIN = join(import.meta.dirname, "../../bin/dagsight.js");

/** The caller's colours and Git settings stay out. */
export const ENVIRONMENT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(GIT_|FORCE_COLOR|NO_COLOR)/.test(name))),
  GIT_CONFIG_GLOBAL: "/dev/null",
};

/** A folder of files that lasts for one test, and the built command line run inside it. */
export function project(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "dagsight-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const path = (name) => join(root, name);
  const write = (contents) => {
    for (const [name, content] of Object.entries(contents)) {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content);
    }
  };
  const spawn = (command, args, { cwd = ".", env = {} } = {}) => {
    const { status, stdout, stderr } = spawnSync(command, args, {
      cwd: path(cwd),
      env: { ...ENVIRONMENT, ...env },
      encoding: "utf8",
      maxBuffer: Infinity,
    });
    return { status, stdout, stderr };
  };
  write(files);
  return {
    root,
    path,
    write,
    read: (name) => readFileSync(path(name), "utf8"),
    /** The words of `call` are split at spaces. */
    run: (call, options) => spawn(process.execPath, [BIN, ...call.split(" ").filter(Boolean)], options),
    git: (call) => spawn("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...call.split(" ")]),
  };
}

/** A DAG whose join is skipped on every run, unless it is given a rule. */
export function shopDag({ id = "shop", rule = "", target = "full" } = {}) {
  return `from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG, task

with DAG("${id}"):

    @task.branch
    def route(ds):
        return "${target}" if ds.endswith("01") else "delta"

    full = BashOperator(task_id="full", bash_command="load --all")
    delta = BashOperator(task_id="delta", bash_command="load")
    publish = BashOperator(task_id="publish", bash_command="publish"${rule && `, trigger_rule="${rule}"`})
    route() >> [full, delta] >> publish
`;
}

export const TOLERANT = "none_failed_min_one_success";
