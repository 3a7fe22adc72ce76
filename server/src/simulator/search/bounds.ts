import { remember } from "../../dag/graph.ts";
import { type Act, drops } from "../engine/acts.ts";
import {
  ABSENT,
  BAD,
  type Cells,
  FAILED,
  isWithin,
  RAN,
  SCHEDULED,
  SKIPPED,
  SUCCESS,
  UPSTREAM_FAILED,
  WAITING,
} from "../engine/cells.ts";
import { type Expansion, isTeardown, type Node, sourcesOf, withInputs } from "../engine/plan.ts";
import { isPlaceholder, type Script, type Slot, startsExpanded } from "../engine/script.ts";
import { isEager } from "../engine/verdicts.ts";
import { both, type Diagram, Diagrams, either, isAmong, NO, not, union, YES } from "./diagram.ts";
import { type FailFast, failFastReach } from "./fail-fast.ts";
import * as op from "./operations.ts";

/** What may vary between runs. Each set of options is one variable of the diagrams. */
export interface Latitude {
  acts(slot: Slot): Options<Act>;
  /** Whether the list is empty. */
  lengths(expansion: Expansion): Options<boolean>;
}

export interface Options<Value> {
  readonly variable: number;
  readonly values: readonly Value[];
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
  readonly #latitude: Latitude;
  #bounds: Bound[] = [];
  /** By position: whether a short-circuit above skips everything. */
  #cuts: Diagram[] = [];
  readonly #wholes = new Map<Node, Diagram>();
  #failFast?: FailFast;

  /** Bounds that share their `diagrams` can be compared, provided that their variables have as many options. */
  constructor(script: Script, latitude: Latitude, diagrams: Diagrams = new Diagrams()) {
    this.script = script;
    this.diagrams = diagrams;
    this.#latitude = latitude;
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
    for (const node of script.plan.ordered) bounds.#cover(node);
    return bounds;
  }

