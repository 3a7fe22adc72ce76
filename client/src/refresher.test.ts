import { expect, test, vi } from "vitest";
import { refresher } from "./refresher.ts";

test("calls made during a run share one more run, which waits for the first", async () => {
  const runs = [];
  const refresh = refresher(() => new Promise((resolve) => runs.push(resolve)));

  const first = refresh();
  await vi.waitUntil(() => runs.length === 1);
  const later = [refresh(), refresh(), refresh()];
  await Promise.resolve();
  expect(runs).toHaveLength(1);

  runs[0]();
  await first;
  await vi.waitUntil(() => runs.length === 2);
  runs[1]();
  await Promise.all(later);
  expect(runs).toHaveLength(2);
});

test("a run that fails does not stop the next", async () => {
  const refresh = refresher(vi.fn().mockRejectedValueOnce(new Error("lost")).mockResolvedValue(undefined));
  await expect(refresh()).rejects.toThrow("lost");
  await expect(refresh()).resolves.toBeUndefined();
});
