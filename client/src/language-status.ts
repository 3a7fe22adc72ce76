import { Disposable, languages } from "vscode";
import type { ActiveFile } from "./active-file.ts";

/** Shows the Airflow version that a DAG file is checked against, and where it came from. */
export function languageStatus(active: ActiveFile): Disposable {
  const item = languages.createLanguageStatusItem("dagsight.version", []);
  item.name = "Airflow Version";
  item.command = { title: "Change", command: "workbench.action.openSettings", arguments: ["dagsight.airflowVersion"] };

  const listener = active.onDidChange(() => {
    const airflow = active.current?.airflow;
    item.selector = airflow ? "python" : [];
    if (!airflow) return;
    item.text = `Airflow ${airflow.version}`;
    item.detail = asLabel(`from ${airflow.origin}`);
  });
  return Disposable.from(item, listener);
}

/** The detail can hold a path of the user's, and VS Code would read `[text](target)` in it as a link. */
function asLabel(text: string): string {
  return text.replaceAll("](", "] (");
}
