import jinja2, yaml

def render(source, **options):
    return jinja2.Environment(**options).from_string(source).render(n=2, s=" Ab ", l=["a", "b"], d={"k": 1, "items": 2}, e=None)

render("{% for x in l %}{{ loop.index }}{{ x | upper }}{% if not loop.last %}, {% endif %}{% endfor %}")
render("{% for k, v in d.items() %}{{ k ~ '=' ~ v }} {% endfor %}{{ d['items'] }}{{ d.k }}{{ l.0 }}{{ l[n - 1] }}")
render("{% if n > 2 %}a{% elif n == 2 and 'a' in l %}b{% else %}c{% endif %}{% if z %}d{% else %}e{% endif %}")
render("{{ z | default('x') }}{{ e | default('y') }}{{ e | d('z', true) }}{{ d.z | default(1) }}{{ z or 'w' }}")
render("{{ z is defined }}{{ e is none }}{{ n is not none }}{{ 'c' not in l }}{{ 'a' if n else 'b' }}")
render("{{ s | trim | lower | replace('a', 'c') }}{{ l | join('-') }}{{ l | length + 1 }}{{ 1 + n * 3 // 2 }}{{ (1 + n) % 2 }}")
render("{% set x = 1 %}{% for i in range(n) %}{% set x = x + i %}{{ x }}{% endfor %}{{ x }}{% if n %}{% set x = [n] %}{% endif %}{{ x }}")
render("a {#- note -#} b {{- n -}} \n c {% raw %}{{ ds }} {% if %}{% endraw %}\n")
BLOCKS = "tasks:\n  {% for x in l %}\n  - {{ x }}\n  {# note #}\n  {%+ if n +%}\n {% raw %}\n{{ ds }}\n  {% endraw %}\n{% endif %}\n  {% endfor %}\nend\n"
render(BLOCKS), render(BLOCKS, trim_blocks=True), render(BLOCKS, lstrip_blocks=True)
render(BLOCKS, trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True)
own = jinja2.Environment()
own.filters["upper"] = lambda text, end: text + end
own.globals["g"] = "a"
own.from_string("{{ g | upper('b') }}").render()
render("a{{ z }}b")
render("{{ z }}", undefined=jinja2.DebugUndefined)  # unknown
render("{% for x in l if x %}{% endfor %}")  # unknown
render("{% for x in [] %}{% else %}a{% endfor %}")  # unknown
render("{% macro m() %}{% endmacro %}")  # unknown
render("{{ l | map('upper') | list }}")  # unknown
render("{{ 1.5 }}")  # unknown
render("{{ '}}' }}")  # unknown
render("{{ s }}", autoescape=True)  # unknown

class Loader(yaml.SafeLoader): pass
Loader.add_constructor("!join", lambda loader, node: "".join(loader.construct_sequence(node)))
yaml.add_constructor("!load", lambda loader, node: yaml.load(loader.construct_scalar(node), Loader), Loader)
yaml.add_constructor("!raw", lambda loader, node: (node.value, isinstance(node, yaml.ScalarNode)))
yaml.load("a: !join [x, y]\nb: !load '[1, !join [z]]'", Loader), yaml.full_load("!raw 1")
yaml.safe_load("!raw 1")  # unknown
Loader.add_constructor("tag:yaml.org,2002:bool", lambda loader, node: node.value)
yaml.load("on", Loader)  # unknown
class Including(yaml.SafeLoader):
    def __init__(self, stream):
        self.size = len(stream)
        super().__init__(stream)
    def construct_sized(self, node): return self.construct_scalar(node), self.size
_ = Including.add_constructor("!sized", Including.construct_sized)
yaml.load("a: !sized b", Including)
