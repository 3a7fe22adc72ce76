import { commands, Disposable, EventEmitter, type TextDocument, type Uri, window } from "vscode";
import type { FileSummary } from "../../server/src/lsp/panel-protocol.ts";
import { refresher } from "./refresher.ts";
import type { Server } from "./server.ts";

/** What the server knows of the file in the active text editor. It stays while the focus is in the panel. */
export class ActiveFile implements Disposable {
  current?: FileSummary & { readonly document: TextDocument };
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  /** Of the files that have been active, those with DAGs. Each editor's title looks for its own. */
  private readonly dagFiles = new Map<string, Uri>();
  private readonly server: Server;
  private readonly listeners: Disposable;

  constructor(server: Server) {
    this.server = server;
    this.listeners = Disposable.from(
      this.changed,
      window.onDidChangeActiveTextEditor(this.refresh),
      server.onDidChange(this.refresh),
    );
  }

  readonly refresh = refresher(async () => {
    const document = window.activeTextEditor?.document ?? this.current?.document;
    const isPython = document?.languageId === "python";
    const summary = isPython ? await this.server.ask("dagsight/file", { uri: document.uri.toString() }) : null;
    const before = this.current;
    this.current = isPython && summary ? { ...summary, document } : undefined;
    if (before?.document === this.current?.document && sameAirflow(before, this.current)) return;
    if (document) this.setContext(document.uri, summary?.airflow !== undefined);
    this.changed.fire();
  });

  dispose(): void {
    this.listeners.dispose();
  }

  private setContext(uri: Uri, hasDags: boolean): void {
    if (hasDags) this.dagFiles.set(uri.toString(), uri);
    else this.dagFiles.delete(uri.toString());
    void commands.executeCommand("setContext", "dagsight.dagFiles", [...this.dagFiles.values()]);
    void commands.executeCommand("setContext", "dagsight.fileHasDags", hasDags);
  }
}

function sameAirflow(a: FileSummary | undefined, b: FileSummary | undefined): boolean {
  return a?.airflow?.version === b?.airflow?.version && a?.airflow?.origin === b?.airflow?.origin;
}
