import { remember } from "../../../server/src/collections/remember.ts";
import {
  AXES,
  GAPS,
  pointAt,
  type Layout,
  type Link,
  type Point,
  type Route,
  type Size,
  type Structure,
} from "./geometry.ts";
import { orderLayers, placeLayers, type Slot } from "./layers.ts";
import { ranksOf } from "./ranks.ts";

/** The room that a link takes where it passes through a layer. */
const LANE_BREADTH = 2;
/** A gap widens by this share of the furthest that a link must move sideways in it, up to a limit. */
const SLOPE = 0.12;
const WIDEST_GAP = 140;
/** The gaps on either side of a layer of labels are this much of the usual. */
const LABEL_GAP = 0.6;

interface Band {
  readonly start: number;
  readonly end: number;
}

export interface QuickLayout extends Layout {
  readonly hasCrossings: boolean;
}

/** A layered layout of a structure without frames, in near-linear time. Where links must cross, ELK crosses fewer. */
export function quickLayout({ direction, boxes, links }: Structure): QuickLayout {
  const [along, across] = AXES[direction];
  const ranks = withRoomForLabels(ranksOf(boxes.length, links), links);
  const slots = boxes.map((box, index) => newSlot(ranks[index] ?? 0, box[along], box[across]));
  const chains = chainsOf(links, slots, (rank, label) => newSlot(rank, label[along], label[across]));
  const layers = layersOf(slots);
  orderLayers(layers);
  const breadth = placeLayers(layers, GAPS[direction].across);
  const bands = bandsOf(layers, GAPS[direction].along, new Set(ranks));

  const point = (forward: number, sideways: number): Point => pointAt(direction, forward, sideways);
  const bandOf = (slot: Slot): Band => bands[slot.rank] ?? { start: 0, end: 0 };
  const route = (chain: readonly Slot[], { from, to, label }: Link): Route => {
    const points = chain.flatMap((slot, index) => {
      const { start, end } = bandOf(slot);
      const stops = index === chain.length - 1 ? [start] : [index === 0 ? start + slot.length : start, end];
      return Array.from(new Set(stops), (stop) => point(stop, slot.position));
    });
    const corner = (slot: Slot): Point =>
      point((bandOf(slot).start + bandOf(slot).end - slot.length) / 2, slot.position - slot.breadth / 2);
    const isBackwards = (ranks[from] ?? 0) > (ranks[to] ?? 0);
    return { points: isBackwards ? points.toReversed() : points, label: label && chain[1] && corner(chain[1]) };
  };

  const { x: width, y: height } = point(bands.at(-1)?.end ?? 0, breadth);
  const rects = slots.map((slot) => {
    const size = point(slot.length, slot.breadth);
    return { ...point(bandOf(slot).start, slot.position - slot.breadth / 2), width: size.x, height: size.y };
  });
  const routes = links.map((link, index) => route(chains[index] ?? [], link));
  return { width, height, rects, routes, hasCrossings: layers.some(hasCrossingAfter) };
}

/** Adds a layer after each one that a labelled link starts from. */
function withRoomForLabels(ranks: readonly number[], links: readonly Link[]): number[] {
  const labelled = [
    ...new Set(links.flatMap(({ from, to, label }) => (label ? Math.min(ranks[from] ?? 0, ranks[to] ?? 0) : []))),
  ];
  return ranks.map((rank) => rank + labelled.filter((earlier) => earlier < rank).length);
}

function hasCrossingAfter(layer: readonly Slot[]): boolean {
  let reached = -Infinity;
  return layer.some(({ after }) => {
    const crosses = after.some(({ position }) => position < reached);
    reached = after.reduce((most, { position }) => Math.max(most, position), reached);
    return crosses;
  });
}

function newSlot(rank: number, length: number, breadth: number): Slot {
  return { rank, length, breadth, before: [], after: [], position: 0 };
}

/** The slots that each link passes, in the order of the layers. Links share the lanes of their busier end. */
function chainsOf(
  links: readonly Link[],
  slots: readonly Slot[],
  labelSlot: (rank: number, label: Size) => Slot,
): Slot[][] {
  const [sent, received] = [Map.groupBy(links, (link) => link.from), Map.groupBy(links, (link) => link.to)];
  const lanes = new Map<string, Slot>();
  return links.map(({ from, to, label }) => {
    const [source, target] = [slots[from], slots[to]];
    if (!source || !target) return [];
    const [first, last] = source.rank < target.rank ? [source, target] : [target, source];
    const owner = (sent.get(from)?.length ?? 0) > (received.get(to)?.length ?? 0) ? `from ${from}` : `to ${to}`;
    const chain = [first];
    for (let previous = first; previous.rank < last.rank;) {
      const rank = previous.rank + 1;
      const key = `${owner} ${rank}`;
      const lane = (): Slot => remember(lanes, key, () => newSlot(rank, 0, LANE_BREADTH));
      const next = rank === last.rank ? last : label && previous === first ? labelSlot(rank, label) : lane();
      if (!next.before.includes(previous)) {
        previous.after.push(next);
        next.before.push(previous);
      }
      chain.push((previous = next));
    }
    return chain;
  });
}

/** Filled depth first, so that a tree starts with no crossing. */
function layersOf(slots: readonly Slot[]): Slot[][] {
  const layers: Slot[][] = [];
  const seen = new Set<Slot>();
  const stack = slots.filter((slot) => slot.before.length === 0).reverse();
  for (let slot = stack.pop(); slot; slot = stack.pop()) {
    if (seen.has(slot)) continue;
    seen.add(slot);
    (layers[slot.rank] ??= []).push(slot);
    for (const next of slot.after.toReversed()) stack.push(next);
  }
  return Array.from(layers, (layer) => layer ?? []);
}

/** Where each layer starts and ends along the flow. */
function bandsOf(layers: readonly Slot[][], gap: number, boxRanks: ReadonlySet<number>): Band[] {
  let end = 0;
  return layers.map((layer, rank) => {
    let [length, sideways] = [0, 0];
    for (const slot of layer) {
      length = Math.max(length, slot.length);
      for (const other of slot.before) sideways = Math.max(sideways, Math.abs(other.position - slot.position));
    }
    const least = boxRanks.has(rank) && boxRanks.has(rank - 1) ? gap : gap * LABEL_GAP;
    const start = rank === 0 ? 0 : end + Math.min(WIDEST_GAP, least + sideways * SLOPE);
    end = start + length;
    return { start, end };
  });
}
