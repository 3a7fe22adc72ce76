import { daysInMonth, WEEKDAY_NAMES, weekdayOf } from "../../../text/calendar.ts";
import { asInt, asText, known } from "../../core/conversions.ts";
import { defineMembers, fn } from "../../core/natives.ts";
import { binary } from "../../core/operators.ts";
import type { Runtime } from "../../core/runtime.ts";
import { typeOf } from "../../core/types.ts";
import { Str, type Value } from "../../core/values.ts";
import {
  DATETIME,
  divide,
  type Fields,
  FIELDS,
  Floating,
  MICROSECONDS,
  Moment,
  PENDULUM_DATE,
  PENDULUM_DATETIME,
  PENDULUM_DURATION,
  TIME,
  toMilliseconds,
  type Tz,
  type When,
} from "./classes.ts";
import { foldOf, momentAtTimestamp, TIME_FIELDS, weekdayValue } from "./datetime.ts";
import { dayOfYear, formatTokens, isoCalendar, isoDate, isoTime, strftime } from "./formats.ts";
import { integersOf, membersFrom, optional } from "./members.ts";
import {
  allFields,
  changed,
  construct,
  dateValue,
  instantOf,
  inZone,
  MIDNIGHT,
  momentOf,
  shiftElapsed,
  shiftWall,
  whenOf,
  withFields,
  withFold,
  withZone,
} from "./moments.ts";
import { parseIso } from "./parsing.ts";
import { totalOf } from "./timedelta.ts";
import { asPendulumTz, PENDULUM_TIMEZONE, PENDULUM_UTC, pendulumZone, zoneAtOffset } from "./timezones.ts";

// Pendulum 3.

const UNITS = ["weeks", "days", "hours", "minutes", "seconds", "microseconds"] as const;

/** For each unit of `start_of` and `end_of`: the fields that it resets, and its length. */
const PERIODS = new Map<string, { fields: Fields; months: number; microseconds: bigint }>([
  ["second", { fields: { microsecond: 0 }, months: 0, microseconds: MICROSECONDS.seconds }],
  ["minute", { fields: { second: 0, microsecond: 0 }, months: 0, microseconds: MICROSECONDS.minutes }],
  ["hour", { fields: { minute: 0, second: 0, microsecond: 0 }, months: 0, microseconds: MICROSECONDS.hours }],
  ["day", { fields: MIDNIGHT, months: 0, microseconds: MICROSECONDS.days }],
  ["week", { fields: MIDNIGHT, months: 0, microseconds: MICROSECONDS.weeks }],
  ["month", { fields: { day: 1, ...MIDNIGHT }, months: 1, microseconds: 0n }],
  ["year", { fields: { month: 1, day: 1, ...MIDNIGHT }, months: 12, microseconds: 0n }],
]);

const TEXT_FORMS = new Map(
  Object.entries({
    to_date_string: "%F",
    to_time_string: "%T",
    to_datetime_string: "%F %T",
    to_formatted_date_string: "%b %d, %Y",
  }),
);

function shift(sign: 1 | -1): Value {
  return fn(["self", "years?", "months?", ...optional(UNITS)], (py, self, years, months, ...amounts) =>
    changed(py, self, (when) => {
      const allMonths = sign * (asInt(py, years ?? 0n) * 12 + asInt(py, months ?? 0n));
      const microseconds = BigInt(sign) * totalOf(py, UNITS, amounts);
      const isCalendar = allMonths !== 0 || totalOf(py, ["weeks", "days"], amounts) !== 0n;
      return isCalendar ? shiftWall(when, allMonths, microseconds, 1) : shiftElapsed(when, microseconds);
    }),
  );
}

/** `last` is the smallest step of the class, by which the end of a period lies before the start of the next. */
function boundary(last?: bigint): Value {
  return fn(["self", "unit"], (py, self, unit) =>
    changed(py, self, (when) => {
      const name = asText(py, unit);
      const period = PERIODS.get(name) ?? py.giveUp(`the start of a ${name}`);
      const day = name === "week" ? shiftWall(when, 0, -weekdayValue(py, self) * MICROSECONDS.days, 1) : when;
      const start = withFields(day, period.fields);
      return last === undefined ? start : shiftWall(start, period.months, period.microseconds - last, 1);
    }),
  );
}

function numberGetter(read: (moment: Moment) => number | bigint): { get: (py: Runtime, self: Value) => Value } {
  return { get: (py, self) => BigInt(read(momentOf(py, self))) };
}

defineMembers(PENDULUM_DATE, {
  add: shift(1),
  subtract: shift(-1),
  start_of: boundary(),
  end_of: boundary(MICROSECONDS.days),
  set: fn(["self", ...optional(FIELDS), "tz?"], (py, self, ...values) =>
    changed(py, self, (when) => {
      const [replaced, tz] = [withFields(when, integersOf(py, FIELDS, values)), values[FIELDS.length]];
      return tz === undefined || tz === null ? replaced : withZone(replaced, asPendulumTz(py, tz));
    }),
  ),
  format: fn(["self", "fmt"], (py, self, format) => new Str(formatTokens(py, momentOf(py, self), asText(py, format)))),
  ...membersFrom([...TEXT_FORMS.keys()], (name) =>
    fn(["self"], (py, self) => new Str(strftime(py, momentOf(py, self), TEXT_FORMS.get(name)!))),
  ),
  day_of_week: numberGetter(({ wall }) => weekdayOf(toMilliseconds(wall))),
  day_of_year: numberGetter(dayOfYear),
  week_of_year: numberGetter((moment) => isoCalendar(moment)[1]),
  days_in_month: numberGetter((moment) => daysInMonth(allFields(moment).year, allFields(moment).month)),
  quarter: numberGetter((moment) => Math.ceil(allFields(moment).month / 3)),
});

