import { expect, test } from "vitest";
import { projectOf, TEST_ROOT } from "../python/testing.ts";
import { DagReader } from "./reader.ts";
import { readProject } from "./testing.ts";

const dagNamedBy = (imports: string) => `from airflow import DAG\n${imports}\nwith DAG(NAME): pass\n`;
const idsOf = (files: Record<string, string>) =>
  readProject(files).dags.map((dag) => (dag.gaps.length > 0 ? "incomplete" : dag.id));

test.each([
  ["dags/d.py", "from names import NAME", "dags/names.py"],
  ["dags/d.py", "from names import NAME", "plugins/names.py"],
  ["dags/d.py", "from names import NAME", "config/names.py"],
  ["dags/d.py", "from include.names import NAME", "include/names.py"],
  ["dags/d.py", "from dags.lib.names import *", "dags/lib/names.py"],
  ["dags/d.py", "import pkg.names as names; NAME = names.NAME", "src/pkg/names.py"],
  ["airflow/dags/team/d.py", "from .names import NAME", "airflow/dags/team/names.py"],
  ["airflow/dags/team/d.py", "from names import NAME", "airflow/dags/team/names.py"],
  ["flows/d.py", "from other_name.lib.names import NAME", "lib/names.py"],
  [
    "dags/d.py",
    "import sys; sys.path.append('/opt/airflow/dags/repo/far'); from names import NAME",
    "dags/far/names.py",
  ],
  ["dags/d.py", "import importlib; NAME = importlib.import_module('lib.names').NAME", "dags/lib/names.py"],
  ["team/Airflow_DAGs/d.py", "from names import NAME", "team/config/names.py"],
  ["team/flows/daily/d.py", "from names import NAME", "team/plugins/names.py"],
  ["team/flows/d.py", "from slack import NAME", "team/flows/slack.py"],
  ["dags/d.py", "import sys; sys.path = ['/opt/airflow/far'] + sys.path; from names import NAME", "far/names.py"],
  ["dags/d.py", "import sys; sys.path[:0] = ['/opt/airflow/far']; from names import NAME", "far/names.py"],
  ["dags/d.py", "import site; site.addsitedir('/opt/airflow/far'); from names import NAME", "far/names.py"],
  ["flows/d.py", "from other_name import NAME", "__init__.py"],
  ["flows/d.py", "from dags.other_name.lib.names import NAME", "lib/names.py"],
  ["dags/d.py", "from acme.names import NAME", "libs/common/src/acme/names.py"],
  ["airflow/dags/d.py", "from core import NAME", "packages/core-lib/core/__init__.py"],
  ["dags/team/d.py", "import names; NAME = names.NAME", "dags/common/names.py"],
  ["dags/d.py", "import sys; sys.path.append('/app/etl'); from names import NAME", "etl/names.py"],
])("%s: %s", (file, imports, helper) => {
  expect(idsOf({ [file]: dagNamedBy(imports), [helper]: 'NAME = "found"' })).toEqual(["found"]);
});

test.each([
  [["team/lib/names.py", "other/lib/names.py"], "team/lib/names.py"],
  [["one/names.py", "two/names.py"], "incomplete"],
  [["tests/fakes/names.py"], "incomplete"],
])("off the usual path, of %j", (helpers, id) => {
  const files = Object.fromEntries(helpers.map((path) => [path, `NAME = "${path}"`]));
  expect(idsOf({ "team/dags/d.py": dagNamedBy("from names import NAME"), ...files })).toEqual([id]);
});

test("a bare folder does not hide a module of its name", () => {
  const files = { "config/airflow.cfg": "", "apps/etl/config.py": 'NAME = "found"' };
  expect(idsOf({ "dags/d.py": dagNamedBy("from config import NAME"), ...files })).toEqual(["found"]);
});

