import type { Cause, Change, Instance, Label, Run, Step, Witness } from "../simulation.ts";
import { Causes } from "./causes.ts";
import { ABSENT, type Cell, SCHEDULED, STARTED, stateOf, WAITING } from "./cells.ts";
import type { Ruling } from "./judge.ts";
import { type Listener, type Move, playOut, Scheduler } from "./scheduler.ts";
import type { Script, Slot } from "./script.ts";

export interface TracedRun extends Run {
  readonly steps: readonly Step[];
}

/** Plays the moves, then the rest of the run, and notes why each state came about. */
export function trace(script: Script, moves: readonly Move[] = []): TracedRun {
  const tracer = new Tracer(script);
  const scheduler = new Scheduler(script, { listener: tracer });
  tracer.begin();
  for (const move of moves) scheduler.play(move);
  playOut(scheduler);
  return { dag: script.plan.dag, runState: scheduler.runState(), instances: tracer.end(), steps: tracer.steps };
}

const STILL_WAITING: Cause = { kind: "waiting", by: [] };

class Tracer implements Listener {
  readonly steps: { kind: Step["kind"]; changes: Change[] }[] = [];
  readonly #script: Script;
  readonly #causes: Causes;
  readonly #now: (Instance | undefined)[];
  /** Those that the current move has changed, as it found them. */
  readonly #before = new Map<Slot, Instance | undefined>();
  readonly #causesBefore: Causes;
  readonly #startedAfter = new Map<Slot, readonly Witness[]>();
  #changes: Change[] = [];

  constructor(script: Script) {
    this.#script = script;
    this.#now = script.slots.map(() => undefined);
    this.#causes = new Causes(script, ({ id }) => this.#now[id]);
    this.#causesBefore = new Causes(
      script,
      (slot) => this.#now[slot.id] && (this.#before.get(slot) ?? this.#now[slot.id]),
    );
  }

  /** The rows that a run starts with are no step of it. */
  begin(): void {
    this.#before.clear();
    this.#causesBefore.noteChange();
    this.#changes = [];
  }

  changed(slot: Slot, cell: Cell, ruling?: Ruling): void {
    const { label, node } = slot;
    if (cell === SCHEDULED) {
      this.#startedAfter.set(slot, this.#causesBefore.deciding(slot, SCHEDULED));
      if (node.task.kind !== "empty") this.#changes.push({ label, taskId: node.id, state: "running" });
    }
    if (cell & STARTED) return;
    if (!this.#before.has(slot)) this.#before.set(slot, this.#now[slot.id]);
    this.#set(slot, cell === ABSENT ? undefined : instanceOf(slot, cell, this.#causeOf(slot, cell, ruling)));
    this.#changes.push({ label, taskId: node.id, state: cell === ABSENT ? "expanded" : stateOf(cell) });
  }

  moved(move: Move): void {
    const kind = move.kind === "pass" ? "schedule" : "finish";
    const last = this.steps.at(-1);
    if (kind === "finish" && last?.kind === kind) for (const change of this.#changes) last.changes.push(change);
    else if (this.#changes.length > 0) this.steps.push({ kind, changes: this.#changes });
    this.begin();
  }

  end(): Map<Label, Instance> {
    for (const node of this.#script.plan.ordered) {
      for (const slot of this.#script.slotsOf(node)) {
        if (this.#now[slot.id]?.state !== "none") continue;
        this.#set(slot, instanceOf(slot, WAITING, this.#causes.ofWaiting(slot)));
      }
    }
    return new Map(
      this.#now.filter((instance) => instance !== undefined).map((instance) => [instance.label, instance]),
    );
  }

  #set({ id, node }: Slot, instance: Instance | undefined): void {
    this.#now[id] = instance;
    this.#causes.noteChange(node);
    this.#causesBefore.noteChange(node);
  }

  #causeOf(slot: Slot, cell: Cell, ruling: Ruling | undefined): Cause {
    if (cell === WAITING) return STILL_WAITING;
    if (!ruling) return this.#causes.ofRunning(slot, this.#startedAfter.get(slot)!);
    const readsSnapshot = ruling.reason === "rule" || ruling.reason === "setup";
    return (readsSnapshot ? this.#causesBefore : this.#causes).ofRuling(slot, ruling);
  }
}

function instanceOf({ label, node }: Slot, cell: Cell, cause: Cause): Instance {
  return { label, taskId: node.id, state: stateOf(cell), cause };
}
