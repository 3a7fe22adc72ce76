import { FONTS, type Measure } from "../drawing/metrics.ts";

/** Typing a name makes a new text with each key, so the widths cannot be kept for ever. */
const REMEMBERED_WIDTHS = 20_000;

/** Measures in the page's own font. */
export function pageMeasure(): Measure {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  const family = getComputedStyle(document.body).fontFamily;
  const widths = new Map<string, number>();
  return (text, font) => {
    const key = `${font} ${text}`;
    let width = widths.get(key);
    if (width === undefined && context) {
      if (widths.size > REMEMBERED_WIDTHS) widths.clear();
      context.font = `${FONTS[font].weight} ${FONTS[font].size}px ${family}`;
      widths.set(key, (width = context.measureText(text).width));
    }
    return width ?? 0;
  };
}
