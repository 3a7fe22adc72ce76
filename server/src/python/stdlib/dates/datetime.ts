import { weekdayOf } from "../../../text/calendar.ts";
import { asBigInt, asClass, asPayload, asText, known, payloadOf, truth } from "../../core/conversions.ts";
import { defineMembers, fn, type Members } from "../../core/natives.ts";
import type { Runtime } from "../../core/runtime.ts";
import { typeOf } from "../../core/types.ts";
import { type Class, Instance, type Known, Str, Tuple, type Value } from "../../core/values.ts";
import {
  DATE,
  DATETIME,
  Delta,
  divide,
  type Field,
  FIELDS,
  Floating,
  fromMilliseconds,
  MICROSECONDS,
  Moment,
  PENDULUM_DATE,
  PENDULUM_DATETIME,
  TIME,
  toMilliseconds,
  type When,
} from "./classes.ts";
import { isoCalendar, isoDate, isoTime, strftime } from "./formats.ts";
import { comparisons, integersOf, membersFrom, operator, optional } from "./members.ts";
import {
  allFields,
  changed,
  construct,
  dateValue,
  fieldValue,
  instantOf,
  inZone,
  MIDNIGHT,
  momentAt,
  momentFrom,
  momentOf,
  offsetOf,
  shiftElapsed,
  shiftWall,
  whenOf,
  withFields,
  withFold,
  withZone,
} from "./moments.ts";
import { parseIso, strptime } from "./parsing.ts";
import { intervalOf } from "./ranges.ts";
import { deltaValue, totalOf } from "./timedelta.ts";
import { asTz, STANDARD_UTC } from "./timezones.ts";

// `date`, `datetime` and `time`.

export const TIME_FIELDS = ["hour", "minute", "second", "microsecond"] as const;

/** `date + timedelta`: Pendulum counts the time that passes, where the standard library moves the wall clock. */
export function addElapsed(type: Class, when: When, microseconds: bigint): When {
  if (type.extends(PENDULUM_DATETIME)) return shiftElapsed(when, microseconds);
  const remainder = type.extends(DATETIME) ? 0n : divide(microseconds, MICROSECONDS.days)[1];
  return shiftWall(when, 0, microseconds - remainder);
}

function dayOf(when: When): When {
  return withZone(withFields(when, MIDNIGHT), undefined);
}

export function weekdayValue(py: Runtime, self: Value): bigint {
  return BigInt(weekdayOf(toMilliseconds(momentOf(py, self).wall)));
}

/** `datetime.date(1970, 1, 1).toordinal()` */
const EPOCH_ORDINAL = 719_163n;

const noMachineZone = (py: Runtime): never => py.giveUp("the machine's time zone");

function getters(fields: readonly Field[]): Members {
  return membersFrom(fields, (field) => ({ get: (py, self) => fieldValue(py, whenOf(py, self), field) }));
}

function textMembers(iso: (moment: Moment) => string): Members {
  return {
    __str__: fn(["self"], (py, self) => new Str(iso(momentOf(py, self)))),
    __repr__: fn(["self"], (py) => py.giveUp("the `repr` of a date")),
    __format__: fn(["self", "format"], (py, self, format) => {
      const [moment, text] = [momentOf(py, self), asText(py, format)];
      return new Str(text === "" ? iso(moment) : strftime(py, moment, text));
    }),
    strftime: fn(
      ["self", "format"],
      (py, self, format) => new Str(strftime(py, momentOf(py, self), asText(py, format))),
    ),
  };
}

/** The time from `other` to `self`, if they are of a kind and both naive or both aware. */
function difference(py: Runtime, self: Known, other: Known): bigint | undefined {
  const kindOf = (value: Known): Class | undefined =>
    [DATETIME, DATE, TIME].find((kind) => typeOf(value).extends(kind));
  if (kindOf(self) !== kindOf(other)) return undefined;
  const [a, b] = [momentOf(py, self), momentOf(py, other)];
  if (!a.tz !== !b.tz) return undefined;
  // Within one zone, the standard library goes by the wall clock.
  const isOneClock = a.tz?.payload.zone === b.tz?.payload.zone && a.tz?.payload.pinnedOffset === undefined;
  return isOneClock && !typeOf(self).extends(PENDULUM_DATETIME) ? a.wall - b.wall : instantOf(a) - instantOf(b);
}

