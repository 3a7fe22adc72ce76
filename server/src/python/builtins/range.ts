import { equals } from "../core/comparison.ts";
import { asBigInt, asPayload, known, payloadOf } from "../core/conversions.ts";
import { sliceBounds } from "../core/items.ts";
import { iterate } from "../core/iteration.ts";
import { fn, nativeClass } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { type Class, Instance, Slice, Str, Stream, Tuple, Unknown, type Value } from "../core/values.ts";
import { SEARCHING } from "./sequences.ts";

class Range {
  readonly start: bigint;
  readonly stop: bigint;
  readonly step: bigint;
  readonly length: bigint;

  constructor(start: bigint, stop: bigint, step: bigint) {
    this.start = start;
    this.stop = stop;
    this.step = step;
    const length = (stop - start + step + (step > 0n ? -1n : 1n)) / step;
    this.length = length > 0n ? length : 0n;
  }

  at(index: bigint): bigint {
    return this.start + index * this.step;
  }

  /** The same for ranges that hold the same numbers. */
  identity(): Tuple {
    return new Tuple([this.length, this.length > 0n ? this.start : 0n, this.length > 1n ? this.step : 0n]);
  }

  *[Symbol.iterator](): Generator<bigint> {
    const end = this.at(this.length);
    for (let value = this.start; value !== end; value += this.step) yield value;
  }
}

export const RANGE: Class = nativeClass("range", {
  ...SEARCHING,
  __new__: fn(["cls", "a", "b?", "step?"], (py, _, a, b, by = 1n) => {
    const open = [a, b, by].find((bound) => bound instanceof Unknown && bound.guess === undefined);
    if (open instanceof Unknown) return new Unknown(open.cause);
    const step = asBigInt(py, by) || fail("ValueError", "range() arg 3 must not be zero");
    return new Instance(
      RANGE,
      b === undefined ? new Range(0n, asBigInt(py, a), step) : new Range(asBigInt(py, a), asBigInt(py, b), step),
    );
  }),
  start: { get: (py, self) => asRange(py, self).start },
  stop: { get: (py, self) => asRange(py, self).stop },
  step: { get: (py, self) => asRange(py, self).step },
  __iter__: fn(["self"], (py, self) => new Stream(asRange(py, self))),
  __len__: fn(["self"], (py, self) => asRange(py, self).length),
  __hash__: fn(["self"], (py, self) => asRange(py, self).identity()),
  __eq__: fn(["self", "other"], (py, self, other) =>
    equals(py, asRange(py, self).identity(), payloadOf(known(py, other), Range)?.identity() ?? null),
  ),
  __contains__: fn(["self", "item"], (py, self, item) => {
    const [{ start, step, length }, value] = [asRange(py, self), known(py, item)];
    if (typeof value !== "bigint") return iterate(py, self).some((each) => equals(py, each, value));
    const index = (value - start) / step;
    return (value - start) % step === 0n && index >= 0n && index < length;
  }),
  __getitem__: fn(["self", "index"], (py, self, index) => {
    const range = asRange(py, self);
    if (index instanceof Slice) {
      if (range.length > Number.MAX_SAFE_INTEGER) py.giveUp("a slice of so long a range");
      const { start, stop, step } = sliceBounds(py, index, Number(range.length));
      return new Instance(RANGE, new Range(range.at(BigInt(start)), range.at(BigInt(stop)), range.step * BigInt(step)));
    }
    const at = asBigInt(py, index);
    if (at < -range.length || at >= range.length) fail("IndexError", "range object index out of range");
    return range.at(at < 0n ? at + range.length : at);
  }),
  __repr__: fn(["self"], (py, self) => {
    const { start, stop, step } = asRange(py, self);
    return new Str(`range(${start}, ${stop}${step === 1n ? "" : `, ${step}`})`);
  }),
});

function asRange(py: Runtime, value: Value): Range {
  return asPayload(py, value, Range);
}
