import { spend } from "../../collections/effort.ts";
import type { Act } from "../engine/acts.ts";
import { ABSENT, BAD, type Cells, FAILED, RAN, SCHEDULED, SKIPPED, SUCCESS, WAITING } from "../engine/cells.ts";
import { type Expansion, isTeardown, type Node, sourcesOf, withInputs } from "../engine/plan.ts";
import { type Script, seesInputsWhole, type Slot, startsExpanded } from "../engine/script.ts";
import { Checks, dropping } from "./checks.ts";
import { both, type Diagram, Diagrams, either, NO, type Options, YES } from "./diagram.ts";
import { type FailFast, failFastReach } from "./fail-fast.ts";
import * as op from "./operations.ts";

/** What may vary between runs. Each set of options is one variable of the diagrams. */
export interface Latitude {
  acts(slot: Slot): Options<Act>;
  /** Whether the list is empty. */
  lengths(expansion: Expansion): Options<boolean>;
}

interface Bound {
  /** What the tasks below may see of it at some time. For an instance, supposing that it exists. */
  readonly seen: Diagram;
  readonly final: Diagram;
  /** Whether a forced skip can overwrite a state that others have acted on. */
  readonly flickers: Diagram;
}

/**
 * The states that each instance can end in, whatever the timing, found in one sweep and without playing a run.
 * A bound can hold a state that no run reaches, but never lacks one. So a bound of one state is exact.
 */
export class Bounds {
  readonly script: Script;
  readonly diagrams: Diagrams;
  /** Tasks may affect others that are not below them: by `fail_fast`, or through the scheduler's deadlock check. */
  isEntangled = false;
  /** That check may fail the run, whatever the states of its tasks. */
  canDeadlock = false;
  readonly latitude: Latitude;
  readonly #checks = new Checks(this);
  #bounds: Bound[] = [];
  /** By position: whether a short-circuit above skips everything. */
  #cuts: Diagram[] = [];
  #failFast?: FailFast;

