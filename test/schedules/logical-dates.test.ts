import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { logicalDates } from "../../server/src/dag/schedule/timetable.ts";

const records = readFileSync(new URL("logical-dates.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

function recordedDates({ first, gapMinutes }) {
  const dates = [Date.parse(first)];
  for (const [, gap, repeats] of gapMinutes.matchAll(/(-?\d+)x(\d+)/g)) {
    for (let count = 0; count < Number(repeats); count++) dates.push(dates.at(-1) + gap * 60_000);
  }
  return dates;
}

test.each(records)("$expressions in $zone, $style, gives the logical dates that Airflow does", (record) => {
  const intervalMs = record.intervalSeconds * 1000;
  const expected = recordedDates(record);
  const end = record.stalls ? expected.at(-1) : Date.parse(record.end) - intervalMs;
  const actual = logicalDates({ ...record, intervalMs }, Date.parse(record.start) - intervalMs, end);
  const wrong = [...new Set(actual).symmetricDifference(new Set(expected))];
  expect(wrong.map((date) => new Date(date).toISOString())).toEqual([]);
});
