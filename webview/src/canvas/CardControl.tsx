import { Component, type JSX } from "preact";
import type { ShapeProps } from "../drawing/CardShape.tsx";
import { PlainCard } from "../drawing/Drawing.tsx";
import { CARD } from "../drawing/metrics.ts";
import { handleOf } from "./navigation.ts";

/** A card as a button. The canvas hears its clicks and keys, and finds it again by `data-card`. */
export class CardControl extends Component<ShapeProps> {
  /** A scenario changes few of the cards, and a pan none. */
  override shouldComponentUpdate({ card, rect, paint }: ShapeProps): boolean {
    const old = this.props;
    return card !== old.card || rect !== old.rect || JSON.stringify(paint) !== JSON.stringify(old.paint);
  }

  override render(): JSX.Element {
    const { card, paint } = this.props;
    const isGroup = card.kind === "group" || card.kind === "frame";
    const { width, height } = handleOf(this.props);
    const control = (
      <rect
        class="control"
        width={width}
        height={height}
        rx={card.kind === "asset" ? height / 2 : CARD.radius}
        role="button"
        tabindex={-1}
        aria-label={spoken(this.props)}
        aria-expanded={isGroup ? card.kind === "frame" : undefined}
        aria-current={paint.emphasis === "selected" || undefined}
        data-card={card.key}
      />
    );
    const data = {
      "data-task": card.kind === "task" ? card.id : undefined,
      "data-state": paint.states.join(" ") || undefined,
    };
    return <PlainCard {...this.props} data={data} control={control} />;
  }
}

function spoken({ card, paint }: ShapeProps): string {
  const states = paint.states.join(", ");
  const parts = [
    card.kind === "gap" ? card.title : card.id,
    card.subtitle,
    ...card.marks.map((mark) => mark.name),
    card.rule && `trigger rule ${card.rule}`,
    card.isUncertain && "not fully known",
    states,
    paint.chip !== states && paint.chip,
    paint.badge && `has a finding: ${paint.badge}`,
  ];
  return parts.filter(Boolean).join(", ");
}
