import type { Runtime } from "../python/core/runtime.ts";
import { type Cause, Keyed, List, Str, Tuple, Unknown, unwrap, type Value } from "../python/core/values.ts";

export interface Found {
  readonly value: Value;
  /** Set if it may not be there. */
  readonly doubt: Cause | undefined;
  /** It is there only if the code's defaults are not what holds. */
  readonly isRival: boolean;
}

/** Bounds the walk over data that is huge, or holds itself. */
const MAX_VISITS = 50_000;

type Container = List | Keyed | Tuple | Unknown;

/** Searches a value, all that its plain containers hold, and the guesses and rivals of the unknowns among them. */
export function contentsOf(py: Runtime, root: Value, isWanted: (value: Value) => boolean = () => true): Found[] {
  const search = new Search(isWanted);
  search.visit(root, undefined, false);
  for (const { value, doubt, isRival } of search.containers) {
    if (search.visits <= MAX_VISITS) search.open(value, doubt, isRival);
  }
  py.step(search.visits >> 3);
  return search.found;
}

class Search {
  readonly found: Found[] = [];
  readonly containers: (Found & { readonly value: Container })[] = [];
  visits = 0;
  private readonly isWanted: (value: Value) => boolean;
  /** All but the first container. Most searches meet no other. */
  private seen: Set<Container> | undefined;

  constructor(isWanted: (value: Value) => boolean) {
    this.isWanted = isWanted;
  }

  visit(value: Value, doubt: Cause | undefined, isRival: boolean): void {
    this.visits++;
    if (this.isWanted(value)) this.found.push({ value, doubt, isRival });
    if (typeof value !== "object" || value instanceof Str) return;
    const inner = unwrap(value);
    if (!(inner instanceof List || inner instanceof Keyed || inner instanceof Tuple || inner instanceof Unknown))
      return;
    const [first] = this.containers;
    if (inner === first?.value || this.seen?.has(inner)) return;
    if (first) (this.seen ??= new Set()).add(inner);
    this.containers.push({ value: inner, doubt, isRival });
  }

  open(container: Container, doubt: Cause | undefined, isRival: boolean): void {
    const own = container instanceof Unknown ? container : container instanceof Tuple ? undefined : container.doubt;
    const within = doubt ?? own?.cause;
    if (container instanceof Keyed) {
      for (const entry of container.entries.values())
        this.visit(entry.value ?? entry.key, doubt ?? entry.doubt?.cause, isRival);
    } else if (!(container instanceof Unknown)) for (const item of container.items) this.visit(item, within, isRival);
    else if (container.guess !== undefined) this.visit(container.guess, within, isRival);
    if (own?.rivals) for (const rival of own.rivals) this.visit(rival, within, true);
  }
}
