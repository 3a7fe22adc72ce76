import * as fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { DagReader } from "../airflow/reader.ts";
import { Unreadable } from "../python/files.ts";
import { ruleWithId } from "../rules/index.ts";
import { applyEdits } from "../text/span.ts";
import { fixAll } from "./fix-all.ts";
import { nameOf } from "./paths.ts";
import { TEST_ROOT, testPath, testWorkspace } from "./testing.ts";

afterEach(() => vi.restoreAllMocks());

const [A, B, HELPER] = ["dags/a.py", "dags/b.py", "dags/helper.py"].map(testPath);

const plain = (id, task = "load") => `from airflow.sdk import DAG
from airflow.providers.standard.operators.bash import BashOperator
with DAG("${id}"):
    BashOperator(task_id="${task}", bash_command="true")
`;

const waiting = (id, target) => `from airflow.sdk import DAG
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
with DAG("${id}"):
    ExternalTaskSensor(task_id="wait", external_dag_id="${target}", external_task_id="load", failed_states=["failed"])
`;

const helper = (target) => `from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.python import BranchPythonOperator
def build():
    route = BranchPythonOperator(task_id="route", python_callable=lambda ds: "delta" if ds else "${target}")
    route >> [BashOperator(task_id=name, bash_command="true") for name in ["delta", "full"]]
`;

const using = (id, comment = "") => `from airflow.sdk import DAG
from helper import build
with DAG("${id}"):
    build()${comment}
`;

const rulesOf = (findings) => findings.map(({ rule }) => rule);

function finishIndex(workspace) {
  while (workspace.indexNext());
}

