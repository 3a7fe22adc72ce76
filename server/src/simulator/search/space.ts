import { remember } from "../../collections/remember.ts";
import type { Dag } from "../../dag/model.ts";
import { type Choice, choicePointOf, choicesIn, withChoices } from "../choices.ts";
import { type Act, actOf } from "../engine/acts.ts";
import { FAILED, QUIT, RAN, SUCCESS } from "../engine/cells.ts";
import { type Expansion, type Node, withInputs } from "../engine/plan.ts";
import { Script, type Slot } from "../engine/script.ts";
import type { Scenario } from "../scenario.ts";
import { Bounds, type Latitude } from "./bounds.ts";
import type { Diagram, Options } from "./diagram.ts";

/** What a question may vary. The returns of branches and the results of short-circuits always vary. */
export interface Freedom {
  /** What it says stays as it is. */
  readonly given?: Scenario;
  /** The self-skips that the code shows, and empty lists. */
  readonly skips?: boolean;
  /** Any task may fail. */
  readonly failures?: boolean;
  /** A branch whose returns are unknown picks one child, and not any set of them. */
  readonly singleReturns?: boolean;
}

/** What can befall any task, whatever its code. */
export type Mishap = "fail" | "skip";

/** The option taken for each variable. One that is left out takes its first. */
export type Assignment = ReadonlyMap<number, number>;

/** Three instances can show a rule every mix of states that it tells apart. */
const MIXED_LENGTH = 3;

/** Each child of a branch takes room for each return. Past this, the branch may skip any of them for all that is known. */
const MAX_RETURNS_BY_CHILDREN = 250_000;

const spaces = new WeakMap<Dag, Map<string, Space>>();

/** The scenarios that a freedom allows, but for its failures. */
export function spaceOf(dag: Dag, { given = {}, skips = false, singleReturns = false }: Freedom): Space {
  const known = remember(spaces, dag, () => new Map<string, Space>());
  const freedom = { given, skips, singleReturns };
  return remember(known, JSON.stringify(freedom), () => new Space(new Script(dag, given), freedom));
}

/** A set of scenarios, with one variable for each task or list that can differ among them. */
export class Space implements Latitude {
  readonly script: Script;
  readonly #freedom: Freedom;
  /** Changes the options of a task. */
  readonly #adjust: (node: Node, acts: readonly Act[]) => readonly Act[];
  readonly #pinned: ReadonlySet<string>;
  readonly #acts = new Map<Node, readonly Act[]>();
  readonly #blurred = new Map<string, Space>();
  #bounds?: Bounds;

  constructor(
    script: Script,
    freedom: Freedom,
    adjust: (node: Node, acts: readonly Act[]) => readonly Act[] = (_, acts) => acts,
  ) {
    this.script = script;
    this.#freedom = freedom;
    this.#adjust = adjust;
    this.#pinned = new Set(choicesIn(freedom.given ?? {}).flatMap(({ kind, id }) => (kind === "expand" ? [] : id)));
  }

  get bounds(): Bounds {
    return (this.#bounds ??= new Bounds(this.script, this));
  }

  /** Any task may have the mishaps, with no record of which did. It proves things impossible, and gives no scenario. */
  blurred(mishaps: readonly Mishap[]): Space {
    return remember(this.#blurred, mishaps.join(), () => {
      const { plan, scenario } = this.script;
      const extra = (mishaps.includes("fail") ? FAILED : 0) | (mishaps.includes("skip") ? QUIT : 0);
      const lengths = plan.expansions
        .filter((expansion) => !this.script.isLengthGiven(expansion))
        .map(({ id }): Choice => ({ kind: "expand", id, count: MIXED_LENGTH }));
      const space = new Space(new Script(plan.dag, withChoices(scenario, lengths)), this.#freedom, (node, acts) =>
        node.task.kind === "empty" ? acts : acts.map((act) => ({ ...act, outcome: act.outcome | extra })),
      );
      space.#bounds = new Bounds(space.script, space, this.bounds.diagrams);
      return space;
    });
  }

