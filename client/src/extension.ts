import { commands, Disposable, type ExtensionContext } from "vscode";
import { ActiveFile } from "./active-file.ts";
import { startOnDemand } from "./activation.ts";
import { DagTree } from "./dag-tree.ts";
import { openExamples } from "./examples.ts";
import { languageStatus } from "./language-status.ts";
import { GraphPanel, type GraphTarget } from "./panel/graph-panel.ts";
import { changeTriggerRule, showReferences } from "./server-commands.ts";
import { Server } from "./server.ts";

let running: Server | undefined;

export function activate(context: ExtensionContext): void {
  const server = new Server(context.extensionUri);
  const active = new ActiveFile(server);
  const panel = new GraphPanel(context.extensionUri, server, active);
  running = server;

  context.subscriptions.push(
    active,
    panel,
    new DagTree(server),
    languageStatus(active),
    startOnDemand(server),
    registerCommands({
      "dagsight.showGraph": (target: GraphTarget) => panel.showGraph(target),
      "dagsight.showDependencies": () => panel.showDependencies(),
      "dagsight.exportGraph": () => panel.export(),
      "dagsight.showReferences": (argument) => showReferences(server, argument),
      "dagsight.changeTriggerRule": (argument) => changeTriggerRule(server, argument),
      "dagsight.openExamples": () => openExamples(context),
      "dagsight.restart": () => server.restart(),
      "dagsight.showLogs": () => server.log.show(),
    }),
  );
}

export async function deactivate(): Promise<void> {
  await running?.dispose();
}

function registerCommands(handlers: Record<string, (argument: never) => unknown>): Disposable {
  return Disposable.from(...Object.entries(handlers).map(([id, handler]) => commands.registerCommand(id, handler)));
}
