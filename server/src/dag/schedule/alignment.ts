import { Recent } from "../../collections/recent.ts";
import { countUpTo } from "../../collections/sorted.ts";
import { DAY, MINUTE, SECOND, floorTo, modulo } from "../../text/calendar.ts";
import { wallIn } from "../../text/zones.ts";
import type { DateStep } from "../model.ts";
import { applySteps, constantDelta, stepsBack } from "./date-steps.ts";
import { type Timetable, activeDates, logicalDates, zoneOf } from "./timetable.ts";

/** A run whose sensor looks for a logical date that the target does not have. */
export interface Mismatch {
  readonly run: number;
  readonly wanted: number;
  /** The target's logical date that is closest to `wanted`. */
  readonly nearest?: number;
  readonly cause: "between-runs" | "ended" | "ends-later" | "not-started";
  /** Out of the year's runs. */
  readonly missed: number;
  readonly total: number;
}

/** A sensor as far as dates go: its DAG's timetable, its target's, and the steps to each date that it looks for. */
export interface DateLookup {
  readonly own: Timetable;
  readonly target: Timetable;
  readonly dates: readonly (readonly DateStep[])[];
}

/**
 * The first run in a year that finds nothing. Runs before the target's `start_date` do not count: without catch-up
 * they never happen. Where a time zone is unknown, only what fails in every zone counts.
 */
export function findMismatch(lookup: DateLookup): Mismatch | undefined {
  return mismatches.get(JSON.stringify(lookup), () => {
    const from = yearStart(lookup);
    const current = mismatchInYear(lookup, from);
    if (!current || !failsInEveryZone(lookup, current)) return undefined;
    const { own, target } = lookup;
    const first = Math.max(own.start ?? from, (current.cause === "ended" ? target.end : target.start) ?? -Infinity);
    const earliest = first < from ? mismatchInYear(lookup, first) : undefined;
    return earliest?.cause === current.cause ? { ...earliest, missed: current.missed, total: current.total } : current;
  });
}

/** The first run after a target's `end_date` that lies beyond the year, yet is near enough to be meant. */
export function findLateEnd(lookup: DateLookup): Mismatch | undefined {
  const { end = Infinity } = lookup.target;
  const mismatch =
    end < yearStart(lookup) + 10 * YEAR ? mismatchInYear(lookup, Math.max(end, yearStart(lookup))) : undefined;
  return mismatch?.cause === "ended" ? { ...mismatch, cause: "ends-later" } : undefined;
}

/** For a DAG that catches up: its first run, if that comes before the target starts. */
export function findEarlyStart({ own, target, dates }: DateLookup): Mismatch | undefined {
  if (own.start === undefined || target.start === undefined || own.start >= target.start) return undefined;
  const runs = runsInYear(own, own.start);
  const tooEarly = (run: number): number | undefined =>
    dates
      .map((steps) => applySteps(steps, run))
      .find((date) => date !== undefined && date + target.intervalMs < target.start!);
  const missed = runs.filter((run) => run < target.start! && tooEarly(run) !== undefined);
  const run = missed[0];
  if (run === undefined) return undefined;
  return { run, wanted: tooEarly(run)!, cause: "not-started", missed: missed.length, total: runs.length };
}

/**
 * The seconds of each `execution_delta` near the `current` one that lines up every run. The likeliest comes first:
 * the current one with its sign turned, none at all, the one to a run on the day looked for, or to the run before.
 */
export function aligningDeltas(own: Timetable, target: Timetable, current: number): number[] {
  const run = runsInYear(own, yearStart({ own, target }))[0];
  if (run === undefined || own.isZoneAssumed || target.isZoneAssumed) return [];
  const deltaTo = (date: number): number => (run - date) / SECOND;
  const linesUp = (date: number): boolean => !findMismatch({ own, target, dates: [stepsBack(deltaTo(date))] });
  const dayOf = (date: number): number => floorTo(wallIn(zoneOf(own), date), DAY);

  const wanted = run - current * SECOND;
  const available = datesAround(target, Float64Array.of(wanted));
  const index = countUpTo(available, wanted);
  const earlier = available.subarray(Math.max(0, index - MAX_DELTAS_TRIED), index).findLast(linesUp);
  const later = available.subarray(index, index + 1).find((date) => dayOf(date) === dayOf(wanted) && linesUp(date));
  const turned = Float64Array.of(run + current * SECOND).find(linesUp);
  const isEarlierThatDay = earlier !== undefined && dayOf(earlier) === dayOf(wanted);
  const near = isEarlierThatDay ? [earlier] : [later, earlier];
  const isOwnCloser = near.every((date) => date === undefined || Math.abs(run - wanted) <= Math.abs(date - wanted));
  const dates = [turned, isOwnCloser && linesUp(run) ? run : undefined, ...near];
  return [...new Set(dates.filter((date) => date !== undefined).map(deltaTo))];
}

