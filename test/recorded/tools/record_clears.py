"""Print what real Airflow resets when each task of each DAG is cleared, one DAG a line.

    python record_clears.py DAG_FILE

A task has three lists: for a clear of the task alone, with its downstream, and with its upstream.
"""

import json
import sys
from contextlib import suppress
from pathlib import Path

from record_runs import load  # First, as it gives Airflow its settings.

from airflow.serialization.serialized_objects import SerializedDAG

SWITCHES = ((False, False), (True, False), (False, True))

for dag in load(Path(sys.argv[1])).values():
    stored = SerializedDAG.from_dict(SerializedDAG.to_dict(dag))
    cleared = {}
    for task_id in dag.task_ids:
        # Airflow 3.1.8 raises where it has to compare two mapped tasks.
        with suppress(AttributeError):
            cleared[task_id] = [
                sorted(stored.partial_subset([task_id], include_downstream=down, include_upstream=up).task_ids)
                for down, up in SWITCHES
            ]
    print(json.dumps({"dagId": dag.dag_id, "cleared": cleared}, separators=(",", ":")))
