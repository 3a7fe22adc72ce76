import {
  type ConnectionOptions,
  createConnection,
  type InitializeResult,
  LSPErrorCodes,
  ResponseError,
  TextDocumentSyncKind,
} from "vscode-languageserver/node";
import type { AirflowVersion } from "../dag/version.ts";
import { disk } from "../workspace/disk.ts";
import { Workspace } from "../workspace/workspace.ts";
import { Background } from "./background.ts";
import { serveCodeActions } from "./code-actions.ts";
import { serveDiagnostics } from "./diagnostics.ts";
import { followFolders } from "./folders.ts";
import { serveLanguageFeatures } from "./language-features.ts";
import { servePanel } from "./panel.ts";
import { describe, Session } from "./session.ts";
import { foldersOf } from "./uris.ts";

/** Speaks over standard input and output, unless the process was started with `--node-ipc`. */
export function startServer({ airflowVersion }: { airflowVersion?: AirflowVersion } = {}): void {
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
  const connection = process.argv.includes("--node-ipc")
    ? createConnection(options)
    : createConnection(process.stdin, process.stdout, options);

  connection.onInitialize(async (client): Promise<InitializeResult> => {
    const settings = { folders: foldersOf(client).map(({ path }) => ({ path })), airflowVersion, isBackground: true };
    const session = new Session(connection, client, await Workspace.create(disk, settings), background);
    const follow = followFolders(session, settings);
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
    connection.onShutdown(() => background.stop());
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
