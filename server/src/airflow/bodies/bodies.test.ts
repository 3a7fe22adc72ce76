import { expect, test } from "vitest";
import { readProject, readSource } from "../testing.ts";

const HEAD = `
import functools, random
from airflow.exceptions import AirflowSkipException
from airflow.sdk import DAG, Variable, get_current_context, task
from airflow.operators.bash import BashOperator
from airflow.operators.branch import BaseBranchOperator
from airflow.operators.python import BranchPythonOperator, PythonOperator
from airflow.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.providers.standard.operators.hitl import HITLBranchOperator
`;

const TEMPLATED = `class Pick(BaseBranchOperator):
    template_fields = ("target",)
    def __init__(self, target, **kwargs):
        super().__init__(**kwargs)
        self.target = target
    def choose_branch(self, context):
        return self.target
`;

function lastTask(code: string) {
  return readSource(`${HEAD}with DAG("d"):\n${code.replaceAll(/^/gm, "    ")}\n`).dags[0]!.tasks.at(-1)!;
}

function returns(code: string) {
  const { branch } = lastTask(code);
  const known = branch!.returns.map(({ ids, invalid }) =>
    [...ids.map((id) => id.value), ...(invalid ?? []).map(({ type }) => `<${type}>`)].join("+"),
  );
  return [...new Set(known)].sort().concat(branch!.hasUnknownReturns ? ["?"] : []);
}

const branch = (body: string) =>
  `@task.branch\ndef pick(x=None, **context):\n${body.replaceAll(/^/gm, "    ")}\npick()`;

test.each([
  ['if x:\n    return "a"\nreturn "b" if context["ds"] else None', ["", "a", "b"]],
  ['ids = []\nif x:\n    ids += ["a", "b"]\nif not x:\n    ids.append("c")\nreturn ids', ["a+b", "c"]],
  ['ids = []\nif x == 1:\n    ids.append("a")\nif x == 2:\n    ids.append("b")\nreturn ids', ["", "a", "b"]],
  ['return {1: "a", 2: "b"}.get(x, "c")', ["a", "b", "c"]],
  ['return random.choice(["a", "b"])', ["a", "b"]],
  ['return [name for name in "ab" if context[name]]', ["", "a", "a+b", "b"]],
  ['try:\n    x.check()\n    return "a"\nexcept Exception:\n    return "b"', ["a", "b"]],
  ['for row in x:\n    if row:\n        return "a"\nreturn "b"', ["a", "b"]],
  ['ids = []\nfor row in x:\n    ids.append("a" if row else "b")\nreturn ids', ["", "?"]],
  ['to = "a"\nfor row in x:\n    if row:\n        to = "b"\nreturn to', ["a", "b"]],
  ['match x:\n    case 1:\n        return "a"\n    case _:\n        return "b"', ["a", "b"]],
  ['return Variable.get("next", default="a")', ["?"]],
  ['return f"load_{x}"', ["?"]],
  [
    'def differs():\n    return sum(1 for n in range(30) if context[n]) > 3\nreturn "a" if differs() else "b"',
    ["a", "b"],
  ],
  ["return x > 3", ["<bool>"]],
  ['if x > 3:\n    return "a"\nif x <= 3:\n    return "b"', ["a", "b"]],
  ['if x > 3:\n    return "a"\nif 3 > x:\n    return "b"', ["", "a", "b"]],
  ['return [name for name, least in [("a", 1), ("b", 10)] if x >= least]', ["", "a", "a+b"]],
  [
    'p = context["params"]\nreturn (["a"] if p["full"] else []) + ([] if context["params"]["full"] else ["b"])',
    ["a", "b"],
  ],
  ['return "a" if context["dag"].dag_id == "d" else "b"', ["a"]],
  ['return context["ti"].task_id + "_next"', ["pick_next"]],
  ['return get_current_context()["task"].task_id + "_next"', ["pick_next"]],
  ['return "a" if context["dag_run"].run_type == "manual" else "b"', ["a", "b"]],
  ["return bool(x)", ["<bool>"]],
  ['return x.endswith(".csv")', ["<bool>"]],
  ["return len(x)", ["<int>"]],
  ["return str(x)", ["?"]],
  ['scores = {"a": x.a, "b": x.b}\nreturn max(scores, key=scores.get)', ["a", "b"]],
  ['def inner():\n    return 5\nreturn "a"', ["a"]],
])("a branch that does %s", (body, expected) => {
  expect(returns(branch(body))).toEqual(expected);
});

