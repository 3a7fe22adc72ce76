"""Records what CPython and the real libraries make of expressions.py. Any Airflow 3 installation has them all:

    python test/dates/record.py > test/dates/expected.txt
"""

from pathlib import Path

prelude, expressions = Path(__file__).with_name("expressions.py").read_text().split("whose `str` is recorded.\n")
names = {}
exec(prelude, names)
for expression in expressions.splitlines():
    try:
        print(eval(expression, names))
    except Exception as error:
        print(type(error).__name__)
