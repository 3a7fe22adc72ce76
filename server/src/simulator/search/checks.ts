import { remember } from "../../collections/remember.ts";
import type { TriggerRule } from "../../dag/trigger-rules.ts";
import { type Act, drops } from "../engine/acts.ts";
import { ABSENT, SCHEDULED, SKIPPED, UPSTREAM_FAILED } from "../engine/cells.ts";
import { isTeardown, type Node, sourcesOf } from "../engine/plan.ts";
import { isPlaceholder, type Slot } from "../engine/script.ts";
import { isEager } from "../engine/verdicts.ts";
import type { Bounds } from "./bounds.ts";
import { both, type Diagram, either, NO, union, YES } from "./diagram.ts";
import * as op from "./operations.ts";

/** What `Judge` does for one state of a run, done for all that the bounds of a task's inputs allow. */
export class Checks {
  readonly #bounds: Bounds;
  /** The profiles of all instances of a mapped task, which every task below it would otherwise work out again. */
  readonly #wholes = new Map<Node, Diagram>();

  constructor(bounds: Bounds) {
    this.#bounds = bounds;
  }

  /** Its bounds have changed. */
  forget(node: Node): void {
    this.#wholes.delete(node);
  }

  /** Of its trigger rule, its setups and the tasks that it maps over. */
  verdicts(slot: Slot): Diagram {
    const bounds = this.#bounds;
    const { diagrams, script } = bounds;
    const ruled = this.#ruleVerdicts(slot);
    const sources = sourcesOf(slot.node).map((source) => script.headOf(source));
    if (sources.length === 0) return ruled;
    // An instance exists only because its sources succeeded.
    if (slot.index >= 0) {
      return diagrams.apply(
        op.addIf(SKIPPED),
        ruled,
        diagrams.fold(either, NO, sources, (each) => bounds.flickers(each)),
      );
    }
    const follows = diagrams.fold(op.bothChecks, SCHEDULED, sources, (each) =>
      diagrams.apply(op.followSource, bounds.seen(each)),
    );
    const isPremature = diagrams.apply(both, diagrams.isAmong(ruled, SCHEDULED), this.#canOutrunSources(slot.node));
    return diagrams.apply(op.addIf(UPSTREAM_FAILED), diagrams.apply(op.bothChecks, ruled, follows), isPremature);
  }

  /** What it becomes once scheduled. A placeholder that expands becomes `ABSENT`. */
  outcome(slot: Slot): Diagram {
    const { diagrams, latitude } = this.#bounds;
    if (!isPlaceholder(slot)) return diagrams.of(latitude.acts(slot), ({ outcome }) => outcome);
    const sources = sourcesOf(slot.node).filter(({ expansions }) => expansions.length > 0);
    // Airflow finds no length for the result of a task in a mapped group.
    if (sources.some(({ task }) => !task.mapping)) return diagrams.leaf(UPSTREAM_FAILED);
    const lengths = [
      ...slot.node.expansions.map((each) =>
        diagrams.of(latitude.lengths(each), (isEmpty) => (isEmpty ? SKIPPED : ABSENT)),
      ),
      ...sources.map((source) => diagrams.apply(op.expandOver, this.#profiles(slot, source))),
    ];
    return diagrams.fold(op.multiplyLengths, ABSENT, lengths, (length) => length);
  }

  #ruleVerdicts(slot: Slot): Diagram {
    const { diagrams, script } = this.#bounds;
    const { rule, parents, setups } = slot.node;
    const profilesOf = (nodes: readonly Node[]): Diagram =>
      diagrams.fold(op.joinProfiles, op.NO_PARENTS, nodes, (node) => this.#profiles(slot, node));
    const setupParents = rule === "all_done_setup_success" ? parents.filter(({ task }) => task.role === "setup") : [];
    const judge = (by: TriggerRule, nodes: readonly Node[]): Diagram =>
      diagrams.apply(op.judgeBy(by), profilesOf(nodes), profilesOf(setupParents));
    let own = judge(rule, parents);
    // Where it leaves no stray, this rule lets a placeholder expand once its parents have.
    if (isPlaceholder(slot) && rule === "none_failed_min_one_success" && !script.plan.quirks.strayPlaceholders) {
      own = diagrams.apply(union, own, judge("none_failed", parents));
    }
    return setups.length === 0 ? own : diagrams.apply(op.bothChecks, own, judge("all_success", setups));
  }

  /** Whether a placeholder's rule can be met before the lists that it maps over exist. */
  #canOutrunSources(node: Node): Diagram {
    const { diagrams, script } = this.#bounds;
    const { rule, parents, expansions } = node;
    const sources = sourcesOf(node);
    const canEndFirst = (parent: Node): Diagram => {
      if (parent.expansions[0] !== expansions[0]) return diagrams.leaf(YES);
      return diagrams.isAmong(this.#bounds.seen(script.headOf(parent)), ~ABSENT);
    };
    if (rule === "always") return diagrams.leaf(YES);
    if (isEager(rule)) {
      const others = parents.filter((parent) => sources.length > 1 || parent !== sources[0] || parent.task.mapping);
      return diagrams.fold(either, NO, others, canEndFirst);
    }
    const awaitsSources = sources.every((source) => parents.includes(source));
    return awaitsSources ? diagrams.leaf(NO) : diagrams.fold(both, YES, parents, canEndFirst);
  }

  /** What `slot` may see of one parent. */
  #profiles(slot: Slot, parent: Node): Diagram {
    const { diagrams, script } = this.#bounds;
    const head = this.#visible(slot, script.headOf(parent));
    if (parent.expansions.length === 0) return diagrams.apply(op.toProfiles, head);
    const relevant = script.relevant(slot, parent);
    const isWhole = relevant === script.slotsOf(parent);
    const instances = (): Diagram =>
      diagrams.fold(op.joinProfiles, op.NO_PARENTS, relevant.slice(1), (instance) => {
        const isMissing = diagrams.isAmong(this.#bounds.final(instance), isWhole && instance.index > 0 ? ABSENT : 0);
        return diagrams.apply(
          op.toProfiles,
          diagrams.apply(op.addIf(ABSENT), this.#visible(slot, instance), isMissing),
        );
      });
    const isShared = isWhole && !slot.node.deciders.includes(parent);
    return diagrams.apply(op.placeholderOr, head, isShared ? remember(this.#wholes, parent, instances) : instances());
  }

  /** The states of `other` that `slot` can act on before it is forced to skip. */
  #visible(slot: Slot, other: Slot): Diagram {
    const { diagrams, script, latitude } = this.#bounds;
    const { node, index } = slot;
    const shown = this.#bounds.seen(other);
    const seen = index < 0 && !isTeardown(node) ? diagrams.apply(op.hideCut, shown) : shown;
    const decides = node.deciders.includes(other.node) && script.deciderFor(slot, other.node) === other;
    // A teardown's instance can be refused for its setups in the very pass that would skip it.
    if (!decides || (index >= 0 && node.rule === "all_done_setup_success")) return seen;
    const isDropped = diagrams.of(latitude.acts(other), (act) => dropping(act, node));
    return diagrams.apply(op.hideSuccessIf, seen, isDropped);
  }
}

/** Whether the act skips this child, as a condition. */
export function dropping(act: Act, child: Node): number {
  if (act.dropped === "any") return YES | NO;
  return drops(act, child) ? YES : NO;
}