const ordering = (): Members => ({
  ...comparisons(difference),
  __hash__: fn(
    ["self"],
    (py, self) => new Str(`${momentOf(py, self).tz ? "aware" : "naive"} ${instantOf(momentOf(py, self))}`),
  ),
});

function plus(py: Runtime, self: Known, other: Known, sign: 1 | -1): Value | undefined {
  const delta = payloadOf(other, Delta);
  if (!delta) return undefined;
  const type = typeOf(self);
  const { calendar } = delta;
  return changed(py, self, (when) => {
    if (calendar && type.extends(PENDULUM_DATE) && (calendar.months !== 0 || (sign === 1 && calendar.days !== 0))) {
      const rest = BigInt(calendar.days) * MICROSECONDS.days + calendar.microseconds;
      return shiftWall(when, sign * calendar.months, BigInt(sign) * rest, 1);
    }
    const remainder = type.extends(DATETIME) ? 0n : divide(delta.microseconds, MICROSECONDS.days)[1];
    return addElapsed(type, when, BigInt(sign) * (delta.microseconds - remainder));
  });
}

const replace = fn(["self", ...optional(FIELDS), "tzinfo?", "fold?"], (py, self, ...values) =>
  changed(py, self, (when) => {
    const [tz, fold] = values.slice(FIELDS.length);
    const replaced = withFields(when, integersOf(py, FIELDS, values));
    const zoned = tz === undefined ? replaced : withZone(replaced, asTz(py, tz));
    return fold === undefined ? zoned : withFold(zoned, foldOf(py, fold));
  }),
);

export function foldOf(py: Runtime, fold: Value): 0 | 1 {
  return truth(py, fold) ? 1 : 0;
}

defineMembers(
  DATE,
  {
    __new__: fn(["cls", "year", "month", "day"], (py, type, ...values) =>
      dateValue(asClass(py, type), construct(py, values)),
    ),
    ...getters(["year", "month", "day"]),
    ...textMembers(isoDate),
    ...ordering(),
    ...membersFrom(["__add__", "__radd__"], () => operator((py, self, other) => plus(py, self, other, 1))),
    __sub__: operator((py, self, other) => {
      const elapsed = difference(py, self, other);
      if (elapsed === undefined) return plus(py, self, other, -1);
      if (!typeOf(self).extends(PENDULUM_DATE)) return deltaValue(elapsed);
      return intervalOf(other, self, elapsed);
    }),
    replace,
    isoformat: fn(["self"], (py, self) => new Str(isoDate(momentOf(py, self)))),
    weekday: fn(["self"], weekdayValue),
    isoweekday: fn(["self"], (py, self) => weekdayValue(py, self) + 1n),
    isocalendar: fn(["self"], (py, self) => new Tuple(isoCalendar(momentOf(py, self)).map(BigInt))),
    toordinal: fn(["self"], (py, self) => divide(momentOf(py, self).wall, MICROSECONDS.days)[0] + EPOCH_ORDINAL),
  },
  {
    min: new Instance(DATE, momentFrom({ year: 1 })),
    max: new Instance(DATE, momentFrom({ year: 9999, month: 12, day: 31 })),
    today: fn([], () => dateValue(DATE, new Floating(undefined))),
    fromisoformat: fn(["date_string"], (py, text) => dateValue(DATE, dayOf(parseIso(py, asText(py, text))))),
    fromordinal: fn(["ordinal"], (py, ordinal) =>
      dateValue(DATE, shiftWall(new Moment(0n), 0, (asBigInt(py, ordinal) - EPOCH_ORDINAL) * MICROSECONDS.days)),
    ),
  },
);

const END_OF_DAY = { hour: 23, minute: 59, second: 59, microsecond: 999_999 };

const zoneGetters = (): Members => ({
  tzinfo: { get: (py, self) => whenOf(py, self).tz ?? null },
  fold: { get: (py, self) => BigInt(momentOf(py, self).fold) },
});

export function momentAtTimestamp(py: Runtime, seconds: Value): When {
  return shiftWall(momentAt(0n, STANDARD_UTC), 0, totalOf(py, ["seconds"], [seconds]));
}

