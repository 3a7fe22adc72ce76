import { addMonths, fieldsOf, isRealDate, wallOf } from "../../../text/calendar.ts";
import { offsetsAround } from "../../../text/zones.ts";
import { asPayload, known, payloadOf } from "../../core/conversions.ts";
import type { Runtime } from "../../core/runtime.ts";
import { fail } from "../../core/signals.ts";
import { typeOf } from "../../core/types.ts";
import { type Class, Instance, Unknown, type Value } from "../../core/values.ts";
import {
  divide,
  type Field,
  type Fields,
  FIELDS,
  Floating,
  fromMilliseconds,
  MICROSECONDS,
  Moment,
  PENDULUM_DATETIME,
  type Step,
  TimeZone,
  toMilliseconds,
  type Tz,
  type When,
} from "./classes.ts";
import { integersOf } from "./members.ts";

// What can be done to a date. On one that is not known, each operation keeps the zone and records its step.

export const MIDNIGHT = { hour: 0, minute: 0, second: 0, microsecond: 0 } as const;

export function whenOf(py: Runtime, value: Value): When {
  return payloadOf(known(py, value), Floating) ?? asPayload(py, value, Moment);
}

export function momentOf(py: Runtime, value: Value): Moment {
  const when = whenOf(py, value);
  return when instanceof Moment ? when : py.giveUp("the current time");
}

export function dateValue(type: Class, when: When): Value {
  return new Instance(type, type.extends(PENDULUM_DATETIME) ? normalised(when) : when);
}

/** A changed copy of `self`, of the same class. */
export function changed(py: Runtime, self: Value, change: (when: When) => When): Value {
  return dateValue(typeOf(known(py, self)), change(whenOf(py, self)));
}

export function allFields({ wall }: Moment): Required<Fields> {
  return { ...fieldsOf(toMilliseconds(wall)), microsecond: Number(divide(wall, MICROSECONDS.seconds)[1]) };
}

export function momentFrom(given: Fields, tz?: Tz, fold: 0 | 1 = 0): Moment {
  const fields = { year: 1970, month: 1, day: 1, ...MIDNIGHT, ...given };
  if (!isRealDate(fields) || fields.microsecond < 0 || fields.microsecond > 999_999) fail("ValueError", "no such date");
  return new Moment(fromMilliseconds(wallOf(fields)) + BigInt(fields.microsecond), tz, fold);
}

/** The value of a field. That of an unknown date is remembered, so that `datetime(d.year, d.month, 1)` follows from `d`. */
export function fieldValue(py: Runtime, when: When, field: Field): Value {
  if (when instanceof Moment) return BigInt(allFields(when)[field]);
  const value = new Unknown(py.cause("outside", "the current time"));
  fieldSources.set(value, { when, field });
  return value;
}

/** A date from the arguments of a constructor, which are in the order of `FIELDS`. */
export function construct(py: Runtime, values: readonly (Value | undefined)[], tz?: Tz, fold: 0 | 1 = 0): When {
  const sources = values.map((value) => (value instanceof Unknown ? fieldSources.get(value) : undefined));
  const base = sources[0]?.when;
  const isKept = (index: number): boolean =>
    base !== undefined && sources[index]?.when === base && sources[index].field === FIELDS[index];
  const others = FIELDS.map((_, index) => (isKept(index) ? undefined : (values[index] ?? 0n)));
  const fields = integersOf(py, FIELDS, others);
  return base ? withZone(withFields(base, fields), tz) : momentFrom(fields, tz, fold);
}

/** In milliseconds; `undefined` for a naive date. */
export function offsetOf({ wall, tz, fold }: Moment): number | undefined {
  return tz && (tz.payload.pinnedOffset ?? offsetsAround(tz.payload.zone, toMilliseconds(wall))[fold]);
}

/** Microseconds since 1970, with a naive date read as UTC. */
export function instantOf(moment: Moment): bigint {
  return moment.wall - fromMilliseconds(offsetOf(moment) ?? 0);
}

