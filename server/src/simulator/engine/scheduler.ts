import { spend } from "../../collections/effort.ts";
import type { RunState } from "../simulation.ts";
import {
  ABSENT,
  BAD,
  type Cell,
  FAILED,
  OVERRULED,
  QUIT,
  REMOVED,
  RUNNING,
  SCHEDULED,
  SKIPPED,
  STARTED,
  SUCCESS,
  UNFINISHED,
  UPSTREAM_FAILED,
  WAITING,
} from "./cells.ts";
import { Judge, type Judgement, type Ruling } from "./judge.ts";
import { dependsOnPast, isTeardown, type Node } from "./plan.ts";
import { isPlaceholder, type Script, type Slot, startsExpanded } from "./script.ts";

/** A run is any sequence of these. `isReversed` picks the order of Airflow's checks, which varies by process. */
export type Move =
  | { readonly kind: "pass"; readonly isReversed?: boolean }
  | { readonly kind: "start" | "finish"; readonly slot: Slot };

export interface Listener {
  /** Without a ruling, the instance appears, starts, ends by its own doing, or gives way to its instances. */
  changed(slot: Slot, cell: Cell, ruling?: Ruling): void;
  moved(move: Move): void;
}

interface Options {
  readonly listener?: Listener;
  /** By position: judge only these tasks. They must include all their inputs. */
  readonly scope?: readonly boolean[];
}

/** Airflow's scheduler over one run, a move at a time. */
export class Scheduler {
  readonly script: Script;
  readonly cells: Uint16Array;
  isDeadlocked = false;
  /** In the last pass, the order of the checks decided a state. */
  wasOrderDecisive = false;
  readonly #options: Options;
  /** By position: an input has changed since the task was last judged. */
  readonly #stale: Uint8Array;
  /** The cells as a pass found them. Forks share it, as passes never overlap. */
  readonly #snapshot: Uint16Array;
  #started: Slot[] = [];
  #changed = new Set<Node>();

  constructor(script: Script, options: Options = {}, from?: Scheduler) {
    spend(1 + (script.slots.length >> (from ? 4 : 0)));
    this.script = script;
    this.#options = options;
    this.#snapshot = from ? from.#snapshot : new Uint16Array(script.slots.length);
    if (from) {
      this.cells = from.cells.slice();
      this.#stale = from.#stale.slice();
      this.#started = [...from.#started];
      this.isDeadlocked = from.isDeadlocked;
      return;
    }
    this.#stale = new Uint8Array(script.plan.nodes.length).fill(1);
    this.cells = new Uint16Array(script.slots.length).fill(ABSENT);
    for (const slot of script.slots) {
      if (startsExpanded(script, slot.node) !== slot.index >= 0) continue;
      this.cells[slot.id] = WAITING;
      options.listener?.changed(slot, WAITING);
    }
  }