  /** The bounds under a latitude that differs only for `node`. */
  varying(node: Node, latitude: Latitude): Bounds {
    const { script, diagrams } = this;
    const varied = new Bounds(script, latitude, diagrams);
    if (script.plan.failsFast) return varied;
    for (const each of script.plan.ordered) this.#cover(each);
    varied.#bounds = [...this.#bounds];
    varied.#cuts = [...this.#cuts];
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
    return (this.#bounds[slot.id] ?? this.#cover(slot.node, slot)).seen;
  }

  final(slot: Slot): Diagram {
    return (this.#bounds[slot.id] ?? this.#cover(slot.node, slot)).final;
  }

  /** Puts what a search has found in place of a wider bound. The tasks below then need an `update`. */
  narrow(slot: Slot, seen: Cells, final: Cells): void {
    const old = this.#bounds[slot.id]!;
    const kept = seen | (seen & SKIPPED ? op.CUT : 0);
    this.#bounds[slot.id] = { ...old, seen: this.#leaf(old.seen.bits & kept), final: this.#leaf(final) };
    this.#wholes.delete(slot.node);
  }

  update(node: Node): void {
    const cuts = node.parents.map((parent) => this.#cuts[parent.position]!);
    for (const decider of node.deciders) {
      cuts.push(this.#decides(this.script.headOf(decider), (act) => (act.cuts ? YES : NO)));
    }
    this.#cuts[node.position] = this.diagrams.fold(either, NO, cuts);
    this.#wholes.delete(node);
    const isOpaque = this.#isOpaque(node);
    if (isOpaque) this.isEntangled = true;
    for (const slot of this.script.slotsOf(node)) {
      if (isOpaque) this.#bounds[slot.id] = this.#fixed(op.ANY_ENDING);
      else if (slot.index < 0 && startsExpanded(this.script, node)) this.#bounds[slot.id] = this.#fixed(ABSENT);
      else this.#bounds[slot.id] = this.#bound(slot);
    }
  }

  /** Works out a task on first use, after those of its inputs that are still to do. */
  #cover(node: Node, slot: Slot = this.script.headOf(node)): Bound {
    if (!this.#bounds[slot.id]) {
      for (const each of withInputs([node], (input) => !this.#cuts[input.position])) this.update(each);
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
    const { node } = slot;
    const ruled = this.#verdicts(slot);
    const verdicts = script.isHeld(node) ? diagrams.apply(op.hold, ruled) : this.#withSources(slot, ruled);
    const hangs = script.isHeld(node) ? this.#leaf(YES) : this.#anyInput(slot, ({ seen }) => seen, WAITING);
    let own = diagrams.apply(op.perform, diagrams.apply(op.waitOnlyIf, verdicts, hangs), this.#outcome(slot));
    if (script.isHeld(node)) own = this.#withSources(slot, own, true);
    if (this.#failFast?.erasesUpstreamFailed(node)) own = diagrams.apply(op.skipUpstreamFailed, own);
    if (this.#failFast?.canInterrupt(node))
      own = diagrams.apply(node.task.kind === "empty" ? op.addIf(SKIPPED) : op.interrupt, own, this.#leaf(YES));

    // A forced skip overwrites a plain task or placeholder. An instance only looks it up while it waits.
    const isDropped = diagrams.fold(
      either,
      NO,
      node.deciders.map((decider) => this.#drops(slot, decider)),
    );
    const isCut = slot.index < 0 && !isTeardown(node) ? this.#cuts[node.position]! : this.#leaf(NO);
    const isForced = diagrams.apply(either, isDropped, isCut);
    const isSpared = slot.index >= 0 || script.plan.quirks.skipsSpareStarted;
    const kept = slot.index >= 0 ? ~WAITING : ABSENT | (isSpared ? SUCCESS | FAILED : 0);
    let final = diagrams.apply(op.force(SKIPPED, kept), own, isForced);
    let seen = diagrams.apply(
      op.force(op.CUT, ~WAITING),
      diagrams.apply(op.force(SKIPPED, ~WAITING), own, isDropped),
      isCut,
    );
    const overwritable = slot.index < 0 ? diagrams.apply(isAmong(SUCCESS | BAD), own) : this.#leaf(NO);
    const flickers = diagrams.apply(both, isForced, overwritable);

    // The deadlock check can refuse a task that has started, and then end the run before the tasks below are judged.
    const isRefusable = diagrams.apply(not, diagrams.apply(isAmong(SCHEDULED), verdicts));
    let isUnsettled = diagrams.apply(
      both,
      isRefusable,
      this.#anyInput(slot, (bound) => bound.flickers, YES),
    );
    if (isSpared) isUnsettled = diagrams.apply(either, isUnsettled, isForced);
    if (isUnsettled.bits & YES && node.task.kind !== "empty") {
      isUnsettled = diagrams.apply(both, isUnsettled, diagrams.apply(isAmong(RAN), own));
      if (isUnsettled.bits & YES) this.isEntangled = true;
      seen = diagrams.apply(op.addIf(WAITING), seen, isUnsettled);
    }

    if (slot.index >= 0) {
      final = diagrams.apply(op.existsIf, final, this.final(script.headOf(node)));
      if (slot.index > 0) final = diagrams.apply(op.addIf(ABSENT), final, this.#isShort(node));
    }
    return { seen, final, flickers };
  }

  /** Of its trigger rule and its setups. */
  #verdicts(slot: Slot): Diagram {
    const { diagrams } = this;
    const { rule, parents, setups } = slot.node;
    const profilesOf = (nodes: readonly Node[]): Diagram =>
      diagrams.fold(
        op.joinProfiles,
        op.NO_PARENTS,
        nodes.map((node) => this.#profiles(slot, node)),
      );
    const setupParents = rule === "all_done_setup_success" ? parents.filter(({ task }) => task.role === "setup") : [];
    let own = diagrams.apply(op.judgeBy(rule), profilesOf(parents), profilesOf(setupParents));
    if (isPlaceholder(slot) && rule === "none_failed_min_one_success" && !this.script.plan.quirks.strayPlaceholders) {
      own = diagrams.apply(union, own, diagrams.apply(op.judgeBy("none_failed"), profilesOf(parents), profilesOf([])));
    }
    if (setups.length === 0) return own;
    return diagrams.apply(
      op.bothChecks,
      own,
      diagrams.apply(op.judgeBy("all_success"), profilesOf(setups), profilesOf([])),
    );
  }

  #withSources(slot: Slot, ruled: Diagram, isHeld = false): Diagram {
    const { diagrams, script } = this;
    let verdicts = ruled;
    for (const source of sourcesOf(slot.node)) {
      const { seen, flickers } = this.#bounds[script.headOf(source).id]!;
      if (slot.index >= 0) verdicts = diagrams.apply(op.addIf(SKIPPED), verdicts, flickers);
      else verdicts = diagrams.apply(op.bothChecks, verdicts, diagrams.apply(op.followSource, seen));
    }
    if (isHeld || slot.index >= 0 || sourcesOf(slot.node).length === 0) return verdicts;
    const isPremature = diagrams.apply(
      both,
      diagrams.apply(isAmong(SCHEDULED), ruled),
      this.#canOutrunSources(slot.node),
    );
    return diagrams.apply(op.addIf(UPSTREAM_FAILED), verdicts, isPremature);
  }

  /** Whether a placeholder's rule can be met before the lists that it maps over exist. */
  #canOutrunSources(node: Node): Diagram {
    const sources = sourcesOf(node);
    const canEndFirst = (parent: Node): Diagram => {
      if (parent.expansions[0] !== node.expansions[0]) return this.#leaf(YES);
      return this.diagrams.apply(isAmong(~ABSENT), this.seen(this.script.headOf(parent)));
    };
    if (node.rule === "always") return this.#leaf(YES);
    if (isEager(node.rule)) {
      const isSoleList = (parent: Node): boolean =>
        sources.length === 1 && parent === sources[0] && !parent.task.mapping;
      return this.diagrams.fold(either, NO, node.parents.filter((parent) => !isSoleList(parent)).map(canEndFirst));
    }
    if (sources.every((source) => node.parents.includes(source))) return this.#leaf(NO);
    return this.diagrams.fold(both, YES, node.parents.map(canEndFirst));
  }

  /** What it becomes once scheduled. A placeholder that expands becomes `ABSENT`. */
  #outcome(slot: Slot): Diagram {
    const { diagrams } = this;
    if (!isPlaceholder(slot)) {
      const { variable, values } = this.#latitude.acts(slot);
      return diagrams.of(
        variable,
        values.map(({ outcome }) => outcome),
      );
    }
    const lengths = slot.node.expansions.map((expansion) => {
      const { variable, values } = this.#latitude.lengths(expansion);
      return diagrams.of(
        variable,
        values.map((isEmpty) => (isEmpty ? SKIPPED : ABSENT)),
      );
    });
    for (const source of sourcesOf(slot.node)) {
      if (source.task.mapping) lengths.push(diagrams.apply(op.expandOver, this.#profiles(slot, source)));
      // Airflow finds no length for the result of a task in a mapped group.
      else if (source.expansions.length > 0) return this.#leaf(UPSTREAM_FAILED);
    }
    return diagrams.fold(op.multiplyLengths, ABSENT, lengths);
  }

  /** Whether it maps over a mapped task of which some instance gives no result. */
  #isShort(node: Node): Diagram {
    const instances = sourcesOf(node).flatMap((source) => this.script.slotsOf(source).slice(1));
    return this.diagrams.fold(
      either,
      NO,
      instances.map((slot) => this.diagrams.apply(isAmong(~SUCCESS), this.final(slot))),
    );
  }

  /** What `slot` may see of one parent. */
  #profiles(slot: Slot, parent: Node): Diagram {
    const { diagrams, script } = this;
    const decider = slot.node.deciders.includes(parent) ? script.deciderFor(slot, parent) : undefined;
    const seenOf = (other: Slot): Diagram => {
      const seen =
        slot.index < 0 && !isTeardown(slot.node) ? diagrams.apply(op.hideCut, this.seen(other)) : this.seen(other);
      // A teardown's instance can be refused for its setups in the very pass that would skip it.
      if (other !== decider || (slot.index >= 0 && slot.node.rule === "all_done_setup_success")) return seen;
      return diagrams.apply(
        op.hideSuccessIf,
        seen,
        this.#ifRuns(other, (act) => dropping(act, slot.node)),
      );
    };
    const relevant = script.relevant(slot, parent);
    if (parent.expansions.length === 0) return diagrams.apply(op.toProfiles, seenOf(relevant[0]!));
    const isWhole = relevant === script.slotsOf(parent);
    const instances = (): Diagram => {
      const each = relevant.slice(1).map((other) => {
        if (!isWhole || other.index === 0) return diagrams.apply(op.toProfiles, seenOf(other));
        const isMissing = diagrams.apply(isAmong(ABSENT), this.final(other));
        return diagrams.apply(op.toProfiles, diagrams.apply(op.addIf(ABSENT), seenOf(other), isMissing));
      });
      return diagrams.fold(op.joinProfiles, op.NO_PARENTS, each);
    };
    const tail = isWhole && !decider ? remember(this.#wholes, parent, instances) : instances();
    return diagrams.apply(op.placeholderOr, seenOf(relevant[0]!), tail);
  }

  #drops(slot: Slot, decider: Node): Diagram {
    const by = this.script.deciderFor(slot, decider);
    // What a short-circuit cuts is not dropped as well: the tasks below must not see a plain skip.
    const isCut = (act: Act): boolean => act.cuts === true && slot.index < 0;
    return by ? this.#decides(by, (act) => (isCut(act) ? NO : dropping(act, slot.node))) : this.#leaf(NO);
  }

  /** Whether a task runs to its end with an act that passes the test. */
  #decides(slot: Slot, test: (act: Act) => number): Diagram {
    const completes = this.diagrams.apply(op.completes, this.seen(slot), this.final(slot));
    return this.diagrams.apply(both, completes, this.#ifRuns(slot, test));
  }

  #ifRuns(slot: Slot, test: (act: Act) => number): Diagram {
    const { variable, values } = this.#latitude.acts(slot);
    return this.diagrams.of(variable, values.map(test));
  }

  /** Whether that part of any input's bound can have one of the bits. */
  #anyInput(slot: Slot, partOf: (bound: Bound) => Diagram, bits: number): Diagram {
    let found = this.#leaf(NO);
    for (const input of slot.node.inputs) {
      for (const { id } of this.script.relevant(slot, input)) {
        const part = partOf(this.#bounds[id]!);
        if (part.bits & bits) found = this.diagrams.apply(either, found, this.diagrams.apply(isAmong(bits), part));
      }
    }
    return found;
  }

  #fixed(cells: Cells): Bound {
    return {
      seen: this.#leaf(cells),
      final: this.#leaf(cells),
      flickers: this.#leaf(isWithin(cells, ABSENT) ? NO : YES | NO),
    };
  }

  #leaf(bits: number): Diagram {
    return this.diagrams.leaf(bits);
  }
}

function dropping(act: Act, child: Node): number {
  if (act.dropped === "any") return YES | NO;
  return drops(act, child) ? YES : NO;
}

function isSame(a: Bound, b: Bound): boolean {
  return a.seen === b.seen && a.final === b.final && a.flickers === b.flickers;
}
