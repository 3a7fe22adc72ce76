import importlib.resources
import importlib.util
import inspect
import os
import pkgutil
import sys
from collections.abc import Iterable
from pathlib import Path

import jobs
from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, BaseOperator, TaskGroup, chain
from airflow.sdk.definitions.mappedoperator import MappedOperator
from airflow.utils.module_loading import import_string


def in_a_row(dag_id, names):
    dag = DAG(dag_id)
    chain(*[EmptyOperator(task_id=name, dag=dag) for name in names])
    return dag


found = [importlib.import_module(info.name) for info in pkgutil.iter_modules(jobs.__path__, "jobs.")]
jobs.publish("modules", in_a_row(f"{jobs.caller()}_modules", [module.__name__ for module in found]))

functions = [name for name, _ in inspect.getmembers(found[0], inspect.isfunction)]
classes = [inspect.getmodule(job).__package__ + job.__name__ for job in jobs.Job.__subclasses__()]
setattr(sys.modules[__name__], "members", in_a_row("discovery_members", functions + classes))

spec = importlib.util.spec_from_file_location("loaded", Path(__file__).parent / "jobs/users.py")
loaded = importlib.util.module_from_spec(spec)
spec.loader.exec_module(loaded)
os.chdir(importlib.resources.files("jobs"))
by_path = in_a_row("discovery_paths", [loaded.TABLE, *sorted(Path(name).stem for name in os.listdir() if name[0] == "o")])

with DAG("code_in_strings"):
    for name in "ab":
        exec(f"{name} = EmptyOperator(task_id='{name}')")
    eval("a >> b") >> import_string("airflow.providers.standard.operators.empty.EmptyOperator")(task_id="c")

with DAG("kinds_of_node"):
    plain = EmptyOperator(task_id="plain")
    mapped = BashOperator.partial(task_id="mapped").expand(bash_command=["true"])
    for index, node in enumerate([plain, mapped, plain.output, TaskGroup("group")]):
        tests = [isinstance(node, kind) for kind in (BaseOperator, MappedOperator, Iterable)]
        tests += [hasattr(node, name) for name in ("task_id", "group_id")]
        EmptyOperator(task_id=f"node{index}_" + "".join(str(int(answer)) for answer in tests))
