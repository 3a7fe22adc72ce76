import { DAY, fieldsOf, midnightOf, MONTH_NAMES, padded, WEEKDAY_NAMES, weekdayOf } from "../../../text/calendar.ts";
import { formatOffset } from "../../../text/zones.ts";
import type { Runtime } from "../../core/runtime.ts";
import { fail } from "../../core/signals.ts";
import { type Moment, toMilliseconds } from "./classes.ts";
import { allFields, offsetOf } from "./moments.ts";

/** As CPython on Linux, in the C locale. */
export function strftime(py: Runtime, moment: Moment, format: string): string {
  py.allocate(format.length * 12, "characters");
  const facts = factsOf(moment);
  return format.replace(/%(-?)(.)/gs, (whole, unpadded: string, letter: string) => {
    const compound = COMPOUND_DIRECTIVES.get(letter);
    const text = compound ? strftime(py, moment, compound) : DIRECTIVES.get(letter)?.(facts);
    if (text === undefined) return py.giveUp(`\`${whole}\` in the format of a date`);
    return unpadded ? text.replace(/^[0 ]+(?=\d)/, "") : text;
  });
}

export function isoDate(moment: Moment): string {
  const { year, month, day } = allFields(moment);
  return `${padded(year, 4)}-${padded(month)}-${padded(day)}`;
}

export function isoTime(moment: Moment, timespec = "auto"): string {
  const { hour, minute, second, microsecond, offset } = factsOf(moment);
  const length = TIMESPEC_LENGTHS.get(timespec === "auto" ? (microsecond ? "microseconds" : "seconds") : timespec);
  const full = `${padded(hour)}:${padded(minute)}:${padded(second)}.${padded(microsecond, 6)}`;
  return full.slice(0, length ?? fail("ValueError", "Unknown timespec value")) + offset(":");
}

/** Pendulum's own tokens, such as `YYYY-MM-DD`. */
export function formatTokens(py: Runtime, moment: Moment, format: string): string {
  return format.replace(
    /\[([^[\]]*)\]|\\(.)|([YMDdHhmsSAaZzQXxELwWGg])\3*o?/gs,
    (token, quoted?: string, escaped?: string) => {
      if (token === "Z") return factsOf(moment).offset(":");
      const directive = TOKENS.get(token);
      return (
        quoted ??
        escaped ??
        (directive ? strftime(py, moment, directive) : py.giveUp(`\`${token}\` in the format of a date`))
      );
    },
  );
}

export function isoCalendar(moment: Moment): readonly [year: number, week: number, weekday: number] {
  const weekday = weekdayOf(toMilliseconds(moment.wall));
  const thursday = toMilliseconds(moment.wall) + (3 - weekday) * DAY;
  const { year } = fieldsOf(thursday);
  return [year, Math.floor((thursday - midnightOf(year, 1, 1)) / (7 * DAY)) + 1, weekday + 1];
}

export function dayOfYear(moment: Moment): number {
  return Math.floor((toMilliseconds(moment.wall) - midnightOf(allFields(moment).year, 1, 1)) / DAY) + 1;
}

type Facts = ReturnType<typeof allFields> & {
  readonly moment: Moment;
  readonly weekday: number;
  readonly offset: (separator: string) => string;
};

function factsOf(moment: Moment): Facts {
  const offset = offsetOf(moment);
  return {
    ...allFields(moment),
    moment,
    weekday: weekdayOf(toMilliseconds(moment.wall)),
    offset: (separator) => (offset === undefined ? "" : formatOffset(offset, separator)),
  };
}

const DIRECTIVES = new Map<string, (facts: Facts) => string | undefined>([
  ["Y", ({ year }) => padded(year, 4)],
  ["y", ({ year }) => padded(year % 100)],
  ["m", ({ month }) => padded(month)],
  ["B", ({ month }) => MONTH_NAMES[month - 1]],
  ["b", ({ month }) => MONTH_NAMES[month - 1]?.slice(0, 3)],
  ["d", ({ day }) => padded(day)],
  ["e", ({ day }) => String(day).padStart(2)],
  ["j", ({ moment }) => padded(dayOfYear(moment), 3)],
  ["A", ({ weekday }) => WEEKDAY_NAMES[weekday]],
  ["a", ({ weekday }) => WEEKDAY_NAMES[weekday]?.slice(0, 3)],
  ["u", ({ weekday }) => String(weekday + 1)],
  ["w", ({ weekday }) => String((weekday + 1) % 7)],
  ["U", ({ moment, weekday }) => padded(Math.floor((dayOfYear(moment) + 6 - ((weekday + 1) % 7)) / 7))],
  ["W", ({ moment, weekday }) => padded(Math.floor((dayOfYear(moment) + 6 - weekday) / 7))],
  ["G", ({ moment }) => padded(isoCalendar(moment)[0], 4)],
  ["V", ({ moment }) => padded(isoCalendar(moment)[1])],
  ["H", ({ hour }) => padded(hour)],
  ["I", ({ hour }) => padded(hour % 12 || 12)],
  ["p", ({ hour }) => (hour < 12 ? "AM" : "PM")],
  ["M", ({ minute }) => padded(minute)],
  ["S", ({ second }) => padded(second)],
  ["f", ({ microsecond }) => padded(microsecond, 6)],
  ["z", ({ offset }) => offset("")],
  ["Z", ({ moment: { tz } }) => (!tz ? "" : tz.payload.label === "UTC" ? "UTC" : undefined)],
  ["%", () => "%"],
]);

const COMPOUND_DIRECTIVES = new Map(
  Object.entries({
    F: "%Y-%m-%d",
    T: "%H:%M:%S",
    X: "%H:%M:%S",
    R: "%H:%M",
    D: "%m/%d/%y",
    x: "%m/%d/%y",
    c: "%a %b %e %T %Y",
  }),
);

/** Each of Pendulum's tokens, with the directive that it equals. */
const TOKENS = new Map(
  `YYYY=%Y YY=%y MMMM=%B MMM=%b MM=%m M=%-m DDDD=%j DDD=%-j DD=%d D=%-d dddd=%A ddd=%a E=%u
  HH=%H H=%-H hh=%I h=%-I A=%p mm=%M m=%-M ss=%S s=%-S SSSSSS=%f ZZ=%z`
    .split(/\s+/)
    .map((pair) => pair.split("=") as [string, string]),
);

const TIMESPEC_LENGTHS = new Map(
  Object.entries({ hours: 2, minutes: 5, seconds: 8, milliseconds: 12, microseconds: 15 }),
);
