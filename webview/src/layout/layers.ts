import { finishingOrder } from "./ranks.ts";

const ORDERING_SWEEPS = 6;
const PLACING_SWEEPS = 7;
/** A link that bends by less than this is made straight. */
const SLIGHTEST_BEND = 18;

/** A box, a label, or a lane in which links pass through a layer. */
export interface Slot {
  readonly rank: number;
  /** Along the flow, and across it. */
  readonly length: number;
  readonly breadth: number;
  readonly before: Slot[];
  readonly after: Slot[];
  /** Its centre across the flow; while the layers are being ordered, its place in its layer. */
  position: number;
}

/** Sorts each layer so that few links cross. */
export function orderLayers(layers: readonly Slot[][]): void {
  const number = (layer: readonly Slot[]): void =>
    layer.forEach((slot, index) => (slot.position = (index + 0.5) / layer.length));
  layers.forEach(number);
  sweep(layers, ORDERING_SWEEPS, (layer, pull) => {
    for (const slot of layer) slot.position = pull(slot);
    number(layer.sort((a, b) => a.position - b.position));
  });
}

/** Moves each slot as near to its neighbours as its layer's order allows, and gives the breadth of the whole. */
export function placeLayers(layers: readonly Slot[][], gap: number): number {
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

  straighten(layers, gap);

  const all = layers.flat();
  const least = all.reduce((edge, slot) => Math.min(edge, slot.position - slot.breadth / 2), Infinity);
  for (const slot of all) slot.position -= least;
  return all.reduce((edge, slot) => Math.max(edge, slot.position + slot.breadth / 2), 0);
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

/** Puts chains on one line each, and pushes the lines apart where they then overlap. */
function straighten(layers: readonly Slot[][], gap: number): void {
  const lines = linesOf(layers);
  const lineOf = new Map(lines.flatMap((line, index) => line.map((slot) => [slot, index])));
  const neighbours = lines.map((): { line: number; distance: number }[] => []);
  for (const layer of layers) {
    layer.slice(1).forEach((slot, index) => {
      const previous = layer[index] ?? slot;
      const distance = (previous.breadth + slot.breadth) / 2 + gap;
      neighbours[lineOf.get(previous) ?? 0]?.push({ line: lineOf.get(slot) ?? 0, distance });
    });
  }

  // Pushing either way parts the lines, and so does the mean of the two.
  const order = finishingOrder(neighbours.map((next) => next.map(({ line }) => line)));
  const low = lines.map((line) => line.reduce((sum, slot) => sum + slot.position, 0) / line.length);
  const high = [...low];
  for (const index of order) {
    for (const { line, distance } of neighbours[index] ?? [])
      low[index] = Math.min(low[index] ?? 0, (low[line] ?? 0) - distance);
  }
  for (const index of order.toReversed()) {
    for (const { line, distance } of neighbours[index] ?? [])
      high[line] = Math.max(high[line] ?? 0, (high[index] ?? 0) + distance);
  }
  for (const [slot, index] of lineOf) slot.position = ((low[index] ?? 0) + (high[index] ?? 0)) / 2;
}

/** Runs of linked slots that should share a position. No two of them cross. */
function linesOf(layers: readonly Slot[][]): Slot[][] {
  const lineOf = new Map<Slot, Slot[]>();
  for (const layer of layers) {
    let reached = -Infinity;
    for (const slot of layer) {
      const isChain = (other: Slot): boolean => slot.before.length === 1 && other.after.length === 1;
      const leader = slot.before.find(
        (other) =>
          other.position > reached && (isChain(other) || Math.abs(other.position - slot.position) < SLIGHTEST_BEND),
      );
      const line = (leader && lineOf.get(leader)) ?? [];
      line.push(slot);
      lineOf.set(slot, line);
      reached = leader?.position ?? reached;
    }
  }
  return [...new Set(lineOf.values())];
}
