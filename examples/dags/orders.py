"""Loads the day's orders: all of them on the 1st, else only the changes."""

from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG, Label, task
from shop.common import DEFAULT_ARGS, ORDERS, START

with DAG("orders", schedule="0 2 * * *", start_date=START, default_args=DEFAULT_ARGS):

    @task.branch
    def choose_load(logical_date=None):
        if logical_date.day == 1:
            return "full_load"
        return "delta_load"

    extract = BashOperator(task_id="extract", bash_command="shop export {{ ds }}")
    full_load = BashOperator(task_id="full_load", bash_command="shop load --all")
    delta_load = BashOperator(task_id="delta_load", bash_command="shop load {{ ds }}")
    publish = BashOperator(
        task_id="publish",
        bash_command="shop publish orders",
        outlets=[ORDERS],
    )

    load = choose_load()
    extract >> load
    load >> Label("monthly") >> full_load
    load >> Label("daily") >> delta_load
    [full_load, delta_load] >> publish
