import { Cron, CronPattern } from "croner";
import { Recent } from "../../collections/recent.ts";
import { remember } from "../../collections/remember.ts";
import { countUpTo } from "../../collections/sorted.ts";
import { DAY, HOUR, MINUTE, modulo } from "../../text/calendar.ts";

/** A cron expression on the wall clock, with no time zone. */
export interface WallCron {
  readonly coversEveryHour: boolean;
  /** The first tick after `wall`; `Infinity` for a day that never comes. */
  next(wall: number): number;
  previous(wall: number): number;
  /** The ticks of a day on which it runs, from its midnight, in order. */
  readonly times: readonly number[];
}

/** `undefined` where the expression is invalid, or uses an extension that is not understood, such as seconds. */
export function parseCron(expression: string): WallCron | undefined {
  return parsed.get(expression, () => {
    try {
      return wallCron(withoutPreset(expression));
    } catch {
      return undefined;
    }
  });
}

export function withoutPreset(expression: string): string {
  return PRESETS.get(expression) ?? expression;
}

const PRESETS: ReadonlyMap<string, string> = new Map([
  ["@hourly", "0 * * * *"],
  ["@daily", "0 0 * * *"],
  ["@midnight", "0 0 * * *"],
  ["@weekly", "0 0 * * 0"],
  ["@monthly", "0 0 1 * *"],
  ["@quarterly", "0 0 1 */3 *"],
  ["@yearly", "0 0 1 1 *"],
  ["@annually", "0 0 1 1 *"],
]);

/** As Airflow's croniter reads it: `5/15` starts at 5. */
const DIALECT = { mode: "5-part", sloppyRanges: true } as const;

/** The 29th of February can be eight years away. */
const MAX_DAYS_BETWEEN_TICKS = 8 * 366;

const parsed = new Recent<WallCron | undefined>(500);

/** The library parses, and matches each day once. Asking it for every tick would take seconds for a frequent schedule. */
function wallCron(expression: string): WallCron | undefined {
  const pattern = new CronPattern(expression, undefined, DIALECT);
  if (isAmbiguous(expression, pattern)) return undefined;
  const cron = new Cron(expression, { ...DIALECT, utcOffset: 0 });
  const times = chosen(pattern.hour).flatMap((hour) =>
    chosen(pattern.minute).map((minute) => hour * HOUR + minute * MINUTE),
  );
  const [first, last] = [times[0]!, times.at(-1)!];

  const days = new Map<number, boolean>();
  const runsOn = (day: number): boolean => {
    return remember(days, day, () => cron.match(new Date(day * DAY + first)));
  };
  const adjacentDay = (day: number, step: 1 | -1): number => {
    for (let distance = 1; distance <= MAX_DAYS_BETWEEN_TICKS; distance++) {
      if (runsOn(day + step * distance)) return day + step * distance;
    }
    return step * Infinity;
  };

  return {
    times,
    coversEveryHour: pattern.hour.every(Boolean),
    next(wall) {
      const [day, time] = [Math.floor(wall / DAY), modulo(wall, DAY)];
      if (time < last && runsOn(day)) return day * DAY + times[countUpTo(times, time)]!;
      return adjacentDay(day, 1) * DAY + first;
    },
    previous(wall) {
      const [day, time] = [Math.floor(wall / DAY), modulo(wall, DAY)];
      if (time > first && runsOn(day)) return day * DAY + times[countUpTo(times, time - 1) - 1]!;
      return adjacentDay(day, -1) * DAY + last;
    },
  };
}

/**
 * Forms that croniter reads in its own way, and not alike in each version: a range from a value to itself (`6-6`, or
 * `23/2` for hours) as the whole cycle, and a day field that lists every day as `*` when the other has a star in it.
 */
function isAmbiguous(expression: string, { day, dayOfWeek }: CronPattern): boolean {
  const fields = expression.trim().split(/\s+/);
  const hasPointRange = (field: string, place: number): boolean =>
    new RegExp(`\\b(\\w+)-\\1\\b|(^|,)(${LAST_VALUES[place]})/`).test(field);
  const [, , days = "", , weekdays = ""] = fields;
  const isFullBesideStar =
    (day.every(Boolean) && weekdays.includes("*")) || (dayOfWeek.every(Boolean) && days.includes("*"));
  return fields.some(hasPointRange) || (days !== "*" && weekdays !== "*" && isFullBesideStar);
}

const LAST_VALUES = ["59", "23", "31", "12", "6|7"];

function chosen(flags: readonly number[]): number[] {
  return flags.flatMap((flag, value) => (flag ? [value] : []));
}