test.each([
  ['BranchPythonOperator(task_id="b", python_callable=lambda name: name, op_kwargs={"name": "a"})', ["a"]],
  ['BranchPythonOperator(task_id="b", python_callable=lambda name: name, op_args=["{{ params.x }}"])', ["?"]],
  ['BranchPythonOperator(task_id="b", python_callable=lambda name="a": name)', ["a"]],
  ['BranchPythonOperator(task_id="b", python_callable=functools.partial(lambda name: name, "a"))', ["a"]],
  ['a = BashOperator(task_id="a")\nBranchPythonOperator(task_id="b", python_callable=lambda: a.task_id)', ["a"]],
  [
    'class Pick(BaseBranchOperator):\n    def choose_branch(self, context):\n        return self.task_id + "_next"\nPick(task_id="b")',
    ["b_next"],
  ],
  [`${TEMPLATED}Pick(task_id="b", target="a")`, ["a"]],
  [`${TEMPLATED}Pick(task_id="b", target="{{ params.next }}")`, ["?"]],
  [`${TEMPLATED}Pick(task_id="b", target=BashOperator(task_id="a").output)`, ["?"]],
  [
    'BranchPythonOperator(task_id="b", python_callable=lambda c: c["to"], op_args=[{"to": "a", "on": "{{ ds }}"}])',
    ["a"],
  ],
  [
    'BranchPythonOperator(task_id="b", python_callable=lambda c: c["on"], op_args=[{"to": "a", "on": "{{ ds }}"}])',
    ["?"],
  ],
  ['HITLBranchOperator(task_id="b", options=["a", "Stop"], options_mapping={"Stop": "z"})', ["a", "z"]],
  ['BranchPythonOperator(task_id="b", python_callable=lambda ti: ti.dag_id)', ["d"]],
  [
    'class Either(BranchPythonOperator):\n    def execute_callable(self):\n        return "a" if super().execute_callable() else "z"\nEither(task_id="b", python_callable=lambda: True)',
    ["?"],
  ],
  ['HITLBranchOperator(task_id="b", options=["a", "z"], multiple=True)', ["?"]],
])("%s", (code, expected) => {
  expect(returns(code)).toEqual(expected);
});

test("pulls are found in code and in templates, with their place", () => {
  const inCode = lastTask(
    '@task\ndef use(**c):\n    if c["x"]:\n        c["ti"].xcom_pull(task_ids=["a", c["b"]])\nuse()',
  );
  expect(inCode.body.pulls.map((pull) => pull.taskId.value)).toEqual(["a"]);
  const source = `${HEAD}with DAG("d"):\n    BashOperator(task_id="t", bash_command=f"{1} {{{{ ti.xcom_pull(task_ids='load') }}}}")`;
  const { content } = readSource(source).dags[0]!.tasks[0]!.body.pulls[0]!.taskId;
  expect(source.slice(content!.start, content!.end)).toBe("load");
});

test.each([
  ["raise ValueError()", "can"],
  ["if x:\n        raise ValueError()", "can"],
  ["raise AirflowSkipException()", undefined],
  ["print(x)", undefined],
  ["exit(1)", "can"],
  ["exit(0)", undefined],
  ["os._exit(1)", "can"],
])("a body that does %s raises: %s", (body, expected) => {
  expect(lastTask(`@task(trigger_rule="one_failed")\ndef watch(x=None):\n    ${body}\nwatch()`).body.raises).toBe(
    expected,
  );
});

test.each([
  ['BashOperator(task_id="x")', 1],
  ['made = BashOperator(task_id="x")\n    return made', 1],
  ['made = BashOperator(task_id="x")\n    made.execute({})', 0],
  ['run(BashOperator(task_id="x"))', 0],
])("an operator in a body that does %s", (body, strays) => {
  const made = lastTask(`@task\ndef outer():\n    ${body}\nouter()`);
  expect([made.id, made.body.strayOperators.length]).toEqual(["outer", strays]);
});

