import { SECOND, addMonths, fieldsOf, isRealDate, modulo, wallOf } from "../../text/calendar.ts";
import { UTC, instantIn, wallIn, zoneNamed } from "../../text/zones.ts";
import type { DateStep } from "../model.ts";

/** The steps of an `execution_delta`. */
export function stepsBack(seconds: number): readonly DateStep[] {
  return seconds === 0 ? [] : [{ kind: "shift", months: 0, seconds: -seconds }];
}

/**
 * Where the steps lead from a logical date, which Airflow hands over in UTC.
 * `undefined` where Python would raise, as for the 31st of a short month.
 */
export function applySteps(steps: readonly DateStep[], logicalDate: number): number | undefined {
  let [zone, instant] = [UTC, logicalDate];
  for (const step of steps) {
    if (step.kind === "zone") {
      zone = zoneNamed(step.zone) ?? UTC;
      continue;
    }
    const wall = wallIn(zone, instant);
    const moved = step.kind === "shift" ? addMonths(wall, step.months) + step.seconds * SECOND : replaced(wall, step);
    if (moved === undefined || !(Math.abs(moved) < MAX_TIME)) return undefined;
    instant = zone === UTC ? moved : instantIn(zone, moved);
  }
  return instant;
}

/** How many seconds the steps go back, if that is the same for every date. */
export function constantDelta(steps: readonly DateStep[]): number | undefined {
  let [zone, seconds] = ["UTC", 0];
  for (const step of steps) {
    if (step.kind === "zone") zone = step.zone;
    else if (step.kind === "shift" && step.months === 0 && zone === "UTC") seconds -= step.seconds;
    else return undefined;
  }
  return seconds;
}

/** Python's dates end with the year 9999. */
const MAX_TIME = Date.UTC(10_000, 0);

function replaced(wall: number, { fields }: DateStep & { kind: "replace" }): number | undefined {
  const result = { ...fieldsOf(wall), ...fields };
  if (!isRealDate(result)) return undefined;
  return wallOf(result) + (fields.microsecond === undefined ? modulo(wall, SECOND) : fields.microsecond / 1000);
}
