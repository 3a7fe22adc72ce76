import type { Location, WorkspaceEdit } from "vscode-languageserver";
import type { PanelDocument, PanelMessage, PanelProject } from "../../../webview/src/messages.ts";
import type { AirflowVersion } from "../dag/version.ts";
import type { Severity } from "../rules/rule.ts";
import type { Scenario } from "../simulator/scenario.ts";
import type { Span } from "../text/span.ts";

// What the extension's own views ask of the server. It bundles this file, which therefore imports only types.

/** Each request with its parameters and answer. `null` stands for a file or a thing that is not there. */
export interface ViewRequests {
  "dagsight/file": [{ uri: string }, FileSummary | null];
  "dagsight/dags": [{ withFindings: boolean }, DagSummary[]];
  "dagsight/document": [{ file: string }, PanelDocument];
  /** The project that holds `file`, once it is indexed. */
  "dagsight/project": [{ file: string }, PanelProject | null];
  /** The DAG with this id in `file`, or else the one that code in `file` means by it. */
  "dagsight/findDag": [{ file: string; dagId: string }, { file: string; location: Location } | null];
  "dagsight/locate": [{ span: Span }, Location];
  "dagsight/fix": [PanelMessageOf<"applyFix">, WorkspaceEdit | null];
  "dagsight/triggerRule": [PanelMessageOf<"setTriggerRule">, { edit: WorkspaceEdit; taskCount: number } | null];
}

export type PanelMessageOf<Type extends PanelMessage["type"]> = Extract<PanelMessage, { type: Type }>;

/** Says that earlier answers may be out of date. Only a client that has had an answer gets it. */
export const CHANGED = "dagsight/changed";

export interface FileSummary {
  /** As in a `Span`. */
  readonly file: string;
  /** Absent for a file without DAGs. */
  readonly airflow?: { readonly version: AirflowVersion; readonly origin: string };
}

export interface DagSummary {
  readonly id: string;
  /** The file that Airflow imports to get it. */
  readonly uri: string;
  readonly location: Location;
  readonly findings: readonly FindingSummary[];
}

export interface FindingSummary {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly location: Location;
  readonly taskId?: string;
  readonly scenario?: Scenario;
}
