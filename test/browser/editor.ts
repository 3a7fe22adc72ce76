import type { Locator } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { edgeFindings } from "../../server/src/features/graph-findings.ts";
import { fixEdits, panelDocument, triggerRuleEdits } from "../../server/src/lsp/panel-document.ts";
import { applyEdits } from "../../server/src/text/span.ts";
import { testPath, testWorkspace } from "../../server/src/workspace/testing.ts";
import { buildPanel } from "../../webview/build.ts";
import { isPanelMessage, type PanelMessage } from "../../webview/src/messages.ts";
import { pageHtml } from "../../webview/src/page.ts";
import { launchChromium } from "../chromium.ts";
import { openWebview, type WebviewOptions } from "./webview.ts";

let browser;
let html;

beforeAll(async () => {
  [browser, html] = await Promise.all([launchChromium(), buildPanel().then(({ assets }) => pageHtml(assets, "Graph"))]);
});
afterAll(() => browser.close());

/** `expect.poll`, with patience for a busy machine. */
export function eventually(read: () => unknown) {
  return expect.poll(read, { timeout: 20_000 });
}

/** A page with no editor behind it. The test fails on any error in it, or any request from it. */
export async function openPage(content: string, options: WebviewOptions = {}) {
  const webview = await openWebview(browser, content, options);
  const { page } = webview;
  onTestFinished(async () => {
    await page.close();
    expect(webview.troubles).toEqual([]);
  });
  const card = (id: string): Locator => page.locator(`[data-task=${JSON.stringify(id)}]`);
  const button = (name: string | RegExp): Locator => page.getByRole("button", { name, exact: true });
  return {
    ...webview,
    card,
    task: (id: string) => card(id).locator("[role=button]"),
    button,
    drawer: page.locator(".drawer"),
    /** Waits for the layout, and for the frame that shows it. */
    async settled() {
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
      await page.locator(".canvas:not([aria-busy=true]) .stage").waitFor({ state: "attached" });
    },
    states: () =>
      page
        .locator("[data-task]")
        .evaluateAll((cards) => Object.fromEntries(cards.map(({ dataset }) => [dataset.task, dataset.state]))),
    runState: () => page.locator("[data-run-state]").getAttribute("data-run-state"),
    async choose(menu: "Simulate" | "More", item: string) {
      await button(menu).click();
      await page.getByRole("menu").getByText(item, { exact: true }).click();
    },
  };
}

/** The panel on the first of `files`, with the real analysis behind it and a stand-in for the editor between them. */
export async function openPanel(files: Record<string, string>, options: WebviewOptions = {}) {
  const { workspace } = await testWorkspace(files);
  let file = testPath(Object.keys(files)[0]);
  const sent: PanelMessage[] = [];
  const opened = Promise.withResolvers<Awaited<ReturnType<typeof openPage>>>();

  const post = async (message) => (await opened.promise).post(message);
  const sendDocument = () => post({ type: "document", document: panelDocument(workspace, file) });
  const text = () => workspace.text(file);
  const edit = (next: string) => (workspace.edit(file, next), sendDocument());
  const activate = (name: string) => ((file = testPath(name)), sendDocument());

  async function answer(message: unknown) {
    if (!isPanelMessage(message)) throw new Error(`The panel sent ${JSON.stringify(message)}`);
    sent.push(message);
    const readings = () => workspace.project(file).all;
    if (message.type === "ready") await sendDocument();
    if (message.type === "applyFix") await edit(applyEdits(text(), fixEdits(workspace, message)));
    if (message.type === "setTriggerRule") await edit(applyEdits(text(), triggerRuleEdits(workspace, message).edits));
    if (message.type === "watchProject" && message.wanted) {
      const findings = edgeFindings(workspace, readings());
      await post({ type: "project", project: { files: readings(), findings } });
    }
    if (message.type === "openDag") {
      await activate(readings().find(({ dags }) => dags.some(({ id }) => id === message.dagId)).file);
      await post({ type: "show", dagId: message.dagId });
    }
  }

  const panel = await openPage(html, { ...options, onMessage: answer });
  opened.resolve(panel);
  await panel.page
    .locator(".canvas:not([aria-busy=true]) .stage, .empty:has-text('No DAG'), .empty:has-text('could not be drawn')")
    .waitFor({ state: "attached" });
  return {
    ...panel,
    text,
    edit,
    activate,
    /** The messages of one type that the panel has sent. */
    sent: (type: PanelMessage["type"]) => sent.filter((message) => message.type === type),
    moveCursorTo: (snippet: string) => post({ type: "cursor", file, offset: text().indexOf(snippet) + 1 }),
  };
}
