/** Tarjan's components, each after those that it points to. It keeps its own stack, as chains can be long. */
export function stronglyConnected<Item>(items: Iterable<Item>, next: (item: Item) => Iterable<Item>): Item[][] {
  const components: Item[][] = [];
  const open: Item[] = [];
  /** An item's place in `open`; infinite once its component is closed. */
  const places = new Map<Item, number>();
  const frames: { place: number; lowest: number; rest: Iterator<Item> }[] = [];
  const enter = (item: Item): void => {
    places.set(item, open.length);
    frames.push({ place: open.length, lowest: open.length, rest: next(item)[Symbol.iterator]() });
    open.push(item);
  };
  for (const item of items) {
    if (!places.has(item)) enter(item);
    for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
      const step = frame.rest.next();
      if (!step.done) {
        const place = places.get(step.value);
        if (place === undefined) enter(step.value);
        else frame.lowest = Math.min(frame.lowest, place);
        continue;
      }
      frames.pop();
      const caller = frames.at(-1);
      if (caller) caller.lowest = Math.min(caller.lowest, frame.lowest);
      if (frame.lowest < frame.place) continue;
      const component = open.splice(frame.place);
      for (const member of component) places.set(member, Infinity);
      components.push(component);
    }
  }
  return components;
}
