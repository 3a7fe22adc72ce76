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
  "dagsight/dags": [object, DagSummary[]];
  "dagsight/document": [{ file: string }, PanelDocument | null];
  /** The project that holds `file`. */
  "dagsight/project": [{ file: string }, PanelProject | null];
  /** The DAG that code in `file` means by this id. */
  "dagsight/findDag": [{ file: string; dagId: string }, { file: string; location: Location } | null];
  "dagsight/locate": [{ span: Span }, Location | null];
  "dagsight/fix": [Extract<PanelMessage, { type: "applyFix" }>, WorkspaceEdit | null];
  "dagsight/triggerRule": [Extract<PanelMessage, { type: "setTriggerRule" }>, WorkspaceEdit | null];
}

/** Says that earlier answers may be out of date. Only a client that has had an answer gets it. */
export const CHANGED = "dagsight/changed";

export interface FileSummary {
  /** As in a `Span`. */
  readonly file: string;
  /** Absent for a file without DAGs. */
  readonly airflow?: { readonly version: AirflowVersion; readonly source: string };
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
