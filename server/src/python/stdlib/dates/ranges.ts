import { getAttribute, markPartial } from "../../core/attributes.ts";
import { call } from "../../core/calls.ts";
import { isOrdered } from "../../core/comparison.ts";
import { asBigInt, asInt, asText, known } from "../../core/conversions.ts";
import { fn, nativeClass } from "../../core/natives.ts";
import type { Runtime } from "../../core/runtime.ts";
import { Instance, Stream, Tuple, type Value } from "../../core/values.ts";
import { DATETIME, Delta, MICROSECONDS, Moment, PENDULUM_DURATION } from "./classes.ts";
import { allFields, dateValue, instantOf, momentOf, shiftWall, withFields } from "./moments.ts";

// Runs of dates: Pendulum's intervals and dateutil's plain recurrence rules.

const INTERVAL = markPartial(
  nativeClass(
    "Interval",
    {
      range: fn(
        ["self", "unit", "amount?"],
        (py, self, unit, amount = 1n) => new Stream(range(py, self, asText(py, unit), asBigInt(py, amount))),
      ),
      __iter__: fn(["self"], (py, self) => new Stream(range(py, self, "days", 1n))),
    },
    { bases: [PENDULUM_DURATION] },
  ),
);

export function intervalOf(start: Value, end: Value, microseconds: bigint): Value {
  const interval = new Instance(INTERVAL, new Delta(microseconds));
  interval.attributes.values.set("start", start).set("end", end);
  return interval;
}

/** Each date is counted from the first, so that a short month does not shift those after it. */
function* range(py: Runtime, interval: Value, unit: string, amount: bigint): Generator<Value, void> {
  const [start, end] = [getAttribute(py, interval, "start"), getAttribute(py, interval, "end")];
  const isBackwards = isOrdered(py, ">", start, end);
  const shift = getAttribute(py, start, isBackwards ? "subtract" : "add");
  for (let [date, total] = [start, amount]; isOrdered(py, isBackwards ? ">=" : "<=", date, end); total += amount) {
    py.step();
    yield date;
    date = known(py, call(py, shift, { positional: [], keywords: new Map([[unit, total]]) }));
  }
}

/** By dateutil's number for each: months, and microseconds. */
const FREQUENCIES = {
  YEARLY: [12, 0n],
  MONTHLY: [1, 0n],
  WEEKLY: [0, MICROSECONDS.weeks],
  DAILY: [0, MICROSECONDS.days],
  HOURLY: [0, MICROSECONDS.hours],
  MINUTELY: [0, MICROSECONDS.minutes],
} as const;

export function rruleModule(): Record<string, Value> {
  return {
    ...Object.fromEntries(Object.keys(FREQUENCIES).map((name, index) => [name, BigInt(index)])),
    rrule: fn(
      ["freq", "dtstart", "interval?", "wkst?", "count?", "until?"],
      (py, frequency, start, interval = 1n, _, count = null, until = null) => {
        const [months, microseconds] =
          Object.values(FREQUENCIES)[asInt(py, frequency)] ?? py.giveUp("the frequency of a rule");
        if (count === null && until === null) py.giveUp("a rule without an end");
        const [first, last] = [momentOf(py, start), until === null ? undefined : momentOf(py, until)];
        const [every, most] = [asInt(py, interval), count === null ? Infinity : asInt(py, count)];
        const dates: Value[] = [];
        for (let index = 0; dates.length < most; index += every) {
          py.step(4);
          const date = shiftWall(
            withFields(first, { microsecond: 0 }),
            months * index,
            microseconds * BigInt(index),
          ) as Moment;
          if (last && instantOf(date) > instantOf(last)) break;
          // A month without that day is left out.
          if (months === 0 || allFields(date).day === allFields(first).day) dates.push(dateValue(DATETIME, date));
        }
        return new Tuple(dates);
      },
    ),
  };
}
