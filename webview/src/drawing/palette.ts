interface Colour {
  readonly light: string;
  readonly dark: string;
  /** The editor's colour, which wins where there is one. States keep Airflow's hues in every theme. */
  readonly editor?: string;
}

const COLOURS = {
  background: { light: "#ffffff", dark: "#1f1f1f", editor: "editor-background" },
  text: { light: "#24292f", dark: "#d6d9dd", editor: "editor-foreground" },
  accent: { light: "#005fb8", dark: "#4daafc", editor: "textLink-foreground" },
  muted: { light: "#59616b", dark: "#a4abb4" },
  line: { light: "#8b949e", dark: "#7d8590" },
  success: { light: "#1a7f37", dark: "#4ac26b" },
  failed: { light: "#cf222e", dark: "#ff7169" },
  upstream_failed: { light: "#b85400", dark: "#ffa53d" },
  skipped: { light: "#c42f8c", dark: "#f78fcb" },
  running: { light: "#0a7b8c", dark: "#45d0e0" },
  warning: { light: "#8a6100", dark: "#e8c547" },
} as const satisfies Record<string, Colour>;

export type Palette = Readonly<Record<keyof typeof COLOURS, string>>;
export type Scheme = "light" | "dark";

/** Follows the editor's theme, or else the browser's. */
export const THEMED_PALETTE = paletteOf(({ light, dark, editor }) => {
  const fallback = `light-dark(${light}, ${dark})`;
  return editor === undefined ? fallback : `var(--vscode-${editor}, ${fallback})`;
});

/** Plain colours, since most programs that open an SVG know no CSS variables. */
export function fixedPalette(scheme: Scheme): Palette {
  return paletteOf((colour) => colour[scheme]);
}

function paletteOf(pick: (colour: Colour) => string): Palette {
  return Object.fromEntries(Object.entries(COLOURS).map(([name, colour]) => [name, pick(colour)])) as Palette;
}
