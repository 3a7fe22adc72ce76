// The graph panel in Chromium, against elkjs's default layout of the same graph in the same run.

import { readFile } from "node:fs/promises";
import type { ELK, ElkNode } from "elkjs/lib/elk-api.js";
import type { Browser, Page } from "playwright-core";
import type { Dag } from "../server/src/dag/model.ts";
import { testPath, testWorkspace } from "../server/src/workspace/testing.ts";
import { openWebview } from "../test/browser/webview.ts";
import { launchChromium } from "../test/chromium.ts";
import { buildPanel } from "../webview/build.ts";
import type { HostMessage } from "../webview/src/messages.ts";
import { pageHtml } from "../webview/src/page.ts";
import { type Figure, milliseconds, quantile } from "./figures.ts";

/** Times are medians in milliseconds. */
interface PanelFigures {
  /** Each in a new page, like the first picture, and without the time to load elkjs. */
  readonly defaultLayout: number;
  /** From the DAG's arrival in a new page to the frame that shows it. */
  readonly firstPicture: number;
  readonly firstPictureGrouped: number;
  /** From a click that fails a task to the frame that shows the new states. */
  readonly scenarioClick: number;
  /** At 2,000 tasks. A screen at 60 Hz allows no less than 16.7. */
  readonly frames: Readonly<Record<Gesture, { readonly median: number; readonly slowestTwentieth: number }>>;
}

type Gesture = "pan" | "pan from afar" | "zoom";

const ROUNDS = 5;
const FRAMES = 120;

export async function panel(): Promise<Figure[]> {
  const { defaultLayout, firstPicture, firstPictureGrouped, scenarioClick, frames } = await measure();
  const share = (work: string, time: number, atMost: number): Figure => ({
    work,
    own: milliseconds(time),
    against: `elkjs's default layout ${milliseconds(defaultLayout)}`,
    ratio: time / defaultLayout,
    target: { atMost },
  });
  return [
    share("first picture of 500 tasks", firstPicture, 0.5),
    share("first picture of 500 tasks in groups", firstPictureGrouped, 0.5),
    share("a scenario click", scenarioClick, 0.1),
    ...Object.entries(frames).map(([gesture, { median, slowestTwentieth }]) => ({
      work: `a frame of ${gesture} at 2,000 tasks, 95th percentile`,
      own: `${milliseconds(slowestTwentieth)} (median ${milliseconds(median)})`,
      against: "a frame 16.7 ms",
      ratio: slowestTwentieth / (1000 / 60),
    })),
  ];
}

async function measure(): Promise<PanelFigures> {
  const [flat, grouped, huge] = [await dagOf(500, false), await dagOf(500, true), await dagOf(2000, false)];
  const html = await pageHtml((await buildPanel()).assets, "Benchmark");
  const browser = await launchChromium();
  const inPanel = async <Result>(work: (page: Page) => Promise<Result>): Promise<Result> => {
    const { page } = await openWebview(browser, html, { onMessage: () => undefined });
    return work(page).finally(() => page.close());
  };
  try {
    const times: Record<Exclude<keyof PanelFigures, "frames">, number[]> = {
      defaultLayout: [],
      firstPicture: [],
      firstPictureGrouped: [],
      scenarioClick: [],
    };
    // In turns, so that a busy moment of the machine falls on both sides of a ratio.
    for (let round = 0; round < ROUNDS; round++) {
      times.defaultLayout.push(await timeDefaultLayout(browser, flat));
      times.firstPictureGrouped.push(await inPanel((page) => timeFirstPicture(page, grouped)));
      await inPanel(async (page) => {
        times.firstPicture.push(await timeFirstPicture(page, flat));
        times.scenarioClick.push(...(await timeClicks(page)));
      });
    }
    const frames = await inPanel(async (page) => {
      await timeFirstPicture(page, huge);
      const [pan, zoom] = [await timeFrames(page, "pan"), await timeFrames(page, "zoom")];
      await page.getByRole("button", { name: "Fit to view" }).click();
      return { pan, zoom, "pan from afar": await timeFrames(page, "pan") };
    });
    return {
      defaultLayout: quantile(times.defaultLayout, 0.5),
      firstPicture: quantile(times.firstPicture, 0.5),
      firstPictureGrouped: quantile(times.firstPictureGrouped, 0.5),
      scenarioClick: quantile(times.scenarioClick, 0.5),
      frames,
    };
  } finally {
    await browser.close();
  }
}

