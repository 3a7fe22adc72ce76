import { remember } from "../../collections/remember.ts";
import type { Span } from "../../text/span.ts";
import { withoutTrace } from "./journal.ts";
import type { Runtime } from "./runtime.ts";
import { Exhausted, Raised } from "./signals.ts";
import type { HashKey, Unknown, Value } from "./values.ts";

export interface PathLimits {
  readonly paths: number;
  /** For all paths together. */
  readonly steps: number;
}

/** How one path ends. `span` is the returned expression. */
export type Ending = { readonly value: Value; readonly span: Span | undefined } | { readonly raised: Raised };

export type Observer = (ending: Ending) => "enough" | undefined;

/**
 * Runs a call once for each way through its undecided conditions, and shows `observe` how each ends, before that
 * path's changes are taken back. Merging the arms would lose which values go together. Returns whether it saw them all.
 */
export function explore(py: Runtime, run: () => Value, limits: PathLimits, observe: Observer): boolean {
  const { paths: outer, stepsLeft, catching, callers, conditions, site } = py;
  const paths = new Paths();
  Object.assign(py, { paths, stepsLeft: limits.steps, catching: 0, callers: [], conditions: [] });
  try {
    for (let count = 0; count < limits.paths; count++) {
      if (withoutTrace(() => observe(follow(py, run))) === "enough") return false;
      if (!paths.advance()) return true;
    }
    return false;
  } catch (thrown) {
    if (thrown instanceof Exhausted || thrown instanceof RangeError) return false;
    throw thrown;
  } finally {
    const spent = limits.steps - py.stepsLeft;
    Object.assign(py, { paths: outer, stepsLeft: stepsLeft - spent, catching, callers, conditions, site });
  }
}

interface Ordering {
  readonly bound: number;
  readonly test: (value: number) => boolean;
  readonly answer: boolean;
}

/** Closer than any two bounds that code compares with. */
const NEAR = 1e-6;

/** The choices that make up the current path. They are counted through like the digits of a number. */
export class Paths {
  private readonly choices: { taken: number; readonly options: number }[] = [];
  private depth = 0;
  private readonly answers = new Map<object, boolean>();
  private readonly comparisons = new Map<Unknown, Map<HashKey, boolean>>();

  private readonly orderings = new Map<Unknown, Ordering[]>();
  private readonly items = new Map<Unknown, Map<string, Unknown>>();

  /** One of `options` ways, from 0. */
  choose(options: number): number {
    return (this.choices[this.depth++] ??= { taken: 0, options }).taken;
  }

  /** The same subject gets the same answer along a path. */
  decide(subject: object): boolean {
    const answer = this.answers.get(subject) ?? this.choose(2) === 0;
    this.answers.set(subject, answer);
    return answer;
  }

  /** Whether an unknown equals a constant. Along a path it equals one at most. */
  isEqual(subject: Unknown, constant: HashKey): boolean {
    const earlier = this.comparisons.get(subject) ?? new Map<HashKey, boolean>();
    const answer = earlier.get(constant) ?? (!earlier.values().some(Boolean) && this.choose(2) === 0);
    this.comparisons.set(subject, earlier.set(constant, answer));
    return answer;
  }

  /** Whether an unknown number passes a test against `bound`. Along a path, some one number gives all the answers. */
  passes(subject: Unknown, bound: number, test: (value: number) => boolean): boolean {
    const earlier = this.orderings.get(subject) ?? [];
    const samples = [bound, ...earlier.map((each) => each.bound)]
      .flatMap((each) => [each - NEAR, each, each + NEAR])
      .filter((sample) => earlier.every((each) => each.test(sample) === each.answer));
    const [canPass, canFail] = [samples.some(test), !samples.every(test)];
    const answer = canPass === canFail ? this.choose(2) === 0 : canPass;
    this.orderings.set(subject, [...earlier, { bound, test, answer }]);
    return answer;
  }

  /** Along a path, an unknown has the same item under a key each time. */
  itemOf(container: Unknown, key: string, fresh: Unknown): Unknown {
    const items = remember(this.items, container, () => new Map());
    return remember(items, key, () => fresh);
  }

  /** Moves on to the next path, if there is one. */
  advance(): boolean {
    this.choices.length = this.choices.findLastIndex(({ taken, options }) => taken + 1 < options) + 1;
    this.depth = 0;
    this.answers.clear();
    this.comparisons.clear();
    this.orderings.clear();
    this.items.clear();
    const last = this.choices.at(-1);
    if (last) last.taken++;
    return last !== undefined;
  }
}

function follow(py: Runtime, run: () => Value): Ending {
  py.lastReturn = undefined;
  try {
    const value = py.settle(run);
    return { value, span: py.lastReturn };
  } catch (thrown) {
    if (thrown instanceof Raised) return { raised: thrown };
    throw thrown;
  }
}
