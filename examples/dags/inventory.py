"""Counts the stock of each region on a cluster that lives for one run."""

from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG, TaskGroup
from shop.common import DEFAULT_ARGS, REGIONS, START

with DAG("inventory", schedule="0 4 * * *", start_date=START, default_args=DEFAULT_ARGS):
    start_cluster = BashOperator(task_id="start_cluster", bash_command="cluster up")

    with TaskGroup("count") as count:
        for region in REGIONS:
            BashOperator(task_id=region, bash_command=f"shop count --region {region}")

    merge = BashOperator(task_id="merge", bash_command="shop merge-stock {{ ds }}")
    stop_cluster = BashOperator(
        task_id="stop_cluster",
        bash_command="cluster down",
        trigger_rule="all_done",
    )

    start_cluster >> count >> merge >> stop_cluster
