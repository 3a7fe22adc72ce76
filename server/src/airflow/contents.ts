import { type Cause, Keyed, type Known, List, Tuple, Unknown, unwrap, type Value } from "../python/core/values.ts";

export interface Found {
  readonly value: Value;
  /** Set if it may not be there. */
  readonly doubt: Cause | undefined;
  /** It is there only if the code's defaults are not what holds. */
  readonly isRival: boolean;
}

/** Bounds the walk over data that is huge, or holds itself. */
const MAX_VISITS = 50_000;

/** A value and everything inside its plain containers, or that an unknown among them may be. */
export function contentsOf(root: Value): Found[] {
  const found: Found[] = [{ value: root, doubt: undefined, isRival: false }];
  const seen = new Set<Known | Unknown>();
  for (const { value, doubt, isRival } of found) {
    const inner = unwrap(value);
    if (typeof inner !== "object" || inner === null || seen.has(inner) || found.length > MAX_VISITS) continue;
    seen.add(inner);
    const own =
      inner instanceof Unknown ? inner : inner instanceof List || inner instanceof Keyed ? inner.doubt : undefined;
    const add = (item: Value, cause = inner instanceof Keyed ? undefined : own?.cause): number =>
      found.push({ value: item, doubt: doubt ?? cause, isRival });
    if (inner instanceof List || inner instanceof Tuple) for (const item of inner.items) add(item);
    else if (inner instanceof Unknown && inner.guess !== undefined) add(inner.guess);
    else if (inner instanceof Keyed) {
      for (const entry of inner.entries.values()) add(entry.value ?? entry.key, entry.doubt?.cause);
    }
    for (const rival of own?.rivals ?? []) found.push({ value: rival, doubt: doubt ?? own?.cause, isRival: true });
  }
  return found;
}
