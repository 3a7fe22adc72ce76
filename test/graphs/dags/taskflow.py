import functools

from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import DAG, Asset, Param, XComArg, asset, dag, task, task_group


def logged(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        return function(*args, **kwargs)

    return wrapper


@task
def make():
    return [1]


@task(trigger_rule="all_done")
@logged
def use(*values, **named):
    return values


@dag
def outputs(region="north"):
    first = make()
    use(first["key"], [make(), {"deep": (make.override(task_id="other")(),)}])
    use(named=first.map(str))
    use(f"{first}", region)
    shell = BashOperator(task_id="shell", bash_command=make())
    later = BashOperator(task_id="later", bash_command="true", params={"unused": 1})
    later.env = {"VALUE": shell.output}
    PythonOperator(task_id="classic", python_callable=print, op_kwargs={"value": XComArg(later)})
    task(lambda: 1, task_id="inline")() >> task.bash(task_id="inline_shell")(lambda: "true")()
    use.override(task_id="make__7")() >> make()


outputs()


@dag(dag_id="mapped", default_args={"trigger_rule": "none_failed"})
def anything():
    items = make()
    use.partial(fixed=make()).expand(values=items.zip(make()))
    use.expand_kwargs([{"value": make()}, {"value": 2}])
    shell = BashOperator.partial(task_id="shell", env=make()).expand(bash_command=["true", "false"])
    use(shell.output)

    @task_group
    def each(item, fixed):
        make() >> use(item, fixed)
        use()

    each.partial(fixed=make()).expand(item=items) >> make.override(task_id="end")()


anything()


@task_group(default_args={"trigger_rule": "one_done"})
def returns_output():
    make.override(task_id="aside")()
    return use(make())


@task_group("ignored_id")
def returns_nothing(value):
    use(value) >> make()


with DAG("group_functions"):
    start = make()
    start >> returns_output() >> returns_nothing(start) >> returns_nothing.override(group_id="named")(1)
    returns_nothing(returns_output())


for size in ("small", "large"):

    @dag(dag_id=f"loop_{size}")
    def template():
        make.override(task_id=size)()

    template()


@asset(schedule=[Asset("upstream")])
def produced():
    return 1


with DAG("mapped_groups"):
    returns_nothing.override(group_id="listed").expand(value=[make(), make()])
    returns_nothing.override(group_id="rows").expand_kwargs([make(), {"value": make()}])


STAGE = Param("dev", enum=["dev", "prod"])

with DAG("params", params={"tables": Param(["a", "b"], type="array"), "copies": 2, "stage": STAGE}) as with_params:
    for name in [*with_params.params["tables"], *STAGE.schema["enum"], produced.name]:
        make.override(task_id=name * with_params.params.get("copies"))()
