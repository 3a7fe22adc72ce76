import abc, contextvars, dataclasses, functools, inspect, pathlib, pydantic, threading, typing
from collections import UserList
from collections.abc import Mapping

class Step(abc.ABC):
    """Two
    lines."""
    @abc.abstractmethod
    def run(self): ...
    @property
    @abc.abstractmethod
    def name(self): ...
class Half(Step):
    def run(self): ...
class Whole(Half):
    name = "w"
class Plain:
    @abc.abstractmethod
    def run(self): ...
[inspect.isabstract(each) for each in (Step, Half, Whole, Plain, 1)], sorted(Half.__abstractmethods__)
issubclass(Plain, Step), Half.register(Plain) is Plain, isinstance(Plain(), Step), isinstance(Plain(), Whole)
[name for name in dir(Whole()) if not name.startswith("_")], [name for name, _ in inspect.getmembers(Whole(), inspect.ismethod)]

@typing.runtime_checkable
class Runs(typing.Protocol):
    def run(self): ...
isinstance(Whole(), Runs), issubclass(type("Other", (), {}), Runs)

seen = []
class Meta(abc.ABCMeta):
    def __init__(cls, name, bases, members): seen.append(name)
class Finer(Meta):
    def __init__(cls, name, bases, members): seen.append(name.lower())
class A(metaclass=Meta): pass
class B(Step, A): pass
class C(metaclass=Finer): pass
class D(A, C): pass
class E(C, metaclass=Meta): pass
seen

class Settings(Mapping):
    def __getitem__(self, key): return {"a": 1}[key]
    def __iter__(self): return iter("a")
    def __len__(self): return 1
list(Settings().items()), Settings().get("b", 2), "a" in Settings(), "b" in Settings(), {**Settings()}
class Steps(UserList): pass
list(Steps([1]))  # unknown

@functools.singledispatch
def kind(value): return "other"
@kind.register
def _(value: list): return "list"
kind.register(int)(lambda value: "int") and None
class Builder:
    @functools.singledispatchmethod
    def add(self, value): return "other"
    @add.register
    def _(self, value: Step): return "step"
    class Inner: pass
kind([]), kind(True), kind(""), Builder().add(Whole()), Builder().add(1)
Builder.Inner.__qualname__  # unknown
Half.run.__qualname__  # unknown
functools.partial(functools.partial(max, 1), 2).args

current = contextvars.ContextVar("current", default="none")
token = current.set("a")
current.get(), current.reset(token), current.get(), current.get(None)
contextvars.ContextVar("empty").get()
local = threading.local()
local.a = 1
getattr(local, "a", 0), getattr(local, "b", 0)

def takes(a, /, b=None, *c, d=1, **e): pass
[(each.default is inspect.Parameter.empty, int(each.kind), each.kind == each.VAR_KEYWORD) for each in inspect.signature(takes).parameters.values()]

@dataclasses.dataclass
class Job:
    name: str
    tags: list = dataclasses.field(default_factory=list, metadata={"own": True})
list(Job.__dataclass_fields__), [(each.default is dataclasses.MISSING, each.metadata.get("own")) for each in dataclasses.fields(Job)]
Job.__annotations__["name"] is str  # unknown
hasattr(Job(**{key: 1 for key in ("name", "other") if key in takes.__code__.co_names or len(key) == 4}), "tags")
(lambda name: 1)(**{key: 1 for key in ("name", "other") if key in takes.__code__.co_names or len(key) == 4})
(lambda name: 1)(name=1, other=takes.__code__)

class Model(pydantic.BaseModel):
    folder: pathlib.Path
Model(folder="a/b.sql").folder.stem
