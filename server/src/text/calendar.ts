// Calendar arithmetic on wall times: what a clock shows, as the milliseconds that it would be in UTC.

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const MONTH_NAMES: readonly string[] =
  "January February March April May June July August September October November December".split(" ");

/** From Monday, as Python counts them. */
export const WEEKDAY_NAMES: readonly string[] = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");

export interface WallFields {
  readonly year: number;
  /** From 1. */
  readonly month: number;
  readonly day: number;
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
}

/** Drops any part of a second. */
export function fieldsOf(wall: number): WallFields {
  const date = new Date(wall);
  return {
    year: date.getUTCFullYear(),
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    hour: date.getUTCHours(),
    minute: date.getUTCMinutes(),
    second: date.getUTCSeconds(),
  };
}

/** Fields out of range carry over. */
export function wallOf({ year, month, day, hour, minute, second }: WallFields): number {
  return midnightOf(year, month, day) + hour * HOUR + minute * MINUTE + second * SECOND;
}

export function midnightOf(year: number, month: number, day: number): number {
  // `Date.UTC` would read the years below 100 as 19xx.
  return new Date(0).setUTCFullYear(year, month - 1, day);
}

export function isRealDate({ year, month, day, hour, minute, second }: WallFields): boolean {
  const isDay = year >= 1 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
  return isDay && hour >= 0 && hour < 24 && minute >= 0 && minute < 60 && second >= 0 && second < 60;
}

export function daysInMonth(year: number, month: number): number {
  return (midnightOf(year, month + 1, 1) - midnightOf(year, month, 1)) / DAY;
}

/** Stops at the end of a shorter month. */
export function addMonths(wall: number, months: number): number {
  if (months === 0) return wall;
  const { year, month, day } = fieldsOf(wall);
  return midnightOf(year, month + months, Math.min(day, daysInMonth(year, month + months))) + modulo(wall, DAY);
}

/** Monday is 0. */
export function weekdayOf(wall: number): number {
  return modulo(Math.floor(wall / DAY) + 3, 7);
}

export function floorTo(time: number, unit: number): number {
  return time - modulo(time, unit);
}

/** Never negative. */
export function modulo(value: number, divisor: number): number {
  return value - Math.floor(value / divisor) * divisor;
}

export function padded(value: number, digits = 2): string {
  return String(value).padStart(digits, "0");
}
