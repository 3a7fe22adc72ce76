import { type ExtensionContext, Uri, ViewColumn, window, workspace } from "vscode";

/** Opens a copy of the example project, so that fixes never change the installed one. */
export async function openExamples({ extensionUri, globalStorageUri }: ExtensionContext): Promise<void> {
  const copy = Uri.file(Uri.joinPath(globalStorageUri, "examples").fsPath);
  const exists = await workspace.fs.stat(copy).then(
    () => true,
    () => false,
  );
  if (!exists) await workspace.fs.copy(Uri.joinPath(extensionUri, "examples"), copy);
  // Beside the walkthrough, which goes on from here.
  await window.showTextDocument(Uri.joinPath(copy, "dags/orders.py"), { viewColumn: ViewColumn.Beside });
}
