import type { DagIndex } from "../dag/dag-index.ts";
import { graphOf } from "../dag/graph.ts";
import { isFixed } from "../dag/ids.ts";
import { linksOf, STATE_LISTS } from "../dag/links.ts";
import type { Dag, Reading, Task } from "../dag/model.ts";
import { RUN_STATES, TASK_STATES } from "../dag/states.ts";
import { acceptsTriggerRule, TRIGGER_RULES } from "../dag/trigger-rules.ts";
import { isAtLeast } from "../dag/version.ts";
import { triggerRuleChoices } from "../rules/trigger-rule-choices.ts";
import { RULE_GUIDE } from "../simulator/rule-guide.ts";
import type { Span } from "../text/span.ts";
import { withoutBackticks } from "../text/words.ts";
import { nameOf } from "../workspace/paths.ts";
import { describeTriggerRule } from "./descriptions.ts";
import { holdsInOrder } from "./matching.ts";
import { type Mention, mentionsIn, textsOf } from "./mentions.ts";
import { openStringAt } from "./open-string.ts";
import type { ProjectView } from "./project-view.ts";
import type { Prose } from "./prose.ts";
import { dagsNamed, type IdSymbol, symbolsIn } from "./symbols.ts";

export interface Completions {
  /** The word that an item replaces. */
  readonly span: Span;
  /** The most likely first. */
  readonly items: readonly Completion[];
  /** Another letter may bring items that are left out now. */
  readonly isPartial: boolean;
}

export interface Completion {
  readonly kind: IdSymbol["kind"] | "value";
  readonly label: string;
  readonly detail?: string;
  readonly prose?: Prose;
}

/** Put in place of the word at the cursor. Where it turns up in the DAG tells what the string is for. */
const PROBE = "dagsight_cursor";

/** A helper can have hundreds of users, and each costs a reading. */
const MAX_USERS_TRIED = 3;

/** A project can have thousands of DAGs, and sending them all would take many frames. */
const MAX_ITEMS = 200;

