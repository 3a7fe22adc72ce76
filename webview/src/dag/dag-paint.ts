import { remember } from "../../../server/src/collections/remember.ts";
import type { Explanation } from "../../../server/src/simulator/explain.ts";
import { type ArrowTone, badgeOf, type CardPaint, type Paint } from "../drawing/paint.ts";
import type { PanelFinding } from "../messages.ts";
import { type Arrow, type Card, taskKey } from "../picture/picture.ts";
import { type Look, lookOfMany } from "./looks.ts";

export interface DagPainting {
  readonly lookOf: (taskId: string) => Look;
  readonly findings: readonly PanelFinding[];
  /** The key of a card. */
  readonly selected?: string;
  /** The edges that led to the selected task's state. */
  readonly path?: Explanation["edges"];
  /** These tasks stand out, and all others recede unless they failed. */
  readonly spotlight?: ReadonlySet<string>;
}

export function dagPaint({ lookOf, findings, selected, path = [], spotlight }: DagPainting): Paint {
  const looks = new Map<string, Look>();
  const look = (taskId: string): Look => remember(looks, taskId, () => lookOf(taskId));
  const findingsOf = Map.groupBy(findings, (finding) => finding.taskId);
  const lit = Map.groupBy(path, (edge) => edge.from);
  const hasRun = (taskId: string): boolean => look(taskId).states.some((state) => RAN.has(state));

  const card = ({ kind, key, id, taskIds }: Card): CardPaint => {
    if (kind === "frame") return { states: [] };
    const isSelected = key === selected || (kind === "group" && taskIds.some((taskId) => taskKey(taskId) === selected));
    const recedes =
      spotlight !== undefined &&
      !taskIds.some((taskId) => spotlight.has(taskId) || look(taskId).states[0] === "failed");
    return {
      ...(kind === "task" ? look(id) : lookOfMany(taskIds.flatMap((taskId) => look(taskId).states[0] ?? []))),
      badge: badgeOf(taskIds.flatMap((taskId) => findingsOf.get(taskId) ?? [])),
      emphasis: isSelected ? "selected" : recedes ? "dim" : undefined,
    };
  };

  const arrow = ({ edges }: Arrow): ArrowTone => {
    if (edges.some(({ from, to }) => lit.get(from)?.some((edge) => edge.to === to))) return "lit";
    if (spotlight && !edges.some(({ from, to }) => spotlight.has(from) && spotlight.has(to))) return "dim";
    return edges.length === 0 || edges.some(({ from, to }) => hasRun(from) && hasRun(to)) ? "plain" : "idle";
  };
  return { card, arrow };
}

const RAN: ReadonlySet<string> = new Set(["success", "failed", "running"]);
