import { posix } from "node:path";
import { commands, Disposable, env, type TextEditor, Uri, type WebviewPanel, window, workspace } from "vscode";
import type { PanelMessageOf } from "../../../server/src/lsp/panel-protocol.ts";
import { type HostMessage, isPanelMessage, type PanelMessage } from "../../../webview/src/messages.ts";
import { type PageAssets, pageHtml } from "../../../webview/src/page.ts";
import type { ActiveFile } from "../active-file.ts";
import { refresher } from "../refresher.ts";
import type { Server } from "../server.ts";
import { applyFix, revealLocation, saveExport, setTriggerRule } from "./actions.ts";

/** Keeps one open panel up to date, and does what it asks. */
export class PanelHost implements Disposable {
  /** The DAG file that it shows. */
  private file?: string;
  private wantsProject = false;
  /** A hidden page is thrown away, and loads anew when it comes back. */
  private isLoaded = false;
  /** What the page is to do once it has the file. */
  private pending?: HostMessage;
  private readonly panel: WebviewPanel;
  private readonly server: Server;
  private readonly active: ActiveFile;
  private readonly listeners: Disposable;

  constructor(panel: WebviewPanel, extension: Uri, server: Server, active: ActiveFile) {
    this.panel = panel;
    this.server = server;
    this.active = active;
    this.listeners = Disposable.from(
      server.onDidChange(this.refresh),
      active.onDidChange(() => this.followEditor()),
      // Without a kind, the cursor was moved by an edit.
      window.onDidChangeTextEditorSelection(
        ({ textEditor, kind }) => kind !== undefined && this.followCursor(textEditor),
      ),
      panel.onDidChangeViewState(() => this.setVisible(panel.visible)),
      panel.webview.onDidReceiveMessage((message: unknown) => {
        if (!isPanelMessage(message)) return server.log.warn("The graph sent a message that is not known.");
        this.receive(message).catch((error: unknown) => window.showErrorMessage(`dagsight: ${String(error)}`));
      }),
    );
    this.setVisible(panel.visible);
    panel.iconPath = Uri.joinPath(extension, "client/media/icon.png");
    panel.webview.options = { enableScripts: true, localResourceRoots: [] };
    this.load(extension).catch((error: unknown) => server.log.error("The graph did not load.", error));
  }

  async show(file: string, then: HostMessage): Promise<void> {
    this.file = file;
    this.pending = then;
    if (!this.panel.visible) this.panel.reveal(undefined, true);
    await this.refresh();
  }

  post(message: HostMessage): void {
    if (this.isLoaded) void this.panel.webview.postMessage(message);
  }

  dispose(): void {
    this.setVisible(false);
    this.listeners.dispose();
  }

  private async load(extension: Uri): Promise<void> {
    const json = await workspace.fs.readFile(Uri.joinPath(extension, "dist/webview/panel.json"));
    this.panel.webview.html = await pageHtml(JSON.parse(new TextDecoder().decode(json)) as PageAssets, "Graph");
  }

  private setVisible(visible: boolean): void {
    if (!visible) this.isLoaded = false;
    void commands.executeCommand("setContext", "dagsight.graphIsVisible", visible);
  }

  private followEditor(): void {
    const { current } = this.active;
    if (!current?.airflow || current.file === this.file) return;
    this.file = current.file;
    void this.refresh().then(() => window.activeTextEditor && this.followCursor(window.activeTextEditor));
  }

  /** The panel's own `reveal` is told apart by where the focus is. */
  private followCursor({ document, selection }: TextEditor): void {
    const { current } = this.active;
    if (this.panel.active || document !== current?.document) return;
    this.post({ type: "cursor", file: current.file, offset: document.offsetAt(selection.active) });
  }

  private readonly refresh = refresher(async () => {
    const { file } = this;
    if (!this.isLoaded || file === undefined) return;
    const document = await this.server.ask("dagsight/document", { file });
    if (!this.isLoaded || file !== this.file) return;
    if (document) {
      this.panel.title = `Graph: ${posix.basename(file)}`;
      this.post({ type: "document", document });
      if (this.pending) this.post(this.pending);
      this.pending = undefined;
    }
    void this.refreshProject();
  });

  /** On its own, as it waits for the index and for every file's findings. */
  private readonly refreshProject = refresher(async () => {
    const { file } = this;
    const project = this.wantsProject && file && (await this.server.ask("dagsight/project", { file }));
    if (project) this.post({ type: "project", project });
  });

  private async receive(message: PanelMessage): Promise<void> {
    const { server } = this;
    switch (message.type) {
      case "ready":
        this.isLoaded = true;
        this.wantsProject = false;
        this.file ??= message.file ?? this.active.current?.file;
        return this.refresh();
      case "watchProject":
        this.wantsProject = message.wanted;
        return this.refreshProject();
      case "reveal": {
        const location = await server.ask("dagsight/locate", { span: message.span });
        if (location) await revealLocation(server.convert.asLocation(location), this.panel, message.focus);
        return;
      }
      case "openDag":
        return this.openDag(message);
      case "applyFix":
        return applyFix(server, message);
      case "setTriggerRule":
        return setTriggerRule(server, message);
      case "copy":
        return env.clipboard.writeText(message.text);
      case "save":
        return saveExport(message.name, Buffer.from(message.content, message.encoding));
    }
  }

  private async openDag({ dagId, taskId, file = this.file }: PanelMessageOf<"openDag">): Promise<void> {
    const dag = file && (await this.server.ask("dagsight/findDag", { file, dagId }));
    if (!dag) {
      void window.showInformationMessage("That DAG is not defined in this project.");
      return;
    }
    await revealLocation(this.server.convert.asLocation(dag.location), this.panel, false);
    await this.show(dag.file, { type: "show", dagId, taskId });
  }
}
