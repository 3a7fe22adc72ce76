import { distinctBy } from "../collections/distinct.ts";
import { isFixed } from "../dag/ids.ts";
import type { Reading } from "../dag/model.ts";
import { setDefinitionKeyword } from "../rules/edits/arguments.ts";
import { sameSpan, type Span, spanKey, spanTouches, type TextEdit } from "../text/span.ts";
import { mentionsIn } from "./mentions.ts";
import { type Occurrence, occurrencesAt, symbolsNamedBy, usesIn } from "./occurrences.ts";
import type { ProjectView } from "./project-view.ts";
import { Refusal, unsafeUseOf } from "./rename-safety.ts";
import {
  groupSymbol,
  type IdSymbol,
  localName,
  nameSpan,
  NOUNS,
  prefixesOf,
  symbolsIn,
  taskSymbol,
} from "./symbols.ts";

/** What Airflow accepts (`validate_key` and `validate_group_key`), and the keyword that sets it. */
const IDS = {
  dag: { keyword: "dag_id", pattern: /^[\p{L}\p{N}_.-]{1,250}$/u, allowed: "250 letters, digits, `_`, `-` and `.`" },
  task: { keyword: "task_id", pattern: /^[\p{L}\p{N}_.-]{1,250}$/u, allowed: "250 letters, digits, `_`, `-` and `.`" },
  group: { keyword: "group_id", pattern: /^[\p{L}\p{N}_-]{1,200}$/u, allowed: "200 letters, digits, `_` and `-`" },
} as const;

/** All that one definition names, as when a helper makes the same task for several DAGs. */
interface Target {
  readonly symbols: readonly [IdSymbol, ...IdSymbol[]];
  /** As written: without the group prefix, and without the `__1` of a repeated call. */
  readonly name: string;
  readonly uses: readonly Occurrence[];
}

/** A function's name is left to Python's tools, so a task that is named after one is renamed from its decorator. */
export function prepareRename(
  project: ProjectView,
  file: string,
  offset: number,
): { span: Span; name: string } | Refusal | undefined {
  const here = occurrenceToRename(project, file, offset);
  if (!here || here.span === here.symbol.node.definition.decorated?.name) return undefined;
  const target = targetOf(project, here.symbol);
  return target instanceof Refusal ? target : { span: here.span, name: target.name };
}

export function rename(
  project: ProjectView,
  file: string,
  offset: number,
  newName: string,
): TextEdit[] | Refusal | undefined {
  const here = occurrenceToRename(project, file, offset);
  const target = here && targetOf(project, here.symbol);
  if (!target || target instanceof Refusal) return target;
  if (newName === target.name) return [];
  const { kind } = target.symbols[0];
  if (!IDS[kind].pattern.test(newName)) return new Refusal(`A ${NOUNS[kind]} id is up to ${IDS[kind].allowed}.`);

  const renamed = new Set(target.symbols);
  const newIdOf = (symbol: IdSymbol): string => {
    const [prefix] = prefixesOf(symbol);
    const name = localName(symbol);
    const local = renamed.has(symbol) ? newName + name.slice(target.name.length) : name;
    return prefix ? `${newIdOf(prefix)}.${local}` : local;
  };
  const taken = target.symbols.find((symbol) => isTaken(project, symbol, newIdOf(symbol)));
  if (taken) return new Refusal(`The id \`${newIdOf(taken)}\` is taken.`);

  const edits = editsFor(project, target, newName);
  if (edits instanceof Refusal) return edits;
  return differenceAfter(project, target, edits, newIdOf) ?? edits;
}

function occurrenceToRename(project: ProjectView, file: string, offset: number): Occurrence | undefined {
  const [here] = occurrencesAt(project, file, offset);
  if (here) return here;
  const symbols = project.readingsUsing(file).flatMap(({ dags }) => dags.flatMap(symbolsIn));
  for (const symbol of symbols) {
    const { id, decorated } = symbol.node.definition;
    if (id || !decorated) continue;
    const { start, end } = decorated.decorator;
    const callee = /^[\w.]*/.exec(project.text(decorated.decorator.file)?.slice(start, end) ?? "")?.[0] ?? "";
    const span = { file: decorated.decorator.file, start, end: start + callee.length };
    if (spanTouches(span, file, offset)) return { symbol, span, isLiteral: false };
  }
  return undefined;
}

