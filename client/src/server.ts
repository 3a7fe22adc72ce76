import { type CancellationToken, EventEmitter, Uri, window, workspace } from "vscode";
import {
  LanguageClient,
  type MessageSignature,
  State,
  TransportKind,
  type WorkspaceEdit,
} from "vscode-languageclient/node";
import { CHANGED, type ViewRequests } from "../../server/src/lsp/panel-protocol.ts";
import { type InitializationOptions, V8_FLAG } from "../../server/src/lsp/protocol.ts";

/** The language server's process. Its answers are `null` while it is not running. */
export class Server {
  readonly log = window.createOutputChannel("dagsight", { log: true });
  private readonly changed = new EventEmitter<void>();
  /** Earlier answers may be out of date. */
  readonly onDidChange = this.changed.event;
  private readonly client: LanguageClient;

  constructor(extension: Uri) {
    const run = {
      module: Uri.joinPath(extension, "dist/server/main.js").fsPath,
      transport: TransportKind.ipc,
      options: { execArgv: [V8_FLAG] },
    };
    const debug = { ...run, options: { execArgv: [V8_FLAG, "--enable-source-maps"] } };
    const initializationOptions: InitializationOptions = {
      commands: ["dagsight.showGraph", "dagsight.showReferences", "dagsight.changeTriggerRule"],
    };
    this.client = new RestartableClient(
      "dagsight",
      "dagsight",
      { run, debug },
      {
        documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "python" })),
        outputChannel: this.log,
        initializationOptions,
      },
    );
    this.client.onNotification(CHANGED, () => this.changed.fire());
    this.client.onDidChangeState(({ newState }) => {
      if (newState !== State.Running) return;
      this.log.info(`The server is running, on Node ${process.versions.node}.`);
      // Only once the start has settled has the server been told of the open documents.
      void this.start().then(() => this.changed.fire());
    });
  }

  get convert(): LanguageClient["protocol2CodeConverter"] {
    return this.client.protocol2CodeConverter;
  }

  /** Does nothing more if it has started. The client itself tells the user of a failure. */
  async start(): Promise<void> {
    await this.client.start().catch((error: unknown) => this.log.error("The server did not start.", error));
  }

  async restart(): Promise<void> {
    // A server that hangs is the one most worth restarting, and the client ends its process either way.
    await this.client.stop().catch((error: unknown) => this.log.warn("The server did not stop in time.", error));
    await this.start();
  }

  async ask<Method extends keyof ViewRequests>(
    method: Method,
    params: ViewRequests[Method][0],
  ): Promise<ViewRequests[Method][1] | null> {
    if (!this.client.isRunning()) return null;
    return this.client.sendRequest<ViewRequests[Method][1]>(method, params).catch((error: unknown) => {
      if (this.client.isRunning()) this.log.error(`${method} failed.`, error);
      return null;
    });
  }

  /** Refuses an edit to a document that has changed since the server saw it. */
  async applyEdit(edit: WorkspaceEdit): Promise<boolean> {
    const converted = await this.convert.asWorkspaceEdit(edit);
    return this.client.validateWorkspaceEdit(edit) && workspace.applyEdit(converted);
  }

  async dispose(): Promise<void> {
    await this.client.dispose();
    this.changed.dispose();
    this.log.dispose();
  }
}

/** The library greets a request that a restart cuts off with a stack trace in a pop-up. */
class RestartableClient extends LanguageClient {
  override handleFailedRequest<Result>(
    type: MessageSignature,
    token: CancellationToken | undefined,
    error: unknown,
    fallback: Result,
    ...options: boolean[]
  ): Result {
    return this.isRunning() ? super.handleFailedRequest(type, token, error, fallback, ...options) : fallback;
  }
}
