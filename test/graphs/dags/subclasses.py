from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, Asset, TaskGroup, chain, task, task_group
from airflow.sdk.definitions._internal.contextmanager import DagContext, TaskGroupContext


class TolerantDag(DAG):
    def add_task(self, operator):
        operator.trigger_rule = "all_done"
        super().add_task(operator)


class Eager(EmptyOperator):
    def __init__(self, **kwargs):
        self.trigger_rule = "one_success"
        super().__init__(**kwargs)
        self.task_id = kwargs["task_id"]


with TolerantDag("own_add_task"):
    EmptyOperator(task_id="a") >> EmptyOperator(task_id="b")

with DAG("first_name") as renamed:
    Eager(task_id="overwritten")
    with TaskGroup("group"):
        EmptyOperator(task_id=f"{DagContext.get_current().dag_id}_{TaskGroupContext.get_current(None).group_id}")
renamed.dag_id = "second_name"

outside = DAG("adopted_late", default_args={"trigger_rule": "none_failed"})
loose = EmptyOperator(task_id="before")
loose.task_id = "after"
EmptyOperator(task_id="start", dag=outside) >> loose

with DAG("nested_suffixes"):

    @task_group
    def stage():
        EmptyOperator(task_id="a")

    with TaskGroup("first"):
        stage(), stage()
    chain([stage(), stage()], [[stage()], [stage(), stage()]])
    with TaskGroup("second"):
        stage(), stage()

with DAG("operator_as_argument"):

    @task
    def step(value=None): ...

    step(BashOperator(task_id="shell", bash_command=step()))


class Table(Asset):
    def __init__(self, schema, table):
        super().__init__(f"{schema}.{table}")


with DAG("asset_subclass"):
    EmptyOperator(task_id=Table("shop", "orders").name)
