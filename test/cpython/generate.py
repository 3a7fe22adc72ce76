"""Seeded random Python. In a template, `$kind` stands for any expression of that kind."""

import random
import re

HEADER = "# Written by generate.py.\n"

ATOMS = {
    "int": "0 1 2 3 5 7 10 255 1234567 (-1) (-2) (-7) True".split(),
    "small": "0 1 2 3 4 (-1) (-2) (-5) 9".split(),
    "float": "0.0 0.5 1.5 2.5 2.675 0.1 1e16 1e-05 123456.789 (-0.0) (-1.25) 99.995".split(),
    "str": [repr(text) for text in ["", "a", "ab", " a  b ", "a_b_c", "Load Data", "it's", "aaa", "é😀x", "12", "-7", "a\nb\r\n", ","]],
    "list": ["[]", "[1]", "[3, 1, 2]", "[0, 2, 2, -1]"],
    "words": ["[]", "['b', 'a']", "['x', '', 'Yy']"],
    "dict": ["{}", "{'a': 1}", "{'ab': 2, 'a': 3, '': 0}"],
    "bool": ["True", "False"],
    "bound": ["None", "0", "1", "2", "-1", "-2", "5"],
}

TEMPLATES = {
    "int": """($int + $int); ($int - $int); ($int * $int); ($int // $int); ($int % $int); ($small ** 3); ($int << 3); ($int >> 1);
        ($int & $int ^ $int | $int); ($int ^ $int & $int); (-$int); (~$small); abs($int); len($str); len($list); len($dict);
        sum($list); max($list); min($int, $int); int($float); int($str); round($float); round($int, $small); $list[$small];
        $str.find($str); $str.rfind($str, $bound, $bound); $str.count($str); $str.count($str, $bound); $str.index($str);
        $list.index($small); $list.count($small); $dict[$str]; $dict.get($str, $int); ($int if $bool else $int);
        ($int or $int); ($int and $int); divmod($int, $int)[1]; (lambda x, y=$int: x - y)($int); len(range($small, $small, $small))""",
    "float": """($float + $float); ($float * $int); ($int / $int); ($float // $float); ($float % $float); (-$float);
        round($float, $small); float($int); float($str); abs($float); sum([$float, $float, $float]); max($float, $float)""",
    "str": """($str + $str); ($str * $small); $str[$small]; $str[$bound:$bound:$bound]; $str.upper(); $str.title(); $str.capitalize();
        $str.swapcase(); $str.strip(); $str.lstrip($str); $str.rstrip($str); $str.replace($str, $str); $str.replace($str, $str, $small);
        $str.join($words); $str.zfill($small); $str.center($small, '*'); $str.rjust($small); $str.removeprefix($str);
        $str.removesuffix($str); $str.partition($str)[$small]; $str.rpartition($str)[0]; str($any); repr($any); ascii($str);
        format($int, $spec); format($float, $spec); format($str, $spec); ($percent % $int); ($percent % $float); ($percent % $str);
        '{1}-{0!r:>6}-{k}'.format($any, $any, k=$any); f'{$any}|{$any!a}|{$int:03}'; hex($int); max($words)""",
    "list": """($list + $list); ($list * $small); $list[$bound:$bound:$bound]; sorted($list); sorted($list, key=abs, reverse=$bool);
        list(reversed($list)); list(range($small, $small, $small)); list(range(9)[$bound:$bound:$bound]); [*$list, $int];
        [x * y for x in $list if x for y in $list]; list(map(len, $words)); list(filter(None, $list)); list($dict.values());
        [i + x for i, x in enumerate($list, $small)]; [a - b for a, b in zip($list, $list)]; sorted(set($list) ^ set($list));
        list($str.encode())""",
    "words": """$str.split(); $str.split($str); $str.split(None, $small); $str.rsplit(None, $small); $str.rsplit($str, $small);
        $str.splitlines($bool); list($str); sorted($words); sorted($words, key=len); list($dict); [$str, $str]""",
    "dict": """{**$dict, $str: $int}; ($dict | $dict); dict($dict, a=$int); dict(zip($words, $list)); dict.fromkeys($words, $int);
        {k: v + 1 for k, v in $dict.items() if v}; dict(sorted($dict.items()))""",
    "bool": """($int < $int <= $int); ($float >= $int); ($any == $any); ($any != $any); ($list < $list); ($str in $str); ($int in $list);
        ($str not in $dict); (not $any); bool($any); any($list); all($words); $str.startswith($str, $bound); $str.endswith(($str, $str));
        $str.isdigit(); $str.islower(); $str.istitle(); $str.isidentifier(); isinstance($any, (int, list)); (set($list) <= set($list))""",
}

