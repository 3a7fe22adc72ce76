import type { JSX } from "preact";
import { type IconName, ICONS } from "./icons.ts";

interface GlyphProps {
  readonly name: IconName;
  /** Of its centre. */
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** An icon within a drawing. */
export function Glyph({ name, x, y, size }: GlyphProps): JSX.Element {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 16})`;
  return <path class="glyph" d={ICONS[name]} transform={transform} />;
}

/** An icon within text. It only decorates: its meaning must stand beside it or in a label. */
export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
