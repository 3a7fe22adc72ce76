def shape(value):
    match value:
        case None: return "none"
        case True: return "true"
        case 0 | -1 | 2.5: return "number"
        case "a" | "b" as letter: return letter
        case []: return "empty"
        case [only]: return ("one", only)
        case [first, *middle, last] if first == last: return middle
        case (1, *_): return "from one"
        case {"kind": "task", "id": str(name), **rest}: return name, rest
        case {}: return "mapping"
        case int(n) if n > 9: return "large"
        case Point(0, y=y): return y
        case Point(): return "point"
        case _: return "other"
class Point:
    __match_args__ = ("x", "y")
    def __init__(self, x, y): self.x, self.y = x, y
[shape(v) for v in (None, True, 1, -1, "b", "ab", (), [7], [2, 3, 4, 2], [1, 2], 10)]
[shape(v) for v in ({"kind": "task", "id": "t", "x": 1}, {"kind": "task", "id": 1}, Point(0, 5), Point(1, 5), range(1))]

class Failure(KeyError):
    def __init__(self, name, code=1):
        super().__init__(name)
        self.code = code
def handle(error):
    steps = []
    try:
        try:
            if error: raise error
        except (IndexError, Failure) as caught:
            steps.append(isinstance(caught, Failure) and caught.code)
            raise
        except ValueError as caught:
            raise TypeError(str(caught)) from caught
        else:
            steps.append("else")
        finally:
            steps.append("finally")
    except LookupError as caught:
        steps.append(repr(caught))
    except Exception as caught:
        steps.append(caught.args)
    return steps
handle(None), handle(Failure("x", 7)), handle(IndexError), handle(ValueError("bad", 2))
str(KeyError("k")), str(ValueError()), issubclass(FileNotFoundError, IOError), isinstance(SystemExit(), Exception)
def overrides():
    try:
        return "body"
    finally:
        return "finally"
overrides()
def search(items):
    for item in items:
        if item > 1:
            break
    else:
        return "none"
    return item
search([1, 2, 3]), search([])
growing = [1]
for n in growing:
    if n < 4:
        growing.append(n + 1)
growing

events = []
class Manager:
    def __init__(self, name, result=None): self.name, self.result = name, result
    def __enter__(self):
        events.append("enter " + self.name)
        return self.name, 1
    def __exit__(self, kind, error, trace):
        events.append((self.name, kind and kind.__name__))
        return self.result
with Manager("a", 1) as (name, one), Manager("b"):
    raise KeyError
with Manager("c", True):
    {}["missing"]
    events.append("not reached")
events, name

from contextlib import ExitStack, closing, contextmanager, nullcontext, suppress
events = []
@contextmanager
def section(name):
    events.append("open")
    try:
        yield name.upper()
    except ValueError:
        events.append("handled")
    finally:
        events.append("close")
def leaves():
    with section("a") as value:
        return value
with section("b"):
    raise ValueError
with suppress(KeyError), nullcontext(4) as four:
    {}[1]
    events.append("not reached")
with ExitStack() as stack:
    names = [stack.enter_context(Manager(n))[0] for n in "xy"]
leaves(), events, four, names
