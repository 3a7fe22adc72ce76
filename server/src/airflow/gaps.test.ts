import { describe, expect, test } from "vitest";
import { readProject, readSource } from "./testing.ts";

const HEAD = `
import os, json, logging
from airflow.sdk import DAG, TaskGroup, Variable, dag, task
from airflow.operators.bash import BashOperator as Op
ENV = os.getenv("ENV", "dev")
@task
def make(*inputs): ...
`;

function dagOf(body: string, before = "") {
  const [dag] = readSource(`${HEAD}${before}\nwith DAG("d") as d:\n${body.replaceAll(/^/gm, "    ")}\n`).dags;
  return dag!;
}

const shown = (dag: ReturnType<typeof dagOf>) =>
  dag.tasks.map((task) => [task.id, ...task.downstream].join(">")).join(" ");

describe("what the graph does not rest on leaves it complete", () => {
  test.each([
    ['Op(task_id="a", bash_command=f"run {ENV} {Variable.get(\'x\')}")', ""],
    [
      'for row in rows:\n    if row == rows[0]:\n        Op(task_id=row["id"])',
      'rows = [{"x": ENV + n, "id": n} for n in "ab"]',
    ],
    [
      "Op(task_id=Job().id)",
      'from airflow.compat.functools import cached_property\nclass Job:\n    id = cached_property(lambda self: "a")',
    ],
    ['Op(task_id="a", bash_command="x" if ENV == "prod" else "y")', ""],
    ['Op(task_id="a", default_args=args)', 'args = {"retries": 1}\nif ENV == "prod":\n    args["email"] = "x"'],
    [
      'Op(task_id="a", **options())',
      'def options():\n    if ENV == "prod":\n        return {"pool": "p"}\n    return {"queue": "q"}',
    ],
    ['Op(task_id="a")', 'if not os.getenv("KEY"):\n    raise ValueError("no key")'],
    ['Op(task_id="a", bash_command=token)', 'try:\n    token = Variable.get("t")\nexcept KeyError:\n    token = ""'],
    [
      'New(task_id="a")',
      "try:\n    from airflow.operators.empty import EmptyOperator as New\nexcept ImportError:\n    New = None",
    ],
    [
      'Op(task_id="a", pool=config.pool())',
      'class A:\n    def pool(self): return "a"\nclass B(A): pass\nconfig = A() if ENV == "prod" else B()',
    ],
    ["@d.task\ndef a(): ...\na()", ""],
    ['EmptyOperator(task_id="a", doc=read_csv("x"))', "from airflow.operators.empty import *\nfrom pandas import *"],
    [
      'with TaskGroup("g", prefix_group_id=False) if ENV == "dev" else nullcontext():\n    Op(task_id="a")',
      "from contextlib import nullcontext",
    ],
    ['list(zip("x", (Op(task_id=name) for name in "a")))', ""],
    [
      'if f"gs://{ENV}" and "x" + Variable.get("x") and "x/{}".format(ENV) and "%s/x" % ENV and os.path.join(ENV, "x"):\n    Op(task_id="a")',
      "",
    ],
    ['if ENV is not None and isinstance(Variable.get("x"), str):\n    Op(task_id="a")', ""],
    ['Op(task_id="a", default_args={"dev": {"retries": 0}, "prod": {"email": "x"}}[os.environ["X"]])', ""],
    ['Op(task_id="a", **{"prod": {"pool": "p"}}.get(ENV, {}))', ""],
    [
      "Op(task_id=config.name, default_args=config.args)",
      'class A:\n    name, args = "a", {}\nclass B(A):\n    args = {"pool": "p"}\nconfig = A if ENV == "prod" else B',
    ],
    [
      'if configuration.get("core", "dags_folder").endswith("/dags"):\n    Op(task_id="a")',
      "from airflow import configuration",
    ],
    [
      '@docker_task(image="x")\ndef a(): ...\na()',
      "from airflow.providers.docker.decorators.docker import docker_task",
    ],
    ['Own(task_id="a")', "from airflow.sensors.base import poke_mode_only\n@poke_mode_only\nclass Own(Op): pass"],
    [
      'if get_parsing_context().dag_id in (None, "d"):\n    Op(task_id="a")',
      "from airflow.sdk import get_parsing_context",
    ],
    ['for name in {"a", "b"} - {"b"}:\n    Op(task_id=name, env=list({"x", "y"}))', ""],
    ['if ENV == "prod":\n    Op(task_id="a", pool="p")\nelse:\n    Op(task_id="a")', ""],
    ['logging.getLogger().info("%s", Op(task_id="a"))', ""],
    ['Op(task_id="a", env={k: v for k, v in os.environ.items()})', ""],
    ['Op(task_id="a", env=boto3.client("s3").list())', "import boto3"],
    ['if False and os.getenv("X"):\n    Op(task_id="b")\nif os.getenv("X") or True:\n    Op(task_id="a")', ""],
    [
      'Op(task_id="a", bash_command=flat(Variable.get("x")))',
      "def flat(v):\n    return [flat(i) for i in v] if isinstance(v, list) else v",
    ],
  ])("%s", (body, before) => {
    const dag = dagOf(body, before);
    expect([shown(dag), dag.gaps]).toEqual(["a", []]);
  });
});

