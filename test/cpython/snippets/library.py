import copy, functools, hashlib, itertools as it, math, operator, string, textwrap, types, unicodedata
from collections import ChainMap, Counter, OrderedDict, defaultdict, deque
groups = defaultdict(list, a=[0])
for word in ["ab", "ac", "b"]:
    groups[word[0]].append(word)
dict(groups), groups.get("z"), "z" in groups, groups.copy()["new"], isinstance(groups, dict)
ordered = OrderedDict([("a", 1), ("b", 2), ("c", 3)])
ordered.move_to_end("a"), ordered.move_to_end("c", last=False), ordered.popitem(last=False), list(ordered.items())
counts = Counter("abbccc")
counts.update(a=4), counts.most_common(2), counts["z"], counts.total()
queue = deque([1, 2])
queue.appendleft(0), queue.append(3), queue.rotate(1), queue.popleft(), queue, len(queue), bool(deque()), queue[-1]
dict(ChainMap({"a": 1}, {"b": 3, "a": 2})), vars(types.SimpleNamespace(a=1)), hasattr(types.SimpleNamespace(), "a")
inner = [1]
nested = {"a": inner, "b": (inner,), "c": types.SimpleNamespace(items=inner)}
deep, shallow = copy.deepcopy(nested), copy.copy(nested)
inner.append(2)
deep["a"], shallow["a"], deep["a"] is deep["b"][0] is deep["c"].items

def label(prefix, name, sep="_"): return prefix + sep + name
bound = functools.partial(label, "a", sep="-")
bound("b"), bound("b", sep="+"), bound.func is label, bound.keywords, functools.reduce(operator.mul, [2, 3], 4)
@functools.wraps(label)
def wrapper(): pass
@functools.lru_cache(maxsize=None)
def cached(n): return [n]
@functools.total_ordering
class Rank:
    def __init__(self, n): self.n = n
    def __eq__(self, other): return self.n == other.n
    def __lt__(self, other): return self.n < other.n
    @functools.cached_property
    def box(self): return [self.n]
    @functools.cache
    def plus(self, k): return self.n + k
    def __hash__(self): return self.n
rank = Rank(1)
wrapper.__name__, cached(1) is cached(1), cached(2), cached.__name__, rank.box is rank.box, rank.plus(2), rank >= Rank(1), rank > Rank(2)
sorted([1, 3, 2], key=functools.cmp_to_key(lambda a, b: b - a)), operator.itemgetter(1, 0)("ab"), operator.attrgetter("n.real")(rank), operator.methodcaller("split", "_")("a_b")

list(it.chain("a", [1])), list(it.chain.from_iterable(["ab", "c"])), list(it.islice(it.count(5, 2), 1, 6, 2)), list(zip("abc", it.cycle([0, 1])))
list(it.product("ab", [1, 2])), list(it.product("a", repeat=2)), list(it.product()), list(it.permutations("abc", 2)), list(it.combinations("abc", 2))
list(it.combinations_with_replacement("ab", 2)), list(it.pairwise("abc")), list(it.batched("abc", 2)), list(it.zip_longest("ab", "c", fillvalue=0))
[(k, list(g)) for k, g in it.groupby("aaba")], list(it.accumulate([1, 2, 3])), list(it.repeat(None, 2)), list(it.starmap(pow, [(2, 3)]))
list(it.takewhile(bool, [1, 0, 1])), list(it.dropwhile(bool, [1, 0, 1])), list(it.filterfalse(None, [0, 1])), list(it.compress("ab", [0, 1])), [list(t) for t in it.tee("ab")]
math.ceil(7 / 2), math.floor(-0.5), math.sqrt(16), math.log2(8), math.log(100, 10), math.gcd(12, -18), math.prod([2, 3]), math.isinf(math.inf)
math.sqrt(-1)
string.ascii_lowercase[:3], string.capwords("a  bC"), string.Template("$a ${b}c $$").substitute({"a": 1}, b=2), string.Template("$a $").safe_substitute()
textwrap.dedent("\n    a\n      b\n  \n    c"), textwrap.indent("a\n\nb", "> "), unicodedata.normalize("NFKD", "é").encode("ascii", "ignore")
digest = hashlib.sha256(b"a")
digest.update(b"b"), digest.hexdigest()[:12], int(hashlib.md5("é".encode()).hexdigest(), 16) % 60

