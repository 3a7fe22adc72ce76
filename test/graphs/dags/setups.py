from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, TaskGroup, setup, task, teardown


def step(name):
    return EmptyOperator(task_id=name)


@setup
def create():
    pass


def destroy(handle=None):
    @teardown(on_failure_fail_dagrun=True)
    def destroy(handle):
        pass

    return destroy(handle)


@task
def work():
    pass


with DAG("marked"):
    first = step("first")
    first >> step("work") >> step("last").as_teardown(setups=first)
    work().as_setup() >> work() >> work().as_teardown()

with DAG("around_group"):
    with TaskGroup("cluster") as cluster:
        handle = create()
        handle >> work() >> destroy(handle) >> destroy()
    cluster >> step("report")

with DAG("scope"):
    with create() >> destroy():
        work() >> work()
        step("beside")

with DAG("scope_from_setup"):
    begin = create()
    begin >> destroy()
    outside = work()
    with begin as scope:
        step("inside")
        scope.add_task(outside)

with DAG("nested_scopes"):
    with destroy(create()):
        step("before")
        with destroy(create()):
            work()
        step("after")