describe("changes", () => {
  test("an editor's text wins until it is closed", async () => {
    const { workspace, save } = await testWorkspace({ [A]: plain("disk") });
    workspace.edit(A, `\uFEFF${plain("buffer")}`);
    save({ [A]: plain("saved") });
    expect(workspace.reading(A).dags[0].id).toBe("buffer");
    workspace.close(A);
    expect(workspace.reading(A).dags[0].id).toBe("saved");
  });

  test("editing a helper makes exactly its users be read again", async () => {
    const { workspace } = await testWorkspace({ [A]: using("a"), [B]: plain("b"), [HELPER]: helper("full") });
    const before = [A, B].map((file) => workspace.reading(file));
    expect(workspace.edit(HELPER, helper("ful"))).toEqual([A]);
    expect(workspace.reading(A)).not.toBe(before[0]);
    expect(workspace.reading(B)).toBe(before[1]);
  });

  test("opening, saving or closing an unchanged file keeps every result", async () => {
    const { workspace, save } = await testWorkspace({ [A]: plain("a") });
    const findings = workspace.findings(A);
    expect([workspace.edit(A, plain("a")), save({ [A]: plain("a") }), workspace.close(A)]).toEqual([[], [], []]);
    expect(workspace.findings(A)).toBe(findings);
  });

  test("typing in one DAG file keeps the findings of another that it does not touch", async () => {
    const { workspace } = await testWorkspace({ [A]: plain("a"), [B]: plain("b"), "tool.py": "x = 1" });
    const findings = workspace.findings(A);
    expect(workspace.edit(testPath("tool.py"), "x = 2")).toEqual([]);
    workspace.edit(B, plain("b", "other"));
    expect(workspace.findings(A)).toBe(findings);
    workspace.edit(B, plain("a"));
    expect(rulesOf(workspace.findings(A))).toEqual(["duplicate-dag-id"]);
  });

  test("a helper that is only in an editor, in a folder that is not on the disk, can be imported", async () => {
    const { workspace } = await testWorkspace({ [A]: using("a").replace("from helper", "from lib.helper") });
    expect(workspace.reading(A).dags[0].gaps).not.toEqual([]);
    workspace.edit(testPath("dags/lib/helper.py"), helper("full"));
    expect(workspace.reading(A).dags[0].gaps).toEqual([]);
  });

  test("an event for a folder stands for all that was in it", async () => {
    const { workspace, system } = await testWorkspace({ [A]: plain("a"), "dags/old/a.py": plain("a") });
    expect(rulesOf(workspace.findings(A))).toEqual(["duplicate-dag-id"]);
    system.remove(testPath("dags/old/a.py"));
    expect(workspace.filesChanged([testPath("dags/old")])).toContain(A);
    expect(workspace.findings(A)).toEqual([]);
  });

  test("after any changes, the workspace says what a fresh one would", async () => {
    const dags = [
      plain("a"),
      plain("b", "renamed"),
      waiting("b", "a"),
      waiting("c", "b"),
      using("a"),
      using("c"),
      "x = (",
    ];
    const contents = {
      "dags/a.py": dags,
      "dags/b.py": dags,
      "dags/team/c.py": dags,
      "dags/helper.py": [helper("full"), helper("ful")],
      "plugins/helper.py": [helper("fuller")],
      "dags/.airflowignore": ["b.py", "team"],
      "dags/team/dagsight.toml": [""],
      "dagsight.toml": ['rules.duplicate-dag-id = "info"', 'exclude = ["a.py"]'],
      "requirements.txt": ["apache-airflow==2.10.5", "apache-airflow==3.0.6"],
    };
    const names = Object.keys(contents);
    const step = fc.tuple(
      fc.constantFrom("save", "save", "delete", "edit", "close"),
      fc.constantFrom(...names),
      fc.nat(),
      fc.boolean(),
    );
    const resultsOf = (workspace) => {
      finishIndex(workspace);
      const results = names
        .map(testPath)
        .map((file) => [workspace.reading(file), workspace.findingsIn(file), workspace.problems(file)]);
      return JSON.stringify(results);
    };
    const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 14 }), async (steps) => {
      const saved = { "README.md": "", "dags/a.py": using("a"), "dags/b.py": waiting("b", "a") };
      const [open, { workspace, save }] = [new Map(), await testWorkspace(saved, { isBackground: true })];
      for (const [action, name, choice, asks] of steps) {
        const text = contents[name][choice % contents[name].length];
        if (action === "close") {
          open.delete(name);
          workspace.close(testPath(name));
        } else if (action === "edit" && name.endsWith(".py")) {
          open.set(name, text);
          workspace.edit(testPath(name), text);
        } else save({ [name]: (saved[name] = action === "delete" ? undefined : text) });
        if (asks) resultsOf(workspace);
      }
      const fresh = (await testWorkspace(saved)).workspace;
      for (const [name, text] of open) fresh.edit(testPath(name), text);
      expect(resultsOf(workspace)).toBe(resultsOf(fresh));
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });
});

