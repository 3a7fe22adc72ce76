class Base:
    kind = "base"
    shared = []
    def __init__(self, name, **options):
        self.name = name
        self.options = options
    def describe(self): return [self.kind, self.name]
    @classmethod
    def make(cls, name): return cls(name + cls.kind)
    @staticmethod
    def twice(x): return x * 2
    @property
    def size(self): return getattr(self, "_size", 0)
    @size.setter
    def size(self, value): self._size = value + 1
    @size.deleter
    def size(self): self._size = "deleted"
    @property
    def fixed(self): return 1
class Left(Base):
    kind = "left"
    def describe(self): return ["L", *super().describe()]
class Right(Base):
    def describe(self): return ["R", *super(Right, self).describe()]
    @classmethod
    def make(cls, name): return super().make(name.upper())
class Both(Left, Right):
    @property
    def size(self): return super().size + 100
both = Both.make("x")
both.describe(), [c.__name__ for c in Both.__mro__], both.twice(2), Base.twice("a"), both.size
base = Base("b", retries=2)
base.size = 4
base.size, vars(base), base.__dict__["name"], type(base).__name__, base.__class__ is Base
del base.size
base.size
setattr(base, "fixed", 2)
base.missing
isinstance(both, (int, Right)), issubclass(Left, Right), isinstance(Both, type), type(1) is int, isinstance(True, int)
isinstance(1, int | str), isinstance(None, int | None), isinstance([], int | str)
Base.describe(both), both.describe == both.describe, Base.shared is both.shared

class O: pass
class A(O): pass
class B(O): pass
class C(O): pass
class D(O): pass
class E(O): pass
class K1(A, B, C): pass
class K2(D, B, E): pass
class K3(D, A): pass
class Z(K1, K2, K3): pass
[c.__name__ for c in Z.__mro__]
[c.__name__ for c in O.__subclasses__()]

class Hidden:
    __secret = 1
    def __init__(self): self.__own = "parent"
    def own(self): return self.__own, self.__secret
class Child(Hidden):
    def __init__(self):
        super().__init__()
        self.__own = "child"
Child().own(), Child()._Child__own

class Vector:
    def __init__(self, *items): self.items = list(items)
    def __repr__(self): return f"Vector{tuple(self.items)}"
    def __len__(self): return len(self.items)
    def __getitem__(self, index): return self.items[index]
    def __setitem__(self, index, value): self.items[index] = value
    def __add__(self, other): return Vector(*self, *other)
    def __radd__(self, other): return Vector(other, *self)
    def __rshift__(self, other): return NotImplemented
    def __rrshift__(self, other): return "reflected"
    def __neg__(self): return Vector(*(-x for x in self))
    def __eq__(self, other): return isinstance(other, Vector) and self.items == other.items
    def __lt__(self, other): return self.items < other.items
    def __hash__(self): return hash(tuple(self.items))
    def __call__(self, k): return k * len(self)
    def __format__(self, spec): return spec.join(map(str, self))
v = Vector(1, 2)
v[0] += 5
v + v, 0 + v, -v, [1] >> v, v(3), f"{v:-}", f"{v!r}", str(v), bool(Vector()), 2 in v, list(reversed(v)), v[::-1]
v != Vector(6, 2), v > Vector(1), sorted([v, Vector(0)]), len({Vector(1), Vector(1), v}), {v: 1}[Vector(6, 2)]
v >> 1
class Countdown:
    def __init__(self, n): self.n = n
    def __iter__(self): return self
    def __next__(self):
        if not self.n: raise StopIteration
        self.n -= 1
        return self.n
list(Countdown(3)), next(Countdown(0), "end"), next(iter(Countdown(2)))

class Config(dict):
    def __getattr__(self, name):
        try: return self[name]
        except KeyError: raise AttributeError(name)
    def __missing__(self, key):
        if key == "auto": return "made"
        raise KeyError(key)
config = Config({"a": 1}, b=2)
config.a, config.auto, getattr(config, "c", None), {**config}, isinstance(config, dict), config == {"a": 1, "b": 2}
class Name(str):
    def shout(self): return self.upper() + "!"
class Stack(list):
    def __init__(self, *items): super().__init__(items)
    def append(self, item): super().append(item * 2)
stack = Stack(1)
stack.append(2)
Name("a").shout(), Name("a") == "a", {"a": 1}[Name("a")], stack, len(stack), stack + [0]

registry = {}
class Plugin:
    def __init_subclass__(cls, key=None, **rest):
        super().__init_subclass__(**rest)
        registry[key or cls.__name__] = cls.__name__
class One(Plugin): pass
class Two(One, key="2"): pass
registry
class Single(type):
    made = {}
    def __call__(cls, *args):
        if cls not in cls.made:
            cls.made[cls] = super().__call__(*args)
        return cls.made[cls]
class Settings(metaclass=Single):
    def __init__(self, n): self.n = n
Settings(1) is Settings(2), Settings(3).n
class Once:
    instance = None
    def __new__(cls, *args):
        cls.instance = cls.instance or super().__new__(cls)
        return cls.instance
Once() is Once(1)
class Named:
    def __set_name__(self, owner, name): self.name = name
    def __get__(self, instance, owner): return self.name
class Table:
    """A table."""
    column = Named()
    width = 2
    doubled = width * 2
    class Inner: pass
Table().column, Table.doubled, Table.__doc__, Table.Inner.__name__, [k for k in vars(Table) if not k.startswith("__")]
Made = type("Made", (Base,), {"kind": "made"})
Made("m").describe()
from abc import ABC, abstractmethod
from typing import Generic, Literal, Optional, TypeVar, TYPE_CHECKING, cast, get_args
T = TypeVar("T")
class Builder(ABC, Generic[T]):
    @abstractmethod
    def build(self) -> Optional[T]: ...
class Real(Builder[int]):
    def build(self): return cast(int, 1)
Real().build(), hasattr(Real(), "other"), TYPE_CHECKING, get_args(Literal["dev", "prod"])
from collections.abc import Callable, Iterable, Mapping, Sequence
[[isinstance(x, kind) for kind in (Iterable, Sequence, Mapping, Callable)] for x in ("a", [], {}, None, len, v)]