// A function that no task uses yet leaves no trace in the DAG. There the words before the string must do.
const BEFORE_RULE = /\btrigger_rule["']?\s*[=:]\s*$/;
const BEFORE_PULL =
  /\bxcom_pull\(\s*(?:(?:key\s*=[^,()]*,\s*)?task_ids\s*=\s*)?(?:[[(]\s*(?:\\?["'][^"']*["']\s*,\s*)*)?$/;

export function completionsAt(project: ProjectView, file: string, offset: number): Completions | undefined {
  const text = project.text(file) ?? "";
  const open = openStringAt(text, offset);
  if (!open) return undefined;
  const edit = { span: { file, start: 0, end: text.length }, text: open.repaired(PROBE) };
  const offer = (items: readonly Completion[]): Completions => ({
    span: { file, start: open.start, end: open.end },
    ...shortlist(items, text.slice(open.start, offset).toLowerCase()),
  });
  const readings: Reading[] = [];
  for (const user of [file, ...likelyUsers(project, file, text.slice(0, offset))]) {
    const [reading] = project.readWith([edit], [user]);
    const items = reading && (idsFor(project, reading) ?? rulesFor(reading) ?? statesFor(reading));
    if (items) return offer(items);
    if (reading) readings.push(reading);
  }
  const items = guessFrom(open.before, readings);
  return items && offer(items);
}

/** Those that name the function, class or constant that the cursor is in, or else any. */
function likelyUsers(project: ProjectView, file: string, before: string): string[] {
  const users = project.usersOf(file);
  const name = [...before.matchAll(/^(?:def |class )?([\p{L}_][\p{L}\p{N}_]*)/gmu)].at(-1)?.[1] ?? "";
  const naming = users.values().filter((user) => project.text(user)?.includes(name));
  const likely = naming.take(MAX_USERS_TRIED).toArray();
  return likely.length > 0 ? likely : users.slice(0, MAX_USERS_TRIED);
}

function idsFor(project: ProjectView, reading: Reading): Completion[] | undefined {
  const mention = reading.dags.flatMap(mentionsIn).find(({ text }) => text.value === PROBE);
  if (!mention) return undefined;
  const { dag, task, names, role, targetDagId } = mention;
  if (names === "dag") return dagIds(project.index(), dag, reading);
  if (role === "branch" && task) return branchTargets(dag, task);
  const targets =
    targetDagId === dag.id
      ? [dag]
      : [...reading.dags.filter(({ id }) => id === targetDagId), ...dagsNamed(project.index(), targetDagId, dag)];
  return targets.flatMap((target) => idsIn(target, mention));
}

function dagIds(index: DagIndex, from: Dag, reading: Reading): Completion[] {
  const others = index.dags.filter((dag) => dag.file !== reading.file);
  const { beside = [], apart = [] } = Object.groupBy(others, (dag) =>
    index.areDeployedTogether(dag, from) ? "beside" : "apart",
  );
  const byId = (a: Dag, b: Dag): number => (a.id < b.id ? -1 : 1);
  const siblings = reading.dags.filter((dag) => dag !== from);
  return [...[...siblings, ...beside].sort(byId), ...apart.sort(byId), from].map((dag) => ({
    kind: "dag",
    label: dag.id,
    detail: nameOf(dag.file),
  }));
}

function branchTargets(dag: Dag, branch: Task): Completion[] {
  const graph = graphOf(dag);
  const children = new Set(branch.downstream);
  const takesGroups = isAtLeast(dag.version, "2.10") && !branch.branch?.refusesGroups;
  const isTarget = ({ kind, node: { id } }: IdSymbol): boolean => {
    // Before its edges are written, any task below or beside it may become a child.
    if (kind === "task")
      return children.size > 0 ? children.has(id) : id !== branch.id && !graph.ancestors(branch.id).has(id);
    const roots = kind === "group" && takesGroups ? graph.roots(id) : [];
    return roots.length > 0 && roots.every((root) => children.has(root.id));
  };
  const targets = symbolsIn(dag).filter(isTarget);
  return [...targets.filter(({ kind }) => kind === "task"), ...targets.filter(({ kind }) => kind === "group")].map(
    itemOf,
  );
}

/** A pull most often names a task above it, and a sensor one of the last tasks of its target. */
function idsIn(target: Dag, { dag, task, names, role }: Mention): Completion[] {
  const graph = graphOf(target);
  const isOwn = target === dag && task !== undefined;
  const likely = isOwn ? [...graph.ancestors(task.id)] : role === "sensor" ? graph.leaves().map(({ id }) => id) : [];
  const ranks = new Map(likely.map((id, rank) => [id, rank]));
  const rankOf = ({ node }: IdSymbol): number => ranks.get(node.id) ?? ranks.size;
  return symbolsIn(target)
    .filter(({ kind, node }) => kind === names && node !== task)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map(itemOf);
}

function rulesFor(reading: Reading): Completion[] | undefined {
  const holders = reading.dags.flatMap((dag) =>
    dag.tasks.filter((task) => textsOf(task.arguments.trigger_rule)[0]?.value === PROBE).map((task) => ({ dag, task })),
  );
  const [first] = holders;
  if (!first) return undefined;
  if (holders.length > 1 || first.task.upstream.length === 0) return rulesInGeneral(reading);
  // With no source to edit, only the effects are worked out.
  return triggerRuleChoices({ reading, source: () => undefined }, first.dag, first.task).map(({ rule, effect }) => ({
    kind: "value",
    label: rule,
    detail: withoutBackticks(effect),
    prose: describeTriggerRule(rule),
  }));
}

function rulesInGeneral({ version }: Reading): Completion[] {
  return TRIGGER_RULES.filter((rule) => acceptsTriggerRule(version, rule)).map((rule) => ({
    kind: "value",
    label: rule,
    detail: withoutBackticks(RULE_GUIDE[rule].summary),
    prose: describeTriggerRule(rule),
  }));
}

/** Airflow refuses a state that a run cannot have, and one that a sensor lists twice. */
function statesFor(reading: Reading): Completion[] | undefined {
  for (const link of reading.dags.flatMap(linksOf)) {
    const listed = (name: (typeof STATE_LISTS)[number]): string[] =>
      textsOf(link.task.arguments[name]).map(({ value }) => value);
    const list = STATE_LISTS.find((name) => listed(name).includes(PROBE));
    if (!list) continue;
    const taken = STATE_LISTS.flatMap(listed);
    if (list !== "allowed_states" && listed("allowed_states").length === 0) taken.push("success");
    const states = link.kind === "trigger" || link.awaits.kind === "dag" ? RUN_STATES : TASK_STATES;
    return states.filter((state) => !taken.includes(state)).map((label) => ({ kind: "value", label }));
  }
  return undefined;
}

function guessFrom(before: string, readings: readonly Reading[]): Completion[] | undefined {
  if (readings[0] && BEFORE_RULE.test(before)) return rulesInGeneral(readings[0]);
  if (readings.length === 0 || !BEFORE_PULL.test(before)) return undefined;
  return readings.flatMap(({ dags }) => dags.flatMap(symbolsIn).filter(({ kind }) => kind === "task")).map(itemOf);
}

function itemOf(symbol: IdSymbol): Completion {
  return {
    kind: symbol.kind,
    label: symbol.node.id,
    detail: symbol.kind === "task" ? symbol.node.operator : "TaskGroup",
  };
}

/** Each id once, and only those that are known in full. The editor filters a short list by itself. */
function shortlist(all: readonly Completion[], typed: string): Pick<Completions, "items" | "isPartial"> {
  const isPartial = all.length > MAX_ITEMS;
  const items = new Map<string, Completion>();
  for (const item of all) {
    const { label } = item;
    if (items.size === MAX_ITEMS) break;
    if (items.has(label) || (isPartial && !holdsInOrder(label.toLowerCase(), typed))) continue;
    if (isFixed(label) && !label.includes(PROBE)) items.set(label, item);
  }
  return { items: [...items.values()], isPartial };
}
