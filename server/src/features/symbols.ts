import { remember } from "../collections/remember.ts";
import type { DagIndex } from "../dag/dag-index.ts";
import type { Dag, Group, Task } from "../dag/model.ts";
import type { Span } from "../text/span.ts";

/** Whatever has an id. */
export type IdSymbol =
  | { readonly kind: "dag"; readonly dag: Dag; readonly node: Dag }
  | { readonly kind: "group"; readonly dag: Dag; readonly node: Group }
  | { readonly kind: "task"; readonly dag: Dag; readonly node: Task };

/** How a sentence names each kind. */
export const NOUNS = { dag: "DAG", group: "group", task: "task" } as const;

interface Symbols {
  readonly all: readonly IdSymbol[];
  readonly groups: ReadonlyMap<string, IdSymbol>;
  readonly tasks: ReadonlyMap<string, IdSymbol>;
}

const tables = new WeakMap<Dag, Symbols>();

/** The DAG itself, then its groups, then its tasks. A DAG always gives the same objects, so `===` compares them. */
export function symbolsIn(dag: Dag): readonly IdSymbol[] {
  return tableOf(dag).all;
}

export function dagSymbol(dag: Dag): IdSymbol {
  return symbolsIn(dag)[0]!;
}

export function groupSymbol(dag: Dag, id: string | undefined): IdSymbol | undefined {
  return id === undefined ? undefined : tableOf(dag).groups.get(id);
}

export function taskSymbol(dag: Dag, id: string): IdSymbol | undefined {
  return tableOf(dag).tasks.get(id);
}

/** The DAGs that an id means in the code of `from`. */
export function dagsNamed(index: DagIndex, id: string, from: Dag): readonly Dag[] {
  return id === from.id ? [from] : index.named(id, from);
}

/** The group that holds a task or group. */
export function parentOf(symbol: IdSymbol): IdSymbol | undefined {
  if (symbol.kind === "dag") return undefined;
  return groupSymbol(symbol.dag, symbol.kind === "task" ? symbol.node.group : symbol.node.parent);
}

/** The groups whose ids begin the symbol's own, innermost first. One with `prefix_group_id=False` does not. */
export function prefixesOf(symbol: IdSymbol): IdSymbol[] {
  const prefixes: IdSymbol[] = [];
  for (let group = parentOf(symbol); group; group = parentOf(group)) {
    if (symbol.node.id.startsWith(`${group.node.id}.`)) prefixes.push(group);
  }
  return prefixes;
}

/** The id without its group prefix. */
export function localName(symbol: IdSymbol): string {
  const [prefix] = prefixesOf(symbol);
  return symbol.node.id.slice(prefix ? prefix.node.id.length + 1 : 0);
}

/** The text that gives the id: a string, an expression, a function's name, or else the whole call. */
export function nameSpan({ node: { definition } }: IdSymbol): Span {
  return definition.id?.content ?? definition.id?.span ?? definition.decorated?.name ?? definition.call;
}

/** The code in `file` that makes the symbol: a decorated function, its own call, or the call of a helper. */
export function extentIn(file: string, { node: { definition } }: IdSymbol): Span | undefined {
  const { callers, decorated, call } = definition;
  return [decorated?.function, call, ...callers.toReversed()].find((span) => span?.file === file);
}

function tableOf(dag: Dag): Symbols {
  return remember(tables, dag, () => {
    const groups = dag.groups.map((node): IdSymbol => ({ kind: "group", dag, node }));
    const tasks = dag.tasks
      .filter(({ kind }) => kind !== "placeholder")
      .map((node): IdSymbol => ({ kind: "task", dag, node }));
    const byId = (list: IdSymbol[]): Map<string, IdSymbol> => new Map(list.map((symbol) => [symbol.node.id, symbol]));
    return { all: [{ kind: "dag", dag, node: dag }, ...groups, ...tasks], groups: byId(groups), tasks: byId(tasks) };
  });
}
