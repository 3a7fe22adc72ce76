import { EffortSpent, spend } from "../../collections/effort.ts";
import type { Dag } from "../../dag/model.ts";
import { type Choice, choicesIn } from "../choices.ts";
import { instanceLabel, MAX_INSTANCES, type Scenario } from "../scenario.ts";
import type { Label } from "../simulation.ts";
import { type Act, actOf, defaultChoice } from "./acts.ts";
import { type Expansion, type Node, type Plan, planOf } from "./plan.ts";
import { isEager } from "./verdicts.ts";

/** A row that the table of task instances may have. */
export interface Slot {
  /** Its place among all slots. */
  readonly id: number;
  readonly node: Node;
  /** The map index: -1 for a plain task, or for the placeholder of a mapped one. */
  readonly index: number;
  readonly label: Label;
  readonly act: Act;
}

/** A simulation keeps about a kilobyte for each. */
const MAX_SLOTS = 200_000;

/** How many instances an expansion has, once that is known. */
export type Lengths = (expansion: Expansion) => number | undefined;

/** A scenario laid over a DAG: every instance that can exist, and what each does if it runs. */
export class Script {
  readonly plan: Plan;
  readonly scenario: Scenario;
  /** Tasks that something outside the run keeps from starting, with the reason. */
  readonly held: ReadonlyMap<string, string>;
  readonly slots: Slot[] = [];
  readonly #rows: Slot[][];
  readonly #lengths = new Map<string, number>();
  readonly #capacities = new Map<Expansion, number>();

  constructor(dag: Dag, scenario: Scenario, held: ReadonlyMap<string, string> = new Map()) {
    const plan = (this.plan = planOf(dag));
    this.scenario = scenario;
    this.held = held;
    const choices = new Map<Label, Choice>();
    for (const choice of choicesIn(scenario)) {
      if (choice.kind !== "expand") choices.set(choice.id, choice);
      else for (const { id, leader } of plan.expansions) if (id === choice.id) this.#lengths.set(leader, choice.count);
    }
    // Upstream first, as a length can come from the instances of another task.
    for (const { expansions } of plan.ordered) for (const each of expansions) this.capacityOf(each);
    this.#rows = plan.nodes.map((node) => {
      const whole = choices.get(node.id) ?? defaultChoice(plan, node);
      const act = actOf(plan, node, whole);
      const count = node.expansions.length > 0 ? countOf(node.expansions, (each) => this.capacityOf(each))! : 0;
      spend(2 + 2 * count);
      if (this.slots.length + count > MAX_SLOTS)
        throw new EffortSpent(`the limit of ${MAX_SLOTS.toLocaleString("en")} task instances in one run`);
      const row: Slot[] = [];
      for (let index = -1; index < count; index++) {
        const label = instanceLabel(node.id, index);
        const own = index >= 0 && whole.kind !== "fail" ? choices.get(label) : undefined;
        const slot = { id: this.slots.length, node, index, label, act: own ? actOf(plan, node, own) : act };
        this.slots.push(slot);
        row.push(slot);
      }
      return row;
    });
  }

  /** The slot of index -1, then the instances. */
  slotsOf(node: Node): readonly Slot[] {
    return this.#rows[node.position]!;
  }

  headOf(node: Node): Slot {
    return this.slotsOf(node)[0]!;
  }

  isHeld(node: Node): boolean {
    return node.isOnCycle || this.held.has(node.id);
  }

  isLengthGiven(expansion: Expansion): boolean {
    return this.#lengths.has(expansion.leader);
  }

  /** The length of an expansion, but for the factors that come from mapped tasks. */
  fixedLengthOf({ isOpen, leader, literalLength }: Expansion): number {
    return (isOpen ? this.#lengths.get(leader) : undefined) ?? literalLength ?? 1;
  }

  /** Its length if every instance that it maps over succeeds. */
  capacityOf(expansion: Expansion): number {
    let capacity = this.#capacities.get(expansion);
    if (capacity !== undefined) return capacity;
    capacity = this.fixedLengthOf(expansion);
    for (const { task, expansions } of expansion.sources) {
      if (task.mapping) capacity *= countOf(expansions, (each) => this.capacityOf(each))!;
    }
    this.#capacities.set(expansion, capacity);
    return capacity;
  }

  /** The slots of `parent` that count for `slot`. In a mapped group, an instance depends on its own index only. */
  relevant(slot: Slot, parent: Node, lengths: Lengths = (each) => this.capacityOf(each)): readonly Slot[] {
    const all = this.slotsOf(parent);
    const { expansions, rule, task } = slot.node;
    const shared = expansions.findIndex((each) => parent.expansions.includes(each));
    if (shared < 0) return all;
    const isDirectMember = expansions.some(({ id }) => id === task.group);
    if (isDirectMember && isEager(rule) && this.plan.quirks.eagerRulesSeeAllInstances) return all;
    const count = countOf(expansions, lengths);
    if (!count) return all;
    if (slot.index < 0) return all.slice(0, 1);
    const groupCount = countOf(expansions.slice(shared), lengths)!;
    const width = parent.expansions[0] === expansions[shared] ? 1 : Math.floor(count / groupCount);
    const first = 1 + Math.floor((slot.index * groupCount) / count) * width;
    return [all[0]!, ...all.slice(first, first + width)];
  }

  /** The instance of a branch or short-circuit whose decision the scheduler looks up for `slot`. */
  deciderFor(slot: Slot, decider: Node): Slot | undefined {
    const isShared = decider.expansions.length === 0 && !this.plan.quirks.skipsMissInstances;
    return this.slotsOf(decider)[isShared ? 0 : slot.index + 1];
  }
}

/** How many instances a task with these expansions has. */
export function countOf(expansions: readonly Expansion[], lengths: Lengths): number | undefined {
  let count = 1;
  for (const expansion of expansions) {
    const length = lengths(expansion);
    if (length === undefined) return undefined;
    count *= length;
  }
  return Math.min(count, MAX_INSTANCES);
}

export function isPlaceholder({ index, node }: Slot): boolean {
  return index < 0 && node.expansions.length > 0;
}

/** Outside mapped groups, each instance depends on all instances of its inputs, and so on the same as the next. */
export function seesInputsWhole({ expansions }: Node): boolean {
  return !expansions.some(({ isGroup }) => isGroup);
}

/** Its instances exist before the first pass, unless there are none. */
export function startsExpanded(script: Script, node: Node): boolean {
  return script.slotsOf(node).length > 1 && node.expansions.every(({ sources }) => sources.length === 0);
}
