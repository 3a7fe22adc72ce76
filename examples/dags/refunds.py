"""Pays out small refunds, and sends large ones for review."""

from airflow.sdk import dag, task
from shop.common import DEFAULT_ARGS, START

REVIEW_ABOVE = 500


@dag(schedule="@hourly", start_date=START, default_args=DEFAULT_ARGS)
def refunds():
    @task
    def fetch_total():
        from payments import pending_refunds

        return sum(refund.amount for refund in pending_refunds())

    @task.branch
    def triage(total):
        if total > REVIEW_ABOVE:
            return "manual_reveiw"
        return "pay_out"

    @task.bash
    def manual_review():
        return "shop ticket --queue finance"

    @task.bash
    def pay_out():
        return "shop refund --pending"

    @task(trigger_rule="none_failed_min_one_success")
    def record(ti=None):
        print("Handled refunds worth", ti.xcom_pull(task_ids="fetch_total"))

    triage(fetch_total()) >> [manual_review(), pay_out()] >> record()


refunds()
