import { daysInMonth } from "../../../text/calendar.ts";
import { asClass, asInt, asPayload, payloadOf } from "../../core/conversions.ts";
import { defineMembers, fn } from "../../core/natives.ts";
import type { Runtime } from "../../core/runtime.ts";
import { typeOf } from "../../core/types.ts";
import { Instance, type Known, type Value } from "../../core/values.ts";
import { DATE, DATETIME, type Fields, FIELDS, MICROSECONDS, Moment, RELATIVEDELTA, type When } from "./classes.ts";
import { integersOf, membersFrom, operator, optional } from "./members.ts";
import { allFields, dateValue, shiftWall, whenOf, withFields } from "./moments.ts";
import { addElapsed } from "./datetime.ts";
import { totalOf } from "./timedelta.ts";

class Relative {
  readonly months: number;
  readonly microseconds: bigint;
  /** What the singular arguments set. */
  readonly fields: Fields;

  constructor(months: number, microseconds: bigint, fields: Fields) {
    this.months = months;
    this.microseconds = microseconds;
    this.fields = fields;
  }

  times(factor: number): Relative {
    return new Relative(this.months * factor, this.microseconds * BigInt(factor), this.fields);
  }
}

const UNITS = ["days", "weeks", "hours", "minutes", "seconds", "microseconds"] as const;

/** Its length, if it has no months and sets no fields. */
export function fixedLengthOf(value: Value | undefined): bigint | undefined {
  const relative = payloadOf(value, Relative);
  return relative?.months === 0 && Object.keys(relative.fields).length === 0 ? relative.microseconds : undefined;
}

const own = (py: Runtime, self: Value): Relative => asPayload(py, self, Relative);

defineMembers(RELATIVEDELTA, {
  __new__: fn(
    ["cls", "dt1?", "dt2?", "years?", "months?", ...optional(UNITS), ...optional(FIELDS)],
    (py, type, first, _, years, months, ...rest) => {
      if (first !== undefined) py.giveUp("a `relativedelta` between two dates");
      const allMonths = asInt(py, years ?? 0n) * 12 + asInt(py, months ?? 0n);
      const fields = integersOf(py, FIELDS, rest.slice(UNITS.length));
      return new Instance(asClass(py, type), new Relative(allMonths, totalOf(py, UNITS, rest), fields));
    },
  ),
  __neg__: fn(["self"], (py, self) => new Instance(RELATIVEDELTA, own(py, self).times(-1))),
  ...membersFrom(["__mul__", "__rmul__"], () =>
    operator((py, self, factor) =>
      typeof factor === "bigint" ? new Instance(RELATIVEDELTA, own(py, self).times(Number(factor))) : undefined,
    ),
  ),
  ...membersFrom(["__add__", "__radd__"], () => operator((py, self, date) => added(py, date, own(py, self)))),
  __rsub__: operator((py, self, date) => added(py, date, own(py, self).times(-1))),
});

function added(py: Runtime, date: Known, { months, microseconds, fields }: Relative): Value | undefined {
  if (!typeOf(date).extends(DATE)) return undefined;
  const { year, month, day, ...time } = fields;
  const hasTime = microseconds % MICROSECONDS.days !== 0n || Object.keys(time).length > 0;
  const type = hasTime && !typeOf(date).extends(DATETIME) ? DATETIME : typeOf(date);
  let when = whenOf(py, date);
  if (year !== undefined || month !== undefined) {
    if (!(when instanceof Moment)) return py.giveUp("the current time");
    const current = allFields(when);
    when = shiftWall(
      when,
      ((year ?? current.year) - current.year) * 12 + (month ?? current.month) - current.month + months,
      0n,
    );
  } else if (months !== 0) {
    when = shiftWall(when, months, 0n);
  }
  if (day !== undefined) when = onDay(py, when, day);
  if (Object.keys(time).length > 0) when = withFields(when, time);
  return dateValue(type, addElapsed(type, when, microseconds));
}

/** A day past the end of the month means its last. */
function onDay(py: Runtime, when: When, day: number): When {
  if (day <= 28) return withFields(when, { day });
  if (when instanceof Moment) {
    const { year, month } = allFields(when);
    return withFields(when, { day: Math.min(day, daysInMonth(year, month)) });
  }
  return day >= 31 ? shiftWall(withFields(when, { day: 1 }), 1, -MICROSECONDS.days) : py.giveUp("the current time");
}
