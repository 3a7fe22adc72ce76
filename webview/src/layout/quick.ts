import { GAPS, type Layout, type Link, type Point, type Route, type Size, type Structure } from "./geometry.ts";
import { ranksOf } from "./ranks.ts";

const ORDERING_SWEEPS = 6;
const PLACING_SWEEPS = 7;
/** The room that a link takes where it passes through a layer. */
const LANE_BREADTH = 2;
/** A gap widens by this share of the furthest that a link must move sideways in it, up to a limit. */
const SLOPE = 0.12;
const WIDEST_GAP = 260;
/** Keeps a label clear of its arrowhead. */
const LABEL_MARGIN = 12;

/** A box, or a lane in which links pass through a layer. */
interface Slot {
  readonly rank: number;
  /** Along the flow, and across it. */
  readonly length: number;
  readonly breadth: number;
  readonly before: Slot[];
  readonly after: Slot[];
  /** Its centre across the flow; while the layers are being ordered, its place in its layer. */
  position: number;
}

interface Band {
  readonly start: number;
  readonly end: number;
}

/**
 * A layered layout of a structure without frames, in near-linear time. It crosses more links than ELK does,
 * which matters little in a graph too large to take in at once.
 */
export function quickLayout({ direction, boxes, links }: Structure): Layout {
  const [along, across] = direction === "right" ? (["width", "height"] as const) : (["height", "width"] as const);
  const ranks = ranksOf(boxes.length, links);
  const slots = boxes.map((box, index) => newSlot(ranks[index] ?? 0, box[along], box[across]));
  const chains = chainsOf(links, slots);
  const layers = layersOf(slots);
  orderLayers(layers);
  const breadth = placeLayers(layers, GAPS[direction].across);

  const labelRoom = layers.map(() => 0);
  for (const [index, { label }] of links.entries()) {
    const rank = chains[index]?.at(-1)?.rank ?? 0;
    if (label) labelRoom[rank] = Math.max(labelRoom[rank] ?? 0, label[along] + LABEL_MARGIN);
  }
  const bands = bandsOf(layers, GAPS[direction].along, labelRoom);

  const point = (forward: number, sideways: number): Point =>
    direction === "right" ? { x: forward, y: sideways } : { x: sideways, y: forward };
  const bandOf = (slot: Slot): Band => bands[slot.rank] ?? { start: 0, end: 0 };
  const route = (chain: readonly Slot[], { from, to, label }: Link): Route => {
    const points = chain.flatMap((slot, index) => {
      const { start, end } = bandOf(slot);
      const room = labelRoom[slot.rank] ?? 0;
      const stops =
        index === chain.length - 1 ? [start - room, start] : [index ? start - room : start + slot.length, end];
      return [...new Set(stops)].map((stop) => point(stop, slot.position));
    });
    const last = chain.at(-1);
    const corner = (slot: Slot, size: Size): Point =>
      point(bandOf(slot).start - size[along] - LABEL_MARGIN, slot.position - size[across] / 2);
    const isBackwards = (ranks[from] ?? 0) > (ranks[to] ?? 0);
    return { points: isBackwards ? points.toReversed() : points, label: label && last && corner(last, label) };
  };

  const { x: width, y: height } = point(bands.at(-1)?.end ?? 0, breadth);
  const rects = slots.map((slot) => {
    const size = point(slot.length, slot.breadth);
    return { ...point(bandOf(slot).start, slot.position - slot.breadth / 2), width: size.x, height: size.y };
  });
  return { width, height, rects, routes: links.map((link, index) => route(chains[index] ?? [], link)) };
}

function newSlot(rank: number, length: number, breadth: number): Slot {
  return { rank, length, breadth, before: [], after: [], position: 0 };
}

