from dataclasses import dataclass, field
from enum import Enum

REGISTRY = {}


class Stage(Enum):
    RAW = "raw"
    CLEAN = "clean"


@dataclass(frozen=True)
class Source:
    name: str
    stages: tuple = tuple(Stage)
    options: dict = field(default_factory=dict)

    @property
    def ids(self):
        return (f"{self.name}_{stage.value}" for stage in self.stages)


def register(function):
    REGISTRY[function.__name__] = function
    return function