describe("what it does rest on is a gap, and all that is known is kept", () => {
  test.each([
    ['Op(task_id=f"load_{ENV}")', "load_dev", "task-id"],
    ['Op(task_id="load_" + os.environ["X"].lower())', "load_{?}", "task-id"],
    ['with TaskGroup(ENV):\n    Op(task_id="a")', "dev.a", "task-id"],
    ['a = Op(task_id="a")\nif ENV == "prod":\n    a >> Op(task_id="b")', "a", "wiring"],
    ['a = Op(task_id="a")\nif os.getenv("X"):\n    a >> Op(task_id="b")', "a>b b", "wiring"],
    ['a, b = Op(task_id="a"), Op(task_id="b")\nif ENV != "prod":\n    a >> b', "a>b b", "wiring"],
    ['for name in Variable.get("x", deserialize_json=True):\n    Op(task_id=f"load_{name}")', "load_{?}", "wiring"],
    ['for name in Variable.get("x", default_var=[]):\n    Op(task_id=name)', "", "wiring"],
    ['for i in range(int(os.getenv("N", "2"))):\n    Op(task_id=f"t{i}")', "t0 t1", "wiring"],
    [
      'for name in ["a", "b"]:\n    if name in os.getenv("SKIP", ""):\n        continue\n    Op(task_id=name)',
      "a b",
      "wiring",
    ],
    ['for name in ["a", "b"]:\n    Op(task_id=name)\n    if os.getenv("ONE"):\n        break', "a b", "wiring"],
    ['names = ["a"]\nif ENV == "prod":\n    names.append("b")\n[Op(task_id=name) for name in names]', "a", "wiring"],
    ['list(map(lambda name: Op(task_id=name), os.getenv("X", "a,b").split(",")))', "a b", "wiring"],
    ['while os.getenv("X"):\n    make()', "make", "wiring"],
    ['a = make()\nmake(a if ENV == "prod" else None)', "make make__1", "wiring"],
    ['a = make()\ninputs = []\nif ENV == "prod":\n    inputs.append(a)\nmake(inputs)', "make make__1", "wiring"],
    ['a = make()\nmake(*([a] if ENV == "prod" else []))', "make make__1", "wiring"],
    ['a = make()\nmake(**({"x": a} if ENV == "prod" else {}))', "make make__1", "wiring"],
    ['outputs = {"dev": make(), "prod": make()}\nmake(outputs[os.environ["X"]])', "make make__1 make__2", "wiring"],
    ['outputs = {"dev": 1, "prod": make()}\nmake(outputs.get(ENV))', "make make__1", "wiring"],
    ['if os.getenv("X"):\n    make() >> make()\nelse:\n    make(), make()', "make>make__1 make__1", "wiring"],
    ['if os.getenv("X"):\n    make()\nelif os.getenv("Y"):\n    make()', "make", "wiring"],
    [
      'def f():\n    if os.getenv("X"):\n        return make()\n    elif os.getenv("Y"):\n        return\n    make()\nf()',
      "make make__1",
      "wiring",
    ],
    ['if ENV == "dev":\n    Op(task_id="a")\nelse:\n    Op(task_id="a", trigger_rule="all_done")', "a", "rule"],
    ['a, b = make(), make()\n(a if ENV == "dev" else b) >> Op(task_id="c")', "make>c make__1 c", "wiring"],
    ['Op(task_id="a", trigger_rule="all_done" if ENV == "prod" else "all_success")', "a", "rule"],
    ['Op(task_id="a", **json.loads(os.environ["X"]))', "a", "rule"],
    ['Op(task_id="a", default_args=Variable.get("x", deserialize_json=True))', "a", "rule"],
    ['Op(task_id="a", **{"dev": {}, "prod": {"trigger_rule": "all_done"}}[ENV])', "a", "rule"],
    ['class C:\n    name = "a"\nc = C()\nif ENV == "prod":\n    c.name = "b"\nOp(task_id=c.name)', "{?}", "task-id"],
    ['a = Op(task_id="a")\nif ENV == "prod":\n    a.trigger_rule = "all_done"', "a", "rule"],
    [
      'options = {}\nif ENV == "prod":\n    options["trigger_rule"] = "all_done"\nOp(task_id="a", **options)',
      "a",
      "rule",
    ],
    ["import company\ncompany.add_checks()", "", "anything"],
    ['from company import Loader\nLoader(task_id="a")', "a", "wiring"],
    ['from cosmos import DbtTaskGroup\nOp(task_id="a") >> DbtTaskGroup(group_id="dbt")', "a>dbt dbt", "wiring"],
    ['from airflow.providers.x.operators.y import YOperator\nYOperator(task_id="a", odd=make())', "make>a a", "wiring"],
    ['Op(task_id="a") >> missing', "a", "anything"],
    ['{"dev": print, "prod": make}[ENV]()', "", "wiring"],
    [
      'class A:\n    def build(self): pass\nclass B:\n    def build(self): make()\n(B() if ENV == "prod" else A()).build()',
      "",
      "wiring",
    ],
    ['import airflow.operators as all\ngetattr(all, os.environ["X"])(task_id="a")', "a", "wiring"],
    ['last = []\nfor name in {"a", "b"}:\n    last = last >> Op(task_id=name)', "a>b b", "anything"],
    [
      'def f():\n    if ENV == "prod":\n        return Op(task_id="a", trigger_rule="all_done")\n    Op(task_id="a")\nf()',
      "a",
      "rule",
    ],
    ['if ENV or f"{ENV}":\n    Op(task_id="a")', "a", "wiring"],
    ['if os.getenv("X") is None:\n    Op(task_id="a")', "a", "wiring"],
    ['if {"dev": f"x{ENV}", "prod": ""}[ENV]:\n    Op(task_id="a")', "a", "wiring"],
    [
      'args = {"a": {}, "b": {}}[os.environ["X"]]\nargs["trigger_rule"] = "all_done"\nOp(task_id="a", **args)',
      "a",
      "rule",
    ],
    [
      'try:\n    args = {"dev": {}}[ENV]\nexcept KeyError:\n    args = {"trigger_rule": "all_done"}\nOp(task_id="a", **args)',
      "a",
      "rule",
    ],
    [
      'from airflow.operators.empty import EmptyOperator\nOp(task_id="a") if ENV == "dev" else EmptyOperator(task_id="a")',
      "a",
      "wiring",
    ],
    ['a = Op(task_id="a")\na >> Op(task_id="b")\na.downstream_task_ids.remove("b")', "a>b b", "anything"],
    ['Op(task_id="a")\ndel d.task_dict["a"]', "a", "anything"],
    ['Op(task_id="a").task_id = "b"', "a", "task-id"],
    ['if ENV == "prod":\n    d.dag_id = "other"', "", "dag-id"],
    ['class Own(Op):\n    def set_downstream(self, other): ...\nOwn(task_id="a") >> make()', "a>make make", "wiring"],
    ['import heapq\nnames = ["b", "a"]\nheapq.heapify(names)\nOp(task_id=names[0])', "b", "task-id"],
    ['last = []\nfor n in {9, 100}:\n    last = last >> Op(task_id=f"t{n}")', "t9>t100 t100", "anything"],
    ['a, b = ["a"], ["a"]\n(a if ENV == "dev" else b).append("b")\n[Op(task_id=name) for name in b]', "a", "wiring"],
    ['a, b = {}, {}\n(a if ENV == "dev" else b)["trigger_rule"] = "all_done"\nOp(task_id="a", **b)', "a", "rule"],
    [
      'lists = {"dev": [], "prod": []}\nlists[ENV].append("a")\n[Op(task_id=name) for name in lists["prod"]]',
      "",
      "wiring",
    ],
    ['a, b = make(), Op(task_id="b")\n{"x": a, "y": b}[os.environ["X"]].trigger_rule = "all_done"', "make b", "rule"],
    ['class C:\n    name = "a"\nc = C()\nsetattr(c, os.environ["X"], "b")\nOp(task_id=c.name)', "a", "task-id"],
    ['class C: ...\nc = C()\nif ENV == "dev":\n    c.on = 1\nif hasattr(c, "on"):\n    Op(task_id="a")', "a", "wiring"],
    ['if "dev" in {ENV: 1}:\n    Op(task_id="a")', "a", "wiring"],
    [
      'import contextlib\nwith TaskGroup("g") if ENV == "dev" else contextlib.nullcontext():\n    make()',
      "g.make",
      "anything",
    ],
    ['g, a = TaskGroup("g"), Op(task_id="a")\nif ENV == "dev":\n    g.add(a)\ng >> make()', "a>make make", "wiring"],
    [
      'import contextlib\ng = TaskGroup("g", prefix_group_id=False)\nwith g if ENV == "dev" else contextlib.nullcontext():\n    make()\ng >> Op(task_id="a")',
      "make>a a",
      "wiring",
    ],
    ['next(Op(task_id=name) for name in "ab")', "a b", "wiring"],
    ['with TaskGroup("g", dag=DAG("other")):\n    make()', "make", "task-id"],
    ['import sys\nif "pytest" not in sys.modules:\n    make()', "make", "wiring"],
    ["from company import *\nfrom pandas import *\nadd_checks()", "", "anything"],
    ['make.kwargs["trigger_rule"] = "all_done"\nmake()', "make", "anything"],
    ['exec(os.environ["X"])', "", "anything"],
    ['import yaml\nOp(task_id=yaml.safe_load("id: %s_a" % os.environ["X"])["id"])', "{?}_a", "task-id"],
    ['def f():\n    exec("a = make()")\nf()', "", "anything"],
    [
      'a, b = Op(task_id="a"), Op(task_id="b")\na.late = True\nfor t in a, b:\n    if hasattr(t, "late") or getattr(t, "last", None):\n        t >> make()',
      "a>make b make",
      "wiring",
    ],
    [
      'a = Op(task_id="a")\nfor each in a.outlets:\n    make()\nif not a.retries and not d.tags:\n    a >> Op(task_id="b")',
      "a>b b",
      "wiring",
    ],
    [
      'import yaml\nclass L(yaml.SafeLoader):\n    def construct_mapping(self, node): ...\nOp(task_id=yaml.load("k: a", L)["k"])',
      "a",
      "task-id",
    ],
    [
      "from collections.abc import MutableSequence\nclass Steps(MutableSequence): ...\nSteps().append(1)",
      "",
      "anything",
    ],
    ['from airflow.models import DagRun\nOp(task_id="clean_" + DagRun.__name__)', "clean_DagRun", "task-id"],
    ['Op(task_id=json.loads(json.dumps({"id": "a", "x": os.environ["X"]}))["id"])', "a", "task-id"],
    ['import string\nOp(task_id=string.Template("a $B").substitute(os.environ).split()[0])', "a", "task-id"],
    [
      'import jinja2\nOp(task_id=jinja2.Template("a {{ v.b }}").render(v=json.loads(os.environ["X"]))[0])',
      "a",
      "task-id",
    ],
    [
      'class Dev:\n    id = "a"\nclass Prod:\n    id = "b"\nOp(task_id={"p": Prod}.get(os.getenv("X"), Dev).id)',
      "a",
      "task-id",
    ],
    ['x = os.environ["X"]\nops = {(x, n): Op(task_id=n) for n in "ab"}\nops[x, "a"] >> ops[x, "b"]', "a>b b", "wiring"],
    ['from distutils.util import strtobool\nif strtobool(os.getenv("X", "no")):\n    make()', "", "wiring"],
    ['eval(os.getenv("X", "make()"))', "make", "wiring"],
    [
      'import configparser\nc = configparser.ConfigParser()\nc.read("secret.cfg")\nOp(task_id=c.get("a", "b", fallback="x"))',
      "x",
      "task-id",
    ],
    ['import yaml\nc = yaml.safe_load("{a: x, b: !env B}")\nOp(task_id=c["a"] + c["b"])', "x{?}", "task-id"],
    [
      'import re, yaml\nyaml.add_implicit_resolver("!e", re.compile("[$]"))\nOp(task_id=yaml.full_load("$B"))',
      "{?}",
      "task-id",
    ],
    ['a = Op(task_id="a")\nb = Op(task_id="b"\na >> Op(task_id="c")', "a>c c", "anything"],
  ])("%s", (body, graph, affects) => {
    const dag = dagOf(body);
    expect(shown(dag)).toBe(graph);
    expect(dag.gaps.map((gap) => gap.affects)).toContain(affects);
  });

  test("a DAG that may not exist", () => {
    const [dag] = readSource(`${HEAD}if ENV == "prod":\n    with DAG("d"):\n        make() >> make()`).dags;
    expect([shown(dag!), dag!.gaps.map((gap) => gap.affects)]).toEqual(["make>make__1 make__1", ["dag-id"]]);
  });

  test("a task in a group, but in no DAG", () => {
    const source = `${HEAD}d = DAG("d")\nwith TaskGroup("g", dag=d) as g:\n    make()\nOp(task_id="a", dag=d) >> g`;
    const [dag] = readSource(source).dags;
    expect([shown(dag!), dag!.gaps.map((gap) => gap.taskIds)]).toEqual(["a>g.make g.make", [["g.make"]]]);
  });

  test("a DAG handed to a library", () => {
    const [dag] = readSource(`${HEAD}import company\nd = DAG("d")\ncompany.finish([d])`).dags;
    expect(dag!.gaps[0]?.cause).toMatchObject({ kind: "library", name: "company" });
  });

  test("the order of a folder's files, if edges follow it", () => {
    const source = `${HEAD}from airflow.sdk import chain\nwith DAG("d"):\n    chain(*[Op(task_id=name) for name in LISTED])`;
    const gaps = (listed: string) =>
      readProject({ "dags/d.py": source.replace("LISTED", listed), "sql/a": "", "sql/b": "" }).dags[0]!.gaps;
    expect(gaps('os.listdir("/opt/airflow/sql")')).toHaveLength(1);
    expect(gaps('sorted(os.listdir("/opt/airflow/sql"))')).toEqual([]);
  });

  test("a library that makes whole DAGs", () => {
    expect(
      readSource("import airflow\nfrom dagfactory import load_yaml_dags\nload_yaml_dags(globals())").gaps,
    ).toHaveLength(1);
  });
});