/** Rows of 20 tasks. Each task follows one or two nearby in the row before, and some in the row before that. */
async function dagOf(count: number, isGrouped: boolean): Promise<Dag> {
  const source = `
from airflow.sdk import DAG, TaskGroup
from airflow.providers.standard.operators.bash import BashOperator

with DAG("large"):
    groups = [TaskGroup(f"stage_{n}") if ${isGrouped ? "True" : "False"} else None for n in range(${count} // 10)]
    tasks = [BashOperator(task_id=f"step_{n}", bash_command="true", task_group=groups[n // 10]) for n in range(${count})]
    for n in range(20, ${count}):
        row, place = n // 20, n % 20
        tasks[n - 20] >> tasks[n]
        if n * 7 % 5 < 2 or n % 3 == 0:
            back = 2 if row > 1 and n % 7 == 0 else 1
            tasks[(row - back) * 20 + min(19, max(0, place + n * 11 % 7 - 3))] >> tasks[n]
`;
  const { workspace } = await testWorkspace({ "large.py": source });
  const dag = workspace.reading(testPath("large.py"))?.dags[0];
  if (dag?.tasks.length !== count) throw new Error(`The benchmark's DAG was not read with ${count} tasks.`);
  return dag;
}

async function timeDefaultLayout(browser: Browser, { tasks, edges }: Dag): Promise<number> {
  const graph: ElkNode = {
    id: "root",
    children: tasks.map(({ id }) => ({ id, width: 132, height: 48 })),
    edges: edges.map(({ from, to }) => ({ id: `${from} ${to}`, sources: [from], targets: [to] })),
  };
  const page = await browser.newPage();
  await page.addScriptTag({
    content: await readFile(new URL(import.meta.resolve("elkjs/lib/elk.bundled.js")), "utf8"),
  });
  const time = await page.evaluate(async (json) => {
    const elk = new (Reflect.get(window, "ELK") as new () => ELK)();
    await elk.knownLayoutAlgorithms();
    const start = performance.now();
    await elk.layout(JSON.parse(json) as ElkNode);
    return performance.now() - start;
  }, JSON.stringify(graph));
  await page.close();
  return time;
}

function timeFirstPicture(page: Page, dag: Dag): Promise<number> {
  const document = { file: dag.file, path: "large.py", dags: [dag], findings: [], gaps: [], hasSyntaxErrors: false };
  const message: HostMessage = { type: "document", document };
  return page.evaluate(async (json) => {
    const data: unknown = JSON.parse(json);
    const start = performance.now();
    dispatchEvent(new MessageEvent("message", { data, origin }));
    // A task that is queued in a frame's callback runs once that frame is painted.
    do await new Promise(requestAnimationFrame);
    while (!window.document.querySelector(".stage [data-card]"));
    await new Promise((done) => setTimeout(done));
    return performance.now() - start;
  }, JSON.stringify(message));
}

async function timeClicks(page: Page): Promise<number[]> {
  await page.locator('[data-task="step_0"]').click();
  await page.getByText("it always runs").waitFor();
  return page.evaluate(async () => {
    const times: number[] = [];
    for (const expected of ["upstream_failed", "success", "upstream_failed", "success"]) {
      await new Promise((done) => setTimeout(done, 200));
      const start = performance.now();
      document.querySelector<HTMLElement>('[aria-label="Fail step_0"]')?.click();
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      times.push(performance.now() - start);
      if (!document.querySelector(`[data-task="step_20"][data-state="${expected}"]`))
        throw new Error("The click did not repaint.");
    }
    return times;
  });
}

async function timeFrames(page: Page, gesture: "pan" | "zoom"): Promise<PanelFigures["frames"][Gesture]> {
  const times = await page.evaluate(
    async ({ isPan, count }) => {
      const viewport = document.querySelector(".viewport");
      const at = (clientX: number): MouseEventInit => ({
        clientX,
        clientY: 300,
        view: window,
        bubbles: true,
        cancelable: true,
      });
      if (isPan) viewport?.dispatchEvent(new MouseEvent("mousedown", at(600)));
      const intervals: number[] = [];
      for (let frame = 0, last = await new Promise(requestAnimationFrame); frame < count; frame++) {
        // There and back again.
        const [distance, way] = frame < count / 2 ? [frame, 1] : [count - frame, -1];
        if (isPan) dispatchEvent(new MouseEvent("mousemove", at(600 - distance * 15)));
        else viewport?.dispatchEvent(new WheelEvent("wheel", { ...at(600), deltaY: way * 25 }));
        const now = await new Promise(requestAnimationFrame);
        intervals.push(now - last);
        last = now;
      }
      if (isPan) dispatchEvent(new MouseEvent("mouseup", at(600)));
      return intervals;
    },
    { isPan: gesture === "pan", count: FRAMES },
  );
  return { median: quantile(times, 0.5), slowestTwentieth: quantile(times, 0.95) };
}
