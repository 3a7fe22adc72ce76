import type { Location, Position, WorkspaceEdit } from "vscode-languageserver";
import type { Scenario } from "../simulator/scenario.ts";

// What dagsight adds to the protocol. The extension bundles this file, so it imports nothing but types.

/** The section `dagsight` of the editor's settings, for one workspace folder. */
export interface EditorSettings {
  /** `X.Y`, over the project's own configuration. Empty to leave it to the project. */
  readonly airflowVersion: string;
  readonly codeLens: boolean;
  readonly inlayHints: boolean;
}

/** Commands that the editor carries out. Each takes one argument. */
export interface ClientCommands {
  /** `uri` is the file that Airflow imports to get the DAG. */
  "dagsight.showGraph": { uri: string; dagId: string; taskId?: string; scenario?: Scenario };
  "dagsight.showReferences": { uri: string; position: Position; locations: Location[] };
  /** Asks the user which rule, and applies its edit. */
  "dagsight.changeTriggerRule": { title: string; choices: TriggerRuleChoice[] };
}

export interface TriggerRuleChoice {
  rule: string;
  /** What the rule would do to this task, as plain text. */
  effect: string;
  /** Absent for the rule that the task has. */
  edit?: WorkspaceEdit;
}

/** The server uses a command only if the editor lists it in `initializationOptions`. */
export interface InitializationOptions {
  commands?: (keyof ClientCommands)[];
}

/** Left to itself, V8 lets hundreds of megabytes of garbage pile up in a server that runs all day. */
export const V8_FLAG = "--heap-growing-percent=50";
