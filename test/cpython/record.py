"""Records what CPython gives for each top-level expression in snippets/, after writing the generated snippets anew.

Usage: python record.py [SEED COUNT FOLDER]. It needs Python 3.13 or later, PyYAML, attrs, pydantic, Jinja2,
more-itertools, six and python-slugify.
"""

import ast
import sys
import warnings
from pathlib import Path

sys.dont_write_bytecode = True
from generate import expressions, programs


def answers(source):
    namespace = {"__name__": "__main__"}
    for statement in ast.parse(source).body:
        if not isinstance(statement, ast.Expr):
            exec(compile(ast.Module([statement], []), "snippet", "exec"), namespace)
            continue
        try:
            yield repr(eval(compile(ast.Expression(statement.value), "snippet", "eval"), namespace))
        except Exception as error:
            yield f"raises {type(error).__name__}"


warnings.simplefilter("ignore")
seed, count, folder = sys.argv[1:] or (1, 600, Path(__file__).parent)
snippets = Path(folder, "snippets")
(snippets / "generated-expressions.py").write_text(expressions(int(seed), int(count)), "utf-8")
(snippets / "generated-programs.py").write_text(programs(int(seed), int(count) // 10), "utf-8")
for path in snippets.glob("*.py"):
    lines = [f"{answer}\n" for answer in answers(path.read_text("utf-8"))]
    Path(folder, "answers", f"{path.stem}.txt").write_text("".join(lines), "utf-8")
