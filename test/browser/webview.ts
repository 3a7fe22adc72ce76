import type { Browser, Page } from "playwright-core";
import type { HostMessage } from "../../webview/src/messages.ts";
import { type ThemeName, THEMES } from "./themes.ts";

/** Never looked up: the page is served from memory, and every other request is refused. */
const ADDRESS = "https://panel.test/";

export interface WebviewOptions {
  readonly theme?: ThemeName;
  readonly width?: number;
  readonly height?: number;
  readonly scale?: number;
  /** With it, the page finds VS Code's API; without, it is a page in a browser. */
  readonly onMessage?: (message: unknown) => unknown;
}

export interface Webview {
  readonly page: Page;
  /** Errors, breaches of the content security policy, and attempts to reach the network. */
  readonly troubles: string[];
  post(message: HostMessage): Promise<void>;
}

/** Opens a page as VS Code opens a webview. */
export async function openWebview(browser: Browser, html: string, options: WebviewOptions = {}): Promise<Webview> {
  const { theme = "light", width = 1200, height = 760, scale = 1, onMessage } = options;
  const page = await browser.newPage({
    viewport: { width, height },
    deviceScaleFactor: scale,
    reducedMotion: "reduce",
  });
  page.setDefaultTimeout(20_000);
  const troubles: string[] = [];
  page.on("pageerror", (error) => troubles.push(String(error.stack)));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  await page.route(/^https?:/, (route) => {
    if (route.request().url() === ADDRESS) return route.fulfill({ body: html, contentType: "text/html" });
    troubles.push(`a request for ${route.request().url()}`);
    return route.abort();
  });
  if (onMessage) {
    await page.exposeFunction("toHost", onMessage);
    await page.addInitScript(imitateEditor, THEMES[theme]);
  }
  await page.goto(ADDRESS);
  const post = (message: HostMessage): Promise<void> =>
    page.evaluate(
      (json) => void dispatchEvent(new MessageEvent("message", { data: JSON.parse(json), origin })),
      JSON.stringify(message),
    );
  return { page, troubles, post };
}

function imitateEditor({ classes, colours }: (typeof THEMES)[ThemeName]): void {
  const acquireVsCodeApi = (): object => {
    document.body.classList.add(...classes);
    for (const [name, value] of Object.entries({ ...colours, "font-family": "Helvetica, Arial, sans-serif" })) {
      document.documentElement.style.setProperty(`--vscode-${name}`, value);
    }
    return {
      postMessage: Reflect.get(window, "toHost") as unknown,
      getState: () => JSON.parse(sessionStorage.getItem("state") ?? "null") as unknown,
      setState: (state: unknown) => sessionStorage.setItem("state", JSON.stringify(state)),
    };
  };
  Object.assign(window, { acquireVsCodeApi });
}
