import { expect, test } from "vitest";
import { nextLogicalDates } from "./descriptions.ts";

const NOW = Date.parse("2025-03-10T12:00Z");

function next(expression, more = {}) {
  const timetable = {
    expressions: [expression],
    zone: "UTC",
    isZoneAssumed: false,
    style: "trigger",
    intervalMs: 0,
    ...more,
  };
  return nextLogicalDates(timetable, NOW).map((date) => new Date(date).toISOString().slice(0, 13));
}

test("a run that is triggered by a tick has that tick as its date", () => {
  expect(next("0 2 * * *")).toEqual(["2025-03-11T02", "2025-03-12T02", "2025-03-13T02"]);
  expect(next("0 0 29 2 *")).toEqual(["2028-02-29T00", "2032-02-29T00", "2036-02-29T00"]);
});

test("the next run over a data interval is that of the last tick", () => {
  expect(next("@monthly", { style: "data-interval" })).toEqual(["2025-03-01T00", "2025-04-01T00", "2025-05-01T00"]);
});

test("the start and end dates bound the runs", () => {
  const bounds = { start: Date.parse("2026-01-01T00:00Z"), end: Date.parse("2026-01-02T12:00Z") };
  expect(next("0 2 * * *", { style: "data-interval", ...bounds })).toEqual(["2026-01-01T02", "2026-01-02T02"]);
  expect(next("0 2 * * *", { end: Date.parse("2024-01-01T00:00Z") })).toEqual([]);
});