test("a function that raises only for some arguments is judged for each task", () => {
  const made = (flags) =>
    `def check(strict=False):\n    if strict:\n        raise ValueError()\nfor n, strict in enumerate(${flags}):\n` +
    `    PythonOperator(task_id=f"t{n}", python_callable=check, op_args=[strict], trigger_rule="all_done")`;
  expect(lastTask(made("[False, False, False]")).body.raises).toBe(undefined);
  expect(lastTask(made("[False, False, False, True]")).body.raises).toBe("can");
});

test("a pull is found past a long helper, with an id from a short one", () => {
  const helpers = 'def long():\n    while True:\n        pass\ndef name(n):\n    return f"load_{n}"';
  const { body } = lastTask(`${helpers}\n@task\ndef use(ti):\n    long()\n    ti.xcom_pull(task_ids=name(1))\nuse()`);
  expect(body.pulls.map((pull) => pull.taskId.value)).toEqual(["load_1"]);
});

test.each([
  ["tidy; exit $status", "can"],
  ["tidy && test -f done", "can"],
  ["{% if params.bad %}exit 1{% endif %}", "can"],
  ["test -f lock && rm lock", undefined],
  ["echo ended with exit code 1", undefined],
])("the command `%s` fails on purpose: %s", (command, expected) => {
  const { body } = lastTask(`BashOperator(task_id="t", bash_command="${command}", trigger_rule="all_done")`);
  expect(body.raises).toBe(expected);
});

test.each([
  ['try:\n    context["dag_run"].conf["full"]\n    return "a"\nexcept KeyError:\n    return "b"'],
  ['import json\ntry:\n    json.loads(x)\n    return "a"\nexcept ValueError:\n    return "b"'],
  ['import os\nreturn "a" if os.path.exists(__file__) else "b"'],
  ['import os\nreturn "a" if os.listdir(os.path.dirname(__file__)) else "b"'],
  ['return "a" if open(__file__).read() else "b"'],
])("by the time that it runs, a branch that does %s can go either way", (body) => {
  expect(returns(branch(body))).toEqual(["a", "b"]);
});

test("the context overrides a parameter's default", () => {
  expect(returns('BranchPythonOperator(task_id="b", python_callable=lambda ds="": "a" if ds else "b")')).toEqual([
    "a",
    "b",
  ]);
});

test.each([
  ["1 / 0", "can"],
  ['x.get_dagrun().set_state("failed")', "can"],
  ['x.state == "failed"', undefined],
  ["import acme\n    acme.check(x)", "unknown"],
  ["try:\n        x.remove()\n    except Exception:\n        raise", undefined],
  ["try:\n        x.remove()\n    except Exception as error:\n        raise error", undefined],
  ["try:\n        x.remove()\n    except Exception:\n        raise ValueError()", "can"],
])("a body that does %s fails on purpose: %s", (body, expected) => {
  const made = lastTask(`@task(trigger_rule="one_failed")\ndef watch(x=None):\n    ${body}\nwatch()`);
  expect(made.body.raises).toBe(expected);
});

test.each([
  ['task_id="t", bash_command="exit -1"', "can"],
  ['task_id="t", bash_command="mail", post_execute=fail', "can"],
  ['task_id="t", bash_command="elsewhere.sh"', "unknown"],
  ['task_id="fail_dag", bash_command="report"', "unknown"],
])("an operator with %s fails on purpose: %s", (keywords, expected) => {
  const made = lastTask(`def fail(*_):\n    raise ValueError()\nBashOperator(${keywords}, trigger_rule="one_failed")`);
  expect(made.body.raises).toBe(expected);
});

test("an empty `skip_on_exit_code` skips nothing", () => {
  expect(lastTask('BashOperator(task_id="t", skip_on_exit_code=[])').body.skipsAt).toBe(undefined);
});

test("an operator on a branch of a repository is no branch", () => {
  const made = lastTask('from lakefs_provider import LakeFSCreateBranchOperator as Make\nMake(task_id="t")');
  expect(made.kind).toBe("task");
});

