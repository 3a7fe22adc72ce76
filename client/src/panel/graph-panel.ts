import { Disposable, Uri, ViewColumn, type WebviewPanel, window } from "vscode";
import type { ClientCommands } from "../../../server/src/lsp/protocol.ts";
import { EXPORT_FORMATS, type ExportFormat } from "../../../webview/src/messages.ts";
import type { ActiveFile } from "../active-file.ts";
import type { Server } from "../server.ts";
import { PanelHost } from "./host.ts";

const VIEW_TYPE = "dagsight.graph";

const FORMAT_NAMES: Record<ExportFormat, string> = {
  svg: "SVG",
  png: "PNG",
  html: "Interactive HTML page",
  mermaid: "Mermaid",
  dot: "Graphviz DOT",
};

/** From a lens, a code action or the list of DAGs; from the editor's title; or from the command palette. */
export type GraphTarget = ClientCommands["dagsight.showGraph"] | Uri | undefined;

/** Opens the window's one graph, and brings it back after a reload. */
export class GraphPanel implements Disposable {
  private host?: PanelHost;
  private readonly extension: Uri;
  private readonly server: Server;
  private readonly active: ActiveFile;
  private readonly serializer: Disposable;

  constructor(extension: Uri, server: Server, active: ActiveFile) {
    this.extension = extension;
    this.server = server;
    this.active = active;
    this.serializer = window.registerWebviewPanelSerializer(VIEW_TYPE, {
      // The page keeps its own state, and names its file when it has loaded.
      deserializeWebviewPanel: async (panel) => {
        await server.start();
        if (this.host) panel.dispose();
        else this.adopt(panel);
      },
    });
  }

  async showGraph(target: GraphTarget): Promise<void> {
    const file = await this.dagFile(target instanceof Uri ? target.toString() : target?.uri);
    if (!file) return;
    const { dagId, taskId, scenario } = target instanceof Uri ? {} : (target ?? {});
    await this.open().show(file, { type: "show", dagId, taskId, scenario });
  }

  async showDependencies(): Promise<void> {
    await this.server.start();
    const uri = this.active.current?.airflow
      ? undefined
      : (await this.server.ask("dagsight/dags", { withFindings: false }))?.[0]?.uri;
    const file = await this.dagFile(uri);
    if (file) await this.open().show(file, { type: "showDependencies" });
  }

  async export(): Promise<void> {
    const items = EXPORT_FORMATS.map((format) => ({ label: FORMAT_NAMES[format], format }));
    const picked = await window.showQuickPick(items, { title: "Export Graph" });
    if (picked) this.host?.post({ type: "export", format: picked.format });
  }

  /** The panel stays open: closing it here would lose it on a reload. */
  dispose(): void {
    this.serializer.dispose();
    this.host?.dispose();
  }

  /** The server's name for a file, by default the active one. Tells the user if it has no DAG. */
  private async dagFile(uri: string | undefined): Promise<string | undefined> {
    await this.server.start();
    await this.active.refresh();
    const summary = uri ? await this.server.ask("dagsight/file", { uri }) : this.active.current;
    if (summary?.airflow) return summary.file;
    void window.showInformationMessage("Open a Python file that defines an Airflow DAG to see its graph.");
    return undefined;
  }

  private open(): PanelHost {
    if (this.host) return this.host;
    // Beside the code, which is not the active editor when the walkthrough asks.
    const code = window.visibleTextEditors.find(({ document }) => document === this.active.current?.document);
    const viewColumn = code?.viewColumn ? code.viewColumn + 1 : ViewColumn.Beside;
    return this.adopt(window.createWebviewPanel(VIEW_TYPE, "Graph", { viewColumn, preserveFocus: true }));
  }

  private adopt(panel: WebviewPanel): PanelHost {
    const host = new PanelHost(panel, this.extension, this.server, this.active);
    panel.onDidDispose(() => {
      host.dispose();
      this.host = undefined;
    });
    this.host = host;
    return host;
  }
}
