import { Disposable, type TextDocument, Uri, workspace } from "vscode";
import type { Server } from "./server.ts";

const PROJECT_MARKERS = ["dags", "dagsight.toml"];

/** Starts the server at the first sign of Airflow, so that other Python projects never pay for it. */
export function startOnDemand(server: Server): Disposable {
  const listeners = Disposable.from(
    workspace.onDidOpenTextDocument(lookAt),
    workspace.onDidChangeTextDocument(({ document }) => lookAt(document)),
  );

  function start(): void {
    listeners.dispose();
    void server.start();
  }

  function lookAt(document: TextDocument): void {
    if (document.languageId === "python" && /airflow|dag/i.test(document.getText())) start();
  }

  workspace.textDocuments.forEach(lookAt);
  for (const folder of workspace.workspaceFolders ?? []) {
    for (const marker of PROJECT_MARKERS) workspace.fs.stat(Uri.joinPath(folder.uri, marker)).then(start, () => {});
  }
  return listeners;
}
