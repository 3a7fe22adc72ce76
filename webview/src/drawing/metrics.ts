import type { Card } from "../picture/picture.ts";
import { printable } from "../words.ts";

export const FONTS = {
  title: { size: 13, weight: 600 },
  subtitle: { size: 11, weight: 400 },
  rule: { size: 11, weight: 500 },
  label: { size: 11, weight: 400 },
  chip: { size: 10, weight: 600 },
} as const;

export type FontName = keyof typeof FONTS;
export type Measure = (text: string, font: FontName) => number;

export const CARD = {
  height: 48,
  ruleHeight: 20,
  /** What a second line of the title adds. */
  lineHeight: 16,
  radius: 8,
  padding: 12,
  /** The room for each mark on the left, and for the state on the right. */
  markWidth: 30,
  stateWidth: 26,
  leastWidth: 132,
  frameHeader: 32,
  junctionSize: 8,
} as const;

const WIDEST_TEXT = 380;
const WIDEST_GAP_TEXT = 460;
const WIDEST_FRAME_TITLE = 640;
/** A longer title takes two lines. */
const WIDEST_SINGLE_LINE = 290;
const WIDEST_LABEL = 200;

/** A card's size, and its texts cut to fit. For a frame, the least size. */
export interface Fitted {
  readonly width: number;
  readonly height: number;
  readonly titleLines: readonly string[];
  readonly subtitle: string;
}

export function fitCard(card: Card, measure: Measure): Fitted {
  if (card.kind === "junction")
    return { width: CARD.junctionSize, height: CARD.junctionSize, titleLines: [], subtitle: "" };
  const titleLines = titleLinesOf(card, measure);
  const subtitle = shortened(card.subtitle, "subtitle", card.kind === "gap" ? WIDEST_GAP_TEXT : WIDEST_TEXT, measure);
  const text = Math.max(...titleLines.map((line) => measure(line, "title")), measure(subtitle, "subtitle"));
  const row = card.marks.length * CARD.markWidth + text + CARD.stateWidth;
  const rule = card.rule === undefined ? 0 : measure(card.rule, "rule");
  // Rounded up, so that most keystrokes in a name move nothing.
  const width = Math.ceil(Math.max(CARD.leastWidth, Math.max(row, rule) + 2 * CARD.padding) / 12) * 12;
  const extras = (titleLines.length - 1) * CARD.lineHeight + (card.rule === undefined ? 0 : CARD.ruleHeight);
  return { width, height: CARD.height + extras, titleLines, subtitle };
}

/** Generated ids are long and can differ anywhere, so they break at the separator nearest their middle before they are cut. */
function titleLinesOf({ kind, title }: Card, measure: Measure): string[] {
  if (kind === "frame") return [shortened(title, "title", WIDEST_FRAME_TITLE, measure)];
  const offCentre = (index: number): number => Math.abs(index - title.length / 2);
  const [at] =
    measure(title, "title") <= WIDEST_SINGLE_LINE
      ? []
      : Array.from(title.matchAll(/(?<=[_./ -])[\p{L}\p{N}]/gu), ({ index }) => index).sort(
          (a, b) => offCentre(a) - offCentre(b),
        );
  const lines = at === undefined ? [title] : [title.slice(0, at), title.slice(at)];
  return lines.map((line) => shortened(line, "title", WIDEST_TEXT, measure));
}

export function fitLabel(label: string, measure: Measure): { text: string; width: number; height: number } {
  const text = shortened(label, "label", WIDEST_LABEL, measure);
  return { text, width: Math.ceil(measure(text, "label")) + 12, height: 18 };
}

/** Cuts a title from the middle, as generated ids tend to differ at their ends, and other text from its end. */
export function shortened(text: string, font: FontName, widest: number, measure: Measure): string {
  const whole = printable(text);
  const width = measure(whole, font);
  if (width <= widest) return whole;
  const letters = Array.from(new Intl.Segmenter().segment(whole), ({ segment }) => segment);
  for (let half = Math.floor((letters.length * widest) / width / 2); half > 0; half--) {
    const tail = font === "title" ? letters.slice(-half) : [];
    const cut = `${letters.slice(0, 2 * half - tail.length).join("")}…${tail.join("")}`;
    if (measure(cut, font) <= widest) return cut;
  }
  return "…";
}

/** The font of an export, whose letters `estimateWidth` knows. */
export const EXPORT_FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif";

/** In ems, by the first pattern that matches. */
const LETTER_WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/\p{Mark}/u, 0],
  [/[ijlI.,:;'| ]/, 0.28],
  [/[frt()[\]{}/-]/, 0.35],
  [/[mwMW@%…]/, 0.9],
  [/[A-Z]/, 0.7],
  [/[ -~]/, 0.56],
  [/[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]/u, 0.68],
];

/** For where there is no browser to ask, or the reader's fonts are not known. It errs on the wide side. */
export function estimateWidth(text: string, font: FontName): number {
  let ems = 0;
  for (const letter of text) ems += LETTER_WIDTHS.find(([pattern]) => pattern.test(letter))?.[1] ?? 1.1;
  return ems * FONTS[font].size * (FONTS[font].weight > 500 ? 1.09 : 1.02);
}
