import cronstrue from "cronstrue";
import {
  DAY,
  HOUR,
  MINUTE,
  MONTH_NAMES,
  SECOND,
  WEEKDAY_NAMES,
  fieldsOf,
  padded,
  weekdayOf,
} from "../../text/calendar.ts";
import { counted } from "../../text/words.ts";
import { type Zone, wallIn } from "../../text/zones.ts";
import type { AssetCondition, Dag, Schedule } from "../model.ts";
import { isAtLeast } from "../version.ts";
import { parseCron, withoutPreset } from "./cron.ts";
import { timetableOf } from "./timetable.ts";

/** Plain text that starts with a capital: "At 09:00, Monday through Friday (Europe/Paris)". */
export function scheduleInWords(dag: Dag, schedule: Schedule = dag.schedule): string {
  switch (schedule.kind) {
    case "none":
      return "Only when triggered";
    case "default":
      return isAtLeast(dag.version, "3.0") ? "Only when triggered" : "Every day";
    case "once":
      return "Once";
    case "continuous":
      return "As soon as the last run ends";
    case "unknown":
      return "On a schedule that cannot be read";
    case "timedelta":
      return `Every ${durationInWords(schedule.seconds).replace(/^1 (\w+)$/, "$1")}`;
    case "cron": {
      const timetable = timetableOf(dag, schedule);
      const ticks = schedule.expressions.map(cronInWords);
      return eitherOf(ticks) + (timetable && !timetable.isZoneAssumed ? ` (${timetable.zone})` : "");
    }
    case "assets": {
      const updates = `On updates to ${conditionInWords(schedule.condition)}`;
      return eitherOf(schedule.orTime ? [updates, scheduleInWords(dag, schedule.orTime)] : [updates]);
    }
  }
}

/** "1 hour 30 minutes", without its sign. */
export function durationInWords(seconds: number): string {
  const parts = durationParts(seconds).map(([unit, count]) => counted(count, unit));
  return parts.join(" ") || "0 seconds";
}

/** The days, hours, minutes and seconds that are not zero, without their sign. */
function durationParts(seconds: number): (readonly [unit: string, count: number])[] {
  let rest = Math.round(Math.abs(seconds) * SECOND);
  return Object.entries({ day: DAY, hour: HOUR, minute: MINUTE, second: SECOND }).flatMap(([unit, size]) => {
    const count = size === SECOND ? rest / size : Math.floor(rest / size);
    rest %= size;
    return count === 0 ? [] : [[unit, count] as const];
  });
}

/** "Sat 4 January 2025 10:05"; just "10:05" on the same day as `near`. */
export function dateInWords(instant: number, zone: Zone, near?: number): string {
  const wall = wallIn(zone, instant);
  const { year, month, day, hour, minute, second } = fieldsOf(wall);
  const time = `${padded(hour)}:${padded(minute)}${second === 0 ? "" : `:${padded(second)}`}`;
  if (near !== undefined && Math.floor(wallIn(zone, near) / DAY) === Math.floor(wall / DAY)) return time;
  return `${WEEKDAY_NAMES[weekdayOf(wall)]!.slice(0, 3)} ${day} ${MONTH_NAMES[month - 1]} ${year} ${time}`;
}

function cronInWords(expression: string): string {
  if (!parseCron(expression)) return `On the schedule ${expression}`;
  return cronstrue.toString(withoutPreset(expression), {
    use24HourTimeFormat: true,
    throwExceptionOnParseError: false,
  });
}

function eitherOf(phrases: readonly string[]): string {
  return phrases.map((text, index) => (index === 0 ? text : text[0]!.toLowerCase() + text.slice(1))).join(", or ");
}

function conditionInWords(condition: AssetCondition, isNested = false): string {
  if (typeof condition === "string") return condition;
  const isCompound = condition.of.length > 1;
  const parts = condition.of.map((part) => conditionInWords(part, isNested || isCompound));
  const text = parts.join(condition.needs === "all" ? " and " : " or ");
  return isNested && isCompound ? `(${text})` : text;
}
