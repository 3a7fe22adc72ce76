from datetime import datetime, timedelta

from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import Asset, TaskGroup

START = datetime(2026, 1, 1)
DEFAULT_ARGS = {"owner": "data", "retries": 2, "retry_delay": timedelta(minutes=5)}
REGIONS = ["europe", "americas", "asia"]

ORDERS = Asset("warehouse.orders")


def dbt(model):
    """Builds one dbt model, then tests it."""
    with TaskGroup(model) as group:
        run = BashOperator(task_id="run", bash_command=f"dbt run --select {model}")
        test = BashOperator(task_id="test", bash_command=f"dbt test --select {model}")
        run >> test
    return group
