import type { Direction, Point } from "../layout/geometry.ts";

const HEAD_LENGTH = 7;
const HEAD_HALF_WIDTH = 3.5;

/** Path data for an arrow through `points`. Each bend is an S that leaves and arrives along the flow. */
export function arrowPaths(
  points: readonly Point[],
  direction: Direction,
  hasHead: boolean,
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
    const isStraight = Math.abs(across(point) - across(previous)) < 0.5;
    line += isStraight ? `L${target}` : `C${at(middle, across(previous))} ${at(middle, across(point))} ${target}`;
    previous = point;
  }
  const corners = [-HEAD_HALF_WIDTH, HEAD_HALF_WIDTH].map((offset) => at(base, across(tip) + offset));
  return { line, head: hasHead ? `M${at(along(tip), across(tip))}L${corners.join("L")}z` : "" };
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}
