import {
  type CancellationToken,
  type CodeLens,
  CompletionItemKind,
  type CompletionList,
  DocumentHighlightKind,
  type DocumentSymbol,
  type InlayHint,
  LSPErrorCodes,
  ResponseError,
  type ServerCapabilities,
  type SymbolInformation,
  SymbolKind,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
} from "vscode-languageserver";
import { type Completions, completionsAt } from "../features/completion.ts";
import { hoverAt } from "../features/hover.ts";
import { inheritedRulesOf } from "../features/inlay-hints.ts";
import { lensesOf } from "../features/lenses.ts";
import { definitionsAt, highlightsAt, referencesAt } from "../features/navigation.ts";
import { isOnId } from "../features/occurrences.ts";
import { type OutlineItem, outlineOf, searchSymbols } from "../features/outline.ts";
import { indexOf, type ProjectView, projectAround } from "../features/project-view.ts";
import { Refusal } from "../features/rename-safety.ts";
import { prepareRename, rename } from "../features/rename.ts";
import { toMarkup } from "./markup.ts";
import type { Session } from "./session.ts";

// Both tables keep to the kinds of the protocol's first version, which every client knows.
const SYMBOL_KINDS = { dag: SymbolKind.Module, group: SymbolKind.Namespace, task: SymbolKind.Function } as const;
const COMPLETION_KINDS = {
  dag: CompletionItemKind.Module,
  group: CompletionItemKind.Class,
  task: CompletionItemKind.Function,
  value: CompletionItemKind.Value,
} as const;

/** Lenses and hints in other documents are asked for again once the typing pauses. */
const REFRESH_AFTER_MS = 250;

interface InDocument {
  readonly project: ProjectView;
  readonly file: string;
}

interface AtCursor extends InDocument {
  readonly offset: number;
}

type Handler<Params, Result> = (params: Params, token: CancellationToken) => Promise<Result | null>;

export function serveLanguageFeatures(session: Session): ServerCapabilities {
  const { connection, workspace } = session;
  const client = session.capabilities.textDocument ?? {};

  connection.onHover(
    atCursor(session, ({ project, file, offset }) => {
      const hover = hoverAt(project, file, offset, Date.now());
      return (
        hover && { range: session.range(hover.span), contents: toMarkup(hover.prose, client.hover?.contentFormat) }
      );
    }),
  );
  connection.onCompletion(
    atCursor(session, ({ project, file, offset }) => {
      const completions = completionsAt(project, file, offset);
      return completions && completionList(session, completions, workspace.project(file) === undefined);
    }),
  );
  connection.onDocumentHighlight(
    atCursor(session, ({ project, file, offset }) => {
      const highlights = highlightsAt(project, file, offset).map(({ span, isDefinition }) => ({
        range: session.range(span),
        kind: isDefinition ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
      }));
      return highlights.length > 0 ? highlights : undefined;
    }),
  );
  connection.onDefinition(
    onceIndexed(session, ({ project, file, offset }) => {
      const links = definitionsAt(project, file, offset);
      if (!client.definition?.linkSupport) return links.map(({ name }) => session.location(name));
      return links.map(({ origin, name, extent }) => ({
        originSelectionRange: session.range(origin),
        targetUri: session.uriOf(name.file),
        targetRange: session.range(extent),
        targetSelectionRange: session.range(name),
      }));
    }),
  );
  connection.onReferences(
    onceIndexed(session, ({ project, file, offset }, { context }) =>
      referencesAt(project, file, offset, context?.includeDeclaration ?? true).map((span) => session.location(span)),
    ),
  );
  connection.onPrepareRename(
    onceIndexed(session, ({ project, file, offset }) => {
      const found = unlessRefused(project, prepareRename(project, file, offset));
      return found && { range: session.range(found.span), placeholder: found.name };
    }),
  );
  connection.onRenameRequest(
    onceIndexed(session, ({ project, file, offset }, { newName }) => {
      const edits = unlessRefused(project, rename(project, file, offset, newName));
      return edits && session.workspaceEdit(edits);
    }),
  );
  connection.onDocumentSymbol(
    inDocument(session, ({ project, file }) => {
      const outline = outlineOf(project, file);
      if (client.documentSymbol?.hierarchicalDocumentSymbolSupport) return outline.map((item) => nested(session, item));
      return outline.flatMap((item) => flattened(session, item));
    }),
  );
  connection.onWorkspaceSymbol(
    session.answer(async ({ query }, token): Promise<SymbolInformation[]> => {
      await session.whenIndexed(token);
      return searchSymbols(workspace.allProjects().map(indexOf), query).map(({ kind, id, dagId, span }) => ({
        name: id,
        kind: SYMBOL_KINDS[kind],
        containerName: dagId,
        location: session.location(span),
      }));
    }, []),
  );
  connection.onCodeLens(inDocument(session, (document) => codeLenses(session, document)));
  connection.languages.inlayHint.on(
    inDocument(session, (document, { range }) =>
      inlayHints(session, document).filter(
        ({ position: { line } }) => range.start.line <= line && line <= range.end.line,
      ),
    ),
  );
  refreshOnChange(session);

  return {
    hoverProvider: true,
    completionProvider: { triggerCharacters: ['"', "'"] },
    documentHighlightProvider: true,
    definitionProvider: true,
    referencesProvider: true,
    renameProvider: client.rename?.prepareSupport ? { prepareProvider: true } : true,
    documentSymbolProvider: client.documentSymbol?.labelSupport ? { label: "DAGs" } : true,
    workspaceSymbolProvider: true,
    codeLensProvider: { resolveProvider: false },
    inlayHintProvider: true,
  };
}

