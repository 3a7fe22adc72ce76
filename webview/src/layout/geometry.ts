export type Direction = "right" | "down";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

/** All that a layout depends on. Boxes are named by their index; a frame comes before the boxes in it. */
export interface Structure {
  readonly direction: Direction;
  /** The room at the top of a frame for its title. */
  readonly frameHeader: number;
  /** It stands for so many tasks that speed matters more than the last crossing. */
  readonly isLarge?: boolean;
  readonly boxes: readonly Box[];
  readonly links: readonly Link[];
}

export interface Box extends Size {
  readonly parent?: number;
  /** It grows around its members. */
  readonly isFrame?: boolean;
}

export interface Link {
  readonly from: number;
  readonly to: number;
  readonly label?: Size;
}

/** A rect for each box and a route for each link, in their order, all from the same origin. */
export interface Layout extends Size {
  readonly rects: readonly Rect[];
  readonly routes: readonly Route[];
}

export interface Route {
  readonly points: readonly Point[];
  /** Its top left corner. */
  readonly label?: Point;
}

/** The room between neighbouring boxes: `along` the flow, and `across` it. */
export const GAPS = { right: { along: 52, across: 24 }, down: { along: 44, across: 28 } } as const;

/** The measure that runs along the flow, and the one across it. */
export const AXES = { right: ["width", "height"], down: ["height", "width"] } as const;

export function pointAt(direction: Direction, along: number, across: number): Point {
  return direction === "right" ? { x: along, y: across } : { x: across, y: along };
}

export function boundsOf(points: readonly Point[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function grown({ x, y, width, height }: Rect, margin: number): Rect {
  return { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin };
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function sharedArea(a: Rect, b: Rect): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

export function contains(outer: Rect, { x, y, width, height }: Rect): boolean {
  return outer.x <= x && outer.y <= y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}

export function mapLayout(layout: Layout, move: <Shape extends Point>(shape: Shape) => Shape): Layout {
  const routes = layout.routes.map(({ points, label }) => ({ points: points.map(move), label: label && move(label) }));
  return { ...layout, rects: layout.rects.map(move), routes };
}