import re
re.sub(r"[^a-z0-9]+", "_", "Load: é/Data 1".lower()), re.sub(r"\W", "_", "é-a b"), re.sub(r"(?P<a>\w)(\d)", r"\2\g<a>\n", "a1 b2", count=1)
re.sub("x*", "-", "axb"), re.subn(r"\s+", lambda m: str(len(m[0])), "a  b\x0bc"), re.sub(r"^_|_$", "", "_a_b_"), re.sub(r"(?<=a)b", "X", "ab b")
re.split(r"[,;]\s*", "a, b;c"), re.split("(-)|x", "a-bxc", maxsplit=2), re.findall(r"\d{,2}x", "123x"), re.findall(r"(a)(b)?", "ab a"), re.findall(r"\bA\w", "ab cab", re.I)
found = re.compile(r"(?P<name> [a-z]+ ) _ (\d+)? # a comment", re.VERBOSE).search("😀 load_")
found.group(), found.group("name", 2), found.groups("0"), found.groupdict(), found.span(1), found.end()
re.match("b", "ab"), bool(re.fullmatch(r"a|ab", "ab")), re.match(r"[]a[]+\Z", "[a]")[0], [m.start() for m in re.finditer("(?m)^.", "a\nb")], re.escape("a.b-c_d é")
re.sub(r"(?<!^)(?=[A-Z])", "_", "LoadData")
re.match(r"(a)\1", "aa")[0], re.match("a$", "a\n")[0], re.sub(r";\s*?$", "", "a;b;\n"), re.sub(r"\bé\b", "e", "é éa")
re.findall(r"""ref\(\s*(?P<q>['"])([\w.-]+)(?P=q)\s*\)""", """ref('a')\nref( "b.c" ) ref('d")""")
re.findall(r"(?i)(?<!delete )(?:from|join)\s+(?!\()((?:\w+\.){0,2}\w+)", "DELETE FROM x;\nselect 1 FROM a.b join (y) JOIN c")
re.findall(r"[A-Z]+(?=[A-Z][a-z])|[A-Z]?[a-z]+|\d+", "HTTPServer2"), re.fullmatch(r"(?!x)(a|ab)+?", "aab")[1]
re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", "loadHTTPData"), re.findall(r"(\w+)(?!\d)|(-)", "ab1-c"), re.match(r"b(?=c)", "abc")
re.search(r"(a+)+(?=b)", "a" * 22) is None  # unknown

import ast, inspect, more_itertools, pathlib, urllib.parse
from slugify import slugify
ast.literal_eval(" {'a': [1, -2.5, (None,)]}"), eval("[n * 2 for n in range(2)]")
ast.literal_eval("math") is None  # unknown
exec("made = 1\nfor n in 'ab':\n    made += 1")
made
list(more_itertools.chunked("abc", 2)), list(more_itertools.flatten([[1], [2]])), list(more_itertools.pairwise("abc"))
slugify("It's Ça: 1,000 a_b--C!"), slugify(" A b ", separator="_", lowercase=False)
slugify("Straße")  # unknown
[(u.scheme, u.netloc, u.path, u.query, u.fragment) for u in map(urllib.parse.urlparse, ["S3://b:1/k/x.csv?a=1#f", "a/b"])]
list(inspect.signature(lambda a, *b, c=1, **d: 0).parameters), inspect.isclass(int), inspect.isfunction(lambda: 0), inspect.isfunction(len)
[pathlib.PurePosixPath("/a/b.sql").match(pattern) for pattern in ("*.sql", "a/*", "/*.sql", "b")]
functools.singledispatch(lambda x: 1)(0)

import six
from builtins import range as span, str as text
[text(n) for n in span(2)], list(six.iteritems({"a": 1})), next(six.itervalues({"a": 1})), isinstance("a", six.string_types)
eval("a + b", {"a": 1, "b": 1}, {"b": 2}), eval("len(span(3))", globals())
eval("span", {})
def appending(items):
    exec("items.append(1)")
    exec("other.append(2)", {}, {"other": items})
    return items
appending([])
namespace = {"n": 1}
_ = exec("m = [n] * 2", namespace)
namespace["m"]

import argparse
from collections import UserDict
class Dotted(dict):
    kind = "class"
    def __init__(self, **entries):
        super().__init__(**entries)
        self.__dict__ = self
dotted = Dotted(a=1, kind="own")
dotted.b = dotted["c"] = 2
dotted.a, dotted["b"], dotted.c, dotted.kind, hasattr(dotted, "d"), argparse.Namespace(a=1).a
class Lowered(UserDict):
    def __setitem__(self, key, value): super().__setitem__(key.lower(), value)
lowered = Lowered({"A": 1}, B=2)
lowered.setdefault("C", 3), list(lowered.items()), len(lowered), "a" in lowered, lowered.get("z"), lowered.data
isinstance(appending, types.FunctionType), isinstance(dotted, types.FunctionType)