function inDocument<Params extends { textDocument: TextDocumentIdentifier }, Result>(
  session: Session,
  answer: (document: InDocument, params: Params) => Result | undefined,
): Handler<Params, Result> {
  return session.answer<Params, Result | null>((params) => {
    const file = session.fileAt(params.textDocument.uri);
    return file === undefined
      ? null
      : (answer({ project: projectAround(session.workspace, file), file }, params) ?? null);
  }, null);
}

function atCursor<Params extends TextDocumentPositionParams, Result>(
  session: Session,
  answer: (cursor: AtCursor, params: Params) => Result | undefined,
): Handler<Params, Result> {
  return inDocument(session, (document, params: Params) =>
    answer({ ...document, offset: session.offset(document.file, params.position) }, params),
  );
}

/** For an answer that would be wrong if it left out part of the project. */
function onceIndexed<Params extends TextDocumentPositionParams, Result>(
  session: Session,
  answer: (cursor: AtCursor, params: Params) => Result | undefined,
): Handler<Params, Result> {
  const answerNow = atCursor(session, answer);
  const textIfOnId = atCursor(session, ({ project, file, offset }) =>
    isOnId(project, file, offset) ? project.text(file) : undefined,
  );
  return async (params, token) => {
    const file = session.fileAt(params.textDocument.uri);
    if (file === undefined || session.workspace.project(file)) return answerNow(params, token);
    // An editor waits for all its servers, so one that will have nothing to say must not hold up Python's own.
    const text = await textIfOnId(params, token);
    if (text === null) return null;
    await session.whenIndexed(token);
    if (text === session.workspace.text(file)) return answerNow(params, token);
    throw new ResponseError(LSPErrorCodes.ContentModified, "The text has changed.");
  };
}

function unlessRefused<Result>(project: ProjectView, result: Result | Refusal): Result {
  if (!(result instanceof Refusal)) return result;
  const { reason, span } = result;
  throw new ResponseError(
    LSPErrorCodes.RequestFailed,
    `Cannot rename. ${reason}${span ? ` See ${project.describePlace(span)}.` : ""}`,
  );
}

function completionList(
  session: Session,
  { span, items, isPartial }: Completions,
  isIndexing: boolean,
): CompletionList {
  const client = session.capabilities.textDocument?.completion?.completionItem ?? {};
  const range = session.range(span);
  return {
    isIncomplete: isPartial || isIndexing,
    items: items.map(({ label, kind, detail, prose }, index) => ({
      label,
      kind: COMPLETION_KINDS[kind],
      detail,
      labelDetails: client.labelDetailsSupport ? { description: detail } : undefined,
      documentation: prose && toMarkup(prose, client.documentationFormat),
      sortText: String(index).padStart(6, "0"),
      textEdit: { range, newText: label },
    })),
  };
}

function nested(session: Session, { name, kind, detail, extent, selection, children }: OutlineItem): DocumentSymbol {
  return {
    name,
    detail,
    kind: SYMBOL_KINDS[kind],
    range: session.range(extent),
    selectionRange: session.range(selection),
    children: children.map((child) => nested(session, child)),
  };
}

function flattened(
  session: Session,
  { name, kind, extent, children }: OutlineItem,
  containerName?: string,
): SymbolInformation[] {
  const own = { name, kind: SYMBOL_KINDS[kind], location: session.location(extent), containerName };
  return [own, ...children.flatMap((child) => flattened(session, child, name))];
}

function codeLenses(session: Session, { project, file }: InDocument): CodeLens[] {
  if (!session.settings.at(file).codeLens) return [];
  const uri = session.uriOf(file);
  return lensesOf(project, file).flatMap((lens) => {
    const { title } = lens;
    const position = session.position(file, lens.span.start);
    const range = { start: position, end: position };
    if (lens.kind === "graph") {
      const command = session.command(title, "dagsight.showGraph", { uri, dagId: lens.dag.id });
      return command ? { range, command } : [];
    }
    const locations = lens.references.map((span) => session.location(span));
    // Without a command it is still worth reading.
    const command = session.command(title, "dagsight.showReferences", { uri, position, locations });
    return { range, command: command ?? { title, command: "" } };
  });
}

function inlayHints(session: Session, { project, file }: InDocument): InlayHint[] {
  if (!session.settings.at(file).inlayHints) return [];
  return inheritedRulesOf(project, file).map(({ offset, label }) => ({
    position: session.position(file, offset),
    label,
    tooltip: "Inherited from default_args",
    paddingLeft: true,
  }));
}

function refreshOnChange(session: Session): void {
  const { codeLens, inlayHint } = session.capabilities.workspace ?? {};
  let timer: NodeJS.Timeout | undefined;
  const refresh = (): void => {
    if (codeLens?.refreshSupport) session.tell(session.connection.sendRequest("workspace/codeLens/refresh"));
    if (inlayHint?.refreshSupport) session.tell(session.connection.languages.inlayHint.refresh());
  };
  session.onChange(({ document, isWide }) => {
    if (!isWide || !session.documents.files.some((file) => file !== document)) return;
    clearTimeout(timer);
    timer = setTimeout(refresh, REFRESH_AFTER_MS);
  });
}
