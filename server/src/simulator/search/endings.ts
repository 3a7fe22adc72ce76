import {
  ABSENT,
  BAD,
  bitsOf,
  type Cell,
  type Cells,
  FAILED,
  isSingle,
  isWithin,
  OVERRULED,
  QUIT,
  SKIPPED,
  STARTED,
  SUCCESS,
  swap,
  WAITING,
} from "../engine/cells.ts";
import { type Node, withInputs } from "../engine/plan.ts";
import { type Move, type Pace, playOut, Scheduler } from "../engine/scheduler.ts";
import { isPlaceholder, type Script, type Slot } from "../engine/script.ts";
import type { RunState } from "../simulation.ts";
import { Bounds } from "./bounds.ts";
import { type Budget, searchOrders } from "./orders.ts";

export interface Endings {
  /** By slot: each state that it can end in, with moves that lead there. Empty where timing changes nothing. */
  readonly witnesses: ReadonlyMap<Slot, ReadonlyMap<Cell, readonly Move[]>>;
  readonly runStates: ReadonlySet<RunState>;
  readonly isExhaustive: boolean;
}

/**
 * Every state that timing allows. The bounds say what might happen and a few telling orders show most of it to be real.
 * Only what lies between the two is searched for.
 */
export function findEndings(script: Script, budget: Budget): Endings {
  const bounds = Bounds.of(script);
  if (!bounds.isEntangled && script.slots.every((slot) => isSingle(bounds.final(slot).bits))) {
    return { witnesses: new Map(), runStates: new Set(), isExhaustive: true };
  }
  return new Survey(bounds, budget).run();
}

/** Orders that settle most races: those where the failures, or the skips, come as early or as late as they can. */
export function tellingPaces(script: Script): Pace[] {
  const fails = ({ act }: Slot): boolean => act.outcome === FAILED;
  const skips = ({ act }: Slot): boolean => act.outcome === QUIT || act.dropped !== undefined;
  const paces = [fails, skips].flatMap((isOfKind): Pace[] => {
    const needed = new Set(withInputs(script.slots.filter(isOfKind).map(({ node }) => node)));
    if (needed.size === 0) return [];
    return [{ delayOf: (slot) => Number(isOfKind(slot)) }, { delayOf: ({ node }) => Number(!needed.has(node)) }];
  });
  return [{ delayOf: () => 0 }, ...paces];
}

export function finalCell(scheduler: Scheduler, { id }: Slot): Cell {
  return swap(scheduler.cells[id]!, OVERRULED, SKIPPED);
}

class Survey {
  readonly #bounds: Bounds;
  readonly #script: Script;
  readonly #budget: Budget;
  readonly #found: Cells[];
  readonly #witnesses: Map<Slot, Map<Cell, readonly Move[]>>;
  readonly #runStates = new Set<RunState>();
  #isExhaustive = true;

  constructor(bounds: Bounds, budget: Budget) {
    this.#bounds = bounds;
    this.#script = bounds.script;
    this.#budget = budget;
    this.#found = this.#script.slots.map(() => 0);
    this.#witnesses = new Map(this.#script.slots.map((slot) => [slot, new Map()]));
  }

