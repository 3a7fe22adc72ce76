import { remember } from "../collections/remember.ts";
import type { Condition } from "../python/core/runtime.ts";

/** The undecided conditions under which a task or an edge was made, outermost first. */
export type Occasion = readonly Condition[];

/** Each time that one task, group or edge was made. */
export class Occasions {
  readonly all: Occasion[] = [];
  private tree: Arm | undefined;

  /** Whether it comes about however the conditions turn out, as when both arms of an `if` make the same task. */
  get isCertain(): boolean {
    return this.tree?.isCovered ?? this.all[0]?.length === 0;
  }

  add(occasion: Occasion): void {
    this.all.push(occasion);
    // Nearly everything is made once, and needs no tree.
    if (this.all.length === 1) return;
    for (const each of this.tree ? [occasion] : this.all) (this.tree ??= new Arm()).cover(each, 0);
  }

  /** Whether one of them can come about along with `other`: it lies in no other arm of the same condition. */
  canCoincideWith(other: Occasion): boolean {
    return this.all.some((own) => !own.some((a) => other.some((b) => a.fork === b.fork && a.arm !== b.arm)));
  }
}

/** Occasions as a tree, so that one more costs only its own depth. */
class Arm {
  isCovered = false;
  private forks: Map<Condition["fork"], readonly [Arm, Arm]> | undefined;

  cover(occasion: Occasion, depth: number): void {
    const next = occasion[depth];
    if (!next || this.isCovered) return void (this.isCovered = true);
    const arms = remember((this.forks ??= new Map()), next.fork, () => [new Arm(), new Arm()]);
    arms[next.arm].cover(occasion, depth + 1);
    this.isCovered = arms[0].isCovered && arms[1].isCovered;
  }
}