test("a set that is emptied leaves a gap only if edges follow its order", () => {
  const loop = (body: string) => dagOf(`names, last = {"a", "b"}, make()\nwhile names:\n    ${body}`);
  const fanIn = loop("Op(task_id=names.pop()) >> last");
  expect([shown(fanIn), fanIn.gaps]).toEqual(["make a>make b>make", []]);
  expect(loop("last = last >> Op(task_id=names.pop())").gaps).toHaveLength(1);
});

test("supplied values close the gaps", () => {
  const source = `${HEAD}with DAG("d"):\n    for name in Variable.get("names", deserialize_json=True):\n        Op(task_id=f"{name}_{ENV}")`;
  const [dag] = readProject({ "dags/d.py": source }, "3.1", {
    variables: { names: ["a", "b"] },
    environment: { ENV: "prod" },
  }).dags;
  expect([shown(dag!), dag!.gaps]).toEqual(["a_prod b_prod", []]);
});

test("the project's exported Variables are shown, but close no gap", () => {
  const loop = 'for name in Variable.get("names", deserialize_json=True):';
  const [dag] = readProject({
    "dags/d.py": `${HEAD}with DAG("d"):\n    ${loop}\n        Op(task_id=name + Variable.get("end") + Variable.get("own", "!"))`,
    "deploy/dev_variables.json": '{"names": ["a", "b"], "end": {"value": "_x", "description": ""}, "own": "?"}',
    "deploy/broken_variables.json": "{",
  }).dags;
  expect(shown(dag!)).toBe("a_x! b_x!");
  expect(dag!.gaps.map((gap) => gap.cause.name)).toContain("names");
});