  run(): Endings {
    for (const pace of tellingPaces(this.#script)) this.#play([], pace);
    if (this.#script.plan.failsFast) this.#interruptEach();
    if (this.#bounds.isEntangled) this.#searchWhole();
    else {
      this.#searchEach();
      this.#searchGreen();
    }
    return { witnesses: this.#witnesses, runStates: this.#runStates, isExhaustive: this.#isExhaustive };
  }

  /** Under `fail_fast`, lets the failure land while tasks run, or wait to. Each round reaches one layer further. */
  #interruptEach(): void {
    for (const cell of [FAILED, SKIPPED, SUCCESS]) {
      const isWanted = (slot: Slot): boolean => (this.#missing(slot) & cell) !== 0 && cell !== SUCCESS;
      const delayOf = (slot: Slot): number => (isWanted(slot) ? 2 : Number(slot.act.outcome === FAILED));
      while (this.#budget.left > 0 && this.#play([], { delayOf, startsSlowTasks: cell === FAILED }));
    }
  }

  #searchWhole(): void {
    const { slots } = this.#script;
    const isRedMissing = (): boolean => this.#bounds.canDeadlock && !this.#runStates.has("failed");
    const isSettled = (): boolean =>
      !this.#isGreenMissing() && !isRedMissing() && slots.every((slot) => !this.#missing(slot));
    if (isSettled()) return;
    const result = searchOrders(this.#bounds, slots, this.#budget, {
      ending: (scheduler, moves) => this.#record(scheduler, moves) && isSettled(),
    });
    if (result === "cut") this.#isExhaustive = false;
  }

  /** Upstream first, so that a race that proves not to be one leaves nothing to search for below it. */
  #searchEach(): void {
    const outdated = new Set<Node>();
    for (const node of this.#script.plan.ordered) {
      if (outdated.has(node)) this.#bounds.update(node);
      let isNarrowed = outdated.has(node);
      for (const slot of this.#script.slotsOf(node)) if (this.#missing(slot) && this.#search(slot)) isNarrowed = true;
      if (isNarrowed) for (const watcher of node.watchers) outdated.add(watcher);
    }
  }

  /** Whether the bound proved too wide. */
  #search(slot: Slot): boolean {
    // How many instances there are is one question, so they are settled together.
    const varies = (this.#bounds.final(slot).bits & ABSENT) !== 0;
    const slots = varies ? this.#script.slotsOf(slot.node) : [slot];
    const seen = slots.map(() => 0);
    const result = searchOrders(this.#bounds, slots, this.#budget, {
      passing: ({ cells }) => slots.forEach(({ id }, index) => (seen[index]! |= cells[id]!)),
      ending: (scheduler, moves) => {
        if (slots.some((each) => finalCell(scheduler, each) & ~this.#found[each.id]!)) this.#play(moves());
        return slots.every((each) => !this.#missing(each));
      },
    });
    if (result === "cut") this.#isExhaustive = false;
    if (result !== "complete") return false;
    slots.forEach((each, index) => {
      const final = this.#found[each.id]!;
      const passing =
        swap(seen[index]!, OVERRULED, SKIPPED) & ~(WAITING | STARTED | (isPlaceholder(each) ? 0 : ABSENT));
      this.#bounds.narrow(each, passing | final, final);
    });
    return true;
  }

  /** Each leaf may be able to end well, but can they all at once? */
  #searchGreen(): void {
    if (!this.#isGreenMissing()) return;
    const open = this.#leafSlots().filter(({ id }) => this.#found[id]! & (BAD | WAITING));
    const result = searchOrders(this.#bounds, open, this.#budget, {
      ending: ({ cells }, moves) => {
        if (open.every(({ id }) => !(cells[id]! & (BAD | WAITING)))) this.#play(moves());
        return this.#runStates.has("success");
      },
    });
    if (result === "cut") this.#isExhaustive = false;
  }

  #isGreenMissing(): boolean {
    const canEndWell = (slot: Slot): boolean => !isWithin(this.#bounds.final(slot).bits, BAD | WAITING);
    return !this.#runStates.has("success") && this.#leafSlots().every(canEndWell);
  }

  #leafSlots(): Slot[] {
    return this.#script.plan.leaves.flatMap((node) => this.#script.slotsOf(node));
  }

  #missing(slot: Slot): Cells {
    return this.#bounds.final(slot).bits & ~this.#found[slot.id]!;
  }

  /** Whether the run showed anything new. */
  #play(opening: readonly Move[], pace?: Pace): boolean {
    const scheduler = new Scheduler(this.#script);
    for (const move of opening) scheduler.play(move);
    const moves = [...opening, ...playOut(scheduler, pace)];
    this.#budget.left -= 10 * moves.length;
    return this.#record(scheduler, () => moves);
  }

  #record(scheduler: Scheduler, movesOf: () => readonly Move[]): boolean {
    let moves: readonly Move[] | undefined;
    for (const slot of this.#script.slots) {
      for (const cell of bitsOf(finalCell(scheduler, slot) & ~this.#found[slot.id]!)) {
        this.#found[slot.id]! |= cell;
        this.#witnesses.get(slot)!.set(cell, (moves ??= movesOf()));
      }
    }
    return this.#runStates.size < this.#runStates.add(scheduler.runState()).size || moves !== undefined;
  }
}
