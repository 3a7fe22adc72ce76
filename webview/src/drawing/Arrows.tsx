import type { JSX } from "preact";
import { ARROW_TONES, type Paint } from "./paint.ts";
import type { PlacedArrow } from "./scene.ts";

interface ArrowsProps {
  readonly arrows: readonly PlacedArrow[];
  readonly paint: Paint;
}

/** All arrows of one look share a path, so thousands of them are still a handful of elements. */
export function Arrows({ arrows, paint }: ArrowsProps): JSX.Element {
  const looks = Map.groupBy(arrows, ({ arrow }) => `${paint.arrow(arrow)}${arrow.isDashed ? " dashed" : ""}`);
  return (
    <>
      {ARROW_TONES.flatMap((tone) => [tone, `${tone} dashed`]).map((look) => {
        const alike = looks.get(look);
        return (
          alike && (
            <g key={look} class={`arrows ${look}`}>
              <path class="line" d={alike.map(({ line }) => line).join("")} />
              <path class="head" d={alike.map(({ head }) => head).join("")} />
            </g>
          )
        );
      })}
    </>
  );
}

export function ArrowLabels({ arrows, paint }: ArrowsProps): JSX.Element {
  return (
    <>
      {arrows.map(
        ({ arrow, label }) =>
          label && (
            <g key={`${arrow.from}\n${arrow.to}`} transform={`translate(${label.x} ${label.y})`}>
              <rect
                class="outline"
                width={label.width}
                height={label.height}
                rx={label.height / 2}
                stroke-opacity={0.4}
              />
              <text
                class={paint.arrow(arrow) === "dim" ? "label dim" : "label"}
                x={label.width / 2}
                y={12.8}
                text-anchor="middle"
              >
                {label.text}
              </text>
            </g>
          ),
      )}
    </>
  );
}
