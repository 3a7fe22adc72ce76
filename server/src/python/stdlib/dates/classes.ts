import type { WallFields } from "../../../text/calendar.ts";
import type { Zone } from "../../../text/zones.ts";
import { markPartial } from "../../core/attributes.ts";
import { nativeClass } from "../../core/natives.ts";
import type { Class, Instance } from "../../core/values.ts";

// The classes of dates, bare, and what their instances hold. The other files here give them their methods.

export const DATE = dateClass("date");
export const DATETIME = dateClass("datetime", DATE);
export const TIME = dateClass("time");
export const TIMEDELTA = dateClass("timedelta");
export const RELATIVEDELTA = dateClass("relativedelta");
export const TZINFO = dateClass("tzinfo");
export const PENDULUM_DATE = dateClass("Date", DATE);
export const PENDULUM_DATETIME = dateClass("DateTime", DATETIME, PENDULUM_DATE);
export const PENDULUM_DURATION = dateClass("Duration", TIMEDELTA);

export type Field = keyof WallFields | "microsecond";
export type Fields = { readonly [Name in Field]?: number };

export const FIELDS = ["year", "month", "day", "hour", "minute", "second", "microsecond"] as const;

export class TimeZone {
  readonly zone: Zone;
  /** A `pytz` zone keeps one offset, whatever the date, until it is asked to localise or convert. */
  readonly pinnedOffset: number | undefined;
  readonly label: string;

  constructor(zone: Zone, label = zone.name, pinnedOffset?: number) {
    this.zone = zone;
    this.label = label;
    this.pinnedOffset = pinnedOffset;
  }
}

export type Tz = Instance<TimeZone>;

/** A date, a datetime or a time of day that is known. */
export class Moment {
  /** Microseconds since 1970 on its own clock. */
  readonly wall: bigint;
  readonly tz: Tz | undefined;
  readonly fold: 0 | 1;

  constructor(wall: bigint, tz?: Tz, fold: 0 | 1 = 0) {
    this.wall = wall;
    this.tz = tz;
    this.fold = fold;
  }
}

/** A shift is on the wall clock of the zone that the steps have reached; they start in UTC. */
export type Step =
  | { readonly kind: "shift"; readonly months: number; readonly seconds: number }
  | { readonly kind: "replace"; readonly fields: Fields }
  | { readonly kind: "zone"; readonly zone: string };

/** A date of which only the time zone is known: one that comes from the clock, or that stands for any date. */
export class Floating {
  readonly tz: Tz | undefined;
  /** For one that stands for any date: how this one follows from that. */
  readonly steps: readonly Step[] | undefined;

  constructor(tz: Tz | undefined, steps?: readonly Step[]) {
    this.tz = tz;
    this.steps = steps;
  }
}

export type When = Moment | Floating;

export class Delta {
  readonly microseconds: bigint;
  /** A Pendulum duration is added as it was written: months, then days on the wall clock, then the rest. */
  readonly calendar: CalendarShift | undefined;

  constructor(microseconds: bigint, calendar?: CalendarShift) {
    this.microseconds = microseconds;
    this.calendar = calendar;
  }
}

export interface CalendarShift {
  readonly months: number;
  readonly days: number;
  readonly microseconds: bigint;
}

export const MICROSECONDS = {
  weeks: 604_800_000_000n,
  days: 86_400_000_000n,
  hours: 3_600_000_000n,
  minutes: 60_000_000n,
  seconds: 1_000_000n,
  milliseconds: 1000n,
  microseconds: 1n,
} as const;

/** Rounds down, as Python's `divmod` does. */
export function divide(value: bigint, divisor: bigint): readonly [quotient: bigint, remainder: bigint] {
  const remainder = ((value % divisor) + divisor) % divisor;
  return [(value - remainder) / divisor, remainder];
}

export function toMilliseconds(microseconds: bigint): number {
  return Number(divide(microseconds, 1000n)[0]);
}

export function fromMilliseconds(milliseconds: number): bigint {
  return BigInt(milliseconds) * 1000n;
}

function dateClass(name: string, ...bases: Class[]): Class {
  return markPartial(nativeClass(name, {}, bases.length > 0 ? { bases } : {}));
}
