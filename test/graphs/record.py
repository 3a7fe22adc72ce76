"""Print the graphs that real Airflow builds from dags/. Needs Apache Airflow 3.1.

    python record.py > recorded.jsonl
"""

import json
import os
import sys
import tempfile
from pathlib import Path

DAGS = Path(__file__).resolve().parent / "dags"
os.environ.update(AIRFLOW_HOME=tempfile.mkdtemp(), AIRFLOW__LOGGING__LOGGING_LEVEL="CRITICAL")
sys.dont_write_bytecode = True
sys.path.append(str(DAGS))

from airflow.models.dagbag import DagBag

bag = DagBag(DAGS, include_examples=False)
if bag.import_errors:
    sys.exit("\n".join(bag.import_errors.values()))
for dag_id, dag in sorted(bag.dags.items()):
    tasks = {task.task_id: [getattr(task.trigger_rule, "value", task.trigger_rule), *sorted(task.downstream_task_ids)] for task in dag.tasks}
    print(json.dumps({"dagId": dag_id, "tasks": tasks}, sort_keys=True))
