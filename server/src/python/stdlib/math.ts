import { magnitude, wholeNumber } from "../builtins/numbers.ts";
import { asBigInt, asNumber, known } from "../core/conversions.ts";
import { iterate } from "../core/iteration.ts";
import { fn, variadic } from "../core/natives.ts";
import { binary } from "../core/operators.ts";
import { fail } from "../core/signals.ts";
import type { Native, Value } from "../core/values.ts";

export function mathModule(): Record<string, Value> {
  return {
    pi: Math.PI,
    e: Math.E,
    tau: 2 * Math.PI,
    inf: Infinity,
    nan: Number.NaN,
    ceil: rounding(Math.ceil),
    floor: rounding(Math.floor),
    trunc: rounding(Math.trunc),
    fabs: real(Math.abs),
    sqrt: real(Math.sqrt),
    exp: real(Math.exp),
    log2: real(Math.log2),
    log10: real(Math.log10),
    log: real((x, base) => Math.log(x) / (base === undefined ? 1 : Math.log(base))),
    pow: real((x, y = Number.NaN) => x ** y),
    isnan: fn(["x"], (py, x) => Number.isNaN(asNumber(py, x))),
    isinf: fn(["x"], (py, x) => Math.abs(asNumber(py, x)) === Infinity),
    isfinite: fn(["x"], (py, x) => Number.isFinite(asNumber(py, x))),
    prod: fn(["iterable", "start?"], (py, items, start = 1n) =>
      iterate(py, items).reduce<Value>((product, item) => binary(py, "*", product, item), start),
    ),
    gcd: variadic((py, args) =>
      args.positional.reduce<bigint>((divisor, value) => {
        let [a, b] = [divisor, magnitude(asBigInt(py, value))];
        for (; b > 0n; py.step()) [a, b] = [b, a % b];
        return a;
      }, 0n),
    ),
  };
}

function rounding(round: (value: number) => number): Native {
  return fn(["x"], (py, value) =>
    typeof known(py, value) === "bigint" ? value : wholeNumber(round(asNumber(py, value))),
  );
}

function real(compute: (x: number, y?: number) => number): Native {
  return fn(["x", "y?"], (py, x, y) => {
    const input = asNumber(py, x);
    const result = compute(input, y === undefined ? undefined : asNumber(py, y));
    if (Number.isFinite(result) || !Number.isFinite(input)) return result;
    return fail(result === Infinity && input !== 0 ? "OverflowError" : "ValueError", "math domain error");
  });
}
