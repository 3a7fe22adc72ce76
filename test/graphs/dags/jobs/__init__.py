import inspect
from pathlib import Path


class Job:
    pass


def caller():
    return Path(inspect.stack()[1].filename).stem


def publish(name, value):
    inspect.currentframe().f_back.f_globals[name] = value