test("without a dags folder, a module beside the file comes before the root's, and is in doubt if both would do", () => {
  const files = { "flows/d.py": dagNamedBy("from utils import NAME"), "flows/utils.py": 'NAME = "near"' };
  expect(idsOf({ ...files, "utils/other.py": "" })).toEqual(["near"]);
  const [dag] = readProject({ ...files, "utils.py": 'NAME = "root"' }).dags;
  expect([dag!.id, dag!.gaps.length]).toEqual(["near", 1]);
});

test("a library is not mistaken for a folder of the project", () => {
  const source =
    'from airflow import DAG\nfrom x_provider.operators import XOperator\nwith DAG("d"): XOperator(task_id="a")';
  const [dag] = readProject({ "dags/d.py": source, "operators/__init__.py": "" }).dags;
  expect([dag!.tasks.map((task) => task.id), dag!.gaps]).toEqual([["a"], []]);
});

test.each([
  ["", "shop/tasks/load.py", "flow"],
  ["from shop import names", "shop/tasks.py", "flow"],
  ["", "shop/tasks.py", undefined],
])("a library's module and a namesake in the project: %j, %s", (imports, namesake, library) => {
  const source = dagNamedBy(`${imports}\nfrom flow import tasks\nNAME = tasks.NAME`);
  const [dag] = readProject({ "shop/d.py": source, "shop/names.py": "", [namesake]: 'NAME = "own"' }).dags;
  expect(dag!.gaps[0]?.cause.name).toBe(library);
});

test("a DAG file with the name of a library is not imported in its place", () => {
  const files = {
    "dags/d.py": dagNamedBy("import kafka\nNAME = 'd'"),
    "dags/kafka.py": dagNamedBy("import kafka\nNAME = 'k'"),
  };
  expect(idsOf(files)).toEqual(["d"]);
});

test("the DAGs of a module that the environment chooses may not exist", () => {
  const source = "import airflow, importlib, os\nimportlib.import_module(os.getenv('STAGE', 'dev'))";
  expect(idsOf({ "dags/d.py": source, "dags/dev.py": dagNamedBy("NAME = 'dev'") })).toEqual(["incomplete"]);
});

test("an import cycle ends", () => {
  const files = { "dags/a.py": 'import b\nNAME = "x" + b.END', "dags/b.py": 'import a\nEND = "y"' };
  expect(idsOf({ "dags/d.py": dagNamedBy("from a import NAME"), ...files })).toEqual(["xy"]);
});

test("one file's changes to a shared module do not reach the next", () => {
  const reader = new DagReader(
    projectOf({
      "dags/shared.py": 'import itertools\nNAMES = ["base"]\ncounter = itertools.count()',
      "dags/derived.py": 'import shared\nJOINED = "_".join(shared.NAMES)',
      "dags/plugin.py": 'import shared\nshared.NAMES.append("plugin")',
      "dags/changes.py": dagNamedBy(
        "import shared, plugin, derived\nNAME = derived.JOINED + str(next(shared.counter))",
      ),
      "dags/reads.py": dagNamedBy("import shared, derived\nNAME = derived.JOINED + str(next(shared.counter))"),
    }),
  );
  const ids = ["reads", "changes", "reads", "changes"].map(
    (name) => reader.read(`${TEST_ROOT}/dags/${name}.py`).dags[0]?.id,
  );
  expect(ids).toEqual(["base0", "base_plugin0", "base0", "base_plugin0"]);
});

test("a change to a helper's helper is seen, and is among the dependencies", () => {
  const files = {
    "dags/d.py": dagNamedBy("from a import NAME"),
    "dags/a.py": "from b import NAME",
    "dags/b.py": 'NAME = "old"',
  };
  const reader = new DagReader(projectOf(files));
  const read = () => reader.read(`${TEST_ROOT}/dags/d.py`);
  read();
  expect(read().dependencies).toContain(`${TEST_ROOT}/dags/b.py`);
  files["dags/b.py"] = 'NAME = "new"';
  reader.forget(`${TEST_ROOT}/dags/b.py`);
  expect(read().dags[0]?.id).toBe("new");
});
