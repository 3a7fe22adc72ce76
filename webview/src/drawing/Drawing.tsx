import type { ComponentType, JSX } from "preact";
import type { Card } from "../picture/picture.ts";
import { printable } from "../words.ts";
import { ArrowLabels, Arrows } from "./Arrows.tsx";
import { CardShape, CardTags, FrameHeader, type ShapeProps } from "./CardShape.tsx";
import { CARD } from "./metrics.ts";
import type { Paint } from "./paint.ts";
import type { PlacedCard, Scene } from "./scene.ts";

interface DrawingProps {
  readonly scene: Scene;
  readonly paint: Paint;
  /** The panel draws each card as a control. */
  readonly CardView?: ComponentType<ShapeProps>;
}

/** The one drawing behind the panel, the HTML page, the SVG and the PNG. */
export function Drawing({ scene, paint, CardView = PlainCard }: DrawingProps): JSX.Element {
  const { cards, arrows, measure } = scene;
  return (
    <>
      <Frames cards={cards} />
      <Arrows arrows={arrows} paint={paint} />
      <ArrowLabels arrows={arrows} paint={paint} />
      {cards.map(({ card, fitted, rect }) =>
        card.kind === "junction" ? (
          <rect key={card.key} class="junction" {...rect} rx={rect.width / 2} />
        ) : (
          <CardView key={card.key} card={card} fitted={fitted} rect={rect} paint={paint.card(card)} measure={measure} />
        ),
      )}
    </>
  );
}

export function Frames({ cards }: { readonly cards: readonly PlacedCard[] }): JSX.Element {
  const frames = cards.filter(({ card }) => card.kind === "frame");
  return (
    <>
      {frames.map(({ card, rect }) => (
        <rect key={card.key} class="frame" {...rect} rx={CARD.radius + 4} />
      ))}
    </>
  );
}

interface PlainCardProps extends ShapeProps {
  readonly data?: Readonly<Record<`data-${string}`, string | undefined>>;
  /** Lies over the card, and speaks for it. Its focus ring passes behind the tags. */
  readonly control?: JSX.Element;
}

export function PlainCard(props: PlainCardProps): JSX.Element {
  const { card, rect, paint, data, control } = props;
  const classes = ["card", paint.states[0], card.isUncertain && "uncertain", paint.emphasis === "dim" && "dim"];
  return (
    <g class={classes.filter(Boolean).join(" ")} transform={`translate(${rect.x} ${rect.y})`} {...data}>
      <title>{tooltipOf(card)}</title>
      <g aria-hidden={control && true}>
        {card.kind === "frame" ? <FrameHeader {...props} /> : <CardShape {...props} />}
      </g>
      {control}
      {card.kind !== "frame" && (paint.chip !== undefined || paint.badge) && (
        <g class="tags" aria-hidden={control && true}>
          <CardTags {...props} />
        </g>
      )}
    </g>
  );
}

function tooltipOf(card: Card): string {
  return [card.kind === "gap" ? card.title : card.id, card.subtitle].map(printable).join("\n");
}
