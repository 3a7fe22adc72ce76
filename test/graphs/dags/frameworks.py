import importlib.resources
import importlib.util
import os
import pkgutil
import runpy

import pydantic
import shared.steps
from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.empty import EmptyOperator as Op
from airflow.sdk import DAG, Asset, BaseOperator, TaskGroup, chain, task
from airflow.sdk.bases.decorator import DecoratedOperator, task_decorator_factory
from airflow.sdk.definitions._internal.contextmanager import DagContext, TaskGroupContext
from airflow.sdk.definitions._internal.mixins import DependencyMixin
from airflow.utils import yaml
from airflow.utils.helpers import chunks, merge_dicts
from airflow.utils.trigger_rule import TriggerRule


@task
def source(): ...


with DAG("partial_keeps_its_place"):
    outside = BashOperator.partial(task_id="outside")
    with TaskGroup("g", default_args={"trigger_rule": "all_done"}):
        inside = BashOperator.partial(task_id="inside")
        outside.expand(bash_command=["x"])
    inside.expand(bash_command=["x"])


class ByProperty(BaseOperator):
    template_fields = ("sql",)
    sql = property(lambda self: self._sql)

    def __init__(self, sql, **kwargs):
        super().__init__(**kwargs)
        self._sql = sql


class ByInstance(BaseOperator):
    def __init__(self, extra, **kwargs):
        super().__init__(**kwargs)
        self.template_fields, self.extra = ("extra",), extra


class Prefixed(DecoratedOperator):
    def __init__(self, task_id, **kwargs):
        super().__init__(task_id=f"own_{task_id}", trigger_rule="all_done", **kwargs)


class Started(DAG):
    def __attrs_post_init__(self):
        super().__attrs_post_init__()
        Op(task_id="start", dag=self)


def work(value): ...


with Started("own_constructors"):
    ByProperty(task_id="by_property", sql=source())
    ByInstance(task_id="by_instance", extra=source())
    own = task_decorator_factory(python_callable=work, decorated_operator_class=Prefixed)
    own(own(1))


class Pair(DependencyMixin):
    roots = property(lambda self: [self.first])
    leaves = property(lambda self: [self.last])

    def __init__(self, name):
        self.first, self.last = Op(task_id=f"{name}1"), Op(task_id=f"{name}2")

    def set_upstream(self, other, edge_modifier=None):
        self.first.set_upstream(other)

    def set_downstream(self, other, edge_modifier=None):
        self.last.set_downstream(other)


with DAG("composites"):
    Op(task_id="a") >> Pair("p") >> Pair("q") >> Op(task_id="b")
    [Op(task_id="c")] >> Pair("r") << Op(task_id="d")
    chain(Op(task_id="e"), [Pair("s"), Pair("t")], Op(task_id="f"))


class Watching(TaskGroup):
    seen = []

    def add(self, node):
        node = super().add(node)
        self.seen.append(node.node_id.replace(".", "_"))
        if not isinstance(node, TaskGroup):
            node.trigger_rule = "all_done"
        return node


with DAG("own_add"):
    with Watching("w"):
        Op(task_id="a")
        with TaskGroup("inner"):
            Op(task_id="b")
    chain(*[Op(task_id=name) for name in Watching.seen])

pushed = DAG("pushed")
DagContext.push(pushed)
group = TaskGroup("g")
group.default_args = {"trigger_rule": "all_done"}
TaskGroupContext.push(group)
inner = Op(task_id="a")
TaskGroupContext.pop()
Op(task_id=f"{inner.operator_name}_{group.has_task(inner)}_{group.is_root}")
DagContext.pop()


class Job(pydantic.BaseModel):
    rule: TriggerRule


with DAG("helpers", default_args=merge_dicts({"a": {"b": 1}}, yaml.safe_load("a: {c: 2}"))) as helpers:
    for chunk in chunks([*helpers.default_args["a"], "d"], 2):
        chain(*[Op(task_id=name, trigger_rule=Job(rule="all_done").rule) for name in chunk])
    Op(task_id=f"same_{Asset('a') in [Asset('a')]}_{Asset('a') == Asset('b')}")

with DAG("discovered"):
    for finder, name, is_package in pkgutil.walk_packages(shared.steps.__path__, "shared.steps."):
        if not is_package:
            spec = finder.find_spec(name)
            spec.loader.exec_module(importlib.util.module_from_spec(spec))
    path = os.path.join(shared.steps.__path__[0], "nested", "load.py")
    data = pkgutil.get_data("shared.steps", "nested/load.py").decode()
    Op(task_id=runpy.run_path(path)["NAME"] + str(data == importlib.resources.read_text("shared.steps.nested", "load.py")))
    chain(*[Op(task_id=f"{name}{index}") for index, name in enumerate(shared.steps.NAMES)])