/** In UTC, so that a logical date equals its own `ds`. */
export function isAlwaysAtMidnight(own: Timetable): boolean {
  return runsInYear(own, yearStart({ own, target: own })).every((run) => run % DAY === 0);
}

const YEAR = 366 * DAY;

/** Older DAGs are judged by this year, not by clock changes that have since been abolished, nor by today's date. */
const REFERENCE_YEAR = Date.UTC(2025, 0, 1);

/** Enough to get past a week of daily runs. */
const MAX_DELTAS_TRIED = 8;

/** Every time zone is a multiple of this away from UTC. */
const ZONE_GRAIN = 15 * MINUTE;

/** How far around the wanted dates to look for the target's nearest run. */
const MARGIN = 32 * DAY;

/** In seconds. A longer delta may leave the calendar, and takes the way that checks for that. */
const MAX_DELTA = (100 * YEAR) / SECOND;

/** About a third of a second. A list of dates for each run of a frequent schedule can need far more, and is not judged. */
const MAX_LOOKUPS = 2_000_000;

const mismatches = new Recent<Mismatch | undefined>(2000);

function yearStart({ own, target }: Omit<DateLookup, "dates">): number {
  if (own.expressions.length === 0) return own.start!;
  const recent = Math.min(REFERENCE_YEAR, (own.end ?? Infinity) - YEAR);
  return Math.max(recent, own.start ?? -Infinity, target.start ?? -Infinity);
}

function runsInYear(timetable: Timetable, from: number): Float64Array {
  return activeDates(timetable, from, from + YEAR - 1);
}

function mismatchInYear({ own, target, dates }: DateLookup, from: number): Mismatch | undefined {
  const runs = runsInYear(own, from);
  if (runs.length * dates.length > MAX_LOOKUPS) return undefined;
  const start = target.expressions.length > 0 ? (target.start ?? -Infinity) - target.intervalMs : -Infinity;
  const end = (target.end ?? Infinity) - target.intervalMs;
  const isMissed = new Uint8Array(runs.length);
  let missed = 0;
  let first: Omit<Mismatch, "missed" | "total"> | undefined;
  for (const steps of dates) {
    const wantedDates = datesWanted(runs, steps);
    const available = datesAround(target, wantedDates);
    for (let index = 0, place = 0; index < runs.length; index++) {
      const wanted = wantedDates[index]!;
      if (!(wanted >= start)) continue;
      // The wanted dates nearly always rise, so each search goes on from the last.
      if (place > 0 && available[place - 1]! >= wanted) place = countUpTo(available, wanted - 1);
      while (place < available.length && available[place]! < wanted) place++;
      if (available[place] === wanted && wanted <= end) continue;
      if (!isMissed[index]) [isMissed[index], missed] = [1, missed + 1];
      if (first && first.run <= runs[index]!) continue;
      const cause = wanted > end ? "ended" : "between-runs";
      first = { run: runs[index]!, wanted, cause, nearest: nearestDate(target, available, wanted) };
    }
  }
  return first && { ...first, missed, total: runs.length };
}

/** `NaN` where the function raises. */
function datesWanted(runs: Float64Array, steps: readonly DateStep[]): Float64Array {
  const delta = constantDelta(steps);
  if (delta === 0) return runs;
  if (delta !== undefined && Math.abs(delta) < MAX_DELTA) return runs.map((run) => run - delta * SECOND);
  return runs.map((run) => applySteps(steps, run) ?? NaN);
}

/** The range is rounded, so that sensors with different deltas share one list of the target's dates. */
function datesAround(target: Timetable, wantedDates: Float64Array): Float64Array {
  let [low, high] = [Infinity, -Infinity];
  for (let index = 0; index < wantedDates.length; index++) {
    const date = wantedDates[index]!;
    if (date < low) low = date;
    if (date > high) high = date;
  }
  if (low > high) return new Float64Array();
  return logicalDates(target, floorTo(low, MARGIN) - MARGIN, floorTo(high, MARGIN) + 2 * MARGIN);
}

function nearestDate(target: Timetable, available: Float64Array, wanted: number): number | undefined {
  if (target.expressions.length === 0) return target.start;
  const index = countUpTo(available, wanted);
  const [before = -Infinity, after = Infinity] = [available[index - 1], available[index]];
  const nearest = wanted - before <= after - wanted ? before : after;
  return Number.isFinite(nearest) ? nearest : undefined;
}

function failsInEveryZone({ own, target, dates }: DateLookup, { wanted, cause }: Mismatch): boolean {
  if (cause === "ended" || (!own.isZoneAssumed && !target.isZoneAssumed)) return true;
  if (dates.some((steps) => constantDelta(steps) === undefined)) return false;
  return datesAround(target, Float64Array.of(wanted)).every((date) => modulo(date - wanted, ZONE_GRAIN) !== 0);
}