test("arms that build the same graph leave it complete", () => {
  const dag = dagOf(`
def stage():
    with TaskGroup("g") as group:
        make(make())
    return group
def pick():
    if ENV == "dev":
        return stage()
    return stage()
if os.getenv("X"):
    last = Op(task_id="z", pool="p")
else:
    last = Op(task_id="z")
pick() >> last`);
  expect([shown(dag), dag.gaps]).toEqual(["z g.make>g.make__1 g.make__1>z", []]);
});

test("a topological sorter gives CPython's order", () => {
  const dag = dagOf(
    'order = TopologicalSorter({"d": ["b", "c"], "c": ["a"], "b": ["a"]})\norder.add("e", "a")\nOp(task_id="".join(order.static_order()))',
    "from graphlib import TopologicalSorter",
  );
  expect([shown(dag), dag.gaps]).toEqual(["acbed", []]);
});

test("`get_task` raises `TaskNotFound`", () => {
  const dag = dagOf(
    'for n in "bc":\n    try:\n        a = d.get_task("a")\n    except TaskNotFound:\n        a = Op(task_id="a")\n    a >> Op(task_id=n)',
    "from airflow.exceptions import TaskNotFound",
  );
  expect([shown(dag), dag.gaps]).toEqual(["a>b>c b c", []]);
});

