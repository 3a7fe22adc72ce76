import { remember } from "../../dag/graph.ts";

/**
 * A decision diagram: a set of bits for every combination of choices, with equal parts shared. Forty branches in a
 * row have 2^40 combinations, but what one task depends on stays a few nodes.
 */
export interface Diagram {
  readonly id: number;
  /** The union of its leaves. */
  readonly bits: number;
  /** The choice that it asks about first; -1 in a leaf. Variables fall along every path. */
  readonly variable: number;
  /** One for each option. */
  readonly branches: readonly Diagram[];
}

/** It must be monotone: more bits in never give fewer bits out. Results are cached by the function's identity. */
export type Operation = (a: number, b: number) => number;

/** Past this many steps, one operation merges the cases that are left. The result is then wider, but never wrong. */
const STEPS_PER_OPERATION = 2000;
/** Past this many in all, operations get a fraction of that, so that no graph can make the total quadratic. */
const STEPS_IN_ALL = 100_000;
const STEPS_WHEN_SPENT = 50;

export class Diagrams {
  readonly #leaves = new Map<number, Diagram>();
  readonly #nodes = new Map<string, Diagram>();
  readonly #results = new Map<Operation, Map<number, Diagram>>();
  #steps = 0;

  leaf(bits: number): Diagram {
    return this.#leaves.get(bits) ?? remember(this.#leaves, bits, () => this.#make(bits, -1, []));
  }

  /** The diagram with these bits for each option of one variable. */
  of(variable: number, options: readonly number[]): Diagram {
    return this.#node(
      variable,
      options.map((bits) => this.leaf(bits)),
    );
  }

  apply(operation: Operation, a: Diagram, b: Diagram = a): Diagram {
    if (a.variable < 0 && b.variable < 0) return this.leaf(operation(a.bits, b.bits));
    const results = remember(this.#results, operation, () => new Map());
    const limit = this.#steps + (this.#steps < STEPS_IN_ALL ? STEPS_PER_OPERATION : STEPS_WHEN_SPENT);
    const visit = (left: Diagram, right: Diagram): Diagram => {
      const top = left.variable >= right.variable ? left : right;
      if (top.variable < 0) return this.leaf(operation(left.bits, right.bits));
      const key = left.id * 2 ** 26 + right.id;
      const known = results.get(key);
      if (known) return known;
      if (++this.#steps > limit) return this.leaf(operation(left.bits, right.bits));
      const follow = (from: Diagram, option: number): Diagram =>
        from.variable === top.variable ? from.branches[option]! : from;
      const branches = top.branches.map((_, option) => visit(follow(left, option), follow(right, option)));
      const result = this.#node(top.variable, branches);
      results.set(key, result);
      return result;
    };
    return visit(a, b);
  }

  fold(operation: Operation, start: number, diagrams: readonly Diagram[]): Diagram {
    return diagrams.reduce((sum, next) => this.apply(operation, sum, next), this.leaf(start));
  }

  #node(variable: number, branches: readonly Diagram[]): Diagram {
    if (branches.every((branch) => branch === branches[0])) return branches[0]!;
    const key = `${variable}:${branches.map(({ id }) => id).join()}`;
    const bits = branches.reduce((union, branch) => union | branch.bits, 0);
    return remember(this.#nodes, key, () => this.#make(bits, variable, branches));
  }

  #make(bits: number, variable: number, branches: readonly Diagram[]): Diagram {
    return { id: this.#leaves.size + this.#nodes.size, bits, variable, branches };
  }
}

// A condition as a set of bits: it can hold, it can fail to, or both.
export const YES = 1;
export const NO = 2;

export const either: Operation = (a, b) => ((a | b) & YES) | (a & b & NO);
export const both: Operation = (a, b) => (a & b & YES) | ((a | b) & NO);
export const not: Operation = (a) => (a & YES ? NO : 0) | (a & NO ? YES : 0);
export const union: Operation = (a, b) => a | b;

const memberships = new Map<number, Operation>();

/** The condition that a value is one of `bits`. */
export function isAmong(bits: number): Operation {
  return remember(memberships, bits, () => (a) => (a & bits ? YES : 0) | (a & ~bits ? NO : 0));
}
