import { remember } from "../../collections/remember.ts";
import { ABSENT, isSingle, isWithin, RAN, SCHEDULED, STARTED, UNFINISHED } from "../engine/cells.ts";
import { sourcesOf, withInputs } from "../engine/plan.ts";
import { type Move, Scheduler } from "../engine/scheduler.ts";
import type { Slot } from "../engine/script.ts";
import type { Bounds } from "./bounds.ts";

/** Work that searches may still do, counted in cells copied. */
export interface Budget {
  left: number;
}

export interface Visitor {
  /** Sees every state on the way. */
  passing?(scheduler: Scheduler): void;
  /** Sees each state in which the targets have ended. Returning true stops the search. */
  ending(scheduler: Scheduler, moves: () => Move[]): boolean;
}

/** What a state costs besides its cells. */
const STATE_COST = 200;

const UTF_16 = new TextDecoder("utf-16le");

interface Visit {
  readonly scheduler: Scheduler;
  readonly moves: readonly Move[];
  readonly previous?: Visit;
}

/** Tries every order of events that can change how the targets end. */
export function searchOrders(
  bounds: Bounds,
  targets: readonly Slot[],
  budget: Budget,
  visitor: Visitor,
): "stopped" | "complete" | "cut" {
  const { script } = bounds;
  const { failsFast, quirks, nodes } = script.plan;
  const cone = new Set(withInputs(targets.map(({ node }) => node)));
  const scope = bounds.isEntangled ? undefined : nodes.map((node) => cone.has(node));
  const peers = scope && timedSlots(bounds, targets);
  const tellsRunningApart = (slot: Slot): boolean =>
    failsFast || (quirks.skipsSpareStarted && !isSingle(bounds.seen(slot).bits));

  const visited = new Set<string>();
  const stack: Visit[] = [{ scheduler: new Scheduler(script, { scope }), moves: [] }];
  /** Gives the state after the move, or `undefined` if it changed nothing. */
  const follow = (previous: Visit, move: Move): Scheduler | undefined => {
    budget.left -= script.slots.length + STATE_COST;
    const scheduler = previous.scheduler.fork();
    if (!scheduler.play(move)) return undefined;
    visitor.passing?.(scheduler);
    const moves = [move, ...(peers ? finishUntimed(scheduler, peers) : [])];
    if (moves.length > 1) visitor.passing?.(scheduler);
    const key = `${scheduler.isDeadlocked}${UTF_16.decode(scheduler.cells)}`;
    if (visited.size < visited.add(key).size) stack.push({ scheduler, moves, previous });
    return scheduler;
  };

  for (let visit = stack.pop(); visit; visit = stack.pop()) {
    const { scheduler } = visit;
    const started = scheduler.started();
    const tried = new Set<readonly Slot[]>();
    for (const slot of started) {
      if (budget.left <= 0) return "cut";
      const group = peers?.get(slot);
      if (group && tried.size === tried.add(group).size) continue;
      if (scheduler.cells[slot.id] === SCHEDULED && tellsRunningApart(slot)) follow(visit, { kind: "start", slot });
      follow(visit, { kind: "finish", slot });
    }
    const next = follow(visit, { kind: "pass" });
    if (next?.wasOrderDecisive) follow(visit, { kind: "pass", isReversed: true });
    if (!next && started.length === 0 && visitor.ending(scheduler, movesTo.bind(undefined, visit))) return "stopped";
  }
  return "complete";
}

function movesTo(visit: Visit): Move[] {
  const parts: (readonly Move[])[] = [];
  for (let at: Visit | undefined = visit; at; at = at.previous) parts.push(at.moves);
  return parts.reverse().flat();
}

/**
 * The instances whose moment of ending can matter to the targets, each with its peers.
 *
 * A task that is sure to run can be made to end as late as one likes, so nothing is gained by delaying those above it.
 * Peers end in the same state and are watched by the same tasks, which can tell only when the first and the last end.
 */
function timedSlots(bounds: Bounds, targets: readonly Slot[]): Map<Slot, readonly Slot[]> {
  const { script } = bounds;
  const observers = new Map<Slot, Set<string>>(targets.map((slot) => [slot, new Set()]));
  const groups = new Map<string, Slot[]>();
  const peers = new Map<Slot, readonly Slot[]>();
  const observe = (slot: Slot, observer: string): unknown => remember(observers, slot, () => new Set()).add(observer);
  for (const node of withInputs(targets.map((slot) => slot.node)).reverse()) {
    for (const slot of script.slotsOf(node).toReversed()) {
      const { bits } = bounds.seen(slot);
      const isDecider = slot.act.dropped !== undefined;
      const isSteady = isSingle(bits) && isSingle(bounds.final(slot).bits);
      const watchedBy = observers.get(slot);
      if (isSteady && !watchedBy && !slot.act.cuts) continue;
      const key = isSteady && !isDecider ? `${bits} ${node.task.role} ${[...watchedBy!].join()}` : `#${slot.id}`;
      const group = remember(groups, key, () => []);
      group.push(slot);
      peers.set(slot, group);
      if (isSteady && isWithin(bits, RAN) && node.task.kind !== "empty") continue;
      if (slot.index >= 0) observe(script.headOf(node), `#${slot.id}`);
      for (const input of node.inputs) {
        const relevant = script.relevant(slot, input);
        const role = sourcesOf(node).includes(input) ? `source ${input.position}` : node.setups.includes(input);
        const observer = relevant === script.slotsOf(input) ? `${node.position} ${role}` : `#${slot.id}`;
        // A placeholder that is sure to expand shows only when it does so, and only to the placeholders beside it.
        const isTelling = (other: Slot): boolean => relevant.length === 1 || bounds.seen(other).bits !== ABSENT;
        for (const other of relevant) if (isTelling(other)) observe(other, observer);
      }
    }
  }
  return peers;
}

/** Ends at once every started task whose moment of ending no target can tell. */
function finishUntimed(scheduler: Scheduler, peers: ReadonlyMap<Slot, readonly Slot[]>): Move[] {
  const { cells } = scheduler;
  const moves: Move[] = [];
  /** For each group, whether one has ended. Its first started member is kept back, to be the last. */
  const hasEnded = new Map<readonly Slot[], boolean>();
  for (const slot of scheduler.started()) {
    if (!(cells[slot.id]! & STARTED)) continue;
    const group = peers.get(slot);
    if (group && !hasEnded.get(group)) {
      remember(hasEnded, group, () => group.some(({ id }) => !(cells[id]! & (UNFINISHED | ABSENT))));
      continue;
    }
    const move: Move = { kind: "finish", slot };
    scheduler.play(move);
    moves.push(move);
  }
  return moves;
}
