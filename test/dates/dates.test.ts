import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Unknown } from "../../server/src/python/core/values.ts";
import { dateData } from "../../server/src/python/stdlib/dates/index.ts";
import { evaluate } from "../../server/src/python/testing.ts";

const read = (name) =>
  readFileSync(new URL(name, import.meta.url), "utf8")
    .replaceAll("\r", "")
    .trimEnd();
const [prelude, expressions] = read("expressions.py").split("whose `str` is recorded.\n");
const expected = read("expected.txt").split("\n");

const valueOf = (expression) => evaluate(`${prelude}\nresult = ${expression}`).get("result");

test.each(expressions.split("\n").map((expression, line) => [expression, expected[line]]))("%s", (expression, text) => {
  const source = `try:\n  result = str((${expression}))\nexcept Exception as error:\n  result = type(error).__name__`;
  const result = evaluate(`${prelude}\n${source}`).get("result");
  expect(result instanceof Unknown ? result.cause.description : result.text).toBe(text);
});

test.each([
  ["datetime.now() - timedelta(days=1)", undefined],
  ["datetime.combine(date.today() - timedelta(2), datetime.min.time())", undefined],
  ['pendulum.today("Europe/Paris").add(days=-1)', "Europe/Paris"],
  ['pendulum.now().in_timezone("Asia/Tokyo").start_of("day")', "Asia/Tokyo"],
  ["datetime.now(timezone.utc).replace(hour=0)", "UTC"],
])("%s has a zone but no instant", (expression, zone) => {
  expect(dateData(valueOf(expression))).toEqual({ kind: "datetime", zone });
});

test.each([
  "datetime.now().year",
  'datetime.now().strftime("%Y")',
  "date.today().weekday() == 0",
  "datetime.now() > NOON",
  "NOON.timestamp()",
  'pendulum.timezone("Nowhere/Land")',
])("%s is unknown", (expression) => {
  expect(valueOf(expression)).toBeInstanceOf(Unknown);
});
