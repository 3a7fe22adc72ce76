import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { TextDocument } from "vscode-languageserver-textdocument";
import {
  type CancellationToken,
  type ClientCapabilities,
  createMessageConnection,
  type Diagnostic,
  FileChangeType,
  type InitializeParams,
  type InitializeResult,
  type Location,
  type MessageConnection,
  type Position,
  type Range,
  type ServerCapabilities,
  type TextDocumentEdit,
  type TextDocumentPositionParams,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver/node";

const COMMAND = [join(import.meta.dirname, "../../bin/dagsight.js"), "lsp", "--stdio"];

/** What VS Code declares, as far as the server looks. */
export const FULL_CLIENT = {
  initializationOptions: { commands: ["dagsight.showGraph", "dagsight.showReferences", "dagsight.changeTriggerRule"] },
  capabilities: {
    window: { workDoneProgress: true },
    workspace: {
      configuration: true,
      workspaceFolders: true,
      workspaceEdit: { documentChanges: true },
      didChangeConfiguration: { dynamicRegistration: true },
      didChangeWatchedFiles: { dynamicRegistration: true },
      diagnostics: { refreshSupport: true },
      codeLens: { refreshSupport: true },
      inlayHint: { refreshSupport: true },
    },
    textDocument: {
      diagnostic: {},
      publishDiagnostics: { relatedInformation: true, codeDescriptionSupport: true, versionSupport: true },
      hover: { contentFormat: ["markdown", "plaintext"] },
      completion: { completionItem: { documentationFormat: ["markdown"], labelDetailsSupport: true } },
      definition: { linkSupport: true },
      rename: { prepareSupport: true },
      documentSymbol: { hierarchicalDocumentSymbolSupport: true, labelSupport: true },
      codeAction: {
        isPreferredSupport: true,
        codeActionLiteralSupport: { codeActionKind: { valueSet: ["quickfix"] } },
      },
    },
  } satisfies ClientCapabilities,
};

export interface Message {
  readonly method: string;
  readonly params: unknown;
}

/** An editor for the built server, over stdio. Files are named from `root`, or by a URI such as `untitled:Untitled-1`. */
export class Editor {
  readonly root: string;
  readonly process: ChildProcess;
  /** Every request and notification from the server, in order. */
  readonly received: Message[] = [];
  /** The latest diagnostics that the server pushed for each file. */
  readonly pushed = new Map<string, Diagnostic[]>();
  /** The section `dagsight`, for a folder or for none. */
  settings: (folder: string | undefined) => unknown = () => ({});
  capabilities: ServerCapabilities = {};
  private readonly connection: MessageConnection;
  private readonly documents = new Map<string, TextDocument>();

  static async start(root: string, params: Partial<InitializeParams> = {}): Promise<Editor> {
    const editor = new Editor(root);
    const defaults = { ...FULL_CLIENT, processId: process.pid, rootUri: null, workspaceFolders: [editor.folder(".")] };
    editor.capabilities = (
      await editor.request<InitializeResult>("initialize", { ...defaults, ...params })
    ).capabilities;
    await editor.notify("initialized", {});
    return editor;
  }

  constructor(root: string) {
    this.root = root;
    const server = spawn(process.execPath, COMMAND, { stdio: ["pipe", "pipe", "inherit"] });
    this.process = server;
    this.connection = createMessageConnection(server.stdout, server.stdin);
    server.on("exit", () => this.connection.dispose());
    this.connection.onNotification((method, params) => {
      this.received.push({ method, params });
      if (method !== "textDocument/publishDiagnostics") return;
      const { uri, diagnostics } = params as { uri: string; diagnostics: Diagnostic[] };
      this.pushed.set(this.nameOf(uri), diagnostics);
    });
    this.connection.onUnhandledProgress((params) => this.received.push({ method: "$/progress", params }));
    this.connection.onRequest((method, params) => {
      this.received.push({ method, params });
      if (method !== "workspace/configuration") return null;
      const { items } = params as { items: { scopeUri?: string }[] };
      return items.map(({ scopeUri }) => this.settings(scopeUri && this.nameOf(scopeUri)));
    });
    this.connection.listen();
  }

  /** Gives the server's exit status. */
  async stop(): Promise<number | null> {
    if (this.process.exitCode !== null) return this.process.exitCode;
    const exit = once(this.process, "exit");
    await this.connection.sendRequest("shutdown");
    await this.connection.sendNotification("exit");
    await exit;
    return this.process.exitCode;
  }

  request<Result>(method: string, params: object, token?: CancellationToken): Promise<Result> {
    return token ? this.connection.sendRequest(method, params, token) : this.connection.sendRequest(method, params);
  }

  notify(method: string, params: object): Promise<void> {
    return this.connection.sendNotification(method, params);
  }

  /** The parameters of each message of one kind so far. */
  got(method: string): unknown[] {
    return this.received.filter((message) => message.method === method).map(({ params }) => params);
  }

  // Documents

  async open(name: string, text: string = this.text(name)): Promise<void> {
    const textDocument = { uri: this.uri(name), languageId: "python", version: 1, text };
    this.documents.set(name, TextDocument.create(textDocument.uri, "python", 1, text));
    await this.notify("textDocument/didOpen", { textDocument });
  }

  async close(name: string): Promise<void> {
    this.documents.delete(name);
    await this.notify("textDocument/didClose", this.document(name));
  }

  /** Types over a stretch of a document, which it opens if need be. */
  async edit(name: string, start: number, end: number, text: string): Promise<void> {
    if (!this.documents.has(name)) await this.open(name);
    const document = this.documents.get(name)!;
    const contentChanges = [{ range: { start: document.positionAt(start), end: document.positionAt(end) }, text }];
    const { uri, version } = TextDocument.update(document, contentChanges, document.version + 1);
    await this.notify("textDocument/didChange", { textDocument: { uri, version }, contentChanges });
  }

  replace(name: string, old: string, text: string): Promise<void> {
    const start = this.find(name, old);
    return this.edit(name, start, start + old.length, text);
  }

  async apply({ changes = {}, documentChanges = [] }: WorkspaceEdit): Promise<void> {
    const versioned = (documentChanges as TextDocumentEdit[]).map(
      (each) => [each.textDocument.uri, each.edits] as const,
    );
    for (const [uri, edits] of [...Object.entries(changes), ...versioned]) {
      const name = this.nameOf(uri);
      await this.edit(name, 0, this.text(name).length, TextDocument.applyEdits(this.read(name), edits as TextEdit[]));
    }
  }

  /** Changes the disk as another program would, and reports it as the editor's watcher would. `undefined` deletes. */
  async write(files: Readonly<Record<string, string | undefined>>): Promise<void> {
    const changes = Object.entries(files).map(([name, text]) => {
      const existed = existsSync(join(this.root, name));
      const type =
        text === undefined ? FileChangeType.Deleted : existed ? FileChangeType.Changed : FileChangeType.Created;
      return { uri: this.uri(name), type };
    });
    writeFiles(this.root, files);
    await this.notify("workspace/didChangeWatchedFiles", { changes });
  }

  get openNames(): string[] {
    return [...this.documents.keys()];
  }

  text(name: string): string {
    return this.read(name).getText();
  }

  // Asking

  async diagnostics(name: string): Promise<Diagnostic[]> {
    return (await this.request<{ items: Diagnostic[] }>("textDocument/diagnostic", this.document(name))).items;
  }

  /** A search for symbols is answered only once the whole project is read. */
  async indexed(): Promise<void> {
    await this.request("workspace/symbol", { query: "" });
  }

  /** A request at the `|` of a piece of the file's text. */
  ask<Result>(feature: string, name: string, marked: string, more: object = {}): Promise<Result> {
    return this.request(`textDocument/${feature}`, { ...this.at(name, marked), ...more });
  }

  at(name: string, marked: string): TextDocumentPositionParams {
    const offset = this.find(name, marked.replace("|", "")) + marked.indexOf("|");
    return { ...this.document(name), position: this.positionAt(name, offset) };
  }

  positionAt(name: string, offset: number): Position {
    return this.read(name).positionAt(offset);
  }

  textIn(name: string, range: Range): string {
    return this.read(name).getText(range);
  }

  /** The file, and the location's first line with its range marked: `dags/a.py: task_id="«load»",`. */
  show({ uri, range }: Location): string {
    const name = this.nameOf(uri);
    const line = this.text(name).split(/\r?\n/)[range.start.line] ?? "";
    const [start, end] = [
      range.start.character,
      range.end.line === range.start.line ? range.end.character : line.length,
    ];
    return `${name}: ${`${line.slice(0, start)}«${line.slice(start, end)}»${line.slice(end)}`.trim()}`;
  }

  // Names

  uri(name: string): string {
    return /^[a-z]{2,}:/.test(name) ? name : pathToFileURL(resolve(this.root, name)).href;
  }

  nameOf(uri: string): string {
    return uri.startsWith("file:") ? relative(this.root, fileURLToPath(uri)).replaceAll("\\", "/") : uri;
  }

  document(name: string): { textDocument: { uri: string } } {
    return { textDocument: { uri: this.uri(name) } };
  }

  folder(name: string): { uri: string; name: string } {
    return { uri: this.uri(name), name };
  }

  private find(name: string, text: string): number {
    const offset = this.text(name).indexOf(text);
    if (offset < 0) throw new Error(`${name} does not hold ${JSON.stringify(text)}`);
    return offset;
  }

  /** Like VS Code, it drops the byte order mark of a file that it loads. */
  private read(name: string): TextDocument {
    const load = (): string => new TextDecoder().decode(readFileSync(resolve(this.root, name)));
    return this.documents.get(name) ?? TextDocument.create(this.uri(name), "python", 0, load());
  }
}

export function writeFiles(root: string, files: Readonly<Record<string, string | undefined>>): void {
  for (const [name, text] of Object.entries(files)) {
    const path = join(root, name);
    mkdirSync(dirname(path), { recursive: true });
    if (text === undefined) rmSync(path, { recursive: true, force: true });
    else writeFileSync(path, text);
  }
}
