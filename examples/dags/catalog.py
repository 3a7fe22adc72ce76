"""Resizes new product images in a scratch bucket, then rebuilds the search index."""

from airflow.sdk import dag, task
from shop.common import DEFAULT_ARGS, START


@dag(schedule=None, start_date=START, default_args=DEFAULT_ARGS)
def catalog():
    @task.short_circuit
    def new_images():
        from storage import list_uploads

        return list_uploads("products")

    @task.bash
    def create_bucket():
        return "bucket create scratch-{{ run_id }}"

    @task.bash
    def resize(image):
        return f"shop resize {image}"

    @task.bash
    def rebuild_index():
        return "shop index products"

    @task.bash
    def delete_bucket():
        return "bucket delete scratch-{{ run_id }}"

    images = new_images()
    bucket = create_bucket()
    images >> bucket >> resize.expand(image=images) >> rebuild_index() >> delete_bucket().as_teardown(setups=bucket)


catalog()
