import {
  commands,
  Disposable,
  EventEmitter,
  ThemeColor,
  ThemeIcon,
  TreeItem,
  TreeItemCollapsibleState,
  type TreeView,
  Uri,
  window,
  workspace,
} from "vscode";
import type { Location } from "vscode-languageclient";
import type { DagSummary, FindingSummary } from "../../server/src/lsp/panel-protocol.ts";
import type { ClientCommands } from "../../server/src/lsp/protocol.ts";
import type { Severity } from "../../server/src/rules/rule.ts";
import { withoutBackticks } from "../../server/src/text/words.ts";
import { refresher } from "./refresher.ts";
import type { Server } from "./server.ts";

/** The list covers the whole project, so it waits for a pause in typing. */
const PAUSE_MS = 400;

/** Worst first. */
const ICONS = new Map<Severity, ThemeIcon>([
  ["error", new ThemeIcon("error", new ThemeColor("problemsErrorIcon.foreground"))],
  ["warning", new ThemeIcon("warning", new ThemeColor("problemsWarningIcon.foreground"))],
  ["info", new ThemeIcon("info", new ThemeColor("problemsInfoIcon.foreground"))],
  ["hint", new ThemeIcon("lightbulb")],
]);

/** A row. Its inline button hands it to `dagsight.showGraph`, so it has that command's fields. */
type Row = ClientCommands["dagsight.showGraph"] & { readonly item: TreeItem; readonly children?: Row[] };

/** The project's DAGs with their findings, in the Explorer. */
export class DagTree implements Disposable {
  private rows: Row[] = [];
  private shown = "[]";
  private pause?: NodeJS.Timeout;
  private readonly changed = new EventEmitter<void>();
  private readonly server: Server;
  private readonly view: TreeView<Row>;
  private readonly listeners: Disposable;

  constructor(server: Server) {
    this.server = server;
    this.view = window.createTreeView<Row>("dagsight.dags", {
      showCollapseAll: true,
      treeDataProvider: {
        onDidChangeTreeData: this.changed.event,
        getChildren: (row) => (row ? row.children : this.rows),
        getTreeItem: (row) => row.item,
      },
    });
    const listener = server.onDidChange(() => {
      clearTimeout(this.pause);
      this.pause = setTimeout(this.refresh, PAUSE_MS);
    });
    this.listeners = Disposable.from(this.view, this.view.onDidChangeVisibility(this.refresh), listener, this.changed);
  }

  dispose(): void {
    clearTimeout(this.pause);
    this.listeners.dispose();
  }

  private readonly refresh = refresher(async () => {
    // Out of sight it need only know whether to exist, which spares the server checking every file.
    const withFindings = this.view.visible;
    const dags = await this.server.ask("dagsight/dags", { withFindings });
    if (!dags) return;
    await commands.executeCommand("setContext", "dagsight.projectHasDags", dags.length > 0);
    const fingerprint = JSON.stringify(dags);
    if (!withFindings || fingerprint === this.shown) return;
    this.shown = fingerprint;
    this.rows = dags.map((dag) => this.dagRow(dag));
    this.changed.fire();
  });

  private dagRow({ id, uri, location, findings }: DagSummary): Row {
    const { Collapsed, None } = TreeItemCollapsibleState;
    const item = this.itemAt(location, id);
    const worst = [...ICONS].find(([severity]) => findings.some((finding) => finding.severity === severity));
    const count = `${findings.length || "no"} finding${findings.length === 1 ? "" : "s"}`;
    item.collapsibleState = findings.length > 0 ? Collapsed : None;
    item.iconPath = worst?.[1] ?? new ThemeIcon("check");
    item.description = workspace.asRelativePath(Uri.parse(uri));
    item.tooltip = `${id}: ${count}`;
    item.accessibilityInformation = { label: item.tooltip };
    return { uri, dagId: id, item, children: findings.map((finding) => this.findingRow(uri, id, finding)) };
  }

  private findingRow(uri: string, dagId: string, finding: FindingSummary): Row {
    const { rule, severity, message, location, taskId, scenario } = finding;
    const item = this.itemAt(location, withoutBackticks(message));
    item.iconPath = ICONS.get(severity);
    item.description = rule;
    item.tooltip = message;
    return { uri, dagId, taskId, scenario, item };
  }

  private itemAt(location: Location, label: string): TreeItem {
    const { uri, range } = this.server.convert.asLocation(location);
    const item = new TreeItem(label);
    item.contextValue = "inGraph";
    item.command = { title: "Open", command: "vscode.open", arguments: [uri, { selection: range }] };
    return item;
  }
}
