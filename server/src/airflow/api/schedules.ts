import type { Schedule } from "../../dag/model.ts";
import { markPartial } from "../../python/core/attributes.ts";
import { asClass, payloadOf } from "../../python/core/conversions.ts";
import { nativeClass, withoutFirst } from "../../python/core/natives.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import {
  type Args,
  type Class,
  Instance,
  List,
  Native,
  Str,
  Tuple,
  unwrap,
  type Value,
} from "../../python/core/values.ts";
import { dateData, zoneName } from "../../python/stdlib/dates/index.ts";
import { plainSpan } from "../../text/span.ts";
import { argumentOf } from "../authoring.ts";
import type { Settings } from "../drafts.ts";
import { Assets, conditionOf, plainText } from "./assets.ts";

// Timetables, and whatever else a DAG is given as its schedule.

class Timetable {
  readonly schedule: Schedule;

  constructor(schedule: Schedule) {
    this.schedule = schedule;
  }
}

export function scheduleNames(): Record<string, Value> {
  const timetable = (name: string, read: (py: Runtime, args: Args) => Schedule): [string, Class] => [
    name,
    markPartial(
      nativeClass(name, {
        __new__: new Native((py, args) => {
          const type = asClass(py, args.positional[0] ?? null);
          return new Instance(type, new Timetable(type.span ? { kind: "unknown" } : read(py, withoutFirst(args))));
        }),
      }),
    ),
  ];
  const delta = (_: Runtime, args: Args): Schedule => timedeltaSchedule(argumentOf(args, "delta", 0));
  const orTime = (py: Runtime, { keywords }: Args): Schedule => ({
    kind: "assets",
    condition: conditionOf(py, keywords.get("assets") ?? keywords.get("datasets") ?? null),
    orTime: scheduleFrom(py, keywords.get("timetable") ?? null),
  });
  return Object.fromEntries([
    timetable("CronTriggerTimetable", (_, args) => cron([argumentOf(args, "cron", 0)], "trigger", args)),
    timetable("MultipleCronTriggerTimetable", (_, args) => cron(args.positional, "trigger", args)),
    timetable("CronDataIntervalTimetable", (_, args) => cron([argumentOf(args, "cron", 0)], "data-interval", args, 1)),
    timetable("DeltaTriggerTimetable", delta),
    timetable("DeltaDataIntervalTimetable", delta),
    timetable("NullTimetable", () => ({ kind: "none" })),
    timetable("OnceTimetable", () => ({ kind: "once" })),
    timetable("AssetOrTimeSchedule", orTime),
    timetable("DatasetOrTimeSchedule", orTime),
  ]);
}

export function scheduleOf(py: Runtime, { given, more }: Settings): Schedule {
  const setting = given.get("schedule") ?? given.get("timetable") ?? given.get("schedule_interval");
  if (!setting) return { kind: more ? "unknown" : "default" };
  return { ...scheduleFrom(py, setting.value), span: plainSpan(setting.span) };
}

function scheduleFrom(py: Runtime, given: Value): Schedule {
  const value = unwrap(given);
  if (value === null) return { kind: "none" };
  if (value instanceof Str) {
    if (value.text === "@once" || value.text === "@continuous")
      return { kind: value.text === "@once" ? "once" : "continuous" };
    return { kind: "cron", expressions: [value.text] };
  }
  if (value instanceof List && value.items.length === 0 && !value.doubt) return { kind: "none" };
  if (value instanceof List || value instanceof Tuple || payloadOf(value, Assets))
    return { kind: "assets", condition: conditionOf(py, value) };
  return payloadOf(value, Timetable)?.schedule ?? timedeltaSchedule(value);
}

function timedeltaSchedule(value: Value | undefined): Schedule {
  const data = dateData(value);
  return data?.kind === "timedelta" ? data : { kind: "unknown" };
}

function cron(
  crons: readonly (Value | undefined)[],
  timetable: "trigger" | "data-interval",
  args: Args,
  zonePosition = -1,
): Schedule {
  const expressions = crons.map(plainText).filter((expression) => expression !== undefined);
  const [timezone, interval] = [argumentOf(args, "timezone", zonePosition), args.keywords.get("interval")];
  const zone = plainText(timezone) ?? zoneName(timezone);
  const length = dateData(interval);
  if (expressions.length < crons.length || (interval !== undefined && length?.kind !== "timedelta"))
    return { kind: "unknown" };
  return {
    kind: "cron",
    expressions,
    timetable,
    ...(zone && { zone }),
    ...(length?.kind === "timedelta" && { intervalSeconds: length.seconds }),
  };
}