describe("the index", () => {
  test("no finding rests on half of it", async () => {
    const { workspace } = await testWorkspace({ [A]: plain("a"), [B]: plain("a") }, { isBackground: true });
    do expect([workspace.project(A), workspace.findings(A)]).toEqual([undefined, []]);
    while (workspace.indexNext());
    expect(workspace.indexProgress).toEqual({ done: 2, total: 2, hasAirflow: true });
    expect(rulesOf(workspace.findings(A))).toEqual(["duplicate-dag-id"]);
  });

  test("renaming a task flags the sensor in another file at once", async () => {
    const { workspace } = await testWorkspace({ [A]: plain("a"), [B]: waiting("b", "a") }, { isBackground: true });
    finishIndex(workspace);
    expect(rulesOf(workspace.findings(B))).not.toContain("unknown-external-task");
    expect(workspace.edit(A, plain("a", "load_all"))).toContain(B);
    expect(rulesOf(workspace.findings(B))).toContain("unknown-external-task");
  });

  test("the folders of one workspace are separate projects", async () => {
    const folders = [{ path: "/one" }, { path: "/two" }];
    const { workspace } = await testWorkspace(
      { "/one/a.py": plain("a"), "/two/a.py": plain("a") },
      { folders, isBackground: true },
    );
    finishIndex(workspace);
    expect(workspace.allProjects().map(({ all }) => all.map(({ file }) => file))).toEqual([
      ["/one/a.py"],
      ["/two/a.py"],
    ]);
    expect(workspace.findings("/one/a.py")).toEqual([]);
  });

  test("an ignored copy clashes with nothing, even while it is open", async () => {
    const { workspace } = await testWorkspace({ [A]: plain("a"), [B]: plain("a"), "dags/.airflowignore": "b.py" });
    workspace.edit(B, plain("a"));
    expect([workspace.findings(B), workspace.findings(A)]).toEqual([[], []]);
  });

  test("a helper with many users is answered for at once, and in full when the background is done", async () => {
    const users = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`dags/d${n}.py`, using(`d${n}`)]));
    const { workspace } = await testWorkspace({ ...users, [HELPER]: helper("full") }, { isBackground: true });
    finishIndex(workspace);
    const read = vi.spyOn(DagReader.prototype, "read");
    workspace.edit(HELPER, helper("ful"));
    expect(rulesOf(workspace.findingsIn(HELPER))).toContain("unknown-branch-target");
    expect(read.mock.calls.length).toBeLessThan(10);
    finishIndex(workspace);
    expect(workspace.project(HELPER).all.flatMap(({ dags }) => dags)).toHaveLength(30);
  });

  test("a helper's large user waits for the background, unless the helper shows its findings", async () => {
    const large = `${using("a")}${plain("many").replace('"load"', 'f"t{n}"').replace("    Bash", "    for n in range(100): Bash")}`;
    const { workspace } = await testWorkspace({ [A]: large, [HELPER]: helper("full") }, { isBackground: true });
    finishIndex(workspace);
    workspace.edit(HELPER, helper("ful"));
    expect(workspace.findingsIn(HELPER)).toEqual([]);
    finishIndex(workspace);
    expect(rulesOf(workspace.findingsIn(HELPER))).toEqual(["unknown-branch-target"]);
    workspace.edit(HELPER, helper("fu"));
    expect(rulesOf(workspace.findingsIn(HELPER))).toEqual(["unknown-branch-target"]);
  });

  test("findings across DAGs stay while the index catches up", async () => {
    const users = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`dags/d${n}.py`, using(`d${n}`)]));
    const files = { ...users, [A]: plain("a"), [B]: plain("a"), [HELPER]: helper("full") };
    const { workspace } = await testWorkspace(files, { isBackground: true });
    finishIndex(workspace);
    expect(rulesOf(workspace.findings(A))).toEqual(["duplicate-dag-id"]);
    workspace.edit(HELPER, helper("ful"));
    expect([workspace.project(A), rulesOf(workspace.findings(A))]).toEqual([undefined, ["duplicate-dag-id"]]);
  });

  test("Windows paths work like any others", async () => {
    const files = { "C:/my dags/dags/a.py": using("a"), "C:/my dags/dags/helper.py": helper("ful") };
    const { workspace } = await testWorkspace(files, { folders: [{ path: "C:/my dags" }] });
    expect(workspace.find(["C:/my dags"]).files).toEqual(Object.keys(files));
    expect(rulesOf(workspace.findingsIn("C:/my dags/dags/helper.py"))).toEqual(["unknown-branch-target"]);
  });
});

