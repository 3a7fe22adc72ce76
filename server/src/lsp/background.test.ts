import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Background } from "./background.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Whether the index gets a turn while this message comes every 50 ms. */
function runsDuring(method, milliseconds) {
  const background = new Background((error) => expect.unreachable(String(error)));
  let hasRun = false;
  background.giveWay(method);
  background.schedule("index", { next: () => ((hasRun = true), { done: true }) });
  for (let time = 0; time < milliseconds; time += 50) {
    background.giveWay(method);
    vi.advanceTimersByTime(50);
  }
  return hasRun;
}

test("the work waits for a pause in the typing, but not for ever", () => {
  expect(runsDuring("textDocument/didChange", 1000)).toBe(false);
  expect(runsDuring("textDocument/didChange", 3000)).toBe(true);
});

test("a client that only asks for diagnostics does not hold it up", () => {
  expect(runsDuring("textDocument/diagnostic", 100)).toBe(true);
});
