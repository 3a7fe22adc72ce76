import { homedir } from "node:os";
import { type Location, Range, Uri, ViewColumn, type WebviewPanel, window, workspace } from "vscode";
import type { PanelMessageOf } from "../../../server/src/lsp/panel-protocol.ts";
import type { Server } from "../server.ts";

// What the panel cannot do from inside its page.

/** Puts the cursor there, in an editor that does not cover the panel. */
export async function revealLocation({ uri, range }: Location, panel: WebviewPanel, focus: boolean): Promise<void> {
  const editors = window.visibleTextEditors.filter((editor) => editor.viewColumn !== undefined);
  const editor = editors.find(({ document }) => document.uri.toString() === uri.toString()) ?? editors[0];
  await window.showTextDocument(uri, {
    viewColumn: editor?.viewColumn ?? (panel.viewColumn === ViewColumn.One ? ViewColumn.Beside : ViewColumn.One),
    // Selected code would be lost to the next key, and a long line would scroll the editor sideways.
    selection: new Range(range.start, range.start),
    preserveFocus: !focus,
  });
}

export async function applyFix(server: Server, message: PanelMessageOf<"applyFix">): Promise<void> {
  const edit = await server.ask("dagsight/fix", message);
  if (!edit || !(await server.applyEdit(edit))) void window.showWarningMessage("That fix no longer fits the code.");
}

export async function setTriggerRule(server: Server, message: PanelMessageOf<"setTriggerRule">): Promise<void> {
  const change = await server.ask("dagsight/triggerRule", message);
  if (change && change.taskCount > 1) {
    // The panel has shown what the rule does to one task only.
    const question = `The same code makes ${change.taskCount} tasks. Change the trigger rule of them all?`;
    if (!(await window.showWarningMessage(question, { modal: true }, "Change All"))) return;
  }
  if (change && (await server.applyEdit(change.edit))) return;
  void window.showWarningMessage("This task's trigger rule is set where dagsight cannot edit it safely.");
}

export async function saveExport(name: string, content: Uint8Array): Promise<void> {
  const folder = workspace.workspaceFolders?.[0]?.uri ?? Uri.file(homedir());
  const uri = await window.showSaveDialog({ title: "Export Graph", defaultUri: Uri.joinPath(folder, name) });
  if (uri) await workspace.fs.writeFile(uri, content);
}
