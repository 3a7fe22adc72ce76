import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, ZoomTransform } from "d3-zoom";
import { centreOf, contains, grown, overlaps, type Point, type Rect, type Size } from "../layout/geometry.ts";

/** A point of the scene is on the screen at `point * k + (x, y)`. */
export interface Viewport extends Point {
  readonly k: number;
  /** Set by the panel, not the user, so the panel may change it when the room changes. */
  readonly isFitted?: boolean;
}

/** The least scale at which the smallest text can still be read with ease. */
export const READABLE_SCALE = 0.75;
const LARGEST_FIT = 1.1;
const SCALES: [number, number] = [0.01, 2.5];
/** Keeps a fitted graph clear of the controls along the bottom, and leaves room for a task's own. */
const MARGIN = { side: 24, top: 32, bottom: 52 };
const CONTROLS_HEIGHT = 36;
const REVEAL_MARGIN = 56;
/** What lies further off the screen than this has no context in view worth keeping. */
const NEAR = 160;
const GLIDE_MS = 160;

/** Pans and zooms outside the component tree, so that a frame of dragging renders nothing anew. */
export class Camera {
  viewport: Viewport = { x: 0, y: 0, k: 1 };
  room: Size = { width: 0, height: 0 };
  /** Where a glide will end, so that steps in quick succession add up. */
  private goal: Viewport | undefined;
  private frame = 0;
  private element: HTMLElement | undefined;
  private readonly listeners = new Set<() => void>();
  private readonly gestures = zoom<HTMLElement, unknown>().scaleExtent(SCALES).clickDistance(4);
  private readonly onRest: (viewport: Viewport) => void;

  constructor(onRest: (viewport: Viewport) => void) {
    this.onRest = onRest;
  }

  attach(element: HTMLElement): void {
    this.element = element;
    this.measureRoom();
    this.gestures
      .on("zoom", ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
        if (!sourceEvent) return;
        this.stop();
        this.publish({ x, y, k });
      })
      .on("end", ({ sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => sourceEvent && this.onRest(this.viewport));
    select(element).call(this.gestures).on("dblclick.zoom", null);
  }

  detach(): void {
    this.stop();
    this.gestures.on("zoom end", null);
  }

  measureRoom(): void {
    this.room = { width: this.element?.clientWidth ?? 0, height: this.element?.clientHeight ?? 0 };
    this.publish(this.viewport);
  }

  /** Calls `listener` now and after each move. Gives the function that ends this. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    listener();
    return () => void this.listeners.delete(listener);
  }

  /** The part of the scene that is in view. */
  visible({ x, y, k }: Viewport = this.viewport): Rect {
    return { x: -x / k, y: -y / k, width: this.room.width / k, height: this.room.height / k };
  }

  onScreen(rect: Rect): Rect {
    const { x, y, k } = this.viewport;
    return { x: x + rect.x * k, y: y + rect.y * k, width: rect.width * k, height: rect.height * k };
  }

  jump(viewport: Viewport): void {
    this.stop();
    this.move(viewport);
    this.onRest(viewport);
  }

  glide(goal: Viewport): void {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return this.jump(goal);
    this.stop();
    this.goal = goal;
    const [from, start] = [this.viewport, performance.now()];
    const step = (): void => {
      const progress = 1 - (1 - (performance.now() - start) / GLIDE_MS) ** 3;
      if (progress >= 1) return this.jump(goal);
      const between = (key: "x" | "y" | "k"): number => from[key] + (goal[key] - from[key]) * progress;
      this.move({ ...goal, x: between("x"), y: between("y"), k: between("k") });
      this.frame = requestAnimationFrame(step);
    };
    this.frame = requestAnimationFrame(step);
  }

  /** The viewport that shows a whole scene. */
  fitting({ width, height }: Size): Viewport {
    const room = { width: this.room.width - 2 * MARGIN.side, height: this.room.height - MARGIN.top - MARGIN.bottom };
    const k = Math.max(SCALES[0], Math.min(LARGEST_FIT, room.width / width, room.height / height));
    const [x, y] = [MARGIN.side + (room.width - width * k) / 2, MARGIN.top + (room.height - height * k) / 2];
    return { x: Math.round(x), y: Math.round(y), k, isFitted: true };
  }

  /** The viewport that has `point` in its middle, as far as that leaves no empty room beside the scene. */
  within(scene: Size, point: Point, k: number): Viewport {
    const offset = (room: number, size: number, at: number, before: number, after: number): number => {
      const spare = room - before - after - size * k;
      return before + (spare > 0 ? spare / 2 : Math.max(spare, Math.min(0, room / 2 - before - at * k)));
    };
    const x = offset(this.room.width, scene.width, point.x, MARGIN.side, MARGIN.side);
    const y = offset(this.room.height, scene.height, point.y, MARGIN.top, MARGIN.bottom);
    return { x: Math.round(x), y: Math.round(y), k };
  }

  centring(point: Point, k: number): Viewport {
    return { x: this.room.width / 2 - point.x * k, y: this.room.height / 2 - point.y * k, k };
  }

  zoomBy(factor: number): void {
    const from = this.goal ?? this.viewport;
    this.glide(this.centring(centreOf(this.visible(from)), Math.min(SCALES[1], Math.max(SCALES[0], from.k * factor))));
  }

  /** Brings `rect` into view at a scale of `leastScale` or more: from afar to the middle, else by the least move. */
  reveal(rect: Rect, leastScale: number): void {
    const from = this.goal ?? this.viewport;
    if (from.k < leastScale) return this.glide(this.centring(centreOf(rect), READABLE_SCALE));
    const visible = this.visible(from);
    const clear = { ...visible, height: visible.height - CONTROLS_HEIGHT / from.k };
    if (contains(grown(clear, -MARGIN.side / 2 / from.k), rect)) return;
    if (!overlaps(grown(visible, NEAR / from.k), rect)) return this.glide(this.centring(centreOf(rect), from.k));
    const wanted = grown(rect, REVEAL_MARGIN / from.k);
    const shift = (start: "x" | "y", size: keyof Size): number => {
      const [before, after] = [
        visible[start] - wanted[start],
        visible[start] + visible[size] - wanted[start] - wanted[size],
      ];
      // What fits only without its margin is centred.
      if (wanted[size] > visible[size] && rect[size] <= visible[size]) return (from.k * (before + after)) / 2;
      return from.k * (before > 0 ? before : Math.max(before, Math.min(0, after)));
    };
    this.glide({ x: from.x + shift("x", "width"), y: from.y + shift("y", "height"), k: from.k });
  }

  private stop(): void {
    cancelAnimationFrame(this.frame);
    this.goal = undefined;
  }

  private move(viewport: Viewport): void {
    const transform = new ZoomTransform(viewport.k, viewport.x, viewport.y);
    if (this.element) this.gestures.transform(select(this.element), transform);
    this.publish(viewport);
  }

  private publish(viewport: Viewport): void {
    this.viewport = viewport;
    for (const listener of this.listeners) listener();
  }
}
