import { setFlagsFromString } from "node:v8";
import {
  type ConnectionOptions,
  createConnection,
  ErrorCodes,
  type InitializeResult,
  LSPErrorCodes,
  ResponseError,
  TextDocumentSyncKind,
} from "vscode-languageserver/node";
import type { AirflowVersion } from "../dag/version.ts";
import { Workspace } from "../workspace/workspace.ts";
import { Background } from "./background.ts";
import { serveCodeActions } from "./code-actions.ts";
import { serveDiagnostics } from "./diagnostics.ts";
import { DiskWatcher } from "./disk-watcher.ts";
import { followFolders } from "./folders.ts";
import { serveLanguageFeatures } from "./language-features.ts";
import { servePanel } from "./panel.ts";
import { V8_FLAG } from "./protocol.ts";
import { describe, Session } from "./session.ts";
import { foldersOf } from "./uris.ts";

/** Speaks over standard input and output, unless the process was started with `--node-ipc`. */
export async function startServer({ airflowVersion }: { airflowVersion?: AirflowVersion } = {}): Promise<void> {
  const watcher = new DiskWatcher();
  // Made first, so that `initialize` waits for nothing: what a client sent right behind it would find no handler.
  const workspace = await Workspace.create(watcher.system, { folders: [] });
  const background = new Background((error) => connection.console.error(describe(error)));
  const options: ConnectionOptions = {
    connectionStrategy: {
      cancelUndispatched: (message) => ({
        jsonrpc: "2.0",
        id: "id" in message ? (message.id as number | string) : null,
        error: new ResponseError(LSPErrorCodes.RequestCancelled, "Cancelled").toJson(),
      }),
    },
    messageStrategy: {
      handleMessage(message, next) {
        background.giveWay("method" in message ? String(message.method) : undefined);
        return next(message);
      },
    },
  };
  const isInExtension = process.argv.includes("--node-ipc");
  // The extension gives the flag on the command line, as the editor's runtime need not allow a later change.
  if (!isInExtension) setFlagsFromString(V8_FLAG);
  const connection = isInExtension
    ? createConnection(options)
    : createConnection(process.stdin, process.stdout, options);

  let isInitialized = false;
  connection.onRequest((method) =>
    isInitialized
      ? new ResponseError(ErrorCodes.MethodNotFound, `Unhandled method ${method}`)
      : new ResponseError(ErrorCodes.ServerNotInitialized, "Send `initialize` first."),
  );
  connection.onInitialize((client): InitializeResult => {
    isInitialized = true;
    const settings = { folders: foldersOf(client).map(({ path }) => ({ path })), airflowVersion, isBackground: true };
    workspace.configure(settings);
    const session = new Session(connection, client, workspace, background);
    const follow = followFolders(session, settings, watcher);
    const capabilities = {
      ...serveDiagnostics(session),
      ...serveCodeActions(session),
      ...serveLanguageFeatures(session),
    };
    servePanel(session);
    connection.onInitialized(() => {
      follow();
      session.start();
    });
    connection.onShutdown(() => session.shutDown());
    return {
      serverInfo: { name: "dagsight" },
      capabilities: {
        textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
        workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
        ...capabilities,
      },
    };
  });
  connection.listen();
}