function targetOf(project: ProjectView, symbol: IdSymbol): Target | Refusal {
  const { id, decorated } = symbol.node.definition;
  const span = nameSpan(symbol);
  const name = project.text(span.file)?.slice(span.start, span.end) ?? "";
  const isWritten = id ? id.content !== undefined : decorated !== undefined;
  if (!isWritten || !localName(symbol).startsWith(name)) {
    return new Refusal(`The id \`${symbol.node.id}\` is computed, so there is no string to change.`, span);
  }
  const others = project
    .readingsUsing(span.file)
    .flatMap(({ dags }) => dags.flatMap(symbolsIn))
    .filter((other) => other !== symbol && other.kind === symbol.kind && sameSpan(nameSpan(other), span));
  const symbols: Target["symbols"] = [symbol, ...others];
  const dags = new Set(symbols.map(({ dag }) => dag));
  const renamed = new Set(symbols);
  const uses = [...dags].flatMap((dag) => usesIn(project, dag)).filter((use) => renamed.has(use.symbol));
  return unsafeUseOf(project, symbols, uses) ?? { symbols, name, uses };
}

function isTaken(project: ProjectView, { kind, dag }: IdSymbol, id: string): boolean {
  if (kind !== "dag") return (taskSymbol(dag, id) ?? groupSymbol(dag, id)) !== undefined;
  const index = project.index();
  return index.named(id, dag).some((other) => index.areDeployedTogether(other, dag));
}

/** A computed use gets no edit. Either it follows by itself, as `task.task_id` does, or the check that follows fails. */
function editsFor(
  project: ProjectView,
  { symbols: [symbol], name, uses }: Target,
  newName: string,
): TextEdit[] | Refusal {
  const { definition } = symbol.node;
  const keyword = { name: IDS[symbol.kind].keyword, value: newName, version: symbol.dag.version };
  const content = definition.id?.content;
  const own = content ? [{ span: content, text: newName }] : setDefinitionKeyword(project, definition, keyword);
  if (!own) return new Refusal(`There is no place for a \`${keyword.name}\`.`, nameSpan(symbol));
  const strings = uses
    .filter(({ isLiteral }) => isLiteral)
    .map(({ span }) => ({ span: { ...span, end: span.start + name.length }, text: newName }));
  return distinctBy([...own, ...strings], ({ span }) => spanKey(span));
}

/** Reads the edited project on the side. It must be the old one, with the new ids and nothing else. */
function differenceAfter(
  project: ProjectView,
  { symbols, uses }: Target,
  edits: readonly TextEdit[],
  newIdOf: (symbol: IdSymbol) => string,
): Refusal | undefined {
  const touched = [
    ...edits.map(({ span }) => span.file),
    ...symbols.map(({ dag }) => dag.file),
    ...uses.map(({ mention }) => mention!.dag.file),
  ];
  const before = [...new Set([...new Set(touched)].flatMap((file) => project.readingsUsing(file)))];
  const after = project.readWith(
    edits,
    before.map(({ file }) => file),
  );
  for (const [position, reading] of before.entries()) {
    const refusal = differenceBetween(project, reading, after[position], newIdOf);
    if (refusal) return refusal;
  }
  return undefined;
}

function differenceBetween(
  project: ProjectView,
  before: Reading,
  after: Reading | undefined,
  newIdOf: (symbol: IdSymbol) => string,
): Refusal | undefined {
  for (const [position, dag] of before.dags.entries()) {
    const renamed = after?.dags[position];
    const reshaped = new Refusal(`It would change the graph of \`${dag.id}\`.`, dag.definition.call);
    if (!renamed || after.faults.length > before.faults.length) return reshaped;

    const [oldMentions, newMentions] = [mentionsIn(dag), mentionsIn(renamed)];
    const [oldSymbols, newSymbols] = [symbolsIn(dag), symbolsIn(renamed)];
    if (oldSymbols.length !== newSymbols.length) return reshaped;
    for (const [index, symbol] of oldSymbols.entries()) {
      const { id } = newSymbols[index]!.node;
      if (id === newIdOf(symbol)) continue;
      const outcome = id === symbol.node.id ? "would keep its id" : `would become \`${id}\``;
      return new Refusal(`The ${NOUNS[symbol.kind]} \`${symbol.node.id}\` ${outcome}.`, nameSpan(symbol));
    }
    for (const [index, mention] of oldMentions.entries()) {
      const { value, span } = mention.text;
      const expected = new Set(symbolsNamedBy(project.index(), mention).map(newIdOf));
      if (expected.size > 1) return new Refusal(`More than one DAG has the id \`${mention.targetDagId}\`.`, span);
      const [wanted = value] = expected;
      const found = newMentions[index]?.text.value;
      if (found === wanted || !isFixed(value)) continue;
      const reason =
        found === value ? "is computed, and cannot be edited" : `also serves \`${dag.id}\`, where the id stays`;
      return new Refusal(`A use of \`${value}\` ${reason}.`, span);
    }
    if (renamed.edges.length !== dag.edges.length || newMentions.length !== oldMentions.length) return reshaped;
  }
  return undefined;
}
