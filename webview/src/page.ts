import type { HostMessage } from "./messages.ts";

/** The built panel, as text. */
export interface PageAssets {
  readonly script: string;
  readonly style: string;
  readonly worker: string;
}

/** The ids of the page's elements. */
export const PAGE_IDS = {
  root: "root",
  script: "panel-script",
  style: "panel-style",
  worker: "layout-worker",
  messages: "messages",
} as const;

/**
 * The whole panel as one page that loads nothing, for the editor's webview and the HTML export alike.
 * An export has no host, so it carries the `messages` that a host would send.
 */
export async function pageHtml(
  assets: PageAssets,
  title: string,
  messages: readonly HostMessage[] = [],
): Promise<string> {
  const policy = [
    "default-src 'none'",
    `script-src '${await hashOf(assets.script)}'`,
    `style-src '${await hashOf(assets.style)}'`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</title>
<style id="${PAGE_IDS.style}">${assets.style}</style>
</head>
<body>
<div id="${PAGE_IDS.root}"></div>
${dataElement(PAGE_IDS.worker, assets.worker)}
${dataElement(PAGE_IDS.messages, messages)}
<script id="${PAGE_IDS.script}">${assets.script}</script>
</body>
</html>
`;
}

function dataElement(id: string, data: unknown): string {
  return `<script id="${id}" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`;
}

async function hashOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}
