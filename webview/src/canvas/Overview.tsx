import type { JSX } from "preact";
import type { Paint } from "../drawing/paint.ts";
import type { PlacedCard } from "../drawing/scene.ts";

/** Cards from too far away to read: plain blocks, and one path for all of a colour. */
export function Overview({
  cards,
  paint,
}: {
  readonly cards: readonly PlacedCard[];
  readonly paint: Paint;
}): JSX.Element {
  const solid = cards.filter(({ card }) => card.kind !== "frame");
  const looks = Map.groupBy(solid, ({ card }) => {
    const { states, emphasis } = paint.card(card);
    return emphasis === "selected" ? "lit" : `${states[0] ?? ""} ${emphasis ?? ""}`;
  });
  return (
    <>
      {Array.from(looks, ([look, alike]) => (
        <path
          key={look}
          class={`block ${look}`}
          d={alike.map(({ rect: { x, y, width, height } }) => `M${x} ${y}h${width}v${height}h${-width}z`).join("")}
        />
      ))}
    </>
  );
}