  /** These tasks may also have the mishaps. */
  allowing(mishaps: readonly Mishap[], nodes: ReadonlySet<Node>): Space {
    return new Space(this.script, this.#freedom, (node, acts) => {
      if (!nodes.has(node) || node.task.kind === "empty") return acts;
      return [...acts, ...mishaps.map((kind) => actOf(this.script.plan, node, { kind, id: node.id }))];
    });
  }

  /** This task fails if it runs. */
  failing(failed: Node): Space {
    const act = actOf(this.script.plan, failed, { kind: "fail", id: failed.id });
    const space = new Space(this.script, this.#freedom, (node, acts) => (node === failed ? [act] : acts));
    for (const [node, acts] of this.#acts) if (node !== failed) space.#acts.set(node, acts);
    space.#bounds = this.bounds.varying(failed, space);
    return space;
  }

  acts(slot: Slot): Options<Act> {
    const { node, act } = slot;
    const isOwn = act !== this.script.headOf(node).act;
    return { variable: variableOf(node), values: isOwn ? [act] : this.#actsOf(node) };
  }

  lengths(expansion: Expansion): Options<boolean> {
    const { plan } = this.script;
    const variable = plan.nodes.length + plan.expansions.findIndex(({ id }) => id === expansion.leader);
    const isFree = this.#freedom.skips && expansion.isOpen && !this.#isLengthPinned(expansion);
    return { variable, values: isFree ? [false, true] : [this.script.fixedLengthOf(expansion) === 0] };
  }

  /** The options of a variable. One that stands for many choices is `undefined`. */
  optionsOf(variable: number): readonly (Choice | undefined)[] {
    const { ordered, expansions } = this.script.plan;
    const node = ordered[variable];
    if (node) return this.#actsOf(node).map(({ choice }) => choice);
    const { id } = expansions[variable - ordered.length]!;
    return [1, 0].map((count) => ({ kind: "expand", id, count }));
  }

  /** The variables that these tasks can depend on, highest first. */
  variablesAbove(nodes: readonly Node[]): number[] {
    const cone = this.script.plan.failsFast ? this.script.plan.ordered : withInputs(nodes);
    const options = cone.flatMap((node) => [
      this.acts(this.script.headOf(node)),
      ...node.expansions.map((each) => this.lengths(each)),
    ]);
    const variables = options.filter(({ values }) => values.length > 1).map(({ variable }) => variable);
    return [...new Set(variables)].sort((a, b) => b - a);
  }

  /** It names every branch that runs above `nodes`, so that it does not rest on anyone's defaults. */
  scenarioOf(assignment: Assignment, nodes: readonly Node[]): Scenario {
    const { script } = this;
    const choices: Choice[] = [];
    const above = new Set(withInputs(nodes));
    for (const node of script.plan.ordered) {
      const option = assignment.get(variableOf(node)) ?? 0;
      if (option === 0 && !above.has(node)) continue;
      const choice = this.#actsOf(node)[option]!.choice!;
      const mayRun = (slot: Slot): boolean => (valueAt(this.bounds.seen(slot), assignment) & RAN) !== 0;
      const isNew = choice !== script.headOf(node).act.choice || !this.#pinned.has(node.id);
      if (choice.kind !== "succeed" && isNew && script.slotsOf(node).some(mayRun)) choices.push(choice);
    }
    for (const [variable, option] of assignment) {
      if (variable >= script.plan.nodes.length && option > 0) choices.push(this.optionsOf(variable)[option]!);
    }
    return withChoices(this.#freedom.given ?? {}, choices);
  }

  #isLengthPinned({ leader }: Expansion): boolean {
    return this.script.plan.expansions.some(
      (each) => each.leader === leader && Object.hasOwn(this.#freedom.given?.expand ?? {}, each.id),
    );
  }

  #actsOf(node: Node): readonly Act[] {
    return this.#acts.get(node) ?? remember(this.#acts, node, () => this.#adjust(node, this.#ownActs(node)));
  }

  #ownActs(node: Node): Act[] {
    const { plan } = this.script;
    const { skips, singleReturns } = this.#freedom;
    const point = this.#pinned.has(node.id) ? undefined : choicePointOf(plan.dag, node.task, singleReturns);
    if (!point) return [this.script.headOf(node).act];
    const isTooWide = point.options.length * node.children.length > MAX_RETURNS_BY_CHILDREN;
    const acts = point.options
      .filter(({ kind }, index) => (kind === "skip" ? skips : index === 0 || !isTooWide))
      .map((choice) => actOf(plan, node, choice));
    if (isTooWide) return [...acts, { outcome: SUCCESS, dropped: "any" }];
    // With two children, its options already hold every set of them.
    const hasMoreSets = point.isOpen && !singleReturns && node.children.length > 2;
    return hasMoreSets ? [...acts, { outcome: SUCCESS, dropped: "any" }] : acts;
  }
}

/** Later tasks come nearer the root, so a task's diagram adds to those of its parents and shares them. */
function variableOf(node: Node): number {
  return node.rank;
}

function valueAt(diagram: Diagram, assignment: Assignment): number {
  let at = diagram;
  while (at.variable >= 0) at = at.branches[assignment.get(at.variable) ?? 0]!;
  return at.bits;
}
