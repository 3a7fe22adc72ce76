items = [3, 1, 2]
items.insert(-1, 9), items.pop(0), items.extend("a"), items.remove("a"), items.sort(reverse=True), items
items[1:2] = "xy"
del items[0]
items, items.index("y"), items.copy() == items, items.reverse(), items.clear(), items
[].pop()
[1].remove(2)
sorted([1, "a"])
sorted([(1, "b"), (0, "z"), (1, "a")], key=lambda pair: pair[0], reverse=True), max([], default=None), min("b", "A", key=str.lower)
loop = [1]
loop.append(loop)
loop, (1,), (), tuple("ab"), (1, 2).count(1), slice(1, None).indices(5), [1, 2, 3][slice(2)]
table = dict([("a", 1)], b=None)
table.setdefault("b", 2), table.setdefault("c", []), table.get("b", 0), table.pop("a"), table.pop("z", None), table.popitem(), table
keys = table.keys()
table.update([("x", 1)], y=2)
table |= {"b": 0}
keys, table.items(), list(reversed(table)), len(table.values()), ("x", 1) in table.items(), sorted(keys - {"x"}), keys == {"b", "x", "y"}
{1: "a", 1.0: "b", True: "c", (1, "x"): None, None: 0, frozenset([1]): 1}
{[]: 1}
{}.popitem()
letters = set("ab")
letters.add("c"), letters.discard("z"), letters.update("d", ["e"]), letters.difference_update("a"), sorted(letters)
sorted(letters.union("x").intersection("bx")), letters.issuperset("bc"), letters.isdisjoint("z"), set(), frozenset("a"), {1} < {1, 2}
letters.remove("z")
list({3, 1, 2}), list(set(range(12, 0, -1)))
range(1, 9, 3), range(5)[-1], 10**11 in range(10**12), len(range(10**12)), range(0) == range(2, 1), list(range(3, 0, -1))
list(zip("ab", [1], strict=True))
list(map(pow, [2, 3], [3, 2])), list(enumerate("ab", start=1)), sum([[1], [2]], []), sum([0.1] * 10)
int("  -0x_1f ", 16), int("0b11", 0), int("z", 36), int("1_000"), int(-2.9), float("1_0.5e1"), float("-inf"), bool("0")
int("1.5")
int(None)
float("1e")
round(2.5), round(-0.5), round(2.675, 2), round(1250, -2), divmod(-7, 2), pow(2, 10, 7), 2**-1, 7 / 2, -7.5 // 2, 10**30 // 7
1e22, 1e-7, 123456789.0, 0.1 + 0.2, (255).bit_length(), (2.0).is_integer(), bin(-5), oct(8), chr(128512), ord("é"), True + True
"a\tbc\td".expandtabs(4), "Straße".casefold(), "hello wORLD's 2nd".title(), "a-b".translate(str.maketrans("a", "x", "-"))
"😀ab".find("b"), "😀ab"[1], len("😀"), " a b  c ".rsplit(None, 1), "a\x0cb\n".splitlines(), "-5".zfill(4)
"it's", 'say "hi"', "both ' \"", "\x00\x7f\xa0é\u200b", b"a\xff'", "é".encode(), b"\xc3\xa9".decode(), b"ab".hex(), bytes([1]) + b"x"
"é".encode("ascii")
"é!".encode("ascii", "ignore").decode("utf-8"), str(b"a"), str(b"a", "utf-8")
"{0[k]}.{1.start}.{x:{w}.{p}f}{{}}".format({"k": "v"}, range(2, 3), x=1.255, w=7, p=2), "{a}".format_map({"a": None})
"{} {}".format(1)
"{name}".format()
"%(a)s %(b)03d %%" % {"a": [1], "b": 7}, "%s" % (1,), "%s" % [1, 2], "%-4s|%*d|%c" % ("a", 3, 1, 65), "none" % {}
"%s %s" % (1,)
"%s" % (1, 2)
"%d" % "1"
width = 6
f"{width=} {width = :>{width}} {'é'!a} {1234567.891:,.2f} {0.256:.1%} {255:#06x} {None} {True:d} {{{width}}}"
", ".join([1])
"a" + 1
None.upper
len(5)
"abc"["a"]
eval("1")
"\N{BULLET}"  # unknown
(1 + 2j).real  # unknown
hash("a") > 2**64  # unknown
str(object())[:7]  # unknown
b"a b".split()  # unknown
