import { expect, test } from "vitest";
import { parseCron } from "./cron.ts";

test.each(["", "daily", "61 * * * *", "0 0 * *", "0 0 * * * 30", "0 22-2 * * *"])(
  "`%s` gives no ticks",
  (expression) => {
    expect(parseCron(expression)).toBeUndefined();
  },
);

test.each(["0 6-6 * * *", "0 23/11 * * *", "0 0 */8 * 0-7"])(
  "`%s` is left alone, as croniter reads it otherwise",
  (expression) => {
    expect(parseCron(expression)).toBeUndefined();
  },
);

test("a day that never comes ends the search", () => {
  expect(parseCron("0 0 30 2 *").next(0)).toBe(Infinity);
});
