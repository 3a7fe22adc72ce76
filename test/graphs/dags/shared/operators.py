from contextlib import contextmanager

from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG, BaseOperator, TaskGroup, task

__all__ = ["Copy", "Script", "Stages", "TeamDag", "framed"]


class Audited:
    def __init__(self, *args, audit=False, **kwargs):
        if audit:
            kwargs["trigger_rule"] = "all_done"
        super().__init__(*args, **kwargs)


class Script(Audited, BashOperator):
    def __init__(self, *, name, suffix="run", **kwargs):
        super().__init__(task_id=f"{name}_{suffix}", bash_command=name, **kwargs)


class Copy(BaseOperator):
    template_fields = ("source",)

    def __init__(self, source=None, note=None, **kwargs):
        kwargs.setdefault("trigger_rule", "none_failed")
        super().__init__(**kwargs)
        self.source = source
        self.note = note


class Stages(TaskGroup):
    def __init__(self, group_id, **kwargs):
        super().__init__(group_id=group_id, **kwargs)

        @task(task_group=self)
        def first():
            pass

        first() >> Script(name="second", task_group=self)


class TeamDag(DAG):
    def __init__(self, name, **kwargs):
        super().__init__(dag_id="team_%s" % name, default_args={"suffix": "nightly"}, **kwargs)


@contextmanager
def framed(name):
    with TaskGroup(name) as group:
        yield group
    Script(name=name, suffix="open") >> group >> Script(name=name, suffix="close")
