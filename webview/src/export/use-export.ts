import type { MenuItem } from "../controls/Menu.tsx";
import type { Paint } from "../drawing/paint.ts";
import type { Scheme } from "../drawing/palette.ts";
import { pageText } from "../host.ts";
import type { Direction } from "../layout/geometry.ts";
import { EXPORT_FORMATS, type ExportFormat, type HostMessage, type PanelDocument } from "../messages.ts";
import { pageHtml } from "../page.ts";
import type { Picture } from "../picture/picture.ts";
import { type Panel, usePanel } from "../state/context.ts";
import { dotOf } from "./dot.ts";
import { mermaidOf } from "./mermaid.ts";
import { pngOf } from "./png.ts";
import { shareable } from "./shareable.ts";
import { svgOf } from "./svg.tsx";

/** What is on the screen. */
export interface Exportable {
  readonly picture: Picture;
  readonly paint: () => Paint;
  readonly direction: Direction | undefined;
  /** What a host would send to show it. */
  readonly messages: () => readonly HostMessage[];
}

const FORMATS: Record<ExportFormat, { readonly label: string; readonly extension: string }> = {
  svg: { label: "SVG", extension: "svg" },
  png: { label: "PNG", extension: "png" },
  html: { label: "an interactive page", extension: "html" },
  mermaid: { label: "Mermaid", extension: "mmd" },
  dot: { label: "DOT", extension: "dot" },
};

/** Answers the host's export commands, and gives the same as menu items. */
export function useExport(shown: Exportable): MenuItem[] {
  const panel = usePanel();
  const save = (format: ExportFormat): void => {
    const name = `${shown.picture.title.replace(/[^\p{L}\p{N}_.-]+/gu, "-")}.${FORMATS[format].extension}`;
    const encoding = format === "png" ? "base64" : "utf8";
    contentOf(format, shown, panel).then(
      (content) => panel.host.send({ type: "save", name, content, encoding }),
      (error: unknown) => panel.store.update((state) => ({ ...state, notice: `The export failed: ${String(error)}` })),
    );
  };
  panel.store.onExport = save;
  return EXPORT_FORMATS.filter((format) => format !== "html" || panel.host.isEditor).map((format) => ({
    label: `Export as ${FORMATS[format].label}`,
    run: () => save(format),
  }));
}

async function contentOf(format: ExportFormat, shown: Exportable, { layouts, store }: Panel): Promise<string> {
  const { picture, paint, direction = "right" } = shown;
  if (format === "mermaid") return mermaidOf(picture, direction);
  if (format === "dot") return dotOf(picture, direction);
  if (format === "html") {
    const assets = {
      script: pageText("script"),
      style: pageText("style"),
      worker: JSON.parse(pageText("worker")) as string,
    };
    return pageHtml(assets, picture.title, shareable(shown.messages(), rootsOf(store.state.document)));
  }
  const layOut = layouts.layOut.bind(layouts);
  const svg = await svgOf(picture, { layOut, direction, scheme: currentScheme(), paint: paint() });
  return format === "png" ? pngOf(svg) : svg;
}

function rootsOf(shown: PanelDocument | undefined): string[] {
  return shown?.file.endsWith(`/${shown.path}`) ? [shown.file.slice(0, -shown.path.length)] : [];
}

function currentScheme(): Scheme {
  const { colorScheme } = getComputedStyle(document.body);
  const isDark =
    colorScheme === "dark" || (colorScheme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
  return isDark ? "dark" : "light";
}
