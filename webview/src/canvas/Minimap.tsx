import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Frames } from "../drawing/Drawing.tsx";
import type { Paint } from "../drawing/paint.ts";
import type { Scene } from "../drawing/scene.ts";
import { contains } from "../layout/geometry.ts";
import type { Camera } from "./camera.ts";
import { Overview } from "./Overview.tsx";

const FEWEST_CARDS = 7;
/** In a smaller canvas it would hide more than it shows. */
const LEAST_ROOM = { width: 360, height: 440 };
const LARGEST = { width: 150, height: 110 };
/** A very long or very tall scene is stretched to this much, or it would be a line. */
const THINNEST = 36;

interface MinimapProps {
  readonly scene: Scene;
  readonly paint: Paint;
  readonly camera: Camera;
}

/** Shows while part of a large scene is out of view. It is for the pointer: the keyboard has arrows and search. */
export function Minimap({ scene, paint, camera }: MinimapProps): JSX.Element {
  const map = useRef<HTMLDivElement>(null);
  const lens = useRef<HTMLDivElement>(null);
  const scale = Math.min(LARGEST.width / scene.width, LARGEST.height / scene.height);
  const [width, height] = [Math.max(THINNEST, scene.width * scale), Math.max(THINNEST, scene.height * scale)];
  const [scaleX, scaleY] = [width / scene.width, height / scene.height];

  useLayoutEffect(
    () =>
      camera.subscribe(() => {
        const seen = camera.visible();
        const isWhole = contains(seen, { x: 0, y: 0, width: scene.width, height: scene.height });
        const isCramped = camera.room.width < LEAST_ROOM.width || camera.room.height < LEAST_ROOM.height;
        map.current?.toggleAttribute("hidden", isWhole || isCramped || scene.cards.length < FEWEST_CARDS);
        const [left, top] = [Math.max(-3, seen.x * scaleX), Math.max(-3, seen.y * scaleY)];
        Object.assign(lens.current?.style ?? {}, {
          translate: `${left}px ${top}px`,
          width: `${Math.max(4, Math.min(width + 3, (seen.x + seen.width) * scaleX) - left)}px`,
          height: `${Math.max(4, Math.min(height + 3, (seen.y + seen.height) * scaleY) - top)}px`,
        });
      }),
    [camera, scene],
  );

  const steer = (event: PointerEvent): void => {
    const corner = map.current?.firstElementChild?.getBoundingClientRect();
    if (event.buttons !== 1 || !corner) return;
    map.current?.setPointerCapture(event.pointerId);
    const point = { x: (event.clientX - corner.x) / scaleX, y: (event.clientY - corner.y) / scaleY };
    camera.jump(camera.within(scene, point, camera.viewport.k));
  };
  const picture = useMemo(
    () => (
      <svg
        class="drawing"
        width={width}
        height={height}
        viewBox={`0 0 ${scene.width} ${scene.height}`}
        preserveAspectRatio="none"
      >
        <Frames cards={scene.cards} />
        <Overview cards={scene.cards} paint={paint} />
      </svg>
    ),
    [scene, paint],
  );
  return (
    <div class="minimap floating" ref={map} aria-hidden="true" onPointerDown={steer} onPointerMove={steer}>
      {picture}
      <div class="lens" ref={lens} />
    </div>
  );
}
