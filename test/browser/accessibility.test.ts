import axe from "axe-core";
import { expect, test } from "vitest";
import { openPanel } from "./editor.ts";
import { CATALOG, ORDERS } from "./sources.ts";
import { THEMES } from "./themes.ts";

const TOOLS = [
  "Step through the run",
  "All choices",
  "Several days in a row",
  "What a clear would rerun",
  "Explain a real run",
  "What other DAGs do",
];

test.each([...Object.keys(THEMES).map((theme) => [theme, 1200]), ["dark", 360]])(
  "axe-core finds nothing in the %s theme at %i pixels",
  async (theme, width) => {
    const panel = await openPanel({ "dags/orders.py": ORDERS, "dags/catalog.py": CATALOG }, { theme, width });
    await panel.page.evaluate(axe.source);
    const found = [];
    const audit = async (screen) => {
      await panel.settled();
      const { violations } = await panel.page.evaluate(() =>
        window.axe.run({ preload: false, resultTypes: ["violations"] }),
      );
      found.push(...violations.flatMap(({ id, nodes }) => nodes.map((node) => `${screen}: ${id}: ${node.target}`)));
    };

    await audit("the first view");
    await panel.task("full").press("f");
    await panel.task("publish").click();
    await audit("details");
    for (const tool of TOOLS) {
      await panel.choose("Simulate", tool);
      await audit(tool);
    }
    await panel.button("Find a task").click();
    await audit("search");
    await panel.page.keyboard.press("Escape");
    await panel.button("More").click();
    await audit("a menu");
    await panel.page.getByRole("menuitem", { name: "Dependencies between DAGs" }).click();
    await panel.button(/^catalog, /).click();
    await audit("dependencies");
    await panel.button("Open its graph").click();
    await panel.task("resize").press("Enter");
    await audit("groups and a mapped task");
    expect(found).toEqual([]);
  },
  180_000,
);

test("the graph, a task's controls and the menus work by keyboard alone", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  const press = async (...keys) => {
    for (const key of keys) await panel.page.keyboard.press(key);
  };
  const focused = () =>
    panel.page.evaluate(() => document.activeElement.getAttribute("aria-label") ?? document.activeElement.textContent);

  await press("Tab", "Tab", "Tab", "Enter", "ArrowDown");
  expect(await focused()).toBe("All choices");
  await press("Escape");
  expect(await focused()).toBe("Simulate");

  await press("Tab", "Tab", "ArrowRight");
  expect(await focused()).toMatch(/^extract, /);
  await press("ArrowRight");
  expect(await focused()).toMatch(/^route, /);
  await press("Enter", "Tab", "ArrowDown");
  expect(await panel.states()).toMatchObject({ delta: "success" });
  await press("Tab", "Space");
  expect(await panel.states()).toMatchObject({ route: "failed" });
  await press("Escape");
  expect([await focused(), await panel.drawer.count()]).toEqual([expect.stringMatching(/^orders\./), 0]);
});
