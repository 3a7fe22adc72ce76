import { cpSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { errors, type Locator, type Page } from "playwright-core";
import { ROOT, VSIX } from "../../scripts/vsix.ts";
import { launchChromium } from "../chromium.ts";
import { startCodeServer } from "./code-server.ts";

/** How long any one thing may take on a slow, busy machine. Nothing waits this long unless it is broken. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

const SETTINGS = {
  "chat.disableAIFeatures": true,
  "workbench.startupEditor": "none",
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.welcomePage.walkthroughs.openOnInstall": false,
  "extensions.ignoreRecommendations": true,
  "editor.minimap.enabled": false,
  // What completes must come from dagsight.
  "editor.wordBasedSuggestions": "off",
  // So that the tests can read edits from disk.
  "files.autoSave": "afterDelay",
  "files.autoSaveDelay": 50,
};

/** A real VS Code with the packaged extension, open on a copy of the examples. */
export class Editor {
  readonly page: Page;
  readonly project: string;
  readonly close: () => Promise<void>;

  private constructor(page: Page, project: string, close: () => Promise<void>) {
    this.page = page;
    this.project = project;
    this.close = close;
  }

  static async start(settings = {}, deviceScaleFactor = 1): Promise<Editor> {
    await using cleanUp = new AsyncDisposableStack();
    const folder = mkdtempSync(join(tmpdir(), "dagsight-editor-"));
    cleanUp.defer(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    const project = join(folder, "shop");
    cpSync(join(ROOT, "examples"), project, { recursive: true });

    const server = await startCodeServer(folder, VSIX, { ...SETTINGS, ...settings });
    cleanUp.defer(server.stop);
    const browser = await launchChromium();
    cleanUp.defer(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 1500, height: 860 }, deviceScaleFactor });
    // The workbench links to its makers' sites. A test has no business there.
    await page.route(
      (url) => url.protocol.startsWith("http") && url.origin !== new URL(server.url).origin && !isWebviewResource(url),
      (route) => route.abort(),
    );
    page.setDefaultTimeout(PATIENCE_MS);
    await page.goto(`${server.url}?folder=${encodeURIComponent(project)}`);
    await page.getByRole("treeitem", { name: "requirements.txt" }).waitFor();

    const owned = cleanUp.move();
    return new Editor(page, project, () => owned.disposeAsync());
  }

  /** The graph's page. */
  get graph() {
    return this.page.frameLocator("iframe.webview").frameLocator("#active-frame");
  }

  /** The text editor that shows a file. */
  code(file: string): Locator {
    return this.page.locator(`.editor-instance .monaco-editor[data-uri$="/${file}"]`);
  }

  saved(file: string): string {
    return readFileSync(join(this.project, file), "utf8");
  }

  /** Changes a file as another program would. */
  save(file: string, text: string): void {
    mkdirSync(dirname(join(this.project, file)), { recursive: true });
    writeFileSync(join(this.project, file), text);
  }

  /** What the extension has logged, in each of the window's lives. */
  logs(): string {
    const files = globSync(join(this.project, "../data/logs/**/dagsight.dagsight/*.log"));
    if (files.length === 0) throw new Error("The extension has no log.");
    return files.map((file) => readFileSync(file, "utf8")).join("");
  }

  async command(title: string): Promise<void> {
    await this.quickOpen(`>${title}`, title);
  }

  /** Opens a file with the cursor at the `|` in `marked`, which is otherwise text of the file. */
  async goTo(file: string, marked = "|"): Promise<void> {
    const text = this.saved(file);
    const start = text.indexOf(marked.replace("|", ""));
    if (start < 0) throw new Error(`${file} does not hold ${marked}`);
    const lines = text.slice(0, start + marked.indexOf("|")).split("\n");
    const [line, column] = [lines.length, lines.at(-1)!.length + 1];
    // A file opens in the active group, which must not be the graph's.
    await this.command("View: Focus First Editor Group");
    await this.quickOpen(`${file}:${line}:${column}`, basename(file));
    await this.code(file).and(this.page.locator(".focused")).waitFor();
    await this.page.getByText(`Ln ${line}, Col ${column}`, { exact: true }).waitFor();
  }

  /** Picks an entry of the list that a command has opened. */
  async pick(label: string): Promise<void> {
    await this.row(label).click();
  }

  /** Shows the hover at the cursor once it holds `text`, and gives all that it says. */
  async hover(text: string): Promise<string> {
    const widget = this.page.locator(".monaco-hover:visible", { hasText: text });
    await this.until(widget, () => this.command("Show or Focus Hover"));
    return widget.innerText();
  }

  /** Picks an entry of the light bulb's menu at the cursor. */
  async quickFix(title: string | RegExp): Promise<void> {
    const row = this.page.locator(".action-widget .monaco-list-row", { hasText: title }).first();
    await this.until(row, () => this.page.keyboard.press("Control+."));
    // The menu ignores the mouse until it has moved.
    await row.hover({ force: true });
    await row.click();
  }

  /**
   * Repeats `act` until `result` shows. Menus and pop-ups answer once, and close when the focus moves, as it can at
   * any moment while the workbench starts.
   */
  async until(result: Locator, act: () => Promise<unknown>): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    for (let timeout = 2000; ; timeout *= 2) {
      await act();
      try {
        return await result.waitFor({ timeout });
      } catch (error) {
        if (!(error instanceof errors.TimeoutError) || Date.now() > deadline) throw error;
        await this.page.keyboard.press("Escape");
      }
    }
  }

  async screenshot(name: string): Promise<void> {
    await this.page.screenshot({ path: join(ROOT, "test-results/editor", `${name}.png`) });
  }

  /** One that is fading out is inert. */
  private get picker(): Locator {
    return this.page.locator(".quick-input-widget:not([inert])");
  }

  private row(label: string): Locator {
    return this.picker.locator(".monaco-list-row", { has: this.page.getByText(label, { exact: true }) }).first();
  }

  private async quickOpen(query: string, label: string): Promise<void> {
    await this.until(this.row(label), async () => {
      // A click, because keys go astray while the graph has the focus.
      await this.page.locator(".command-center-center").click();
      await this.picker.locator("input[type=text]").fill(query);
    });
    await this.pick(label);
  }
}

function isWebviewResource(url: URL): boolean {
  return url.hostname.endsWith(".vscode-resource.vscode-cdn.net");
}
