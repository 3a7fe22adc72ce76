import { asText, payloadOf } from "../../core/conversions.ts";
import { fn } from "../../core/natives.ts";
import { Instance, type Value } from "../../core/values.ts";
import { calendarModule, timeModule } from "./calendar.ts";
import {
  DATE,
  DATETIME,
  Delta,
  Floating,
  Moment,
  PENDULUM_DATETIME,
  RELATIVEDELTA,
  type Step,
  TIME,
  TIMEDELTA,
  TimeZone,
  toMilliseconds,
  TZINFO,
} from "./classes.ts";
import { dateValue, instantOf } from "./moments.ts";
import { parseIso } from "./parsing.ts";
import { pendulumModule, pendulumTzModule } from "./pendulum.ts";
import { rruleModule } from "./ranges.ts";
import { fixedLengthOf } from "./relativedelta.ts";
import {
  dateutilTzModule,
  PENDULUM_TIMEZONE,
  PENDULUM_UTC,
  pytzModule,
  STANDARD_UTC,
  TIMEZONE,
  ZONE_INFO,
} from "./timezones.ts";

export const DATE_MODULES: Readonly<Record<string, () => Readonly<Record<string, Value>>>> = {
  datetime: () => ({
    date: DATE,
    datetime: DATETIME,
    time: TIME,
    timedelta: TIMEDELTA,
    timezone: TIMEZONE,
    tzinfo: TZINFO,
    UTC: STANDARD_UTC,
    MINYEAR: 1n,
    MAXYEAR: 9999n,
  }),
  calendar: calendarModule,
  time: timeModule,
  zoneinfo: () => ({ ZoneInfo: ZONE_INFO }),
  pendulum: pendulumModule,
  "pendulum.tz": pendulumTzModule,
  "pendulum.tz.timezone": () => ({ Timezone: PENDULUM_TIMEZONE, UTC: PENDULUM_UTC }),
  pytz: pytzModule,
  dateutil: () => ({}),
  "dateutil.parser": () => {
    const parse = fn(["timestr"], (py, text) => dateValue(DATETIME, parseIso(py, asText(py, text))));
    return { parse, isoparse: parse };
  },
  "dateutil.relativedelta": () => ({ relativedelta: RELATIVEDELTA }),
  "dateutil.rrule": rruleModule,
  "dateutil.tz": dateutilTzModule,
};

export type DateData =
  | { readonly kind: "timedelta"; readonly seconds: number }
  /** One that comes from the clock has no `epochMs`. A naive one has no `zone`, and is read as UTC. */
  | { readonly kind: "datetime"; readonly epochMs?: number; readonly zone?: string };

/** A length of time or a datetime as plain data. Months have no fixed length, and so give `undefined`. */
export function dateData(value: Value | undefined): DateData | undefined {
  const delta = payloadOf(value, Delta);
  const length = delta && !delta.calendar?.months ? delta.microseconds : fixedLengthOf(value);
  if (length !== undefined) return { kind: "timedelta", seconds: Number(length) / 1e6 };
  if (!(value instanceof Instance) || !value.type.extends(DATETIME)) return undefined;
  const moment = payloadOf(value, Moment);
  const zone = zoneName((moment ?? payloadOf(value, Floating))?.tz);
  return { kind: "datetime", ...(moment && { epochMs: toMilliseconds(instantOf(moment)) }), ...(zone && { zone }) };
}

/** The IANA name or fixed offset of a `tzinfo`. */
export function zoneName(value: Value | undefined): string | undefined {
  return payloadOf(value, TimeZone)?.zone.name;
}

/** A Pendulum datetime in UTC whose instant cannot be known, such as now. */
export function unknownMoment(): Value {
  return new Instance(PENDULUM_DATETIME, new Floating(PENDULUM_UTC));
}

/** A Pendulum datetime in UTC that stands for any date, and records what is done to it. */
export function symbolicDate(): Value {
  return new Instance(PENDULUM_DATETIME, new Floating(PENDULUM_UTC, []));
}

/** How an aware datetime follows from a `symbolicDate`. */
export function stepsOf(value: Value | undefined): readonly Step[] | undefined {
  const floating = payloadOf(value, Floating);
  return floating?.tz && floating.steps;
}