describe("findings", () => {
  test("one in a helper belongs to its DAG file and lies in the helper", async () => {
    const { workspace } = await testWorkspace({ [A]: using("a"), [HELPER]: helper("ful") });
    expect(workspace.findings(A)).toMatchObject([
      { rule: "unknown-branch-target", dagFile: A, span: { file: HELPER } },
    ]);
    expect([workspace.findingsIn(A), workspace.findingsIn(HELPER)]).toEqual([[], workspace.findings(A)]);
  });

  test("one user of a helper can silence it at its call", async () => {
    const quiet = using("a", "  # dagsight: ignore[unknown-branch-target]");
    const { workspace } = await testWorkspace({ [A]: quiet, [B]: using("b"), [HELPER]: helper("ful") });
    expect(workspace.findingsIn(HELPER).map(({ dagId }) => dagId)).toEqual(["b"]);
  });

  test("a misspelt suppression is named", async () => {
    const { workspace } = await testWorkspace({ [A]: `# dagsight: ignore[unsafe_join]\n${plain("a")}` });
    expect(workspace.problems(A)).toMatchObject([
      { message: "unknown rule `unsafe_join`; did you mean `unsafe-join`?" },
    ]);
  });

  test("configured values, import roots and dags folders reach the reader", async () => {
    const { workspace } = await testWorkspace({
      "dagsight.toml": `import-roots = ["vendor/x"]\ndags-folders = ["flows"]\nvariables.regions = ["eu", "us"]\nenvironment.STAGE = "prod"`,
      "vendor/x/steps.py": "from airflow.providers.standard.operators.empty import EmptyOperator as Step",
      "flows/a.py": `import os, steps
from airflow.sdk import DAG, Variable
with DAG("a"):
    for region in Variable.get("regions", deserialize_json=True):
        steps.Step(task_id=f"{os.environ['STAGE']}_{region}")`,
    });
    expect(workspace.reading(testPath("flows/a.py"))).toMatchObject({
      dagsFolder: testPath("flows"),
      dags: [{ gaps: [], tasks: [{ id: "prod_eu" }, { id: "prod_us" }] }],
    });
  });

  test("levels follow the configuration as it changes", async () => {
    const { workspace, save } = await testWorkspace({ [A]: using("a"), [HELPER]: helper("ful") });
    const severities = (level) => {
      save({ "pyproject.toml": level && `[tool.dagsight.rules]\nunknown-branch-target = "${level}"` });
      return workspace.findings(A).map(({ severity }) => severity);
    };
    expect([undefined, "info", "off", undefined].map(severities)).toEqual([["error"], ["info"], [], ["error"]]);
  });
});

describe("what was not analysed is reported", () => {
  test("a file that cannot be read, and one that does not parse", async () => {
    const { workspace, system } = await testWorkspace({ [A]: `${plain("a")}x = = 1\n`, [B]: "" });
    system.write(B, new Unreadable("permission denied"));
    expect(workspace.problems(A)).toMatchObject([{ kind: "syntax", file: A }]);
    expect(workspace.problems(B)).toEqual([
      { kind: "unreadable", file: B, message: "not analysed: permission denied" },
    ]);
  });

  test("an error in the reader costs one file", async () => {
    const { workspace } = await testWorkspace({ [A]: plain("a"), [B]: plain("b") });
    vi.spyOn(DagReader.prototype, "read").mockImplementationOnce(() => JSON.parse("{"));
    expect(workspace.problems(A)).toMatchObject([{ kind: "internal", detail: expect.stringContaining("SyntaxError") }]);
    expect(workspace.project(B).all.map(({ file }) => file)).toEqual([B]);
  });

  test("an error in a rule costs that rule", async () => {
    const { workspace } = await testWorkspace({ [A]: using("a"), [HELPER]: helper("ful") });
    vi.spyOn(ruleWithId("cycle"), "check").mockImplementation(() => JSON.parse("{"));
    expect(rulesOf(workspace.findings(A))).toEqual(["unknown-branch-target"]);
    expect(workspace.problems(A)).toMatchObject([
      { message: expect.stringContaining("internal error in the rule `cycle`") },
    ]);
  });
});