export function momentAt(instant: bigint, tz: Tz): Moment {
  const { zone, label, pinnedOffset } = tz.payload;
  const offset = zone.offsetAt(toMilliseconds(instant));
  const wall = inRange(instant + fromMilliseconds(offset));
  if (pinnedOffset !== undefined) return new Moment(wall, new Instance(tz.type, new TimeZone(zone, label, offset)));
  return new Moment(wall, tz, offsetsAround(zone, toMilliseconds(wall))[0] === offset ? 0 : 1);
}

export function shiftWall(when: When, months: number, microseconds: bigint, fold: 0 | 1 = 0): When {
  if (when instanceof Floating) return after(when, { kind: "shift", months, seconds: Number(microseconds) / 1e6 });
  const start = toMilliseconds(when.wall);
  const byMonths = addMonths(start, months) - start;
  if (Number.isNaN(byMonths)) fail("OverflowError", "date value out of range");
  return new Moment(inRange(when.wall + fromMilliseconds(byMonths) + microseconds), when.tz, fold);
}

/** Counts the time that passes, so that the wall clock may move by more or less. */
export function shiftElapsed(when: When, microseconds: bigint): When {
  const { tz } = when;
  if (!tz || tz.payload.zone.name === "UTC") return shiftWall(when, 0, microseconds);
  if (when instanceof Moment) return momentAt(inRange(instantOf(when) + microseconds), tz);
  return inZone(shiftWall(after(when, { kind: "zone", zone: "UTC" }), 0, microseconds), tz);
}

export function withFields(when: When, fields: Fields): When {
  if (when instanceof Floating) return after(when, { kind: "replace", fields });
  return momentFrom({ ...allFields(when), ...fields }, when.tz, when.fold);
}

/** The same instant on another clock. */
export function inZone(when: When, tz: Tz): When {
  if (when instanceof Moment) return momentAt(instantOf(when), tz);
  // Arithmetic in a `pytz` zone does not follow its clocks, so steps cannot describe it.
  const isFollowed = when.tz !== undefined && tz.payload.pinnedOffset === undefined;
  return after(new Floating(tz, isFollowed ? when.steps : undefined), { kind: "zone", zone: tz.payload.zone.name });
}

/** The same wall time, in another zone or in none. */
export function withZone(when: When, tz: Tz | undefined): When {
  if (when instanceof Moment) return new Moment(when.wall, tz, when.fold);
  const clock = when.steps?.findLast((step) => step.kind === "zone")?.zone ?? "UTC";
  const isSameClock = !tz || (tz.payload.zone.name === clock && tz.payload.pinnedOffset === undefined);
  return new Floating(tz, isSameClock ? when.steps : undefined);
}

export function withFold(when: When, fold: 0 | 1): When {
  return when instanceof Moment ? new Moment(when.wall, when.tz, fold) : when;
}

const fieldSources = new WeakMap<Unknown, { readonly when: Floating; readonly field: Field }>();

const [FIRST_WALL, END_WALL] = [-62_135_596_800_000_000n, 253_402_300_800_000_000n];

/** No function of a date needs more; a loop that goes on shifting one would otherwise copy ever longer lists. */
const MAX_STEPS = 64;

function inRange(wall: bigint): bigint {
  return wall >= FIRST_WALL && wall < END_WALL ? wall : fail("OverflowError", "date value out of range");
}

function after({ tz, steps }: Floating, step: Step): Floating {
  return new Floating(tz, steps && steps.length < MAX_STEPS ? [...steps, step] : undefined);
}

/** Pendulum moves a time that the clocks skip. */
function normalised(when: When): When {
  if (when instanceof Floating || !when.tz) return when;
  const [before, later] = offsetsAround(when.tz.payload.zone, toMilliseconds(when.wall));
  if (later <= before) return when;
  return new Moment(when.wall + fromMilliseconds(when.fold ? later - before : before - later), when.tz);
}
