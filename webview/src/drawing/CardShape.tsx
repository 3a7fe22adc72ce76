import type { JSX } from "preact";
import type { Rect } from "../layout/geometry.ts";
import type { Card } from "../picture/picture.ts";
import { Glyph } from "./Icon.tsx";
import { CARD, type Fitted, type Measure, shortened } from "./metrics.ts";
import type { CardPaint, ShownState } from "./paint.ts";

export interface ShapeProps {
  readonly card: Card;
  readonly fitted: Fitted;
  readonly rect: Rect;
  readonly paint: CardPaint;
  readonly measure: Measure;
}

/** A task, a folded group, a DAG, an asset or a gap, with its top left corner at the origin. */
export function CardShape({ card, fitted, rect: { width, height }, paint }: ShapeProps): JSX.Element {
  const radius = card.kind === "asset" ? height / 2 : CARD.radius;
  const isStack = card.kind === "group" || card.marks.some((mark) => mark.icon === "mapped");
  const top = card.rule === undefined ? 0 : CARD.ruleHeight;
  const middle = (top + height) / 2;
  const left = CARD.padding + card.marks.length * CARD.markWidth;
  return (
    <>
      {isStack && <rect class="sheet" x={4} y={4} width={width} height={height} rx={radius} />}
      <rect class="paper" width={width} height={height} rx={radius} />
      <rect class="face" width={width} height={height} rx={radius} />
      {card.rule !== undefined && (
        <>
          <path class="divider" d={`M0 ${top + 1}h${width}`} />
          <text class="rule" x={CARD.padding} y={14.5}>
            {card.rule}
          </text>
        </>
      )}
      {card.marks.map(({ icon }, index) => (
        <g key={icon} transform={`translate(${CARD.padding - 2 + index * CARD.markWidth} ${middle - 12})`}>
          <rect class="tile" width={24} height={24} rx={card.kind === "asset" ? 12 : 6} />
          <Glyph name={icon} x={12} y={12} size={15} />
        </g>
      ))}
      {fitted.titleLines.map((line, index) => (
        <text key={index} class="title" x={left} y={top + 21 + index * CARD.lineHeight}>
          {line}
        </text>
      ))}
      <text class="subtitle" x={left} y={height - 12}>
        {fitted.subtitle}
      </text>
      <StateDiscs states={paint.states} x={width - CARD.padding - 7} y={middle} />
      {paint.emphasis === "selected" && (
        <rect class="ring" x={-4} y={-4} width={width + 8} height={height + 8} rx={radius + 4} />
      )}
    </>
  );
}

/** What sits on a card's border. */
export function CardTags({ rect: { width, height }, paint, measure }: ShapeProps): JSX.Element {
  return (
    <>
      {paint.chip !== undefined && <Chip text={paint.chip} room={width} y={height} measure={measure} />}
      {paint.badge && (
        <g class={`badge ${paint.badge}`}>
          <circle class="outline" cx={1} cy={1} r={10} />
          <Glyph name={paint.badge} x={1} y={paint.badge === "warning" ? 0 : 1} size={13} />
        </g>
      )}
    </>
  );
}

/** The top of an open group, which folds it. Arrows pass behind its title. */
export function FrameHeader({ fitted: { titleLines }, measure }: ShapeProps): JSX.Element {
  const title = titleLines.join("");
  return (
    <>
      <rect class="paper" x={7} y={7} width={measure(title, "title") + 32} height={20} rx={6} />
      <Glyph name="chevron-down" x={18} y={17} size={13} />
      <text class="title" x={31} y={21.5}>
        {title}
      </text>
    </>
  );
}

function StateDiscs({ states, x, y }: { states: readonly ShownState[]; x: number; y: number }): JSX.Element {
  const size = states.length > 2 ? 12 : states.length > 1 ? 15 : 18;
  const step = Math.min(size, 26 / Math.max(1, states.length - 1));
  return (
    <>
      {states.map((state, index) => {
        const centre = y + (index - (states.length - 1) / 2) * step;
        return (
          <g key={state} class={`disc ${state}`}>
            <circle cx={x} cy={centre} r={size / 2} />
            <Glyph name={state} x={x} y={centre} size={size * 0.62} />
          </g>
        );
      })}
    </>
  );
}

function Chip({ text, room, y, measure }: { text: string; room: number; y: number; measure: Measure }): JSX.Element {
  const shown = shortened(text, "chip", room + 24, measure);
  const width = Math.ceil(measure(shown, "chip")) + 12;
  const x = Math.max(room - width - 8, (room - width) / 2);
  return (
    <>
      <rect class="outline" x={x} y={y - 6} width={width} height={15} rx={7.5} />
      <text class="chip" x={x + width / 2} y={y + 4.8} text-anchor="middle">
        {shown}
      </text>
    </>
  );
}