test.each([
  ["heavy.work()", false],
  ["other.function()", false],
  ["other()", true],
])("a task's body is evaluated only if it may matter: %s", (statement, isEvaluated) => {
  const { dependencies } = readProject({
    "dags/main.py": `${HEAD}
@task
def other(): pass
@task
def load():
    import heavy
    ${statement}
with DAG("d"): load()`,
    "dags/heavy.py": "import heavier\ndef work(): pass",
    "dags/heavier.py": "",
  });
  expect(dependencies.some((path) => path.endsWith("heavier.py"))).toBe(isEvaluated);
});

test.each([
  'from lib.steps import pull\nwork = functools.partial(functools.partial(pull), source="a")',
  "from lib.steps import Puller\nwork = Puller()",
  'from lib.steps import pull\nbound = functools.partial(pull, "a")\ndef work(ti): bound(ti)',
  'def work(ti):\n    from lib.steps import pull as fetch\n    fetch("a", ti)',
  'def work(ti):\n    from lib import (\n        steps,\n    )\n    steps.pull("a", ti)',
  'def work(ti):\n    import json, lib.steps\n    lib.steps.pull("a", ti)',
  "from lib.relative import work",
])("finds the pull behind %s", (code) => {
  const { dags } = readProject({
    "dags/main.py": `${HEAD}${code}\nwith DAG("d"): PythonOperator(task_id="t", python_callable=work)`,
    "dags/lib/steps.py": `def pull(source, ti): ti.xcom_pull(task_ids=source)
class Puller:
    def __call__(self, ti): pull("a", ti)`,
    "dags/lib/relative.py": 'def work(ti):\n    from . import steps\n    steps.pull("a", ti)',
  });
  expect(dags[0]!.tasks[0]!.body.pulls.map(({ taskId }) => taskId.value)).toEqual(["a"]);
});

test.each([
  ["return True", true],
  ['if not x:\n        raise ValueError()\n    return "ready"', true],
  ["return x", undefined],
  ["if x:\n        return True", undefined],
  ["try:\n        x.check()\n        return True\n    except OSError:\n        return []", undefined],
  ["raise ValueError()", undefined],
])("a short-circuit that does %s never stops: %s", (body, expected) => {
  expect(lastTask(`@task.short_circuit\ndef gate(x=None):\n    ${body}\ngate()`).neverStops).toBe(expected);
});

const skipping = (handler: string) =>
  `@task\ndef t(x=None):\n    try:\n        if x.check():\n            raise AirflowSkipException()\n    except ${handler}\nt()`;

test.each([
  ['BashOperator(task_id="t", bash_command="test -f x || exit 99")', true],
  ['BashOperator(task_id="t", bash_command="test -f x || exit 99", skip_on_exit_code=None)', false],
  ['BashOperator(task_id="t", bash_command="# never exit 99\\nload")', false],
  ['@task.bash\ndef t():\n    return "test -f x || exit 99"\nt()', true],
  ['def gate(c):\n    if c["x"]: raise AirflowSkipException()\nBashOperator(task_id="t", pre_execute=gate)', true],
  [skipping("Exception:\n        raise ValueError()"), false],
  [skipping("Exception:\n        raise"), true],
  ["class Idle(AirflowSkipException): pass\n@task\ndef t():\n    raise Idle()\nt()", true],
  ['TriggerDagRunOperator(task_id="t", skip_when_already_exists=True, trigger_run_id="{{ ds }}")', true],
  ['TriggerDagRunOperator(task_id="t", skip_when_already_exists=True)', false],
  [skipping("OSError:\n        pass"), true],
  [
    "@task\ndef t(x=None):\n    try:\n        x.check()\n    except OSError:\n        raise AirflowSkipException()\nt()",
    true,
  ],
  [
    "@task\ndef t(x=None):\n    for row in x:\n        try:\n            row.check()\n        except ValueError:\n            raise AirflowSkipException()\nt()",
    true,
  ],
])("%s can skip itself: %s", (code, expected) => {
  expect(lastTask(code).body.skipsAt !== undefined).toBe(expected);
});

test("an operator's own `xcom_pull` takes the context first", () => {
  const own = 'class Own(BashOperator):\n    def execute(self, context):\n        self.xcom_pull(context, "a")';
  expect(lastTask(`${own}\nOwn(task_id="t")`).body.pulls).toMatchObject([{ taskId: { value: "a" } }]);
});