test.each([
  ['Op(task_id="a", on_failure_callback=[acme.alert("#data")], executor_config=acme.pod())', 0],
  ['Op(task_id="a", bash_command=acme.command())', 1],
  ['Op(task_id="a", on_failure_callback=acme.alert(d))', 1],
])("a library's call in %s leaves %i gaps", (body, gaps) => {
  expect(dagOf(body, "import acme").gaps).toHaveLength(gaps);
});

test.each([
  ...[
    "def get_leaves(self): ...",
    "roots = property(list)",
    "def child_id(self, label): ...",
    "def set_upstream(self, other): ...",
  ].map((member) => ['with Group("g"): Op(task_id="a")', `class Group(TaskGroup):\n    ${member}`]),
  ['Own(task_id="a")', "class Own(Op):\n    leaves = property(list)"],
  ['with TaskGroup("g") as g:\n    g.prefix_group_id = False', ""],
  ['Op(task_id=Asset("s3://b/x/").uri[5:])', "from airflow.sdk import Asset"],
  ...[
    "from concurrent.futures import ThreadPoolExecutor\nThreadPoolExecutor().submit(names.append, 'a')",
    "import asyncio\nasync def fill(): names.append('a')\nasyncio.run(fill())",
    "import runpy\nrunpy.run_module('jobs')",
    "import importlib\nimportlib.import_module(os.environ['JOBS'])",
  ].map((filling) => ["for name in names: Op(task_id=name)", `names = []\n${filling}`]),
])("what is not followed leaves a gap: %s after %s", (body, before) => {
  expect(dagOf(body, before).gaps).not.toEqual([]);
});

test("an output in a notifier makes neither an edge nor a gap", () => {
  const dag = dagOf(
    'Op(task_id="a", on_failure_callback=send(text=make()))',
    "from airflow.providers.slack.notifications.slack import send",
  );
  expect([shown(dag), dag.gaps]).toEqual(["make a", []]);
});
