import csv, json, tomllib, yaml
json.loads('{"b": 1, "2": 1.0, "1": [true, null, -1e2, 12345678901234567890], "__proto__": "\\u00e9\\"", "b": 2}')
json.loads("{1: 2}")
json.loads("[01]")
json.loads("")
json.loads(b'"a"'), json.loads("[NaN, -Infinity]")
json.dumps({"b": (1, 2.0), "a": "é😀\n", 1: None, None: True}), json.dumps({"b": [], "a": {"c": [1]}}, indent=2, sort_keys=True)
json.dumps(["é", {1}], separators=(",", ":"), ensure_ascii=False, default=list)
json.dumps({1})
yaml.safe_load("[yes, No, on, y, n, ~, null, '', 'yes', 010, 08, 0x1f, 0b11, 1_000, '1', 1e3, 1.0e+3, .5, -.inf, 1., +1, 0o7, !!str 5]")
yaml.safe_load("at: 1:30\nlate: 01:30\nfloat: 1:30.5\nempty:\n2: two\n1: one\ntrue: key\ncron: 0 * * * *\nat: again")
yaml.safe_load("""
base: &base {retries: 1, pool: a}
other: &other {pool: b, queue: q}
tasks:
  - name: first
    <<: [*base, *other]
    retries: 2
  - *base
text: |
  a
   b
folded: >-
  a
  b
""")
dates = yaml.load("day: 2024-01-02\nmoment: 2024-01-02 03:04:05", Loader=yaml.FullLoader)
dates["day"].year, str(dates["moment"]), yaml.safe_load(""), yaml.safe_load("# nothing"), list(yaml.safe_load_all("a\n---\nb"))
yaml.safe_load("a: [\n  1,\n  2\n]\nb: {\n  c: 1\n}")
yaml.safe_load("a:\n  b: \"one\n  two\"\n  c: [\n  1]")
yaml.safe_load("!!set {a}")  # unknown
tomllib.loads('n = 1\nf = 1.0\n[a.b]\nc = ["x", true]\n[[t]]\nk = "v"')
tomllib.loads("= 1")
list(csv.reader(['a,"b,""c""",', "", '"two\n', 'lines",x'])), list(csv.DictReader(["a;b", "1;2;3", "", "4"], delimiter=";"))

import collections, configparser, io, jinja2, types
json.loads('{"a": {"b": 1}}', object_hook=lambda d: types.SimpleNamespace(**d)).a.b, json.load(io.StringIO('{"b": 1}'), object_pairs_hook=list)
ini = configparser.ConfigParser()
ini.read_string("[DEFAULT]\nzone = eu\n[one]\nTable = users_%(zone)s 5%%\nn: 3\n; note\nmany =\n  a\n\n  b\non = Yes\n[two]\nzone=us")
ini.sections(), list(ini), ini.options("one"), ini.items("one"), dict(ini["two"]), "two" in ini, "TABLE" in ini["one"]
ini.get("one", "TABLE"), ini.getint("one", "n"), ini["one"].getboolean("on"), ini["two"].get("n", "x"), ini.get("no", "n", fallback=None)
ini.has_section("DEFAULT"), ini.has_option("two", "zone"), [name for name, _ in ini.items()]
ini.get("two", "n")
raw = configparser.RawConfigParser()
raw.optionxform = str
raw.read_string("[s]\nKey = %(a)s")
dict(raw["s"])
raw["s"]["Key"] = "other"
raw.get("s", "Key")  # unknown
jinja2.Template("{{ a }}_{{b.c}}\n").render({"a": 1}, b={"c": "x"}), jinja2.Environment().from_string("{{ a }}").render(a=None)
jinja2.Template("{% if a %}x{% endif %}").render(a=1)
