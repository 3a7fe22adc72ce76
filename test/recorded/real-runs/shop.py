from airflow.exceptions import AirflowSkipException
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, task

with DAG("shop", schedule=None):

    @task.branch
    def route(params=None):
        return "delta_load" if params.get("delta") else "full_load"

    @task.short_circuit
    def has_returns():
        return False

    @task
    def list_images():
        return [0, 1, 2]

    @task
    def resize_the_product_images_for_every_storefront_and_every_screen_size(image):
        if image == 1:
            raise ValueError("not an image")

    @task
    def wait_for_prices():
        raise AirflowSkipException("no prices today")

    def step(task_id, **arguments):
        return task(task_id=task_id, **arguments)(lambda: None)()

    route() >> [step("full_load"), step("delta_load")] >> step("publish")
    has_returns() >> step("refund") >> step("audit", trigger_rule="all_done")
    resized = resize_the_product_images_for_every_storefront_and_every_screen_size.expand(image=list_images())
    resized >> step("upload") >> EmptyOperator(task_id="clean_up", trigger_rule="all_done")
    wait_for_prices() >> step("reprice")
