/** How many of the sorted values are at most `limit`. */
export function countUpTo(sorted: ArrayLike<number>, limit: number): number {
  return countWhile(sorted, (value) => value <= limit);
}

/** How many items pass a test, where all that do come first. */
export function countWhile<Item>(sorted: ArrayLike<Item>, passes: (item: Item) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(sorted[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** By code unit, so that an order is the same in every locale. */
export function compareTexts(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
