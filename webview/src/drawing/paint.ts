import type { Arrow, Card } from "../picture/picture.ts";

/** In the order in which they call for attention. */
export const SHOWN_STATES = ["failed", "upstream_failed", "running", "waiting", "skipped", "success", "none"] as const;
export type ShownState = (typeof SHOWN_STATES)[number];

/** All that changes with a scenario or a selection. None of it moves anything, so it needs no new layout. */
export interface Paint {
  card(card: Card): CardPaint;
  arrow(arrow: Arrow): ArrowTone;
}

export interface CardPaint {
  /** Several where timing decides, or where the card stands for several tasks. The first gives the colour. */
  readonly states: readonly ShownState[];
  /** A few words on its lower edge. */
  readonly chip?: string;
  readonly badge?: Badge;
  readonly emphasis?: "selected" | "dim";
}

/** Later ones are drawn on top. An `idle` arrow is one that the run does not take. */
export const ARROW_TONES = ["dim", "idle", "plain", "faulty", "lit"] as const;
export type ArrowTone = (typeof ARROW_TONES)[number];

export const NO_PAINT: Paint = {
  card: () => ({ states: [] }),
  arrow: (arrow) => (arrow.isFaulty ? "faulty" : "plain"),
};

const BADGES = ["error", "warning", "info"] as const;
export type Badge = (typeof BADGES)[number];

/** That of the worst finding. A hint has none. */
export function badgeOf(findings: readonly { readonly severity: string }[]): Badge | undefined {
  return BADGES.find((badge) => findings.some(({ severity }) => severity === badge));
}
