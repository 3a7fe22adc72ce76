import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../drawing/scene.ts";
import { centreOf, type Direction, grown, overlaps, type Rect, sharedArea, type Size } from "../layout/geometry.ts";
import type { Camera } from "./camera.ts";
import { handleOf } from "./navigation.ts";

/** Clear of the card's ring, badge and chip. */
const DISTANCE = 12;
const EDGE = 6;
/** Cards further away than this, in the scene, cannot get in the way. */
const REACH = 900;

interface AnchoredProps {
  readonly rect: Rect;
  readonly scene: Scene;
  readonly camera: Camera;
  readonly children: ComponentChildren;
}

/** Keeps its children beside a card, on the side where they hide least, at their own size whatever the zoom. */
export function Anchored({ rect, scene, camera, children }: AnchoredProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { offsetWidth: width = 0, offsetHeight: height = 0, style } = box.current ?? {};
    const surroundings = grown(rect, REACH);
    const near = [...scene.cards.map(handleOf), ...scene.arrows.flatMap(({ label }) => label ?? [])].filter((other) =>
      overlaps(surroundings, other),
    );
    return camera.subscribe(() => {
      const [own, obstacles] = [camera.onScreen(rect), near.map((other) => camera.onScreen(other))];
      const cost = (place: Rect): number =>
        obstacles.reduce((sum, other) => sum + sharedArea(place, other), 10 * sharedArea(place, grown(own, EDGE)));
      const { x, y } = placesAround(own, { width, height }, camera.room, scene.direction).reduce((a, b) =>
        cost(b) < cost(a) - 1 ? b : a,
      );
      style?.setProperty("translate", `${Math.round(x)}px ${Math.round(y)}px`);
      style?.setProperty("visibility", overlaps(camera.visible(), rect) ? "visible" : "hidden");
    });
  });
  return (
    <div class="anchored" ref={box}>
      {children}
    </div>
  );
}

/** Each pushed back into the room. Those across the flow come first, as no arrows run there. */
function placesAround(card: Rect, size: Size, room: Size, direction: Direction): Rect[] {
  const centre = centreOf(card);
  const [x, y] = [centre.x - size.width / 2, centre.y - size.height / 2];
  const stacked = [card.y - size.height - DISTANCE, card.y + card.height + DISTANCE].map((top) => ({ x, y: top }));
  const beside = [card.x + card.width + DISTANCE, card.x - size.width - DISTANCE].map((left) => ({ x: left, y }));
  const corners = direction === "right" ? [...stacked, ...beside] : [...beside, ...stacked];
  return corners.map((corner) => ({
    ...size,
    x: Math.max(EDGE, Math.min(corner.x, room.width - size.width - EDGE)),
    y: Math.max(EDGE, Math.min(corner.y, room.height - size.height - EDGE)),
  }));
}
