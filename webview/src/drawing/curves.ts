import type { Direction, Point } from "../layout/geometry.ts";

const HEAD_LENGTH = 7;
const HEAD_HALF_WIDTH = 3.5;
const TRUNK_DISTANCE = 24;
const CORNER = 12;

export interface ArrowForm {
  readonly direction: Direction;
  readonly hasHead: boolean;
  /** The end that has so many arrows that they share one trunk, where curves would make a grey wall. */
  readonly hub?: "start" | "end";
}

/** Path data for an arrow through `points`. Each bend is an S that leaves and arrives along the flow. */
export function arrowPaths(
  points: readonly Point[],
  { direction, hasHead, hub }: ArrowForm,
): { line: string; head: string } {
  const along = (point: Point): number => (direction === "right" ? point.x : point.y);
  const across = (point: Point): number => (direction === "right" ? point.y : point.x);
  const at = (forward: number, sideways: number): string =>
    direction === "right" ? `${round(forward)} ${round(sideways)}` : `${round(sideways)} ${round(forward)}`;

  const [first, beforeTip, tip] = [points[0], points.at(-2), points.at(-1)];
  if (!first || !beforeTip || !tip) return { line: "", head: "" };
  // An arrow that closes a cycle arrives against the flow.
  const base = along(tip) - (hasHead ? HEAD_LENGTH : 0) * (along(tip) < along(beforeTip) ? -1 : 1);

  let line = `M${at(along(first), across(first))}`;
  let previous = first;
  for (const point of points.slice(1)) {
    const end = point === tip ? base : along(point);
    const middle = (along(previous) + end) / 2;
    const target = at(end, across(point));
    const [from, to] = [across(previous), across(point)];
    if (Math.abs(to - from) < 0.5) line += `L${target}`;
    else if (!hub || end - along(previous) < TRUNK_DISTANCE + CORNER)
      line += `C${at(middle, from)} ${at(middle, to)} ${target}`;
    else {
      const trunk = hub === "start" ? along(previous) + TRUNK_DISTANCE : along(point) - TRUNK_DISTANCE;
      const turn = Math.sign(to - from) * Math.min(CORNER, Math.abs(to - from) / 2);
      line += `L${at(trunk - CORNER, from)}Q${at(trunk, from)} ${at(trunk, from + turn)}`;
      line += `L${at(trunk, to - turn)}Q${at(trunk, to)} ${at(trunk + CORNER, to)}L${target}`;
    }
    previous = point;
  }
  const corners = [-HEAD_HALF_WIDTH, HEAD_HALF_WIDTH].map((offset) => at(base, across(tip) + offset));
  return { line, head: hasHead ? `M${at(along(tip), across(tip))}L${corners.join("L")}z` : "" };
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}
