import { daysInMonth, midnightOf, MONTH_NAMES, WEEKDAY_NAMES, weekdayOf } from "../../../text/calendar.ts";
import { asInt } from "../../core/conversions.ts";
import { fn } from "../../core/natives.ts";
import { fail } from "../../core/signals.ts";
import { Str, Tuple, type Value } from "../../core/values.ts";

export function calendarModule(): Readonly<Record<string, Value>> {
  return {
    ...Object.fromEntries(WEEKDAY_NAMES.map((name, index) => [name.toUpperCase(), BigInt(index)])),
    day_name: namesOf(WEEKDAY_NAMES),
    day_abbr: namesOf(WEEKDAY_NAMES, 3),
    month_name: namesOf(["", ...MONTH_NAMES]),
    month_abbr: namesOf(["", ...MONTH_NAMES], 3),
    isleap: fn(["year"], (py, year) => daysInMonth(asInt(py, year), 2) === 29),
    weekday: fn(["year", "month", "day"], (py, year, month, day) =>
      weekday(asInt(py, year), asInt(py, month), asInt(py, day)),
    ),
    monthrange: fn(["year", "month"], (py, ...values) => {
      const [year, month] = [asInt(py, values[0]), asInt(py, values[1])];
      return new Tuple([weekday(year, month, 1), BigInt(daysInMonth(year, month))]);
    }),
  };
}

/** Only what reads the clock or waits. Neither has any effect on a graph. */
export function timeModule(): Readonly<Record<string, Value>> {
  const clocks = ["time", "time_ns", "monotonic", "perf_counter", "localtime", "gmtime", "ctime", "strftime", "mktime"];
  return {
    ...Object.fromEntries(
      clocks.map((name) => [name, fn(["first?", "second?"], (py) => py.giveUp("the current time"))]),
    ),
    sleep: fn(["seconds"], () => null),
  };
}

function namesOf(names: readonly string[], length?: number): Value {
  return new Tuple(names.map((name) => new Str(name.slice(0, length))));
}

function weekday(year: number, month: number, day: number): bigint {
  const isReal = month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
  return isReal ? BigInt(weekdayOf(midnightOf(year, month, day))) : fail("ValueError", "no such date");
}
