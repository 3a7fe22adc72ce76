import { Cron, CronPattern } from "croner";
import { DAY, HOUR, MINUTE, modulo } from "../../text/calendar.ts";
import { Recent } from "./recent.ts";

/** A cron expression on the wall clock, with no time zone. */
export interface WallCron {
  readonly coversEveryHour: boolean;
  /** The first tick after `wall`; `Infinity` for a day that never comes. */
  next(wall: number): number;
  previous(wall: number): number;
  /** "At 09:00, on Monday through Friday" */
  inWords(): string;
}

/** `undefined` where the expression is invalid, or uses an extension that is not understood, such as seconds. */
export function parseCron(expression: string): WallCron | undefined {
  return parsed.get(expression, () => {
    try {
      return wallCron(PRESETS.get(expression) ?? expression);
    } catch {
      return undefined;
    }
  });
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
function wallCron(expression: string): WallCron {
  const pattern = new CronPattern(expression, undefined, DIALECT);
  const cron = new Cron(expression, { ...DIALECT, utcOffset: 0 });
  const times = chosen(pattern.hour).flatMap((hour) =>
    chosen(pattern.minute).map((minute) => hour * HOUR + minute * MINUTE),
  );
  const [first, last] = [times[0]!, times.at(-1)!];

  const days = new Map<number, boolean>();
  const runsOn = (day: number): boolean => {
    let runs = days.get(day);
    if (runs === undefined) days.set(day, (runs = cron.match(new Date(day * DAY + first))));
    return runs;
  };
  const adjacentDay = (day: number, step: 1 | -1): number => {
    for (let distance = 1; distance <= MAX_DAYS_BETWEEN_TICKS; distance++) {
      if (runsOn(day + step * distance)) return day + step * distance;
    }
    return step * Infinity;
  };

  return {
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
    inWords: () => (cron.describe() ?? expression).replace(/\.$/, ""),
  };
}

function chosen(flags: readonly number[]): number[] {
  return flags.flatMap((flag, value) => (flag ? [value] : []));
}

/** How many of the sorted values are at most `limit`. */
export function countUpTo(sorted: ArrayLike<number>, limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle]! <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
