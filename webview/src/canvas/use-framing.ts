import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../drawing/scene.ts";
import { centreOf, type Rect } from "../layout/geometry.ts";
import { type Camera, READABLE_SCALE, type Viewport } from "./camera.ts";
import { firstCard } from "./navigation.ts";

/** A graph that only fits at a smaller scale than this opens at its start instead. */
const LEAST_OPENING_SCALE = 0.58;

interface Framing {
  readonly camera: Camera;
  readonly element: RefObject<HTMLElement | null>;
  /** Absent while a layout is under way. */
  readonly scene: Scene | undefined;
  /** The saved one. Absent where the scene is to be framed afresh. */
  readonly viewport: Viewport | undefined;
  readonly selected: string | undefined;
  /** The group that was just folded or opened. */
  readonly toggled: RefObject<string | undefined>;
}

/** Decides when the camera moves by itself. An edit alone never moves it. */
export function useFraming({ camera, element, scene, viewport, selected, toggled }: Framing): void {
  const previous = useRef<Scene>(undefined);
  const revealed = useRef(selected);
  const onResize = useRef<() => void>(undefined);
  onResize.current = () => {
    const { width, height } = camera.room;
    camera.measureRoom();
    if (!scene || (width === camera.room.width && height === camera.room.height)) return;
    const rect = rectOf(scene, selected);
    // A webview can load before it has any room.
    if (width * height === 0 && camera.viewport.isFitted) camera.jump(opening(camera, scene, rect));
    else if (refit(camera, scene)) return;
    else if (rect) camera.reveal(rect, 0);
    // A graph is read along its middle, so that stays in the middle.
    else if (scene.direction === "down")
      camera.jump({ ...camera.viewport, x: camera.viewport.x + (camera.room.width - width) / 2 });
    else camera.jump({ ...camera.viewport, y: camera.viewport.y + (camera.room.height - height) / 2 });
  };

  useLayoutEffect(() => {
    if (!element.current) return undefined;
    camera.attach(element.current);
    if (viewport) camera.jump(viewport);
    const observer = new ResizeObserver(() => onResize.current?.());
    observer.observe(element.current);
    return () => {
      observer.disconnect();
      camera.detach();
    };
  }, [camera]);

  useLayoutEffect(() => {
    if (!scene) return;
    const target = rectOf(scene, selected);
    if (!viewport) {
      camera.measureRoom();
      camera.jump(opening(camera, scene, target));
    } else if (toggled.current !== undefined && previous.current !== scene) {
      followToggle(camera, scene, rectOf(previous.current, toggled.current), rectOf(scene, toggled.current));
      toggled.current = undefined;
    } else if (target && revealed.current !== selected) {
      camera.reveal(target, LEAST_OPENING_SCALE);
    }
    previous.current = scene;
    revealed.current = selected;
  }, [scene, viewport, selected]);
}

function opening(camera: Camera, scene: Scene, target: Rect | undefined): Viewport {
  const whole = camera.fitting(scene);
  const start = target ?? firstCard(scene)?.rect;
  if (whole.k >= LEAST_OPENING_SCALE || !start) return whole;
  return { ...camera.within(scene, centreOf(start), READABLE_SCALE), isFitted: true };
}

/** Shows the whole scene again, unless the user has moved the camera or the scene would be too small to read. */
function refit(camera: Camera, scene: Scene): boolean {
  const whole = camera.fitting(scene);
  const { isFitted = false, k } = camera.viewport;
  const isWanted = isFitted && (whole.k >= LEAST_OPENING_SCALE || k < LEAST_OPENING_SCALE);
  if (isWanted) camera.glide(whole);
  return isWanted;
}

/** The group stays where it was on the screen, and the rest makes room. */
function followToggle(camera: Camera, scene: Scene, before: Rect | undefined, after: Rect | undefined): void {
  if (!before || !after) return;
  const { x, y, k } = camera.viewport;
  const [from, to] = [centreOf(before), centreOf(after)];
  camera.jump({ ...camera.viewport, x: x + (from.x - to.x) * k, y: y + (from.y - to.y) * k });
  if (!refit(camera, scene)) camera.reveal(after, 0);
}

function rectOf(scene: Scene | undefined, key: string | undefined): Rect | undefined {
  return scene?.cards.find(({ card }) => card.key === key)?.rect;
}
