import type { Arrow, Card, Picture } from "./picture.ts";

/** Up to this many arrows from each of some cards to each of some others are easier to follow as they are. */
const MAX_DIRECT_ARROWS = 6;

/** Where each of several cards leads to each of several others, sends the arrows through one dot, as Airflow does. */
export function withJunctions(picture: Picture): Picture {
  const parents = new Map(picture.cards.map((card) => [card.key, card.parent]));
  const plain = picture.arrows.filter((arrow) => arrow.label === undefined && !arrow.isDashed);
  const fans = Map.groupBy(Map.groupBy(plain, (arrow) => arrow.from).values(), (fan) =>
    JSON.stringify(fan.map((arrow) => arrow.to).sort()),
  );

  const cards = [...picture.cards];
  const arrows = new Set(picture.arrows);
  for (const alike of fans.values()) {
    const direct = alike.flat();
    if (alike.length === 1 || direct.length === alike.length || direct.length <= MAX_DIRECT_ARROWS) continue;
    const key = `junction:${cards.length - picture.cards.length}`;
    const parent = commonFrame(new Set(direct.flatMap((arrow) => [arrow.from, arrow.to])), parents);
    cards.push({ key, kind: "junction", id: "", parent, title: "", subtitle: "", marks: [], taskIds: [] });
    for (const arrow of direct) arrows.delete(arrow);
    for (const [from, fan] of Map.groupBy(direct, (arrow) => arrow.from)) arrows.add(merged(from, key, fan));
    for (const [to, fan] of Map.groupBy(direct, (arrow) => arrow.to)) arrows.add(merged(key, to, fan));
  }
  return { ...picture, cards, arrows: [...arrows] };
}

function merged(from: string, to: string, arrows: readonly Arrow[]): Arrow {
  return { from, to, edges: arrows.flatMap((arrow) => arrow.edges) };
}

function commonFrame(keys: ReadonlySet<string>, parents: ReadonlyMap<string, Card["parent"]>): string | undefined {
  const chains = [...keys].map((key) => {
    const chain: string[] = [];
    for (let frame = parents.get(key); frame !== undefined; frame = parents.get(frame)) chain.push(frame);
    return chain;
  });
  return chains[0]?.find((frame) => chains.every((chain) => chain.includes(frame)));
}
