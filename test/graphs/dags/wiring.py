import functools
import itertools
import operator

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, Label, TaskGroup, chain, chain_linear, cross_downstream


def step(name, **options):
    return EmptyOperator(task_id=name, **options)


def steps(*names):
    return [step(name) for name in names]


with DAG("shifts"):
    a, b, c, d, e = steps(*"abcde")
    a >> [b, c] >> d
    e << d << (b, c)
    last = e
    for name in "fg":
        last >>= step(name)
    functools.reduce(operator.rshift, steps("h", "i", "j"))
    for first, second in itertools.pairwise(steps("k", "l", "m")):
        first.set_downstream(second)
    step("n").set_upstream([a, last])
    a >> []

with DAG("chains"):
    chain(step("a"), steps("b", "c"), steps("d", "e"), step("f"))
    chain_linear(steps("g", "h"), steps("i", "j", "k"), step("l"))
    cross_downstream(steps("m", "n"), steps("o", "p"))
    chain(step("q"), [Label("left"), Label("right")], steps("r", "s"))
    chain(*steps("t", "u"), Label("then"), step("v"))

with DAG("labels"):
    a, b, c = steps(*"abc")
    a >> Label("one") >> [b, c]
    [b, c] >> Label("two") >> step("d")
    with TaskGroup("inner") as inner:
        x, y, z = steps(*"xyz")
        x >> Label("three") >> y >> z
    x >> Label("out of the middle") >> step("e")
    a >> Label("into the middle") >> y
    step("f") << Label("backwards") << inner

with DAG("groups") as groups:
    with TaskGroup("outer", default_args={"trigger_rule": "all_done"}) as outer:
        with TaskGroup("bare", prefix_group_id=False) as bare:
            step("a") >> step("b")
            with TaskGroup("deep"):
                step("c", trigger_rule="one_success")
        with TaskGroup("empty") as empty:
            pass
        step("d") >> empty >> step("e")
    side = TaskGroup("side")
    step("f", task_group=side)
    step("g", task_group=TaskGroup("nested", parent_group=side))
    for _ in range(3):
        with TaskGroup("again", add_suffix_on_collision=True):
            step("h")
    step("start") >> [outer, side] >> step("end")
    outer.get_child_by_label("d") >> groups.get_task("again__2.h")

with DAG("queries") as queries:
    step("a") >> steps("b", "c")
    step("d")
    ends = queries.leaves
    queries.roots >> step("after_roots")
    ends >> step("after_leaves")
    list(queries.tasks) >> step("watcher", trigger_rule="one_failed")
    queries.set_dependency("b", "d")
    for task in queries.tasks:
        if len(task.upstream_task_ids) > 1 and task.task_id != "watcher":
            task.trigger_rule = "none_failed"

loose = DAG("loose", default_args={"trigger_rule": "none_skipped"})
step("given", dag=loose) >> step("adopted")
loose.add_task(step("added"))
step("own_defaults", dag=loose, default_args={"trigger_rule": "all_failed"})

DAG("held_by_nothing")
