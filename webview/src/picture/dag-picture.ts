import { remember } from "../../../server/src/collections/remember.ts";
import { graphOf } from "../../../server/src/dag/graph.ts";
import { isFixed } from "../../../server/src/dag/ids.ts";
import { linksOf } from "../../../server/src/dag/links.ts";
import type { Dag, Edge, Gap, Group, Task, TaskKind } from "../../../server/src/dag/model.ts";
import { withoutBackticks } from "../../../server/src/text/words.ts";
import { counted } from "../words.ts";
import { type Arrow, type Card, GAPS_KEY, groupKey, type Mark, type Picture, taskKey } from "./picture.ts";

export interface DagOutline {
  readonly folded?: ReadonlySet<string>;
  /** Leaves out all other tasks. */
  readonly only?: ReadonlySet<string>;
}

const KIND_MARKS: { readonly [Kind in TaskKind]?: Mark } = {
  branch: { icon: "branch", name: "branch" },
  "short-circuit": { icon: "short-circuit", name: "short-circuit" },
  sensor: { icon: "sensor", name: "sensor" },
  "external-sensor": { icon: "sensor", name: "sensor" },
  trigger: { icon: "trigger", name: "trigger" },
  placeholder: { icon: "unknown", name: "placeholder" },
};

const MAPPED: Mark = { icon: "mapped", name: "mapped" };

/** The gravest comes last. */
const GAP_TITLES: Record<Gap["affects"], string> = {
  "dag-id": "The DAG's id is not known",
  "task-id": "Some task ids are not known",
  rule: "Some trigger rules are not known",
  wiring: "Some tasks or edges are not known",
  anything: "Any task or edge may be missing",
};

export function dagPicture(dag: Dag, { folded = new Set(), only }: DagOutline = {}): Picture {
  const tasks = only ? dag.tasks.filter((task) => only.has(task.id)) : dag.tasks;
  const graph = graphOf(dag);
  const gapOf = new Map(dag.gaps.flatMap((gap) => gap.taskIds.map((id) => [id, gap])));

  // Cards follow the order of the source, which the layout keeps where it can.
  const cards = new Map<string, Card>();
  const members = new Map<string, string[]>();
  const shownAs = new Map<string, string>();
  for (const task of tasks) {
    for (const group of graph.groupsAround(task).toReversed()) {
      const key = groupKey(group.id);
      remember(members, key, () => []).push(task.id);
      if (!cards.has(key)) cards.set(key, groupCard(group, folded.has(group.id)));
      if (!folded.has(group.id)) continue;
      shownAs.set(task.id, key);
      break;
    }
    if (shownAs.has(task.id)) continue;
    shownAs.set(task.id, taskKey(task.id));
    cards.set(taskKey(task.id), taskCard(task, gapOf.get(task.id)));
  }
  for (const [key, taskIds] of members) {
    const card = cards.get(key);
    if (card) cards.set(key, { ...card, taskIds, subtitle: counted(taskIds.length, "task") });
  }

  const links = linksToOtherDags(dag, shownAs);
  return {
    title: dag.id,
    cards: [...cards.values(), ...links.cards, ...(only ? [] : gapCards(dag))],
    arrows: [...taskArrows(dag.edges, shownAs), ...links.arrows],
  };
}

export function marksOf(task: Task): Mark[] {
  const role = task.role && { icon: task.role, name: task.role };
  return [KIND_MARKS[task.kind], role, task.mapping && MAPPED].filter((mark) => mark !== undefined);
}

function taskCard(task: Task, gap: Gap | undefined): Card {
  const prefix = task.group === undefined ? "" : `${task.group}.`;
  const name = task.id.startsWith(prefix) ? task.id.slice(prefix.length) : task.id;
  const defaultRule = task.role === "teardown" ? "all_done_setup_success" : "all_success";
  const isPlaceholder = task.kind === "placeholder";
  return {
    key: taskKey(task.id),
    kind: "task",
    id: task.id,
    parent: task.group === undefined ? undefined : groupKey(task.group),
    title: task.mapping ? `${name} [ ]` : name,
    subtitle: isPlaceholder && gap ? reasonOf(gap) : task.operator,
    rule: task.triggerRule === defaultRule ? undefined : task.triggerRule,
    marks: marksOf(task),
    isUncertain: isPlaceholder || task.conditional === true || gap !== undefined,
    taskIds: [task.id],
  };
}

function groupCard(group: Group, isFolded: boolean): Card {
  return {
    key: groupKey(group.id),
    kind: isFolded ? "group" : "frame",
    id: group.id,
    parent: group.parent === undefined ? undefined : groupKey(group.parent),
    title: group.mapping ? `${group.label} [ ]` : group.label,
    subtitle: "",
    marks: [{ icon: "chevron-right", name: "group" }, ...(group.mapping ? [MAPPED] : [])],
    taskIds: [],
  };
}

function taskArrows(edges: readonly Edge[], shownAs: ReadonlyMap<string, string>): Arrow[] {
  const arrows = new Map<string, Arrow & { edges: Edge[] }>();
  for (const edge of edges) {
    const [from, to] = [shownAs.get(edge.from), shownAs.get(edge.to)];
    if (from === undefined || to === undefined || (from === to && from !== taskKey(edge.from))) continue;
    const key = `${from}\n${to}`;
    const arrow = arrows.get(key);
    if (arrow) arrow.edges.push(edge);
    else arrows.set(key, { from, to, label: edge.label, edges: [edge] });
  }
  return [...arrows.values()];
}

function linksToOtherDags(dag: Dag, shownAs: ReadonlyMap<string, string>): Omit<Picture, "title"> {
  const cards = new Map<string, Card>();
  const arrows = new Map<string, Arrow>();
  for (const { task, targetId } of linksOf(dag)) {
    const [id, here] = [targetId?.value, shownAs.get(task.id)];
    if (id === undefined || !isFixed(id) || here === undefined) continue;
    // A DAG that is both awaited and triggered gets a card on either side, or its arrows would run backwards.
    const subtitle = task.kind === "trigger" ? "triggered DAG" : "awaited DAG";
    const key = `${subtitle}:${id}`;
    cards.set(key, { key, kind: "dag", id, title: id, subtitle, marks: [{ icon: "open", name: "link" }], taskIds: [] });
    const [from, to] = task.kind === "trigger" ? [here, key] : [key, here];
    arrows.set(`${from}\n${to}`, { from, to, isDashed: true, edges: [] });
  }
  return { cards: [...cards.values()], arrows: [...arrows.values()] };
}

/** One card for all that is unknown, unless placeholder tasks give every reason already. */
function gapCards(dag: Dag): Card[] {
  const placeholders = new Set(dag.tasks.filter((task) => task.kind === "placeholder").map((task) => task.id));
  const gaps = dag.gaps.filter((gap) => !gap.taskIds.some((id) => placeholders.has(id)));
  const [reason, ...others] = new Set(gaps.map(reasonOf));
  const [, title] = Object.entries(GAP_TITLES).findLast(([kind]) => gaps.some((gap) => gap.affects === kind)) ?? [];
  if (reason === undefined || title === undefined) return [];
  const subtitle = others.length === 0 ? reason : `${others.length + 1} reasons; one ${reason}`;
  const marks: Mark[] = [{ icon: "unknown", name: "unknown" }];
  return [{ key: GAPS_KEY, kind: "gap", id: GAPS_KEY, title, subtitle, marks, isUncertain: true, taskIds: [] }];
}

function reasonOf(gap: Gap): string {
  return `rests on ${withoutBackticks(gap.cause.description)}`;
}
