import { expect } from "vitest";
import { applyEdits, type TextEdit } from "../text/span.ts";
import { testPath, testWorkspace } from "../workspace/testing.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { exampleFiles } from "./examples.ts";
import type { Finding } from "./rule.ts";

// A fixture is Python. A line `# dags/name.py` starts another file, a line `# Airflow 2.10` sets the version (3.1
// without one), and «guillemets» mark the range of each finding.

export interface Checked {
  readonly workspace: Workspace;
  /** By absolute path, without their marks. */
  readonly files: ReadonlyMap<string, string>;
  /** Hints among them. */
  readonly findings: readonly Finding[];
}

/** Runs all rules, and fails if one of them throws. */
export async function checked(fixture: string): Promise<Checked> {
  const files = new Map(Array.from(exampleFiles(unmarked(fixture)), ([name, text]) => [testPath(name), text]));
  const airflowVersion = /^\s*# Airflow (\d[\d.]*\d)/m.exec(fixture)?.[1] ?? "3.1";
  const { workspace } = await testWorkspace(Object.fromEntries(files), { airflowVersion });
  const python = [...files.keys()].filter((file) => file.endsWith(".py"));
  const findings = python.flatMap((file) => workspace.findings(file));
  expect(python.flatMap((file) => workspace.problems(file)).filter(({ kind }) => kind === "internal")).toEqual([]);
  return { workspace, files, findings };
}

/** Expects exactly these findings but for hints, each as `rule task` or `rule task (info)`, at the marked ranges if any. */
export async function check(fixture: string, ...expected: string[]): Promise<Finding[]> {
  const { files, findings } = await checked(fixture);
  const shown = findings.filter(({ severity }) => severity !== "hint");
  const describe = ({ rule, taskId, severity }: Finding): string =>
    [rule, taskId, severity === "info" && "(info)"].filter(Boolean).join(" ");
  expect(shown.map(describe)).toEqual(expected);
  if (fixture.includes("«")) {
    const spans = new Map(shown.map(({ span }) => [JSON.stringify([span.file, span.start, span.end]), span])).values();
    const marks = [...spans].flatMap((span) => [
      { span: { ...span, end: span.start }, text: "«" },
      { span: { ...span, start: span.end }, text: "»" },
    ]);
    expect(edited(files, marks)).toEqual([...exampleFiles(fixture).values()].join(""));
  }
  return shown;
}

/** Expects a verified fix whose title holds `title`, and that it turns `before` into `after`. */
export async function checkFix(before: string, title: string, after: string): Promise<void> {
  const { workspace, files, findings } = await checked(before);
  const fixes = findings.flatMap((finding) => workspace.fixes(finding));
  expect(fixes.map((fix) => fix.title)).toContainEqual(expect.stringContaining(title));
  const edits = fixes.find((fix) => fix.title.includes(title))?.edits ?? [];
  expect(edited(files, edits)).toEqual([...exampleFiles(after).values()].join(""));
}

/** The titles of the verified fixes, the preferred with a star. */
export async function fixTitles(fixture: string): Promise<string[]> {
  const { workspace, findings } = await checked(fixture);
  return findings
    .flatMap((finding) => workspace.fixes(finding))
    .map((fix) => `${fix.preferred ? "* " : ""}${fix.title}`);
}

/** All the files after the edits, one after the other. */
export function edited(files: ReadonlyMap<string, string>, edits: readonly TextEdit[]): string {
  return Array.from(files, ([file, text]) =>
    applyEdits(
      text,
      edits.filter((edit) => edit.span.file === file),
    ),
  ).join("");
}

/**
 * A DAG around `body`, whose indentation does not matter. `op("id", ...)` is short for a `BashOperator`, and
 * `branch("id", x, y)` for a branch that can return `x` or `y`. Both are written out, so that fixes meet real code.
 */
export function dagOf(body: string, options: string = ""): string {
  const lines = body.replace(/^\n/, "").trimEnd().split("\n");
  const margin = /^ */.exec(lines[0] ?? "")?.[0].length ?? 0;
  const code = lines
    .map((line) => (line.trim() === "" ? "" : `    ${line.slice(margin)}`))
    .join("\n")
    .replaceAll(/(?<![\w.])op\((«?f?"[^"]*"»?|\w+)/g, 'BashOperator(task_id=$1, bash_command="run"')
    .replaceAll(/(?<![\w.])branch\((«?"[^"]*"»?), (.*?)\)/g, (_, id: string, returns: string) => {
      const options = returns.split(/, (?![^[]*\])/);
      const chosen = options.map((each, index) =>
        index < options.length - 1 ? `${each} if params["${index}"] else ` : each,
      );
      return `BranchPythonOperator(task_id=${id}, python_callable=lambda params: ${chosen.join("")})`;
    });
  return `${PRELUDE}\nwith DAG("example"${options && `, ${options}`}) as dag:\n${code}\n`;
}

const PRELUDE = `from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import BranchPythonOperator, PythonOperator, ShortCircuitOperator
from airflow.sdk import DAG, TaskGroup, Variable, chain, task, task_group
`;

function unmarked(fixture: string): string {
  return fixture.replaceAll(/[«»]/g, "");
}