const now = (): Value => fn(["tz?"], (py, tz) => dateValue(PENDULUM_DATETIME, new Floating(zoneOrUtc(py, tz))));

const create = (): Value =>
  fn(["year", "month", "day", ...optional(TIME_FIELDS), "tz?", "fold?"], (py, ...values) => {
    const tz = values[7] === undefined ? PENDULUM_UTC : asPendulumTz(py, values[7]);
    return dateValue(PENDULUM_DATETIME, construct(py, values, tz, foldOf(py, values[8] ?? 1n)));
  });

defineMembers(
  PENDULUM_DATETIME,
  {
    end_of: boundary(1n),
    at: fn(["self", "hour", "minute?", "second?", "microsecond?"], (py, self, ...values) =>
      changed(py, self, (when) => withFields(when, { ...MIDNIGHT, ...integersOf(py, TIME_FIELDS, values) })),
    ),
    on: fn(["self", "year", "month", "day"], (py, self, ...values) =>
      changed(py, self, (when) => withFields(when, integersOf(py, FIELDS, values))),
    ),
    ...membersFrom(["in_timezone", "in_tz"], () =>
      fn(["self", "tz"], (py, self, zone) => {
        const tz = asPendulumTz(py, zone) ?? py.giveUp("the machine's time zone");
        return changed(py, self, (when) => (when.tz ? inZone(when, tz) : withZone(withFold(when, 1), tz)));
      }),
    ),
    naive: fn(["self"], (py, self) => changed(py, self, (when) => withZone(when, undefined))),
    ...membersFrom(["timezone", "tz"], () => ({ get: (py, self) => whenOf(py, self).tz ?? null })),
    timezone_name: {
      get: (py, self) => new Str((whenOf(py, self).tz ?? py.giveUp("a naive date's zone")).payload.zone.name),
    },
    int_timestamp: numberGetter((moment) => divide(instantOf(moment), MICROSECONDS.seconds)[0]),
    to_iso8601_string: fn(["self"], (py, self) => {
      const moment = momentOf(py, self);
      const text = `${isoDate(moment)}T${isoTime(moment)}`;
      return new Str(moment.tz?.payload.zone.name === "UTC" ? text.replace("+00:00", "Z") : text);
    }),
  },
  { now: now(), utcnow: now(), today: now(), create: create() },
);

export function pendulumModule(): Readonly<Record<string, Value>> {
  return {
    ...pendulumTzModule(),
    ...Object.fromEntries(WEEKDAY_NAMES.map((name, index) => [name.toUpperCase(), BigInt(index)])),
    Date: PENDULUM_DATE,
    date: PENDULUM_DATE,
    DateTime: PENDULUM_DATETIME,
    Duration: PENDULUM_DURATION,
    duration: PENDULUM_DURATION,
    ...Object.fromEntries(
      ["Interval", "interval", "Period", "period"].map((name) => [
        name,
        fn(["start", "end"], (py, start, end) => binary(py, "-", asPendulum(py, end), asPendulum(py, start))),
      ]),
    ),
    time: TIME,
    datetime: create(),
    now: now(),
    today: now(),
    yesterday: now(),
    tomorrow: now(),
    naive: fn(["year", "month", "day", ...optional(TIME_FIELDS)], (py, ...values) =>
      dateValue(PENDULUM_DATETIME, construct(py, values)),
    ),
    instance: fn(["obj", "tz?"], (py, date, tz) => dateValue(PENDULUM_DATETIME, aware(py, whenOf(py, date), tz))),
    parse: fn(["text", "tz?", "strict?"], (py, text, tz) =>
      dateValue(PENDULUM_DATETIME, aware(py, withFold(parseIso(py, asText(py, text)), 1), tz)),
    ),
    from_timestamp: fn(["timestamp", "tz?"], (py, seconds, tz) =>
      dateValue(PENDULUM_DATETIME, inZone(momentAtTimestamp(py, seconds), zoneOrUtc(py, tz))),
    ),
  };
}

export function pendulumTzModule(): Readonly<Record<string, Value>> {
  return {
    UTC: PENDULUM_UTC,
    Timezone: PENDULUM_TIMEZONE,
    timezone: fn(["name"], (py, name) =>
      typeof known(py, name) === "bigint" ? pendulumZone(zoneAtOffset(asInt(py, name) * 1000)) : zoneOrUtc(py, name),
    ),
  };
}

/** Where Pendulum takes the machine's zone, it is read as UTC, as a naive date is. */
function zoneOrUtc(py: Runtime, zone: Value | undefined): Tz {
  const plain = zone === undefined ? null : known(py, zone);
  return (plain instanceof Str && plain.text === "local" ? undefined : asPendulumTz(py, plain)) ?? PENDULUM_UTC;
}

function asPendulum(py: Runtime, date: Value): Value {
  const when = whenOf(py, date);
  return typeOf(known(py, date)).extends(DATETIME)
    ? dateValue(PENDULUM_DATETIME, aware(py, when, undefined))
    : dateValue(PENDULUM_DATE, when);
}

function aware(py: Runtime, when: When, zone: Value | undefined): When {
  return withZone(when, when.tz ? pendulumZone(when.tz.payload.zone) : zoneOrUtc(py, zone));
}
