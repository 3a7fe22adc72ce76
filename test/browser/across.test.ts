import { expect, test } from "vitest";
import { eventually, openPanel } from "./editor.ts";
import { CATALOG, ORDERS } from "./sources.ts";

const PROJECT = { "dags/orders.py": ORDERS, "dags/catalog.py": CATALOG };

test("the dependency view marks faulty edges and DAGs outside the project, and opens a DAG", async () => {
  const panel = await openPanel(PROJECT);
  await panel.choose("More", "Dependencies between DAGs");
  expect(await panel.button(/^mail, /).getAttribute("aria-label")).toContain("outside this project");
  expect(await panel.page.locator(".stage .label").allTextContents()).toEqual(["faulty: sensor", "trigger"]);
  expect(await panel.page.locator(".arrows.faulty").count()).toBe(1);

  await panel.button(/^catalog, /).click();
  expect(await panel.drawer.textContent()).toContain("missing-failed-states");
  await panel.button("Open its graph").click();
  await panel.task("has_images").waitFor();
  await eventually(() => panel.sent("watchProject").at(-1).wanted).toBe(false);
});

test("a failure in one DAG shows in those that wait for it", async () => {
  const panel = await openPanel(PROJECT);
  await panel.choose("Simulate", "What other DAGs do");
  const catalog = panel.page.locator(".outcome", { has: panel.button("catalog") });
  expect(await catalog.locator(".state").textContent()).toBe("success");
  await panel.task("extract").press("f");
  expect(await catalog.locator(".state").textContent()).toBe("failed");

  await panel.button("Show in the dependency view").click();
  expect(
    await panel
      .button(/^catalog, /)
      .locator("..")
      .getAttribute("data-state"),
  ).toBe("failed");
  await panel.button(/^catalog, /).click();
  await panel.button("Open its graph").click();
  await panel.task("wait").waitFor();
  expect(await panel.states()).toMatchObject({ wait: "failed", has_images: "upstream_failed" });
});
