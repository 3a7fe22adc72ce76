from enum import Enum, IntEnum, StrEnum, auto, unique
class Color(Enum):
    RED = 1
    GREEN = auto()
    CRIMSON = 1
    def describe(self): return self.name.lower()
    @property
    def label(self): return f"<{self.value}>"
    @classmethod
    def names(cls): return [member.name for member in cls]
list(Color), Color(2), Color["CRIMSON"] is Color.RED, list(Color.__members__), len(Color), Color.RED in Color, Color.names()
str(Color.RED), f"{Color.RED:>10}", Color.GREEN.describe(), Color.RED.label, Color.RED == 1, {Color.RED: 1}[Color(1)]
Color(3)
Color["BLUE"]
@unique
class Stage(str, Enum):
    DEV = "dev"
    PROD = "prod"
Stage.DEV == "dev", f"{Stage.DEV}", "x_" + Stage.DEV, "%s" % Stage.DEV, "_".join(Stage), Stage("prod").upper(), Stage.DEV.value
class Rule(StrEnum):
    ALL_DONE = auto()
class Level(IntEnum):
    LOW = 1
    HIGH = 5
f"{Rule.ALL_DONE}", str(Rule.ALL_DONE), Rule.ALL_DONE, Level.HIGH + 1, f"{Level.LOW:02}", str(Level.LOW), max(Level)
class Planet(Enum):
    EARTH = ("e", 1)
    def __init__(self, code, moons): self.code, self.moons = code, moons
    @classmethod
    def _missing_(cls, value): return cls.EARTH
class Coded(str, Enum):
    def __new__(cls, value, label):
        member = str.__new__(cls, value)
        member._value_, member.label = value, label
        return member
    def __str__(self): return self.label
    A = "a", "first"
Planet.EARTH.moons, Planet("?").value, Coded("a").label, f"{Coded.A}", list(Enum("Size", "S M"))

from dataclasses import InitVar, asdict, astuple, dataclass, field, fields, is_dataclass, replace
from typing import ClassVar, NamedTuple, Optional, TypedDict
@dataclass
class Table:
    name: str
    columns: list[str] = field(default_factory=list)
    schema: Optional[str] = None
    count: ClassVar[int] = 0
    key: str = field(init=False, repr=False)
    suffix: InitVar[str] = "!"
    def __post_init__(self, suffix): self.key = self.name + suffix
@dataclass(frozen=True, order=True, kw_only=True)
class Window:
    days: int = 1
    table: Table | None = None
@dataclass
class View(Table):
    schema: str = "views"
    query: str = ""
Table("a"), Table("a", ["x"], suffix="?").key, View("v", query="q"), Table("a") == Table("a"), Table("a").columns is Table("a").columns
asdict(Window(table=Table("t"))), astuple(Window()), replace(Window(), days=2), [f.name for f in fields(Table)], is_dataclass(Table)
Window() < Window(days=3), len({Window(), Window()}), Window.days
Table()
Window(1)
setattr(Window(), "days", 2)

from collections import namedtuple
Point = namedtuple("Point", "x, y", defaults=[0])
class Job(NamedTuple):
    name: str
    retries: int = 2
    def label(self): return f"{self.name}:{self.retries}"
x, y = Point(1)
Point(y=1, x=2), x, y, Point._fields, Point._make([3, 4])._asdict(), Point(1) == (1, 0), Job("a")._replace(retries=None), Job("b").label(), Job("c")[-1]
class Options(TypedDict, total=False):
    pool: str
Options(pool="p"), NamedTuple("Pair", [("a", int)])(1)

import attr, attrs
@attrs.define
class Source:
    name: str = attrs.field(converter=str.lower)
    _token: str = "t"
    tags: list = attrs.Factory(list)
    def __attrs_post_init__(self): self.tags.append(self.name)
@attr.s(auto_attribs=True, frozen=True)
class Sink:
    size: int = attr.ib(default=1)
