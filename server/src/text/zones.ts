import { DAY, HOUR, MINUTE, SECOND, padded } from "./calendar.ts";

/** A time zone. Instants and wall times are milliseconds since 1970. */
export interface Zone {
  /** An IANA name, or a fixed offset such as `+02:00`. */
  readonly name: string;
  /** How far its clocks are ahead of UTC, in milliseconds. */
  offsetAt(instant: number): number;
}

export const UTC: Zone = { name: "UTC", offsetAt: () => 0 };

export function zoneNamed(name: string): Zone | undefined {
  if (!zones.has(name)) zones.set(name, /^[+-]\d\d:\d\d$/.test(name) ? fixedZone(parseOffset(name)) : ianaZone(name));
  return zones.get(name);
}

export function fixedZone(offset: number): Zone {
  return { name: formatOffset(offset), offsetAt: () => offset };
}

export function wallIn(zone: Zone, instant: number): number {
  return instant + zone.offsetAt(instant);
}

/** The offsets before and after a change of the clocks that skips or repeats `wall`. At other times they are equal. */
export function offsetsAround(zone: Zone, wall: number): readonly [before: number, after: number] {
  const [before, after] = [zone.offsetAt(wall - DAY), zone.offsetAt(wall + DAY)];
  if (before === after) return [before, after];
  const [early, late] = [zone.offsetAt(wall - before), zone.offsetAt(wall - after)];
  return early === late ? [early, early] : [before, after];
}

/** The instant that shows `wall`. Where the clocks change it is the later reading, as in Pendulum and Airflow. */
export function instantIn(zone: Zone, wall: number): number {
  return wall - Math.min(...offsetsAround(zone, wall));
}

/** `+02:00`, with seconds only if it has some. */
export function formatOffset(offset: number, separator = ":"): string {
  const size = Math.abs(offset);
  const parts = [Math.floor(size / HOUR), Math.floor((size % HOUR) / MINUTE)];
  if (size % MINUTE !== 0) parts.push(Math.floor((size % MINUTE) / SECOND));
  return (offset < 0 ? "-" : "+") + parts.map((part) => padded(part)).join(separator);
}

/** The offset at the end of a text: `+02`, `-0330`, `GMT+05:45`. Without one it is 0. */
export function parseOffset(text: string): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] = /([+-])(\d\d):?(\d\d)?:?(\d\d)?$/.exec(text) ?? [];
  const size = Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) * SECOND;
  return sign === "-" ? 0 - size : size;
}

const zones = new Map<string, Zone | undefined>([["UTC", UTC]]);

/** No zone changes its clocks twice within this time, so its two ends tell whether it holds a change. */
const STRETCH = 14 * DAY;

interface Stretch {
  readonly before: number;
  readonly after: number;
  readonly change: number;
}

/** `Intl` takes microseconds to answer, so it is asked only enough to find the changes of the clocks. */
function ianaZone(name: string): Zone | undefined {
  const format = offsetFormat(name);
  if (!format) return undefined;
  const ask = (instant: number): number => parseOffset(format.format(instant));
  const stretches = new Map<number, Stretch>();
  return {
    name,
    offsetAt(instant) {
      const index = Math.floor(instant / STRETCH);
      let stretch = stretches.get(index);
      if (!stretch) stretches.set(index, (stretch = measureStretch(index * STRETCH, ask)));
      return instant < stretch.change ? stretch.before : stretch.after;
    },
  };
}

function offsetFormat(timeZone: string): Intl.DateTimeFormat | undefined {
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  } catch {
    return undefined;
  }
}

function measureStretch(start: number, ask: (instant: number) => number): Stretch {
  let [low, high] = [start, start + STRETCH];
  const [before, after] = [ask(low), ask(high)];
  while (before !== after && high - low > SECOND) {
    const middle = low + Math.floor((high - low) / (2 * SECOND)) * SECOND;
    if (ask(middle) === before) low = middle;
    else high = middle;
  }
  return { before, after, change: high };
}
