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

/** Searches a value, all that its plain containers hold, and the guesses and rivals of the unknowns among them. */
export function contentsOf(py: Runtime, root: Value, isWanted: (value: Value) => boolean = () => true): Found[] {
  const found: Found[] = [];
  const containers: Found[] = [];
  let visits = 0;
  const visit = (value: Value, doubt: Cause | undefined, isRival: boolean): void => {
    visits++;
    if (isWanted(value)) found.push({ value, doubt, isRival });
    if (typeof value !== "object" || value instanceof Str) return;
    const inner = unwrap(value);
    if (inner instanceof List || inner instanceof Keyed || inner instanceof Tuple || inner instanceof Unknown)
      containers.push({ value: inner, doubt, isRival });
  };
  visit(root, undefined, false);
  const seen = new Set<Value>();
  for (const { value, doubt, isRival } of containers) {
    if (seen.has(value) || visits > MAX_VISITS) continue;
    seen.add(value);
    const own =
      value instanceof Unknown ? value : value instanceof List || value instanceof Keyed ? value.doubt : undefined;
    const within = doubt ?? own?.cause;
    if (value instanceof List || value instanceof Tuple) for (const item of value.items) visit(item, within, isRival);
    else if (value instanceof Unknown && value.guess !== undefined) visit(value.guess, within, isRival);
    else if (value instanceof Keyed)
      value.entries.forEach((entry) => visit(entry.value ?? entry.key, doubt ?? entry.doubt?.cause, isRival));
    if (own?.rivals) for (const rival of own.rivals) visit(rival, within, true);
  }
  py.step(visits >> 3);
  return found;
}