Source("A", token="x"), attrs.asdict(attr.evolve(Sink(), size=2))
@attrs.define
class Derived:
    base: str
    full: str = attrs.field()
    @full.default
    def _full(self): return self.base + "!"
Derived("a").full  # unknown

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator
class Step(BaseModel):
    name: str = Field(..., alias="id")
    retries: int = 0
    after: list[str] = []
class Pipeline(BaseModel):
    stage: Stage
    steps: list[Step]
    by_name: dict[str, Step] = Field(default_factory=dict)
    last: Optional[Step] = None
    title: str = ""
    @field_validator("title")
    @classmethod
    def lower(cls, value): return value.lower()
    @model_validator(mode="after")
    def finish(self):
        self.title += "."
        return self
pipeline = Pipeline.model_validate({"stage": "dev", "title": "T", "extra": 1, "steps": [{"id": "a", "retries": "3"}], "last": {"id": "z"}})
pipeline, pipeline.steps[0].model_dump(), Step(id="a").after is Step(id="a").after, Step(id="a").model_copy(update={"retries": 1})
from typing import Annotated, Sequence, Union
class Loose(BaseModel):
    after: Union[str, list[str]]
    steps: Sequence[Step] = ()
    pair: tuple[int, float] = (0, 0.0)
    size: Annotated[int, Field(gt=0)] = 1
Loose(after="a"), Loose(after=["a"], steps=[{"id": "s"}], pair=["1", 2])
Loose(after="a", size=2).size
class Trimmed(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True)
    name: str
Trimmed(name=" a ").name  # unknown

import pydantic, typing
class Load(pydantic.BaseModel):
    kind: typing.Literal["load"]
    size: pydantic.PositiveInt = 1
    note: str | None = None
class Check(pydantic.BaseModel):
    kind: typing.Literal["check"]
    name: pydantic.constr(min_length=1)
    @pydantic.field_validator("name")
    @staticmethod
    def louder(name):
        return name.upper()
    @pydantic.computed_field
    def label(self) -> str:
        return self.name * 2
class Plan(pydantic.BaseModel):
    steps: list[typing.Annotated[Load | Check, pydantic.Field(discriminator="kind")]] | Load
plan = Plan(steps=[{"kind": "check", "name": "a"}, {"kind": "load", "size": "2"}])
plan.steps[0].label, plan.steps[1].model_dump(exclude_none=True, exclude={"kind"}), Plan(steps={"kind": "load"}).steps
class Lowered(pydantic.BaseModel):
    name: pydantic.constr(to_lower=True)
Lowered(name="A").name  # unknown
@pydantic.dataclasses.dataclass
class Checked:
    name: str = "default"
Checked("given").name
class Named(pydantic.BaseModel):
    table: str = Field(alias="Table")
    task: Optional[str] = None
    queue: str = Field("", validate_default=True)
    retries: int = 1
    @pydantic.validator("task", always=True, pre=True)
    def name_task(cls, task, values): return task or "load_" + values["table"]
    @field_validator("queue")
    @classmethod
    def name_queue(cls, queue, info): return queue or info.field_name + info.data["task"]
named = Named(Table="a")
named, Named.parse_raw('{"Table": "b", "task": "t"}'), named.model_dump(by_alias=True, exclude={"table"})
named.model_dump(exclude_unset=True, by_alias=True), named.model_copy(update={"retries": 1}).model_dump(exclude_unset=True)
named.retries = 2
named.model_dump(exclude_unset=True)
def listed(value): return [value] if isinstance(value, str) else value
class Tree(pydantic.BaseModel):
    name: Annotated[str, pydantic.AfterValidator(str.upper)]
    enabled: bool = True
    after: Annotated[list[str], pydantic.BeforeValidator(listed)] = []
    children: Optional[list["Tree"]] = None
tree = Tree(name="a", after="xy", children=[{"name": "b", "enabled": "off"}])
tree, list(tree.children[0]), dict(tree)["name"], tree.model_dump(mode="python", include={"name", "after"})
