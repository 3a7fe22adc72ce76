import { renderToString } from "preact-render-to-string";
import { Drawing } from "../drawing/Drawing.tsx";
import { estimateWidth, EXPORT_FONT } from "../drawing/metrics.ts";
import { NO_PAINT, type Paint } from "../drawing/paint.ts";
import { fixedPalette, type Scheme } from "../drawing/palette.ts";
import { draftOf } from "../drawing/scene.ts";
import { drawingCss } from "../drawing/style.ts";
import { type Direction, grown, type Layout, type Structure } from "../layout/geometry.ts";
import type { Picture } from "../picture/picture.ts";
import { printable } from "../words.ts";

export interface SvgOptions {
  readonly layOut: (structure: Structure) => Promise<Layout>;
  readonly direction: Direction;
  readonly scheme: Scheme;
  readonly paint?: Paint;
}

const MARGIN = 24;

export async function svgOf(
  picture: Picture,
  { layOut, direction, scheme, paint = NO_PAINT }: SvgOptions,
): Promise<string> {
  const draft = draftOf(picture, direction, estimateWidth);
  const scene = draft.place(await layOut(draft.structure));
  const page = grown({ x: 0, y: 0, width: scene.width, height: scene.height }, MARGIN);
  const markup = renderToString(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      class="drawing"
      role="img"
      width={page.width}
      height={page.height}
      viewBox={`${page.x} ${page.y} ${page.width} ${page.height}`}
      font-family={EXPORT_FONT}
    >
      <title>{printable(scene.title)}</title>
      <style>{drawingCss(fixedPalette(scheme))}</style>
      <rect class="paper" {...page} />
      <Drawing scene={scene} paint={paint} />
    </svg>,
  );
  // HTML allows this sequence in text, and XML does not.
  return `${markup.replaceAll("]]>", "]]&gt;")}\n`;
}
