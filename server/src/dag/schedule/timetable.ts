import { Recent } from "../../collections/recent.ts";
import { countUpTo } from "../../collections/sorted.ts";
import { DAY, floorTo, SECOND } from "../../text/calendar.ts";
import { UTC, type Zone, instantIn, wallIn, zoneNamed } from "../../text/zones.ts";
import type { Argument } from "../data.ts";
import type { Dag, Schedule } from "../model.ts";
import { isAtLeast } from "../version.ts";
import { parseCron, type WallCron } from "./cron.ts";

/** All that decides a DAG's logical dates. Plain data, so that its JSON is a key for caches. */
export interface Timetable {
  /** None for `@once`, whose only logical date is `start`. */
  readonly expressions: readonly string[];
  readonly zone: string;
  /** The `start_date` cannot be known, so UTC is only a guess. */
  readonly isZoneAssumed: boolean;
  /** Under a data interval, a run starts at the tick after its logical date. */
  readonly style: "trigger" | "data-interval";
  /** How long before its tick a trigger timetable puts the logical date. */
  readonly intervalMs: number;
  readonly start?: number;
  readonly end?: number;
}

/** `undefined` where the code alone does not fix the logical dates, as with a `timedelta` or assets. */
export function timetableOf(dag: Dag, schedule: Schedule = dag.schedule): Timetable | undefined {
  const { start_date: startDate, end_date: endDate } = dag.arguments;
  const start = inZone(momentOf(startDate), dag.defaultZone);
  const bounds = { start: start?.epochMs, end: inZone(momentOf(endDate), dag.defaultZone)?.epochMs };
  if (schedule.kind === "once" && bounds.start !== undefined) {
    return {
      expressions: [],
      zone: start?.zone ?? "UTC",
      isZoneAssumed: false,
      style: "trigger",
      intervalMs: 0,
      ...bounds,
    };
  }
  if (schedule.kind !== "cron" || !schedule.expressions.every(parseCron)) return undefined;
  const knownZone = schedule.timetable ? schedule.zone : start && (start.zone ?? "UTC");
  if (knownZone !== undefined && !zoneNamed(knownZone)) return undefined;
  return {
    expressions: schedule.expressions,
    zone: knownZone ?? "UTC",
    isZoneAssumed: knownZone === undefined,
    style: schedule.timetable ?? (isAtLeast(dag.version, "3.0") ? "trigger" : "data-interval"),
    intervalMs: (schedule.intervalSeconds ?? 0) * SECOND,
    ...bounds,
  };
}

export function zoneOf(timetable: Timetable): Zone {
  return zoneNamed(timetable.zone) ?? UTC;
}

/** In order, with both ends included. The timetable's own `start` and `end` are left to `activeDates`. */
export function logicalDates(timetable: Timetable, from: number, to: number): Float64Array {
  const { expressions, zone, style, intervalMs, start } = timetable;
  if (expressions.length === 0)
    return Float64Array.from(start !== undefined && from <= start && start <= to ? [start] : []);
  return recentDates.get(JSON.stringify([expressions, zone, style, intervalMs, from, to]), () => {
    const ticks = expressions.map((text) => ticksOf(parseCron(text)!, timetable, from + intervalMs, to + intervalMs));
    const merged = ticks.length === 1 ? new Float64Array(ticks[0]!) : Float64Array.from(new Set(ticks.flat())).sort();
    return intervalMs === 0 ? merged : merged.map((tick) => tick - intervalMs);
  });
}

/** The logical dates in a period whose ticks lie between `start_date` and `end_date`. */
export function activeDates(timetable: Timetable, from: number, to: number): Float64Array {
  const { start = -Infinity, end = Infinity, intervalMs } = timetable;
  const dates = logicalDates(timetable, from, to);
  return dates.subarray(countUpTo(dates, start - intervalMs - 1), countUpTo(dates, end - intervalMs));
}

const recentDates = new Recent<Float64Array>(32);

interface Moment {
  readonly epochMs?: number;
  readonly zone?: string;
}

/** Airflow puts a naive date in its default time zone. */
function inZone(moment: Moment | undefined, name: string | undefined): Moment | undefined {
  if (!moment || moment.zone !== undefined || name === undefined) return moment;
  const zone = zoneNamed(name);
  return zone && { zone: name, ...(moment.epochMs !== undefined && { epochMs: instantIn(zone, moment.epochMs) }) };
}

/** An argument that is left out counts as naive. `undefined` where it cannot be known. */
function momentOf(argument: Argument | undefined): Moment | undefined {
  const value = argument?.value;
  if (!value || value.kind === "none") return {};
  if (value.kind === "datetime") return value;
  if (value.kind !== "string" || !/^\d{4}-\d\d-\d\d([T ][\d:]+)?$/.test(value.value)) return undefined;
  const epochMs = Date.parse(`${value.value.slice(0, 10)}T${value.value.slice(11) || "00:00"}Z`);
  return Number.isNaN(epochMs) ? undefined : { epochMs };
}

/** Follows Airflow's `CronMixin` from tick to tick, because where the clocks change each depends on the last. */
function ticksOf(cron: WallCron, timetable: Timetable, from: number, to: number): number[] {
  const zone = zoneOf(timetable);
  const move = (instant: number, direction: "next" | "previous"): number => {
    const wall = wallIn(zone, instant);
    const tick = cron[direction](wall);
    // A schedule that covers every hour counts elapsed time, so that it also runs in an hour that repeats.
    return cron.coversEveryHour || !Number.isFinite(tick) ? instant + (tick - wall) : instantIn(zone, tick);
  };

  // A data interval starts where the last one ended, unless Airflow cannot find that tick again from the one before it.
  const following = (tick: number): number => {
    const end = move(tick, "next");
    if (timetable.style === "trigger" || end > to || zone.offsetAt(tick - DAY) === zone.offsetAt(end + DAY)) return end;
    const previous = move(end, "previous");
    return move(previous, "next") !== end && previous > tick ? previous : end;
  };

  const ticks: number[] = [];
  for (let tick = move(from - 1, "next"); tick <= to; tick = following(ticks.at(-1)!)) {
    ticks.push(tick);
    // Away from a change of the clocks, the rest of the day needs no search.
    const offset = zone.offsetAt(tick);
    if (zone.offsetAt(tick - 2 * DAY) !== offset || zone.offsetAt(tick + 2 * DAY) !== offset) continue;
    const midnight = floorTo(tick + offset, DAY) - offset;
    for (const time of cron.times) if (midnight + time > tick && midnight + time <= to) ticks.push(midnight + time);
  }
  return ticks;
}
