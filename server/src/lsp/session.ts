import {
  type CancellationToken,
  type ClientCapabilities,
  type Command,
  type Connection,
  ErrorCodes,
  type InitializeParams,
  type Location,
  LSPErrorCodes,
  type MessageType,
  type Position,
  type Range,
  ResponseError,
  ShowMessageNotification,
  type WorkspaceEdit,
} from "vscode-languageserver";
import type { Span, TextEdit } from "../text/span.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Background } from "./background.ts";
import { Diagnostics } from "./diagnostics.ts";
import { Documents } from "./documents.ts";
import { Indexing } from "./indexing.ts";
import type { ClientCommands, InitializationOptions } from "./protocol.ts";
import { Settings } from "./settings.ts";
import { type Folder, foldersOf } from "./uris.ts";

export interface Change {
  /** The document that was opened, edited or closed, if that was the change. */
  readonly document?: string;
  /** Whether results for other files may differ too. */
  readonly isWide: boolean;
}

/** What the parts of the server share: the client, its documents, the analysis, and the ways between them. */
export class Session {
  readonly connection: Connection;
  readonly capabilities: ClientCapabilities;
  readonly workspace: Workspace;
  readonly background: Background;
  readonly documents: Documents;
  readonly settings = new Settings();
  folders: readonly Folder[];
  readonly diagnostics: Diagnostics;
  private readonly commands: readonly string[];
  private readonly indexing: Indexing;
  private readonly listeners: ((change: Change) => void)[] = [];
  private isShutDown = false;

  constructor(connection: Connection, client: InitializeParams, workspace: Workspace, background: Background) {
    this.connection = connection;
    this.capabilities = client.capabilities;
    this.workspace = workspace;
    this.background = background;
    this.folders = foldersOf(client);
    const { commands } = (client.initializationOptions ?? {}) as InitializationOptions;
    this.commands = Array.isArray(commands) ? commands : [];
    this.diagnostics = new Diagnostics(this);
    this.indexing = new Indexing(connection, workspace, background, () => this.changed({ isWide: true }));
    this.documents = new Documents(
      connection,
      () => this.folders[0]?.path ?? "/",
      (file, text) => {
        const affected = text === undefined ? workspace.close(file) : workspace.edit(file, text);
        this.changed({ document: file, isWide: affected.length > 0 || !this.documents.isPython(file) });
      },
    );
  }

  start(): void {
    this.indexing.start();
  }

  shutDown(): void {
    this.isShutDown = true;
    this.background.stop();
  }

  /** After an edit, a change on the disk or in the settings, and when indexing ends. */
  onChange(listener: (change: Change) => void): void {
    this.listeners.push(listener);
  }

  changed(change: Change): void {
    this.indexing.resume();
    this.diagnostics.update(change);
    for (const listener of this.listeners) listener(change);
  }

  /** Asking for a file's results can leave more to do in the background. */
  resumeIndexing(): void {
    this.indexing.resume();
  }

  /** Throws the protocol's error if the request is cancelled first. */
  whenIndexed(token?: CancellationToken): Promise<void> {
    return unlessCancelled(this.indexing.finished(), token);
  }

  /** Waits until the background has checked every file, so that asking for all findings costs nothing. */
  whenChecked(token?: CancellationToken): Promise<void> {
    return unlessCancelled(this.diagnostics.finished(), token);
  }

  /** Wraps a request's handler. An internal error costs only this answer, and goes to the log instead of a pop-up. */
  answer<Params, Result>(
    handler: (params: Params, token: CancellationToken) => Result | Promise<Result>,
    fallback: Result,
  ): (params: Params, token: CancellationToken) => Promise<Result> {
    return async (params, token) => {
      if (this.isShutDown) throw new ResponseError(ErrorCodes.InvalidRequest, "The server is shut down.");
      try {
        return await handler(params, token);
      } catch (error) {
        if (error instanceof ResponseError) throw error;
        this.connection.console.error(describe(error));
        return fallback;
      } finally {
        this.indexing.resume();
      }
    };
  }

  /** Sends a request whose answer does not matter. */
  tell(request: Promise<unknown>): void {
    request.catch((error: unknown) => this.connection.console.warn(describe(error)));
  }

  /** VS Code makes a link of `[text](target)` even here, and the message can quote the user's files. */
  showMessage(type: MessageType, text: string): void {
    const message = `dagsight: ${text.replaceAll("](", "] (")}`;
    this.tell(this.connection.sendNotification(ShowMessageNotification.type, { type, message }));
  }

  /** The path of a Python document. */
  fileAt(uri: string): string | undefined {
    const file = this.documents.fileOf(uri);
    return file !== undefined && this.documents.isPython(file) ? file : undefined;
  }

  uriOf(file: string): string {
    return this.documents.uriOf(file);
  }

  offset(file: string, { line, character }: Position): number {
    return this.workspace.lines(file).offset({ line, character: Math.max(0, character - this.bomAt(file, line)) });
  }

  position(file: string, offset: number): Position {
    const { line, character } = this.workspace.lines(file).position(offset);
    return { line, character: character + this.bomAt(file, line) };
  }

  range({ file, start, end }: Span): Range {
    return { start: this.position(file, start), end: this.position(file, end) };
  }

  location(span: Span): Location {
    return { uri: this.uriOf(span.file), range: this.range(span) };
  }

  /** With versions where the client takes them, so that it refuses the edit if the user has typed on. */
  workspaceEdit(edits: readonly TextEdit[]): WorkspaceEdit {
    const documentChanges = [...Map.groupBy(edits, ({ span }) => span.file)].map(([file, own]) => ({
      textDocument: { uri: this.uriOf(file), version: this.documents.get(file)?.text.version ?? null },
      edits: own
        .toSorted((a, b) => a.span.start - b.span.start || a.span.end - b.span.end)
        .map(({ span, text }) => ({ range: this.range(span), newText: text })),
    }));
    if (this.capabilities.workspace?.workspaceEdit?.documentChanges) return { documentChanges };
    return { changes: Object.fromEntries(documentChanges.map((change) => [change.textDocument.uri, change.edits])) };
  }

  hasCommand(command: keyof ClientCommands): boolean {
    return this.commands.includes(command);
  }

  /** `undefined` if the client cannot carry it out. */
  command<Name extends keyof ClientCommands>(
    title: string,
    command: Name,
    argument: ClientCommands[Name],
  ): Command | undefined {
    return this.hasCommand(command) ? { title, command, arguments: [argument] } : undefined;
  }

  private bomAt(file: string, line: number): number {
    return line === 0 && this.documents.get(file)?.hasBom ? 1 : 0;
  }
}

function unlessCancelled(work: Promise<void>, token: CancellationToken | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    token?.onCancellationRequested(() => reject(new ResponseError(LSPErrorCodes.RequestCancelled, "Cancelled")));
    work.then(resolve, reject);
  });
}

export function describe(error: unknown): string {
  return (error instanceof Error ? error.stack : undefined) ?? String(error);
}
