import type { DagIndex } from "../dag/dag-index.ts";
import type { Dag } from "../dag/model.ts";
import { type Span, spanTouches } from "../text/span.ts";
import { loosePullsIn } from "./loose-pulls.ts";
import { type Mention, mentionsByTarget, mentionsIn } from "./mentions.ts";
import type { ProjectView } from "./project-view.ts";
import {
  dagsNamed,
  dagSymbol,
  groupSymbol,
  type IdSymbol,
  localName,
  nameSpan,
  prefixesOf,
  symbolsIn,
  taskSymbol,
} from "./symbols.ts";

/** A place where a symbol is defined or named. In `"load.orders"`, the group and the task each have their own. */
export interface Occurrence {
  readonly symbol: IdSymbol;
  readonly span: Span;
  /** `span` holds the letters of the name in a string. Otherwise it is code, which belongs to Python's tools first. */
  readonly isLiteral: boolean;
  /** Absent at the definition. */
  readonly mention?: Mention;
}

/** What the cursor is on, definitions first. A loop or a helper can put many symbols in one place. */
export function occurrencesAt(project: ProjectView, file: string, offset: number): Occurrence[] {
  const touches = (span: Span | undefined): boolean => span !== undefined && spanTouches(span, file, offset);
  const dags = project.readingsUsing(file).flatMap((reading) => reading.dags);
  const definitions = dags
    .flatMap(symbolsIn)
    .filter(({ node: { definition } }) => touches(definition.id?.span) || touches(definition.decorated?.name))
    .map((symbol) => {
      const name = symbol.node.definition.decorated?.name;
      return name && touches(name) ? { symbol, span: name, isLiteral: false } : definitionOf(symbol);
    });
  const uses = dags
    .flatMap((dag) => allMentionsIn(project, dag))
    .filter(({ text }) => touches(text.span))
    .flatMap((mention) => {
      const all = occurrencesOfMention(project.index(), mention);
      const under = all.filter(({ span }) => touches(span));
      // On a quote, the cursor means the whole id.
      return under.length > 0 ? under : all.slice(0, 1);
    });
  const found = [...definitions, ...uses];
  // A string within a computed id, or within a template, is the more exact answer.
  return found.some(({ isLiteral }) => isLiteral) ? found.filter(({ isLiteral }) => isLiteral) : found;
}

/** Whether the cursor is on any id, even one whose DAG has not been read yet, or on a decorator that implies one. */
export function isOnId(project: ProjectView, file: string, offset: number): boolean {
  const spansIn = (dag: Dag): (Span | undefined)[] => [
    ...symbolsIn(dag).flatMap(
      ({
        node: {
          definition: { id, decorated },
        },
      }) => [id?.span, decorated?.name, decorated?.decorator],
    ),
    ...allMentionsIn(project, dag).map(({ text }) => text.span),
  ];
  const dags = project.readingsUsing(file).flatMap((reading) => reading.dags);
  return dags.some((dag) => spansIn(dag).some((span) => span && spanTouches(span, file, offset)));
}

export function definitionOf(symbol: IdSymbol): Occurrence {
  return { symbol, span: nameSpan(symbol), isLiteral: symbol.node.definition.id?.content !== undefined };
}

/** Every string of the project that names something in `dag`. */
export function usesIn(project: ProjectView, dag: Dag): Occurrence[] {
  const index = project.index();
  // Its own come from itself, as the index leaves out a file that is ignored or untitled.
  const own = allMentionsIn(project, dag).filter(({ targetDagId }) => targetDagId === dag.id);
  return [...own, ...(mentionsByTarget(index).get(dag.id) ?? [])]
    .flatMap((mention) => occurrencesOfMention(index, mention))
    .filter(({ symbol }) => symbol.dag === dag);
}

export function allMentionsIn(project: ProjectView, dag: Dag): Mention[] {
  return [...mentionsIn(dag), ...loosePullsIn(project, dag)];
}

/** What a mention names: nothing if it is misspelt, several if the DAG id is defined twice. */
export function symbolsNamedBy(index: DagIndex, { dag, targetDagId, names, text }: Mention): IdSymbol[] {
  return dagsNamed(index, targetDagId, dag).flatMap((target) => {
    if (names === "dag") return dagSymbol(target);
    const task = names === "group" ? undefined : taskSymbol(target, text.value);
    return task ?? (names === "task" ? undefined : groupSymbol(target, text.value)) ?? [];
  });
}

function occurrencesOfMention(index: DagIndex, mention: Mention): Occurrence[] {
  const { content, span } = mention.text;
  return symbolsNamedBy(index, mention).flatMap((named): Occurrence[] => {
    if (!content) return [{ symbol: named, span, isLiteral: false, mention }];
    return [named, ...prefixesOf(named)].map((symbol) => {
      const end = content.start + symbol.node.id.length;
      return {
        symbol,
        span: { file: content.file, start: end - localName(symbol).length, end },
        isLiteral: true,
        mention,
      };
    });
  });
}
