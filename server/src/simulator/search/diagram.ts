import { spend } from "../../collections/effort.ts";
import { remember } from "../../collections/remember.ts";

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
  /** The bits of its leaves, each once. */
  readonly values: readonly number[];
}

export interface Options<Value> {
  readonly variable: number;
  readonly values: readonly Value[];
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
    return this.#leaves.get(bits) ?? remember(this.#leaves, bits, () => this.#make([bits], -1, []));
  }

  /** The diagram of one variable, with these bits for each of its options. */
  of<Value>({ variable, values }: Options<Value>, bitsOf: (value: Value) => number): Diagram {
    if (values.length === 1) return this.leaf(bitsOf(values[0]!));
    const leaves = values.map((value) => this.leaf(bitsOf(value)));
    return this.#node(variable, leaves);
  }

  apply(operation: Operation, a: Diagram, b: Diagram = a): Diagram {
    if (a.variable < 0 && b.variable < 0) return this.leaf(operation(a.bits, b.bits));
    return this.#shortcut(operation, a, b) ?? this.#combine(operation, a, b);
  }

  fold<Item>(operation: Operation, start: number, items: readonly Item[], map: (item: Item) => Diagram): Diagram {
    let sum = this.leaf(start);
    for (const item of items) sum = this.apply(operation, sum, map(item));
    return sum;
  }

  /** The condition that the value is one of `bits`. */
  isAmong(diagram: Diagram, bits: number): Diagram {
    return this.apply(membership(bits), diagram);
  }

  /** Most steps of the scheduler leave most tasks as they are, or do not depend on the choices at all. */
  #shortcut(operation: Operation, a: Diagram, b: Diagram): Diagram | undefined {
    const first = operation(a.values[0]!, b.values[0]!);
    let [isConstant, keepsA, keepsB] = [true, true, true];
    for (const left of a.values) {
      for (const right of b.values) {
        if (a === b && left !== right) continue;
        const bits = operation(left, right);
        isConstant &&= bits === first;
        keepsA &&= bits === left;
        keepsB &&= bits === right;
        if (!isConstant && !keepsA && !keepsB) return undefined;
      }
    }
    return isConstant ? this.leaf(first) : keepsA ? a : b;
  }

  #combine(operation: Operation, a: Diagram, b: Diagram): Diagram {
    const results = remember(this.#results, operation, () => new Map());
    const start = this.#steps;
    const limit = start + (start < STEPS_IN_ALL ? STEPS_PER_OPERATION : STEPS_WHEN_SPENT);
    const visit = (left: Diagram, right: Diagram): Diagram => {
      const top = left.variable >= right.variable ? left : right;
      if (top.variable < 0) return this.leaf(operation(left.bits, right.bits));
      const key = left.id * 2 ** 26 + right.id;
      const known = results.get(key) ?? this.#shortcut(operation, left, right);
      if (known) return known;
      if (++this.#steps > limit) return this.leaf(operation(left.bits, right.bits));
      const branches: Diagram[] = [];
      let lastLeft: Diagram | undefined;
      let lastRight: Diagram | undefined;
      for (let option = 0; option < top.branches.length; option++) {
        const nextLeft = left.variable === top.variable ? left.branches[option]! : left;
        const nextRight = right.variable === top.variable ? right.branches[option]! : right;
        // A branch can have hundreds of returns, and a task tells few of them apart.
        branches.push(
          nextLeft === lastLeft && nextRight === lastRight ? branches[option - 1]! : visit(nextLeft, nextRight),
        );
        lastLeft = nextLeft;
        lastRight = nextRight;
      }
      const result = this.#node(top.variable, branches);
      results.set(key, result);
      return result;
    };
    const combined = visit(a, b);
    spend(4 * (this.#steps - start));
    return combined;
  }

  #node(variable: number, branches: readonly Diagram[]): Diagram {
    if (branches.every((branch) => branch === branches[0])) return branches[0]!;
    let key = `${variable}`;
    const values: number[] = [];
    for (let option = 0; option < branches.length; option++) {
      const branch = branches[option]!;
      if (option > 0 && branch === branches[option - 1]) continue;
      key += ` ${option}:${branch.id}`;
      for (const bits of branch.values) if (!values.includes(bits)) values.push(bits);
    }
    return remember(this.#nodes, key, () => this.#make(values, variable, branches));
  }

  #make(values: readonly number[], variable: number, branches: readonly Diagram[]): Diagram {
    const bits = values.reduce((all, each) => all | each);
    return { id: this.#leaves.size + this.#nodes.size, bits, variable, branches, values };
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

function membership(bits: number): Operation {
  return remember(memberships, bits, () => (a) => (a & bits ? YES : 0) | (a & ~bits ? NO : 0));
}