defineMembers(
  DATETIME,
  {
    __new__: fn(["cls", "year", "month", "day", ...optional(TIME_FIELDS), "tzinfo?", "fold?"], (py, type, ...values) =>
      dateValue(asClass(py, type), construct(py, values, asTz(py, values[7]), foldOf(py, values[8] ?? 0n))),
    ),
    ...getters(TIME_FIELDS),
    ...zoneGetters(),
    ...textMembers((moment) => `${isoDate(moment)} ${isoTime(moment)}`),
    isoformat: fn(["self", "sep?", "timespec?"], (py, self, separator, timespec) => {
      const moment = momentOf(py, self);
      const time = isoTime(moment, timespec === undefined ? "auto" : asText(py, timespec));
      return new Str(isoDate(moment) + (separator === undefined ? "T" : asText(py, separator)) + time);
    }),
    date: fn(["self"], (py, self) => {
      const type = typeOf(known(py, self)).extends(PENDULUM_DATE) ? PENDULUM_DATE : DATE;
      return dateValue(type, dayOf(whenOf(py, self)));
    }),
    time: fn(
      ["self"],
      (py, self) => new Instance(TIME, new Moment(divide(momentOf(py, self).wall, MICROSECONDS.days)[1])),
    ),
    astimezone: fn(["self", "tz?"], (py, self, zone) => {
      const tz = asTz(py, zone) ?? noMachineZone(py);
      return changed(py, self, (when) => (when.tz || when instanceof Floating ? inZone(when, tz) : noMachineZone(py)));
    }),
    utcoffset: fn(["self"], (py, self) => {
      if (!whenOf(py, self).tz) return null;
      return deltaValue(fromMilliseconds(offsetOf(momentOf(py, self)) ?? 0));
    }),
    timestamp: fn(["self"], (py, self) => {
      const moment = momentOf(py, self);
      return moment.tz ? Number(instantOf(moment)) / 1e6 : noMachineZone(py);
    }),
  },
  {
    min: new Instance(DATETIME, momentFrom({ year: 1 })),
    max: new Instance(DATETIME, momentFrom({ year: 9999, month: 12, day: 31, ...END_OF_DAY })),
    now: fn(["tz?"], (py, tz) => dateValue(DATETIME, new Floating(asTz(py, tz)))),
    today: fn([], () => dateValue(DATETIME, new Floating(undefined))),
    utcnow: fn([], () => dateValue(DATETIME, new Floating(undefined))),
    fromisoformat: fn(["date_string"], (py, text) => dateValue(DATETIME, parseIso(py, asText(py, text)))),
    strptime: fn(["date_string", "format"], (py, text, format) =>
      dateValue(DATETIME, strptime(py, asText(py, text), asText(py, format))),
    ),
    fromtimestamp: fn(["timestamp", "tz?"], (py, seconds, tz) =>
      dateValue(DATETIME, inZone(momentAtTimestamp(py, seconds), asTz(py, tz) ?? noMachineZone(py))),
    ),
    utcfromtimestamp: fn(["timestamp"], (py, seconds) =>
      dateValue(DATETIME, withZone(momentAtTimestamp(py, seconds), undefined)),
    ),
    combine: fn(["date", "time", "tzinfo?"], (py, date, time, tz) => {
      const clock = asPayload(py, time, Moment);
      const { hour, minute, second, microsecond } = allFields(clock);
      const combined = withFields(whenOf(py, date), { hour, minute, second, microsecond });
      return dateValue(DATETIME, withZone(combined, tz === undefined ? clock.tz : asTz(py, tz)));
    }),
  },
);

defineMembers(
  TIME,
  {
    __new__: fn(["cls", ...optional(TIME_FIELDS), "tzinfo?"], (py, type, ...values) =>
      dateValue(asClass(py, type), momentFrom(integersOf(py, TIME_FIELDS, values), asTz(py, values[4]))),
    ),
    ...getters(TIME_FIELDS),
    ...zoneGetters(),
    ...textMembers(isoTime),
    ...ordering(),
    isoformat: fn(["self", "timespec?"], (py, self, timespec) => {
      return new Str(isoTime(momentOf(py, self), timespec === undefined ? "auto" : asText(py, timespec)));
    }),
  },
  {
    min: new Instance(TIME, momentFrom({})),
    max: new Instance(TIME, momentFrom(END_OF_DAY)),
    fromisoformat: fn(["time_string"], (py, text) => dateValue(TIME, parseIso(py, `1970-01-01T${asText(py, text)}`))),
  },
);
