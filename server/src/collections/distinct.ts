/** The first item with each key, in their order. */
export function distinctBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  return Array.from(Map.groupBy(items, keyOf).values(), (alike) => alike[0]!);
}
