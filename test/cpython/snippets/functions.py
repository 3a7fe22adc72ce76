def spread(a, b=2, /, c=3, *rest, d, e=5, **more):
    return a, b, c, rest, d, e, more
spread(1, d=4)
spread(1, 2, 3, 4, 5, d=6, a=7)
spread(*[1, 2], *"x", **{"d": 0}, z=None)
spread(d=1)
spread(1, 2, 3, c=4, d=5)
(lambda: None)(1)

def shared(item, into=[]):
    into.append(item)
    return into
shared(1), shared(2)

def counter():
    count = 0
    def step(by=1):
        nonlocal count
        count += by
        return count
    return step
first, second = counter(), counter()
first(), first(5), second()
[f() for f in [lambda: i for i in range(3)]]
[f() for f in [lambda i=i: i for i in range(3)]]

def declared_late():
    def set_it():
        nonlocal late
        late = "set"
    set_it()
    return late
    late = None
declared_late()

total = 1
def bump():
    global total, fresh
    total += 1
    fresh = "new"
bump(), total, fresh
def skips_enclosing():
    total = "enclosing"
    def inner():
        global total
        return total
    return inner()
skips_enclosing()

order = []
def tag(name):
    order.append(f"make {name}")
    def decorate(function):
        order.append(f"apply {name}")
        return lambda *args: [name, function(*args)]
    return decorate
@tag("outer")
@tag("inner")
def tagged(x):
    return x
tagged(1), order

def documented():
    """Loads it."""
documented.__name__, documented.__doc__, documented(), (lambda: 0).__name__, counter.__doc__
documented.retries = 3
documented.retries, hasattr(documented, "other"), callable(documented), callable(3)
def factorial(n): return 1 if n < 2 else n * factorial(n - 1)
factorial(25)

def numbers(n):
    yield "start"
    for i in range(n):
        if i == 2:
            return
        yield i
    yield from "ab"
list(numbers(1)), list(numbers(5))
stream = numbers(2)
next(stream), list(stream), list(stream), next(stream, "done")
next(stream)
def naturals():
    n = 0
    while True:
        yield (n := n + 1)
list(zip(naturals(), "abc")), next(n for n in range(10**9) if n % 7 == 6)
def inner():
    yield 1
    return "result"
def outer():
    got = yield from inner()
    yield got
list(outer())  # unknown
def failing():
    yield 1
    raise ValueError
list(failing())
iterator = iter([1, 2, 3, 4, 5])
list(zip(iterator, iterator))
list(iter([3, 2, 1, 0].pop, 2))

x = "outer"
[x for x in range(2)], x
[(y := n * 2) for n in range(3)], y
{k: [v for v in range(k)] for k in range(3) if k != 1}
sorted({n % 3 for n in range(9)}), sum(a * b for a in (1, 2) for b in (a, 10))
a, (b, *c), [d] = 1, (2, 3, 4), "x"
*e, f = "hi"
g = h = []
g += [1]
a, b, c, d, e, f, h
i = [0, 1]
k = 0
k, i[k] = 1, 9
i
def unpack(items):
    p, q = items
    return p, q
unpack({"a": 1, "b": 2})
unpack([1])
unpack(None)
for name in "ab":
    globals()[f"made_{name}"] = name * 2
made_a, globals()["made_b"], "made_c" in globals(), globals().get("nothing")
def formats(who):
    return "{who}".format(**locals()), sorted(vars())
formats("me")
del made_a
made_a
__proto__, constructor = 1, 2
{"__proto__": __proto__, "constructor": constructor}, {}.get("constructor"), hasattr("", "toString")
None or 0 or "", 1 and [] and 2, not None, 1 < 2 < 2, 1 if [] else 2, None is None, [] is [], g is h