/** The slots that each link passes, in the order of the layers. Links share the lanes of their busier end. */
function chainsOf(links: readonly Link[], slots: readonly Slot[]): Slot[][] {
  const [sent, received] = [Map.groupBy(links, (link) => link.from), Map.groupBy(links, (link) => link.to)];
  const lanes = new Map<string, Slot>();
  return links.map(({ from, to }) => {
    const [source, target] = [slots[from], slots[to]];
    if (!source || !target) return [];
    const [first, last] = source.rank < target.rank ? [source, target] : [target, source];
    const owner = (sent.get(from)?.length ?? 0) > (received.get(to)?.length ?? 0) ? `from ${from}` : `to ${to}`;
    const chain = [first];
    for (let previous = first; previous.rank < last.rank;) {
      const rank = previous.rank + 1;
      const key = `${owner} ${rank}`;
      const next = rank === last.rank ? last : (lanes.get(key) ?? newSlot(rank, 0, LANE_BREADTH));
      if (next !== last) lanes.set(key, next);
      if (previous.after.at(-1) !== next) {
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

/** Visits the layers forwards and backwards in turn, with the place where each slot's neighbours behind it lie. */
function sweep(
  layers: readonly Slot[][],
  times: number,
  visit: (layer: Slot[], pull: (slot: Slot) => number) => void,
): void {
  for (let time = 0; time < times; time++) {
    const side = time % 2 === 0 ? "before" : "after";
    const pull = (slot: Slot): number =>
      slot[side].length === 0
        ? slot.position
        : slot[side].reduce((sum, other) => sum + other.position, 0) / slot[side].length;
    for (const layer of side === "before" ? layers : layers.toReversed()) visit(layer, pull);
  }
}

function orderLayers(layers: readonly Slot[][]): void {
  const number = (layer: readonly Slot[]): void =>
    layer.forEach((slot, index) => (slot.position = (index + 0.5) / layer.length));
  layers.forEach(number);
  sweep(layers, ORDERING_SWEEPS, (layer, pull) => {
    for (const slot of layer) slot.position = pull(slot);
    number(layer.sort((a, b) => a.position - b.position));
  });
}

/** Moves each slot as near to its neighbours as its layer's order allows, and gives the breadth of the whole. */
function placeLayers(layers: readonly Slot[][], gap: number): number {
  sweep(layers, PLACING_SWEEPS, (layer, pull) => {
    // Slots that would overlap form a block, which settles at the mean of their wishes.
    const blocks: { count: number; sum: number }[] = [];
    let filled = 0;
    const offsets = layer.map((slot) => {
      const offset = filled + slot.breadth / 2;
      filled += slot.breadth + gap;
      let block = { count: 1, sum: pull(slot) - offset };
      for (let last = blocks.at(-1); last && last.sum / last.count > block.sum / block.count; last = blocks.at(-1)) {
        block = { count: last.count + block.count, sum: last.sum + block.sum };
        blocks.pop();
      }
      blocks.push(block);
      return offset;
    });
    const shifts = blocks.flatMap(({ count, sum }) => Array.from({ length: count }, () => sum / count));
    layer.forEach((slot, index) => (slot.position = (offsets[index] ?? 0) + (shifts[index] ?? 0)));
  });

  const all = layers.flat();
  const least = all.reduce((edge, slot) => Math.min(edge, slot.position - slot.breadth / 2), Infinity);
  for (const slot of all) slot.position -= least;
  return all.reduce((edge, slot) => Math.max(edge, slot.position + slot.breadth / 2), 0);
}

/** Where each layer starts and ends along the flow. */
function bandsOf(layers: readonly Slot[][], gap: number, labelRoom: readonly number[]): Band[] {
  let end = 0;
  return layers.map((layer, rank) => {
    let [length, sideways] = [0, 0];
    for (const slot of layer) {
      length = Math.max(length, slot.length);
      for (const other of slot.before) sideways = Math.max(sideways, Math.abs(other.position - slot.position));
    }
    const room = labelRoom[rank] ?? 0;
    const start = rank === 0 ? 0 : end + Math.min(WIDEST_GAP, gap + sideways * SLOPE) + room;
    end = start + length;
    return { start, end };
  });
}
