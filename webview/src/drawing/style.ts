import { FONTS } from "./metrics.ts";
import type { ShownState } from "./paint.ts";
import type { Palette } from "./palette.ts";

export function stateColours(palette: Palette): Record<ShownState, string> {
  const { success, failed, upstream_failed, skipped, running, muted } = palette;
  return { success, failed, upstream_failed, skipped, running, waiting: muted, none: muted };
}

/** The look of a drawing, for the panel and for an exported SVG. */
export function drawingCss(palette: Palette): string {
  const { background, text, muted, line, accent, failed, warning } = palette;
  const fonts = Object.entries(FONTS).map(
    ([name, { size, weight }]) => `.drawing .${name}{font-size:${size}px;font-weight:${weight}}`,
  );
  const states = Object.entries(stateColours(palette)).map(([state, colour]) => `.drawing .${state}{color:${colour}}`);
  return `${[...fonts, ...states].join("\n")}
.drawing{color:${line}}
.drawing text{fill:${text};white-space:pre}
.drawing .subtitle,.drawing .label{fill:${muted}}
.drawing .rule{fill:${accent}}
.drawing .chip{fill:currentColor}
.drawing .glyph{fill:none;stroke:${text};stroke-width:1.4;stroke-linecap:round;stroke-linejoin:round}
.drawing .paper{fill:${background}}
.drawing .face{fill:currentColor;fill-opacity:.08;stroke:currentColor;stroke-width:1.5}
.drawing .success .face{fill-opacity:.05;stroke-opacity:.6;stroke-width:1.2}
.drawing .sheet{fill:${background};stroke:currentColor;stroke-opacity:.55}
.drawing .tile{fill:${text};fill-opacity:.08}
.drawing .divider{stroke:currentColor;stroke-opacity:.3}
.drawing .outline{fill:${background};stroke:currentColor}
.drawing .disc circle{fill:currentColor;stroke:${background}}
.drawing .disc .glyph{stroke:${background};stroke-width:2.3}
.drawing .uncertain .face{stroke-dasharray:5 4;fill-opacity:0;stroke-opacity:1}
.drawing .frame{fill:${text};fill-opacity:.03;stroke:${line};stroke-opacity:.5}
.drawing .junction{fill:${line}}
.drawing .badge.error{color:${failed}}
.drawing .badge.warning{color:${warning}}
.drawing .badge.info{color:${accent}}
.drawing .badge .glyph{stroke:currentColor;stroke-width:1.6}
.drawing .line{fill:none;stroke:currentColor;stroke-width:1.3}
.drawing .head{fill:currentColor}
.drawing .dashed .line{stroke-dasharray:5 4}
.drawing .idle{opacity:.5}
.drawing .dim{opacity:.58}
.drawing .lit{color:${accent}}
.drawing .faulty{color:${failed}}
.drawing .lit .line,.drawing .faulty .line{stroke-width:2.2}
.drawing .ring{fill:none;stroke:${accent};stroke-width:2}
.drawing .block{fill:currentColor;fill-opacity:.6}`;
}
