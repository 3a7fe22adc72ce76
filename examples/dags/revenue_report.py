"""Mails the revenue report once the day's stock is counted."""

from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.sdk import DAG
from shop.common import DEFAULT_ARGS, START, dbt

with DAG("revenue_report", schedule="0 6 * * *", start_date=START, default_args=DEFAULT_ARGS):
    wait_for_stock = ExternalTaskSensor(
        task_id="wait_for_stock",
        external_dag_id="inventory",
        external_task_id="merge",
        mode="reschedule",
    )
    send = BashOperator(task_id="send", bash_command="shop mail revenue {{ ds }}")

    wait_for_stock >> dbt("revenue") >> send