describe("fixes", () => {
  test.each([
    ["mends it", '"full"', true],
    ["leaves the fault", '"fulll"', false],
    ["does not parse", '"full', false],
    ["brings another fault", "True", false],
  ])("one that %s", async (_, text, isOffered) => {
    const { workspace } = await testWorkspace({ [A]: using("a"), [HELPER]: helper("ful") });
    const [finding] = workspace.findings(A);
    const reading = workspace.reading(A);
    const fix = { title: "Try", edits: [{ span: finding.span, text }] };
    expect(workspace.fixes({ ...finding, fixes: () => [fix] })).toEqual(isOffered ? [fix] : []);
    expect([workspace.text(HELPER), workspace.reading(A) === reading]).toEqual([helper("ful"), true]);
  });

  test("one that breaks another user of the helper is not offered", async () => {
    const other = `${using("b")}    from helper import BashOperator\n    BashOperator(task_id="ful", bash_command="true")\n`;
    const { workspace } = await testWorkspace({ [A]: using("a"), [B]: other, [HELPER]: helper("ful") });
    const start = helper("ful").indexOf('"full"');
    const fix = { title: "Rename the task", edits: [{ span: { file: HELPER, start, end: start + 6 }, text: '"ful"' }] };
    expect(workspace.trying(A, fix.edits).analysis(A).findings).toEqual([]);
    expect(workspace.fixes({ ...workspace.findings(A)[0], fixes: () => [fix] })).toEqual([]);
  });

  test("one that throws is reported", async () => {
    const { workspace } = await testWorkspace({ [A]: using("a"), [HELPER]: helper("ful") });
    const finding = Object.assign(workspace.findings(A)[0], { fixes: () => JSON.parse("{") });
    expect(workspace.fixes(finding)).toEqual([]);
    expect(workspace.problems(A)).toMatchObject([{ kind: "internal" }]);
  });

  test("each suppression silences its finding", async () => {
    const { workspace } = await testWorkspace({ [A]: using("a"), [HELPER]: helper("ful") });
    const texts = workspace.suppressions(workspace.findings(A)[0]).map(({ edits }) => applyEdits(helper("ful"), edits));
    expect(texts.map((text) => (workspace.edit(HELPER, text), workspace.findings(A)))).toEqual([[], []]);
  });

  test("fixing all changes a shared helper once", async () => {
    const { workspace } = await testWorkspace({ [A]: using("a"), [B]: using("b"), [HELPER]: helper("ful") });
    const { changes } = fixAll(workspace, workspace.find([TEST_ROOT]).files, (file) => workspace.findings(file));
    expect(changes.map(({ file, after, fixes }) => [nameOf(file), after, fixes])).toEqual([
      ["helper.py", helper("full"), 1],
    ]);
  });
});

test("a helper's findings keep their order, whichever of its users is open", async () => {
  const user = (id) => `from airflow import DAG\nfrom lib import add\nwith DAG("${id}"): add("${id}")\n`;
  const { workspace } = await testWorkspace({
    "dags/lib.py": `from airflow.operators.empty import EmptyOperator
def add(name): EmptyOperator(task_id=name, trigger_rule="sometimes")`,
    "dags/a.py": user("a"),
    "dags/b.py": user("b"),
  });
  const users = () => workspace.findingsIn(testPath("dags/lib.py")).map(({ dagId }) => dagId);
  expect(users()).toEqual(["a", "b"]);
  workspace.edit(testPath("dags/b.py"), user("b"));
  expect(users()).toEqual(["a", "b"]);
});

describe("what is found by its name alone", () => {
  const taskIds = (workspace, file = A) => workspace.reading(file).dags[0].tasks.map(({ id }) => id);

  test("a module counts from when it comes until it goes", async () => {
    const { workspace, save } = await testWorkspace({ "dags/a.py": using("a"), "libs/readme.md": "" });
    expect(taskIds(workspace)).toEqual([]);
    expect(save({ "libs/other.py": "" })).not.toContain(A);
    expect(save({ "libs/shared/helper.py": helper("full") })).toContain(A);
    expect(taskIds(workspace)).toEqual(["route", "delta", "full"]);
    save({ "libs/shared/helper.py": undefined });
    expect(taskIds(workspace)).toEqual([]);
  });

  test("so does a file of Variables", async () => {
    const source = `from airflow.sdk import Variable\n${plain("a").replace('"load"', 'Variable.get("table")')}`;
    const { workspace, save } = await testWorkspace({ "dags/a.py": source });
    expect(taskIds(workspace)).not.toEqual(["orders"]);
    save({ "setup/variables.json": '{"table": "orders"}' });
    expect(taskIds(workspace)).toEqual(["orders"]);
  });

  test("the folders beside a lone file are not searched", async () => {
    const { workspace } = await testWorkspace({ "/home/a.py": using("a"), "/home/work/helper.py": helper("full") });
    expect(taskIds(workspace, "/home/a.py")).toEqual([]);
  });
});
