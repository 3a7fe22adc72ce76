import { spend } from "../../collections/effort.ts";
import { drops } from "./acts.ts";
import {
  ABSENT,
  BAD,
  type Cell,
  type Cells,
  PRODUCED,
  REMOVED,
  shown,
  SKIPPED,
  SUCCESS,
  UNFINISHED,
  UPSTREAM_FAILED,
  WAITING,
} from "./cells.ts";
import { type Expansion, type Node, sourcesOf } from "./plan.ts";
import { countOf, type Script, type Slot } from "./script.ts";
import { isMet, refusal } from "./verdicts.ts";

/** Why the scheduler set a state. */
export type Reason = "rule" | "setup" | "source" | "forced" | "fail-fast" | "empty-list" | "missing-list" | "stray";

export interface Ruling {
  readonly cell: Cell;
  readonly reason: Reason;
  /** For `forced` and `fail-fast`. */
  readonly by?: Slot;
}

export interface Judgement {
  /** Nothing holds it back. It can have a ruling all the same. */
  readonly isMet: boolean;
  readonly ruling?: Ruling;
  /** Airflow runs its checks in no fixed order, and the last to set a state wins. This is the other order's ruling. */
  readonly reversed?: Ruling;
}

const MET: Judgement = { isMet: true };
const UNMET: Judgement = { isMet: false };

/** The checks of one scheduler pass. States are read as the pass found them; which rows exist is read live. */
export class Judge {
  readonly #script: Script;
  readonly #before: Uint16Array;
  readonly #live: Uint16Array;

  constructor(script: Script, before: Uint16Array, live: Uint16Array) {
    this.#script = script;
    this.#before = before;
    this.#live = live;
  }

  judge(slot: Slot): Judgement {
    const { node } = slot;
    const guard = node.setups.length > 0 ? this.#apply("all_success", slot, node.setups, "setup") : MET;
    const rule = this.#apply(node.rule, slot, node.parents, "rule");
    const source = this.#checkSources(node);
    const forced = this.#checkDeciders(slot);
    // One order is sources, deciders, setups, rule. A setup keeps the rule from being looked at only if it changes the state.
    const earlier = forced ?? source.ruling;
    const isGuarded = guard.ruling !== undefined && guard.ruling.cell !== earlier?.cell;
    // In the other order the sources come last, and leave `upstream_failed` as it is.
    const other = forced ?? guard.ruling ?? rule.ruling;
    return {
      isMet: guard.isMet && rule.isMet && source.isMet && !forced && !this.#script.isHeld(node),
      ruling: isGuarded ? guard.ruling : (rule.ruling ?? earlier),
      reversed: other?.cell === UPSTREAM_FAILED ? other : (source.ruling ?? other),
    };
  }

  /** What each check would rule by itself. Any of them can have been the first to. */
  separateRulings(slot: Slot): Ruling[] {
    const { node } = slot;
    const guard = this.#apply("all_success", slot, node.setups, "setup");
    const rule = this.#apply(node.rule, slot, node.parents, "rule");
    return [guard, rule, this.#checkSources(node)].flatMap(({ ruling }) => ruling ?? []);
  }

  countOf(node: Node): number | undefined {
    return countOf(node.expansions, this.#lengthOf);
  }

  readonly #lengthOf = (expansion: Expansion): number | undefined => {
    let length = this.#script.fixedLengthOf(expansion);
    for (const source of expansion.sources) {
      const cells = this.#script.slotsOf(source).map(({ id }) => this.#live[id]!);
      if (source.task.mapping ? cells.some((cell) => cell & UNFINISHED) : !(cells[0]! & PRODUCED)) return undefined;
      if (source.task.mapping) length *= cells.filter((cell) => cell & PRODUCED).length;
    }
    return length;
  };

  #apply(rule: Node["rule"], slot: Slot, nodes: readonly Node[], reason: Reason): Judgement {
    let [states, setups, successes] = [0, 0, 0];
    for (const node of nodes) {
      const others = this.#script.relevant(slot, node, this.#lengthOf);
      spend(others.length >> 5);
      for (const { id } of others) {
        const state = this.#stateOf(id);
        states |= state;
        if (node.task.role === "setup") setups |= state;
        if (state === SUCCESS) successes++;
      }
    }
    const isStrayRule = rule === "none_failed_min_one_success";
    const keepsStrays = this.#script.plan.quirks.strayPlaceholders;
    // A placeholder whose parents have all expanded has no parents left to look at.
    if (isStrayRule && !keepsStrays && states === 0) return MET;
    const cell = refusal(rule, states, setups);
    if (cell) return { isMet: isStrayRule && keepsStrays && cell === SKIPPED, ruling: { cell, reason } };
    if (slot.index < 0 || !(states & REMOVED)) return isMet(rule, states, setups) ? MET : UNMET;
    const isSurplus = rule === "all_success" && successes > 0 && slot.index >= successes;
    if (isSurplus) return { isMet: false, ruling: { cell: REMOVED, reason: "stray" } };
    return isMet(rule, rule === "all_skipped" ? states : states & ~REMOVED, setups) ? MET : UNMET;
  }

  #stateOf(id: number): Cells {
    const live = this.#live[id]!;
    if (live === ABSENT) return 0;
    const before = shown(this.#before[id]!);
    return live === REMOVED && before !== WAITING ? REMOVED : before;
  }

  /** A mapped task follows a source that did not succeed, whatever its own rule. */
  #checkSources(node: Node): Judgement {
    let states = 0;
    for (const source of sourcesOf(node)) states |= shown(this.#live[this.#script.headOf(source).id]!);
    if (states & BAD) return { isMet: false, ruling: { cell: UPSTREAM_FAILED, reason: "source" } };
    if (states & SKIPPED) return { isMet: false, ruling: { cell: SKIPPED, reason: "source" } };
    return states & REMOVED ? UNMET : MET;
  }

  /** The skips that a branch or short-circuit could not set itself, and left in an XCom. */
  #checkDeciders(slot: Slot): Ruling | undefined {
    for (const decider of slot.node.deciders) {
      const by = this.#script.deciderFor(slot, decider);
      if (by && this.#before[by.id]! & PRODUCED && drops(by.act, slot.node)) {
        return { cell: SKIPPED, reason: "forced", by };
      }
    }
    return undefined;
  }
}
