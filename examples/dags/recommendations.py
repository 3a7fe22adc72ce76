"""Retrains the recommendations whenever new orders are published."""

from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.sdk import DAG, Label, TaskGroup, task
from shop.common import DEFAULT_ARGS, ORDERS, START, dbt

with DAG("recommendations", schedule=[ORDERS], start_date=START, default_args=DEFAULT_ARGS):
    with TaskGroup("features") as features:
        [dbt("customers"), dbt("products")] >> dbt("baskets")

    train = BashOperator(task_id="train", bash_command="model train --print-score")

    @task.branch
    def compare(score):
        return "deploy" if float(score) > 0.8 else "keep_current"

    deploy = BashOperator(task_id="deploy", bash_command="model deploy")
    keep_current = BashOperator(task_id="keep_current", bash_command="model discard")
    refresh_catalog = TriggerDagRunOperator(
        task_id="refresh_catalog",
        trigger_dag_id="catalog",
        trigger_rule="none_failed_min_one_success",
    )

    features >> train
    verdict = compare(train.output)
    verdict >> Label("better") >> deploy
    verdict >> Label("worse") >> keep_current
    [deploy, keep_current] >> refresh_catalog
