import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { eventually, openPage, openPanel } from "./editor.ts";
import { CATALOG, dag, ORDERS } from "./sources.ts";

const HOSTILE = `</script><img src=x onerror="console.error('ran')"><!--<script>]]>&amp;`;

async function exported(panel, format) {
  const before = panel.sent("save").length;
  await panel.post({ type: "export", format });
  await eventually(() => panel.sent("save").length).toBe(before + 1);
  return panel.sent("save").at(-1);
}

test("the scenario is copied as a command", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  await panel.task("route").click();
  await panel.page.getByLabel("Returns").selectOption({ label: "delta" });
  await panel.task("delta").press("f");
  await panel.choose("More", "Copy the scenario as a command");
  await expect
    .poll(() => panel.sent("copy")[0]?.text)
    .toBe("dagsight simulate dags/orders.py --choose route=delta --fail delta");
});

test("the PNG is the SVG at twice its size, with the run's states", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS }, { theme: "dark" });
  const [svg, png] = [await exported(panel, "svg"), await exported(panel, "png")];
  expect([svg.name, png.name, png.encoding]).toEqual(["orders.svg", "orders.png", "base64"]);
  expect(svg.content.match(/class="card skipped"/g)).toHaveLength(2);
  expect(svg.content).toContain(".paper{fill:#1f1f1f}");
  expect(Buffer.from(png.content, "base64").readUInt32BE(16)).toBe(2 * Number(/ width="(\d+)"/.exec(svg.content)[1]));
});

test("the exported page opens at the same run, simulates on its own, and can export again", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  await panel.task("extract").press("f");
  const page = await openPage((await exported(panel, "html")).content);
  await page.settled();
  expect(await page.runState()).toBe("failed");
  await page.button("Reset the scenario").click();
  await page.task("publish").click();
  expect(await page.drawer.textContent()).toContain("unsafe-join");
  expect(await page.page.locator("button.fix").or(page.button("Go to the code")).count()).toBe(0);

  const download = page.page.waitForEvent("download");
  await page.choose("More", "Export as Mermaid");
  expect(await readFile(await (await download).path(), "utf8")).toContain("flowchart LR");
});

test("no export of a DAG or of the dependencies holds a path of this machine", async () => {
  const panel = await openPanel({ "dags/catalog.py": CATALOG, "dags/orders.py": ORDERS });
  for (const screen of ["show", "showDependencies"]) {
    await panel.post({ type: screen });
    await panel.settled();
    for (const format of ["svg", "html", "mermaid", "dot"])
      expect((await exported(panel, format)).content.includes("/project")).toBe(false);
  }
  const page = await openPage((await exported(panel, "html")).content);
  await page.button(/^orders, /).click();
  await page.button("Open its graph").click();
  await page.task("publish").waitFor();
});

test("hostile ids and labels stay text in the panel, the page and the SVG", async () => {
  const text = JSON.stringify(HOSTILE);
  const source = dag(
    HOSTILE,
    `with TaskGroup("constructor"):\n    a = step("__proto__")\na >> Label(${text}) >> step(${text}) >> step("toString")`,
  );
  const panel = await openPanel({ "dags/a.py": source });
  await panel.task(HOSTILE).press("f");
  const page = await openPage((await exported(panel, "html")).content);
  for (const each of [panel, page]) {
    await each.task(HOSTILE).click();
    expect(await each.page.getByRole("heading", { level: 2 }).textContent()).toBe(HOSTILE);
    expect(await each.card("toString").getAttribute("data-state")).toBe("upstream_failed");
    expect(await each.page.locator("img").count()).toBe(0);
  }
  expect(await page.page.title()).toBe(HOSTILE);

  const { name, content } = await exported(panel, "svg");
  expect(name).toMatch(/^[\w.-]+$/);
  const parsed = await panel.page.evaluate((svg) => {
    const image = new DOMParser().parseFromString(svg.replace(/<style>.*?<\/style>/s, ""), "image/svg+xml");
    return {
      title: image.querySelector("title").textContent,
      tags: [...new Set([...image.querySelectorAll("*")].map((node) => node.tagName))].sort(),
    };
  }, content);
  expect(parsed).toEqual({ title: HOSTILE, tags: ["circle", "g", "path", "rect", "svg", "text", "title"] });
});

test("the page's policy refuses a script that is not its own", async () => {
  const panel = await openPanel({ "dags/orders.py": ORDERS });
  await panel.page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })),
  );
  await eventually(() => panel.troubles.join()).toContain("Content Security Policy");
  panel.troubles.length = 0;
  expect(await panel.page.evaluate(() => window.ran)).toBeUndefined();
});
