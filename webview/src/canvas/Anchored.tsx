import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { overlaps, type Rect } from "../layout/geometry.ts";
import type { Camera } from "./camera.ts";

/** Below a card, its chip needs room. */
const DISTANCE = { above: 7, below: 13 };
const EDGE = 6;

interface AnchoredProps {
  readonly rect: Rect;
  readonly camera: Camera;
  readonly children: ComponentChildren;
}

/** Keeps its children just above a card, or below it where there is no room, at their own size whatever the zoom. */
export function Anchored({ rect, camera, children }: AnchoredProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { offsetWidth: width = 0, offsetHeight: height = 0, style } = box.current ?? {};
    return camera.subscribe(() => {
      const { x, y, k } = camera.viewport;
      const left = Math.min(x + (rect.x + rect.width / 2) * k - width / 2, camera.room.width - width - EDGE);
      const above = y + rect.y * k - height - DISTANCE.above;
      const top = above >= EDGE ? above : y + (rect.y + rect.height) * k + DISTANCE.below;
      style?.setProperty("translate", `${Math.round(Math.max(EDGE, left))}px ${Math.round(top)}px`);
      style?.setProperty("visibility", overlaps(camera.visible(), rect) ? "visible" : "hidden");
    });
  });
  return (
    <div class="anchored" ref={box}>
      {children}
    </div>
  );
}
