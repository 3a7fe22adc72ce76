import { spend } from "../../collections/effort.ts";
import { isTarget } from "../choices.ts";
import type { Cause, Witness } from "../simulation.ts";
import {
  BAD,
  type Cell,
  type Cells,
  CELLS_OF_STATE,
  FAILED,
  SCHEDULED,
  SKIPPED,
  SUCCESS,
  UNFINISHED,
} from "./cells.ts";
import type { Ruling } from "./judge.ts";
import { type Node, sourcesOf } from "./plan.ts";
import { type Script, seesInputsWhole, type Slot } from "./script.ts";
import { decisiveStates } from "./verdicts.ts";

/** An instance as it stands, if it exists. */
export type Lookup = (slot: Slot) => Witness | undefined;

interface Question {
  readonly node: Node;
  readonly among: readonly Node[];
  readonly states: Cells;
  readonly found: readonly Witness[];
}

/** Names the instances behind a state. */
export class Causes {
  readonly #script: Script;
  readonly #lookup: Lookup;
  /** The instances of a task share one list, or a thousand below a thousand would take a million places. */
  #last: Question | undefined;

  constructor(script: Script, lookup: Lookup) {
    this.#script = script;
    this.#lookup = lookup;
  }

  /** The lookup now gives something else for this task, or for any. */
  noteChange(node?: Node): void {
    if (node !== this.#last?.node) this.#last = undefined;
  }

  ofRuling(slot: Slot, { cell, reason, by }: Ruling): Cause {
    const { node } = slot;
    const alike = cell === SKIPPED ? SKIPPED : BAD;
    switch (reason) {
      case "rule":
        return { kind: "rule", by: this.deciding(slot, cell) };
      case "setup":
        return { kind: "setup", by: this.#among(slot, node.setups, alike) };
      case "source":
        return { kind: "source", by: this.#among(slot, sourcesOf(node), alike) };
      case "empty-list":
      case "missing-list":
        return { kind: reason, by: this.#among(slot, sourcesOf(node), ~SUCCESS) };
      case "stray":
        return { kind: "stray" };
      case "fail-fast":
        return { kind: "fail-fast", by: [this.#lookup(by!)!] };
      case "forced":
        return { kind: by!.node.task.kind === "branch" ? "branch" : "short-circuit", by: [this.#lookup(by!)!] };
    }
  }

  /** For a task that ran after these parents. */
  ofRunning({ node, act }: Slot, after: readonly Witness[]): Cause {
    const { choice } = act;
    if (choice?.kind === "stop") return { kind: "ran", after, stopped: true };
    if (choice?.kind === "fail" && choice.returned) {
      return { kind: "bad-return", after, problem: `a value of type \`${choice.returned}\`, not an id` };
    }
    if (choice?.kind !== "choose") return { kind: "ran", after };
    if (act.outcome !== FAILED) return { kind: "ran", after, returned: choice.ids };
    const { dag, graph } = this.#script.plan;
    const id = choice.ids.find((each) => !isTarget(dag, node.task, each))!;
    const problem = graph.group(id) ? "a group, which it cannot follow" : "which is no task of this DAG";
    return { kind: "bad-return", after, problem: `\`${id}\`, ${problem}` };
  }

  ofWaiting(slot: Slot): Cause {
    const { node } = slot;
    if (node.isOnCycle) return { kind: "cycle" };
    const reason = this.#script.held.get(node.id);
    if (reason !== undefined) return { kind: "outside", reason };
    const by = this.#among(slot, node.inputs, UNFINISHED);
    return { kind: "waiting", by: by.length > 0 ? by : this.#among(slot, node.inputs, CELLS_OF_STATE.removed) };
  }

  /** The parents that account for a trigger rule's verdict. */
  deciding(slot: Slot, verdict: Cell): readonly Witness[] {
    const { rule, parents } = slot.node;
    const onlySetups = rule === "all_done_setup_success" && verdict !== SCHEDULED;
    const nodes = onlySetups ? parents.filter(({ task }) => task.role === "setup") : parents;
    return this.#among(slot, nodes, decisiveStates(rule, verdict));
  }

  #among(slot: Slot, nodes: readonly Node[], states: Cells): readonly Witness[] {
    const last = this.#last;
    if (last?.node === slot.node && last.among === nodes && last.states === states) return last.found;
    const found: Witness[] = [];
    for (const node of nodes) {
      const others = this.#script.relevant(slot, node);
      spend(others.length >> 1);
      for (const other of others) {
        const witness = this.#lookup(other);
        if (witness && CELLS_OF_STATE[witness.state] & states) found.push(witness);
      }
    }
    if (slot.index >= 0 && seesInputsWhole(slot.node)) this.#last = { node: slot.node, among: nodes, states, found };
    return found;
  }
}
