import { type HostMessage, isHostMessage, type PanelMessage } from "./messages.ts";
import { PAGE_IDS } from "./page.ts";

/** The panel's only way out: to the editor, or in an exported page to the browser. */
export interface Host {
  /** Without an editor there is no code to show or change. */
  readonly isEditor: boolean;
  send(message: PanelMessage): void;
  listen(receive: (message: HostMessage) => void): void;
  /** What `remember` was last given, before the page was reloaded. */
  recall(): unknown;
  remember(state: unknown): void;
}

interface EditorApi {
  postMessage(message: unknown): void;
  getState(): unknown;
  setState(state: unknown): void;
}

declare const acquireVsCodeApi: (() => EditorApi) | undefined;

export function connect(): Host {
  return typeof acquireVsCodeApi === "function" ? editorHost(acquireVsCodeApi()) : browserHost();
}

/** The text of one of the page's own elements. */
export function pageText(part: keyof typeof PAGE_IDS): string {
  return document.getElementById(PAGE_IDS[part])?.textContent ?? "";
}

function editorHost(api: EditorApi): Host {
  return {
    isEditor: true,
    send: (message) => api.postMessage(message),
    listen(receive) {
      addEventListener("message", ({ data, origin }: MessageEvent<unknown>) => {
        if (origin === window.origin && isHostMessage(data)) receive(data);
      });
    },
    recall: () => api.getState(),
    remember: (state) => api.setState(state),
  };
}

function browserHost(): Host {
  return {
    isEditor: false,
    send(message) {
      if (message.type === "copy") void navigator.clipboard.writeText(message.text);
      if (message.type !== "save") return;
      const bytes =
        message.encoding === "base64"
          ? Uint8Array.from(atob(message.content), (letter) => letter.charCodeAt(0))
          : message.content;
      const href = URL.createObjectURL(new Blob([bytes]));
      Object.assign(document.createElement("a"), { href, download: message.name }).click();
      URL.revokeObjectURL(href);
    },
    listen: (receive) => (JSON.parse(pageText("messages")) as unknown[]).filter(isHostMessage).forEach(receive),
    // A shared page always opens as it was shared.
    recall: () => undefined,
    remember: () => undefined,
  };
}
