import glob
import json
import os
from pathlib import Path

import shared.settings as settings
import yaml
from airflow.sdk import DAG
from shared import Copy, Script, Stage, Stages, TeamDag, framed

with TeamDag("subclasses"):
    script = Script(name="build", audit=True)
    Copy(task_id="templated", source=[script.output])
    Copy(task_id="not_templated", note=script.output)
    script >> Stages("stages")
    with framed("frame"):
        Copy(task_id="within")


@settings.register
def from_source(source):
    built = DAG(f"source_{source.name}")
    previous = []
    for task_id in source.ids:
        current = Copy(task_id=task_id, dag=built, **source.options)
        previous >> current
        previous = current
    return built


for source in [settings.Source("shop"), settings.Source("depot", (Stage.CLEAN,), {"trigger_rule": "always"})]:
    globals()[source.name] = settings.REGISTRY["from_source"](source)

HERE = os.path.dirname(os.path.abspath(__file__))
for path in map(Path, glob.glob(os.path.join(HERE, "specs", "*.*"))):
    with path.open() as stream:
        spec = json.load(stream) if path.suffix == ".json" else yaml.safe_load(stream)
    with DAG("spec_{}".format(path.stem)):
        made = {entry["id"]: Copy(task_id=entry["id"], **entry.get("options", {})) for entry in spec["tasks"]}
        for entry in spec["tasks"]:
            for parent in entry.get("after", ()):
                made[parent] >> made[entry["id"]]

with os.scandir(Path(__file__).parent / "specs") as entries, DAG("listing"):
    for entry in entries:
        if entry.is_file():
            Copy(task_id=os.path.splitext(entry.name)[0])
