import { distinctBy } from "../collections/distinct.ts";
import { type Span, spanContains, spanKey } from "../text/span.ts";
import { definitionOf, type Occurrence, occurrencesAt, usesIn } from "./occurrences.ts";
import type { ProjectView } from "./project-view.ts";
import { extentIn, type IdSymbol, nameSpan } from "./symbols.ts";

export interface DefinitionLink {
  readonly origin: Span;
  readonly name: Span;
  /** The code around `name` that makes the symbol. */
  readonly extent: Span;
}

export interface Highlight {
  readonly span: Span;
  readonly isDefinition: boolean;
}

export function definitionsAt(project: ProjectView, file: string, offset: number): DefinitionLink[] {
  const links = occurrencesAt(project, file, offset)
    .filter(({ isLiteral }) => isLiteral)
    .map(({ symbol, span }) => ({ origin: span, ...placeOf(symbol) }));
  return distinctBy(links, ({ name }) => spanKey(name));
}

export function referencesAt(project: ProjectView, file: string, offset: number, withDefinition: boolean): Span[] {
  // A computed id such as `name` is a Python symbol. A function's name is both.
  const here = occurrencesAt(project, file, offset).filter(
    ({ isLiteral, span, symbol }) => isLiteral || span === symbol.node.definition.decorated?.name,
  );
  const all = allOccurrences(project, here).filter(({ mention }) => mention !== undefined || withDefinition);
  return all.map(({ span }) => span);
}

/** Only from a string: an editor takes the first answer that it gets, and code is for Python's tools. */
export function highlightsAt(project: ProjectView, file: string, offset: number): Highlight[] {
  const here = occurrencesAt(project, file, offset).filter(({ isLiteral }) => isLiteral);
  return allOccurrences(project, here)
    .filter(({ span }) => span.file === file)
    .map(({ span, mention }) => ({ span, isDefinition: !mention }));
}

/** Where to take the user for a symbol. For an id that a helper computes, that is the helper's call. */
export function placeOf(symbol: IdSymbol, file?: string): Omit<DefinitionLink, "origin"> {
  const { id, callers, call } = symbol.node.definition;
  const caller = id && !id.content ? callers.at(-1) : undefined;
  const name = caller ?? nameSpan(symbol);
  const around = extentIn(file ?? name.file, symbol) ?? call;
  if (file !== undefined && name.file !== file) return { name: around, extent: around };
  const extents = [around, call, ...callers.toReversed()];
  return { name, extent: extents.find((extent) => spanContains(extent, name)) ?? name };
}

function allOccurrences(project: ProjectView, here: readonly Occurrence[]): Occurrence[] {
  const symbols = new Set(here.map(({ symbol }) => symbol));
  const dags = new Set(here.map(({ symbol }) => symbol.dag));
  const uses = [...dags].flatMap((dag) => usesIn(project, dag)).filter(({ symbol }) => symbols.has(symbol));
  return distinctBy([...[...symbols].map(definitionOf), ...uses], ({ span }) => spanKey(span));
}