  fork(): Scheduler {
    return new Scheduler(this.script, this.#options, this);
  }

  /** In the order of the table. */
  started(): readonly Slot[] {
    this.#started = this.#started.filter(({ id }) => this.cells[id]! & STARTED).sort((a, b) => a.id - b.id);
    return this.#started;
  }

  /** Whether the move changed anything. */
  play(move: Move): boolean {
    this.#changed = new Set();
    const wasDeadlocked = this.isDeadlocked;
    if (move.kind === "pass") this.#pass(move.isReversed ?? false);
    else if (!(this.cells[move.slot.id]! & STARTED)) return false;
    else if (move.kind === "finish") this.#finish(move.slot);
    else if (this.cells[move.slot.id] === SCHEDULED) this.#set(move.slot, RUNNING);
    this.#options.listener?.moved(move);
    return this.#changed.size > 0 || this.isDeadlocked !== wasDeadlocked;
  }

  /** Once no move is left. */
  runState(): RunState {
    if (this.isDeadlocked) return "failed";
    if (this.cells.some((cell) => cell & UNFINISHED)) return "running";
    const isBad = (node: Node): boolean => this.script.slotsOf(node).some(({ id }) => this.cells[id]! & BAD);
    return this.script.plan.leaves.some(isBad) ? "failed" : "success";
  }

  #pass(isReversed: boolean): void {
    this.wasOrderDecisive = false;
    if (this.isDeadlocked) return;
    const { script, cells } = this;
    spend(cells.length >> 8);
    const before = this.#snapshot;
    before.set(cells);
    const judge = new Judge(script, before, cells);
    const ready: Slot[] = [];
    const born: Slot[] = [];
    const consider = (slot: Slot): void => {
      if (cells[slot.id] !== WAITING || !this.#check(judge, slot, isReversed).isMet) return;
      if (isPlaceholder(slot)) born.push(...this.#expand(slot, judge.countOf(slot.node)));
      else if (cells[slot.id] === WAITING) {
        this.#removeStray(slot.node);
        ready.push(slot);
      }
    };
    for (let position = this.#stale.indexOf(1); position >= 0; position = this.#stale.indexOf(1, position + 1)) {
      this.#stale[position] = 0;
      if (this.#options.scope?.[position] === false) continue;
      const node = script.plan.nodes[position]!;
      spend(1 + (node.inputs.length >> 3));
      for (const slot of script.slotsOf(node)) if (before[slot.id] === WAITING) consider(slot);
    }
    born.forEach(consider);
    for (const slot of ready) {
      this.#set(slot, SCHEDULED);
      if (slot.node.task.kind === "empty") this.#set(slot, SUCCESS);
      else this.#started.push(slot);
    }
    // Those judged later in this pass still saw the old states.
    for (const node of this.#changed) this.#alert(node);
    if (this.#changed.size === 0 && !this.#options.scope) this.#checkDeadlock(judge, isReversed);
  }

  /** Applies what the checks rule in this order. */
  #check(judge: Judge, slot: Slot, isReversed: boolean): Judgement {
    const { isMet, ruling, reversed } = judge.judge(slot);
    const differs = this.cells[slot.id] === WAITING ? ruling?.cell !== reversed?.cell : ruling !== reversed;
    if (differs) this.wasOrderDecisive = true;
    const applied = isReversed ? reversed : ruling;
    if (applied) this.#rule(slot, applied);
    return { isMet, ruling: applied };
  }

  /**
   * After an idle pass, Airflow looks for any unfinished task whose checks pass, and fails the run if there is none.
   * Looking judges started tasks again, so one whose parent was overwritten can be skipped as it runs.
   */
  #checkDeadlock(judge: Judge, isReversed: boolean): void {
    const { script, cells } = this;
    const isUnfinished = ({ id }: Slot): boolean => (cells[id]! & UNFINISHED) !== 0;
    const unfinished = script.slots.filter(isUnfinished);
    if (unfinished.some(({ node }) => script.held.has(node.id) || dependsOnPast(node.task))) return;
    let isRecounted = false;
    for (const slot of unfinished) {
      // Until a started task has changed, those that wait would be judged as they just were.
      if (cells[slot.id] === WAITING && this.#changed.size === 0) continue;
      const { isMet, ruling } = this.#check(judge, slot, isReversed);
      if (isMet) return;
      // Airflow counts the unfinished tasks again after any change but a forced skip.
      if (ruling && ruling.reason !== "forced") isRecounted = true;
    }
    this.isDeadlocked = isRecounted ? unfinished.some(isUnfinished) : unfinished.length > 0;
  }

  #expand(placeholder: Slot, count: number | undefined): readonly Slot[] {
    if (this.cells[placeholder.id] === WAITING) {
      if (count === undefined) this.#rule(placeholder, { cell: UPSTREAM_FAILED, reason: "missing-list" });
      else if (count === 0) this.#rule(placeholder, { cell: SKIPPED, reason: "empty-list" });
      else this.#set(placeholder, ABSENT);
    }
    const instances = this.script.slotsOf(placeholder.node).slice(1, 1 + (count ?? 0));
    for (const instance of instances) this.#set(instance, WAITING);
    return instances;
  }

  #removeStray(node: Node): void {
    const head = this.script.headOf(node);
    if (!isPlaceholder(head) || this.cells[head.id]! & (ABSENT | REMOVED)) return;
    this.#rule(head, { cell: REMOVED, reason: "stray" });
  }

  #finish(slot: Slot): void {
    const { plan } = this.script;
    const { outcome, dropped, cuts } = slot.act;
    this.#set(slot, outcome);
    if (outcome === FAILED && plan.failsFast) this.#stopOthers(slot);
    if (slot.index >= 0 || typeof dropped !== "object") return;
    const below = cuts && [...plan.graph.descendants(slot.node.id)].map((id) => plan.byId.get(id)!);
    const spared = ABSENT | SKIPPED | OVERRULED | (plan.quirks.skipsSpareStarted ? RUNNING | SUCCESS | FAILED : 0);
    for (const node of below ? below.filter((each) => !isTeardown(each)) : dropped) {
      const head = this.script.headOf(node);
      const old = this.cells[head.id]!;
      if (!(old & spared))
        this.#rule(head, { cell: old === SUCCESS ? OVERRULED : SKIPPED, reason: "forced", by: slot });
    }
  }

  #stopOthers(by: Slot): void {
    for (const slot of this.script.slots) {
      const old = this.cells[slot.id]!;
      if (old & (ABSENT | SUCCESS | FAILED | SKIPPED | QUIT | OVERRULED)) continue;
      if (slot.node === by.node || isTeardown(slot.node)) continue;
      this.#rule(slot, { cell: old === RUNNING ? FAILED : SKIPPED, reason: "fail-fast", by });
    }
  }

  #rule(slot: Slot, ruling: Ruling): void {
    this.#set(slot, ruling.cell, ruling);
  }

  #set(slot: Slot, cell: Cell, ruling?: Ruling): void {
    this.cells[slot.id] = cell;
    this.#options.listener?.changed(slot, cell, ruling);
    this.#changed.add(slot.node);
    this.#alert(slot.node);
  }

  #alert({ watchers }: Node): void {
    for (const { position } of watchers) this.#stale[position] = 1;
  }
}

/** Which started tasks take long. Those of delay 0 end before the next pass; the others, lowest first, when all is idle. */
export interface Pace {
  delayOf(slot: Slot): number;
  /** The slow tasks are `running` meanwhile, and not merely scheduled. */
  readonly startsSlowTasks?: boolean;
}

/** Plays a run to its end, and gives the moves. The default pace is that of `dag.test()`. */
export function playOut(scheduler: Scheduler, pace: Pace = { delayOf: () => 0 }): Move[] {
  const moves: Move[] = [];
  const play = (move: Move): boolean => scheduler.play(move) && moves.push(move) > 0;
  for (let due = 0; due < Infinity;) {
    const started = scheduler.started();
    if (pace.startsSlowTasks) for (const slot of started) if (pace.delayOf(slot) > 0) play({ kind: "start", slot });
    for (const slot of started) if (pace.delayOf(slot) <= due) play({ kind: "finish", slot });
    due = play({ kind: "pass" })
      ? 0
      : scheduler.started().reduce((min, slot) => Math.min(min, pace.delayOf(slot)), Infinity);
  }
  return moves;
}