  /** Bounds that share their `diagrams` can be compared, provided that their variables have as many options. */
  constructor(script: Script, latitude: Latitude, diagrams: Diagrams = new Diagrams()) {
    this.script = script;
    this.diagrams = diagrams;
    this.latitude = latitude;
    if (!script.plan.failsFast) return;
    const isFailing = (slot: Slot): boolean => latitude.acts(slot).values.some(({ outcome }) => outcome & FAILED);
    this.#failFast = failFastReach(script, isFailing, (slot) => (this.final(slot).bits & FAILED) !== 0);
    if (!this.#failFast) return;
    this.isEntangled = true;
    for (const node of script.plan.ordered) this.update(node);
  }

  /** For the one scenario that the script describes. */
  static of(script: Script): Bounds {
    const bounds = new Bounds(script, {
      acts: ({ act }) => ({ variable: 0, values: [act] }),
      lengths: (expansion) => ({ variable: 0, values: [script.fixedLengthOf(expansion) === 0] }),
    });
    for (const node of script.plan.ordered) bounds.#cover(script.headOf(node));
    return bounds;
  }

  /** The bounds under a latitude that differs only for `node`. */
  varying(node: Node, latitude: Latitude): Bounds {
    const { script, diagrams } = this;
    const varied = new Bounds(script, latitude, diagrams);
    if (script.plan.failsFast) return varied;
    for (const each of script.plan.ordered) this.#cover(script.headOf(each));
    spend(script.slots.length);
    varied.#bounds = [...this.#bounds];
    varied.#cuts = [...this.#cuts];
    varied.canDeadlock = this.canDeadlock;
    const outdated = new Set([node]);
    for (const each of script.plan.ordered) {
      if (!outdated.has(each)) continue;
      varied.update(each);
      const isChanged = (slot: Slot): boolean => !isSame(varied.#bounds[slot.id]!, this.#bounds[slot.id]!);
      const differs = script.slotsOf(each).some(isChanged) || varied.#cuts[each.position] !== this.#cuts[each.position];
      if (differs) for (const watcher of each.watchers) outdated.add(watcher);
    }
    return varied;
  }

  seen(slot: Slot): Diagram {
    return this.#cover(slot).seen;
  }

  final(slot: Slot): Diagram {
    return this.#cover(slot).final;
  }

  flickers(slot: Slot): Diagram {
    return this.#cover(slot).flickers;
  }

  /** Puts what a search has found in place of a wider bound. The tasks below then need an `update`. */
  narrow(slot: Slot, seen: Cells, final: Cells): void {
    const old = this.#bounds[slot.id]!;
    const kept = seen | (seen & SKIPPED ? op.CUT : 0);
    this.#bounds[slot.id] = {
      ...old,
      seen: this.diagrams.leaf(old.seen.bits & kept),
      final: this.diagrams.leaf(final),
    };
    this.#checks.forget(slot.node);
  }

  update(node: Node): void {
    const { diagrams, script } = this;
    spend(4 * script.slotsOf(node).length + node.inputs.length);
    const inherited = diagrams.fold(either, NO, node.parents, ({ position }) => this.#cuts[position]!);
    const cutsHere = (decider: Node): Diagram => this.#decides(script.headOf(decider), (act) => (act.cuts ? YES : NO));
    this.#cuts[node.position] = diagrams.apply(either, inherited, diagrams.fold(either, NO, node.deciders, cutsHere));
    this.#checks.forget(node);
    const isOpaque = this.#isOpaque(node);
    if (isOpaque) this.isEntangled = true;
    const areAlike = node.deciders.length === 0 && seesInputsWhole(node);
    for (const slot of script.slotsOf(node)) {
      // The first instance is apart, as it exists whenever any does.
      const isRepeat = areAlike && slot.index > 1 && slot.act === script.slots[slot.id - 1]!.act;
      if (isRepeat) this.#bounds[slot.id] = this.#bounds[slot.id - 1]!;
      else if (isOpaque) this.#bounds[slot.id] = this.#fixed(op.ANY_ENDING, YES | NO);
      else if (slot.index < 0 && startsExpanded(script, node)) this.#bounds[slot.id] = this.#fixed(ABSENT, NO);
      else this.#bounds[slot.id] = this.#bound(slot);
    }
  }

  /** Works out a task on first use, after those of its inputs that are still to do. */
  #cover(slot: Slot): Bound {
    if (!this.#bounds[slot.id]) {
      for (const each of withInputs([slot.node], (input) => !this.#cuts[input.position])) this.update(each);
    }
    return this.#bounds[slot.id]!;
  }

  /** The rare cases that only playing them out can settle: stray placeholders, and nested lengths from results. */
  #isOpaque(node: Node): boolean {
    const { expansions, rule, parents, inputs } = node;
    if (inputs.some((input) => this.seen(this.script.headOf(input)).bits === op.ANY_ENDING)) return true;
    if (expansions.every(({ sources }) => sources.length === 0)) return false;
    if (expansions.length > 1) return true;
    const leavesStray = rule === "none_failed_min_one_success" && this.script.plan.quirks.strayPlaceholders;
    return leavesStray && !sourcesOf(node).some((source) => parents.includes(source));
  }

  #bound(slot: Slot): Bound {
    const { diagrams, script } = this;
    const { node, index } = slot;
    const verdicts = this.#checks.verdicts(slot);
    const own = this.#unforced(slot, verdicts);

    // A forced skip overwrites a plain task or placeholder. An instance only looks it up while it waits.
    const isDropped = diagrams.fold(either, NO, node.deciders, (decider) => this.#isDropped(slot, decider));
    const isCut = index < 0 && !isTeardown(node) ? this.#cuts[node.position]! : diagrams.leaf(NO);
    const isForced = diagrams.apply(either, isDropped, isCut);
    const isSpared = index >= 0 || script.plan.quirks.skipsSpareStarted;
    const kept = index >= 0 ? ~WAITING : ABSENT | (isSpared ? SUCCESS | FAILED : 0);
    const final = diagrams.apply(op.force(SKIPPED, kept), own, isForced);
    const dropped = diagrams.apply(op.force(SKIPPED, ~WAITING), own, isDropped);
    const seen = diagrams.apply(op.force(op.CUT, ~WAITING), dropped, isCut);

    // The deadlock check can refuse a task that has started, and then end the run before the tasks below are judged.
    const parentFlickers = this.#anyInput(slot, (input) => this.flickers(input), YES);
    const losesRule = diagrams.apply(both, parentFlickers, diagrams.isAmong(verdicts, ~SCHEDULED));
    const isRefused = isSpared ? diagrams.apply(either, losesRule, isForced) : losesRule;
    const strands = diagrams.apply(both, isRefused, diagrams.isAmong(own, node.task.kind === "empty" ? 0 : RAN));
    if (strands.bits & YES) this.isEntangled = this.canDeadlock = true;

    return {
      seen: diagrams.apply(op.addIf(WAITING), seen, strands),
      final: index < 0 ? final : this.#ifExists(slot, final),
      flickers: diagrams.apply(both, isForced, diagrams.isAmong(own, index < 0 ? SUCCESS | BAD : 0)),
    };
  }

  /** How it ends unless a branch or short-circuit skips it first. */
  #unforced(slot: Slot, verdicts: Diagram): Diagram {
    const { diagrams } = this;
    const { node } = slot;
    const isHeld = this.script.isHeld(node);
    const canHang = isHeld ? diagrams.leaf(YES) : this.#anyInput(slot, (input) => this.seen(input), WAITING);
    let own = diagrams.apply(op.waitOnlyIf, isHeld ? diagrams.apply(op.hold, verdicts) : verdicts, canHang);
    own = diagrams.apply(op.perform, own, this.#checks.outcome(slot));
    if (this.#failFast?.erasesUpstreamFailed(node)) own = diagrams.apply(op.skipUpstreamFailed, own);
    if (!this.#failFast?.canInterrupt(node)) return own;
    return diagrams.apply(node.task.kind === "empty" ? op.skipToo : op.interrupt, own);
  }

  /** An instance exists if its task expands, and if enough instances of a task that it maps over give a result. */
  #ifExists({ node, index }: Slot, final: Diagram): Diagram {
    const { diagrams, script } = this;
    const results = index === 0 ? [] : sourcesOf(node).flatMap((source) => script.slotsOf(source).slice(1));
    const isShort = diagrams.fold(either, NO, results, (slot) => diagrams.isAmong(this.final(slot), ~SUCCESS));
    const ifExpanded = diagrams.apply(op.existsIf, final, this.final(script.headOf(node)));
    return diagrams.apply(op.addIf(ABSENT), ifExpanded, isShort);
  }

  #isDropped(slot: Slot, decider: Node): Diagram {
    const by = this.script.deciderFor(slot, decider);
    if (!by) return this.diagrams.leaf(NO);
    // What a short-circuit cuts is not dropped as well: the tasks below must not see a plain skip.
    return this.#decides(by, (act) => (act.cuts && slot.index < 0 ? NO : dropping(act, slot.node)));
  }

  /** Whether a task runs to its end with an act that passes the test. */
  #decides(slot: Slot, test: (act: Act) => number): Diagram {
    const completes = this.diagrams.apply(op.completes, this.seen(slot), this.final(slot));
    return this.diagrams.apply(both, completes, this.diagrams.of(this.latitude.acts(slot), test));
  }

  /** Whether that part of any input's bound can have one of the bits. */
  #anyInput(slot: Slot, partOf: (input: Slot) => Diagram, bits: number): Diagram {
    const { diagrams, script } = this;
    let found = diagrams.leaf(NO);
    for (const node of slot.node.inputs) {
      const inputs = script.relevant(slot, node);
      spend(inputs.length >> 3);
      for (const input of inputs) {
        const part = partOf(input);
        if (part.bits & bits) found = diagrams.apply(either, found, diagrams.isAmong(part, bits));
      }
    }
    return found;
  }

  #fixed(cells: Cells, flickers: number): Bound {
    const states = this.diagrams.leaf(cells);
    return { seen: states, final: states, flickers: this.diagrams.leaf(flickers) };
  }
}

function isSame(a: Bound, b: Bound): boolean {
  return a.seen === b.seen && a.final === b.final && a.flickers === b.flickers;
}
