import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Arrows } from "../drawing/Arrows.tsx";
import { Drawing, Frames } from "../drawing/Drawing.tsx";
import type { Paint } from "../drawing/paint.ts";
import type { Scene } from "../drawing/scene.ts";
import { contains, grown, overlaps, type Rect } from "../layout/geometry.ts";
import type { Camera, Viewport } from "./camera.ts";
import { CardControl } from "./CardControl.tsx";
import { Overview } from "./Overview.tsx";

/** A scene of up to this many cards is drawn whole wherever the camera is. */
const MAX_DRAWN_WHOLE = 150;
/** Below this scale, the cards of a larger one are blocks. */
export const DETAIL_SCALE = 0.4;
/** Below this one no text can be read, and the cards of any scene are blocks. */
const TEXT_SCALE = 0.28;
/** How far the drawing reaches beyond each edge of the screen, in pixels. */
const OVERSCAN = 280;
/** The drawn picture is stretched by up to this factor during a zoom, and drawn again once the zoom rests. */
const MAX_STRETCH = 1.8;
const REST_MS = 120;

interface StageProps {
  readonly scene: Scene;
  readonly paint: Paint;
  readonly camera: Camera;
  /** It is drawn wherever it is, since it may hold the keyboard. */
  readonly active: string | undefined;
}

/**
 * Draws what is in view and a margin around it. Between drawings, the compositor moves the finished picture,
 * so a frame of panning costs the same at 2,000 tasks as at ten.
 */
export function Stage({ scene, paint, camera, active }: StageProps): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  const [shot, setShot] = useState(() => shotOf(camera));

  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = camera.subscribe(() => {
      const { x, y, k } = camera.viewport;
      const stretch = k / shot.k;
      const [left, top] = [x + shot.area.x * k, y + shot.area.y * k];
      const offset = stretch === 1 ? `${Math.round(left)}px, ${Math.round(top)}px` : `${left}px, ${top}px`;
      layer.current?.style.setProperty("transform", `translate(${offset}) scale(${stretch})`);
      clearTimeout(timer);
      const isCovered = contains(shot.area, camera.visible());
      if (!isCovered || stretch > MAX_STRETCH) setShot(shotOf(camera));
      else if (stretch !== 1) timer = setTimeout(() => setShot(shotOf(camera)), REST_MS);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [camera, shot]);

  const isLarge = scene.cards.length > MAX_DRAWN_WHOLE;
  const isDistant = shot.k < (isLarge ? DETAIL_SCALE : TEXT_SCALE);
  const near = useMemo(() => (isLarge ? partOf(scene, shot.area, active) : scene), [scene, shot, active, isLarge]);
  const detailed = isDistant
    ? { ...near, arrows: [], cards: near.cards.filter(({ card }) => card.key === active) }
    : near;
  const { x, y, width, height } = shot.area;
  return (
    <div class="stage" ref={layer}>
      <svg
        class={isDistant ? "drawing distant" : "drawing"}
        width={width * shot.k}
        height={height * shot.k}
        viewBox={`${x} ${y} ${width} ${height}`}
      >
        {isDistant && (
          <g>
            <Frames cards={near.cards} />
            <Arrows arrows={near.arrows} paint={paint} />
            <Overview cards={near.cards} paint={paint} />
          </g>
        )}
        <Drawing scene={detailed} paint={paint} CardView={CardControl} />
      </svg>
    </div>
  );
}

function shotOf(camera: Camera): Pick<Viewport, "k"> & { readonly area: Rect } {
  const { k } = camera.viewport;
  return { k, area: grown(camera.visible(), OVERSCAN / k) };
}

function partOf(scene: Scene, area: Rect, active: string | undefined): Scene {
  return {
    ...scene,
    cards: scene.cards.filter(({ card, rect }) => card.key === active || overlaps(area, rect)),
    arrows: scene.arrows.filter(({ bounds }) => overlaps(area, bounds)),
  };
}