STATEMENTS = [
    "log.append($n)",
    "log.append($n)",
    "a += $n",
    "a, b = b, a + $n",
    "b, *rest = $n, $n, $n",
    "log.append((c := $n) + c)",
    "log += [x + a for x in range($n % 3)]",
    "log.append((lambda k=$n: k + b)())",
    "log.append(10 // $n)",
    "log.append([1, 2][$n])",
    "assert $test",
    "if $test:\n    raise KeyError($n)",
    "if $test:\n    return $n",
    "if $test:\n    $jump",
]

BLOCKS = [
    "if $test:\n$block",
    "if $test:\n$block\nelif $test:\n$block\nelse:\n$block",
    "for b in range($n % 4):\n$loop",
    "for b in (1, 0, 2):\n$loop\nelse:\n$block",
    "while (fuel := fuel - 1) > 0 and $test:\n$loop\nelse:\n$block",
    "try:\n$block\nexcept ZeroDivisionError:\n$block",
    "try:\n$block\nexcept (LookupError, AssertionError):\n$block\nelse:\n$block\nfinally:\n$block",
    "try:\n$block\nfinally:\n$block",
    "with Guard($test):\n$block",
    "match $n % 3, b:\n    case 0, _:\n        log.append('zero')\n    case (1 | 2) as m, 0 if a:\n        log.append(m)",
]

PRELUDE = """
class Guard:
    def __init__(self, swallows): self.swallows = swallows
    def __enter__(self): log.append("in")
    def __exit__(self, kind, error, trace):
        log.append(kind and kind.__name__)
        return self.swallows

def run(program):
    global log
    log = []
    try:
        return program(log, 1, 0, 6), log
    except Exception as error:
        return type(error).__name__, log
"""


def expressions(seed, count):
    dice = random.Random(seed)

    def some(*options):
        return "".join(dice.choice(["", dice.choice(option.split("|"))]) for option in options)

    def expression(kind, depth):
        if kind == "spec":
            return repr(some("<|>|^|*^|0=", "+| ", "#", "0", "1|7|12", ",|_", ".0|.2|.7", "d|s|f|e|g|G|%|x|b"))
        if kind == "percent":
            return repr("<%" + some("-|0|+|#", "1|7", ".0|.2") + dice.choice("sdrfegxo") + ">")
        if kind == "any":
            kind = dice.choice(list(TEMPLATES))
        if kind not in TEMPLATES or depth == 0:
            return dice.choice(ATOMS[kind])
        template = dice.choice(TEMPLATES[kind].split(";")).strip()
        return re.sub(r"\$(\w+)", lambda hole: f"({expression(hole[1], dice.randrange(depth))})", template)

    return HEADER + "".join(f"{expression('any', 3)}\n" for _ in range(count))


def programs(seed, count):
    dice = random.Random(seed)

    def block(depth, in_loop):
        def fill(hole):
            if hole[1] in ("block", "loop"):
                return block(depth - 1, in_loop or hole[1] == "loop")
            if hole[1] == "jump":
                return dice.choice(["break", "continue"]) if in_loop else "pass"
            return dice.choice(["a", "b", "0", "1", "2", "(a - b)"] if hole[1] == "n" else ["a > b", "b == 0", "a % 2 == 1", "not log"])

        templates = [dice.choice(BLOCKS if dice.randrange(3) < depth else STATEMENTS) for _ in range(dice.randint(1, 2))]
        return "\n".join(f"    {line}" for line in re.sub(r"\$(\w+)", fill, "\n".join(templates)).splitlines())

    return HEADER + PRELUDE + "".join(f"\ndef program(log, a, b, fuel):\n{block(3, False)}\nrun(program)\n" for _ in range(count))
