import type { JSX } from "preact";
import type { Paint } from "../drawing/paint.ts";
import type { PlacedCard } from "../drawing/scene.ts";

interface OverviewProps {
  readonly cards: readonly PlacedCard[];
  readonly paint: Paint;
}

/** Cards from too far away to read: plain blocks, and one path for all of a colour. A finding is a dot that never shrinks. */
export function Overview({ cards, paint }: OverviewProps): JSX.Element {
  const solid = cards.flatMap(({ card, rect }) => (card.kind === "frame" ? [] : { rect, ...paint.card(card) }));
  const looks = Map.groupBy(solid, ({ states, emphasis }) =>
    emphasis === "selected" ? "lit" : `${states[0] ?? ""} ${emphasis ?? ""}`,
  );
  const badges = Map.groupBy(solid, ({ badge }) => badge);
  return (
    <>
      {Array.from(looks, ([look, alike]) => (
        <path
          key={look}
          class={`block ${look}`}
          d={alike.map(({ rect: { x, y, width, height } }) => `M${x} ${y}h${width}v${height}h${-width}z`).join("")}
        />
      ))}
      {Array.from(
        badges,
        ([badge, alike]) =>
          badge && (
            <path
              key={badge}
              class={`badge dot ${badge}`}
              d={alike.map(({ rect: { x, y } }) => `M${x} ${y}h.1`).join("")}
            />
          ),
      )}
    </>
  );
}
