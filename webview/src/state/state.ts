import { dagKey } from "../../../server/src/dag/dependencies.ts";
import type { Dag } from "../../../server/src/dag/model.ts";
import type { TriggerRule } from "../../../server/src/dag/trigger-rules.ts";
import type { Scenario } from "../../../server/src/simulator/scenario.ts";
import type { Viewport } from "../canvas/camera.ts";
import type { Direction } from "../layout/geometry.ts";
import type { PanelDocument, PanelProject } from "../messages.ts";

export interface PanelState {
  readonly saved: Saved;
  readonly document?: PanelDocument;
  /** The file has since become unreadable, and `document` is the last good one. */
  readonly isStale?: boolean;
  readonly project?: PanelProject;
  /** Says how an action went, for a few seconds. */
  readonly notice?: string;
}

/** What survives a reload of the window. */
export interface Saved {
  readonly format: typeof FORMAT;
  /** The host reads this one. */
  readonly file?: string;
  readonly screen: "dag" | "dependencies";
  /** What the drawer shows, if it is open. */
  readonly tool?: ToolName;
  /** The most recent first. */
  readonly views: readonly DagView[];
  readonly dependencies: CanvasView & { readonly selected?: string };
}

export type ToolName = "details" | "findings" | "steps" | "choices" | "real-run" | "days" | "clear" | "other-dags";

/** What is absent, the panel picks. */
export interface CanvasView {
  readonly direction?: Direction;
  readonly viewport?: Viewport;
}

/** All that the user has set for one DAG. It may name tasks that an edit has since removed. */
export interface DagView extends CanvasView {
  readonly key: string;
  /** The key that it had first. It stays the same while the DAG's id is being typed. */
  readonly firstKey: string;
  readonly folded: readonly string[];
  readonly scenario: Scenario;
  /** Trigger rules on trial, by task. */
  readonly rules: readonly (readonly [string, TriggerRule])[];
  /** The key of a card. */
  readonly selected?: string;
  readonly focus?: { readonly taskId: string; readonly levels: number };
  /** The states of a real run, as pasted. */
  readonly pasted?: string;
  /** How many steps of the run have been taken. */
  readonly step?: number;
  /** In a series of runs, the scenarios after the first, and which day is shown, from 0. */
  readonly laterDays?: readonly Scenario[];
  readonly day?: number;
  readonly clear?: { readonly downstream: boolean; readonly upstream: boolean };
}

/** Raise it when `Saved` changes shape: what an older panel saved is then dropped. */
const FORMAT = 1;
const REMEMBERED_VIEWS = 30;
/** A DAG with more tasks opens with its groups folded. */
const MAX_TASKS_UNFOLDED = 40;

export function initialState(recalled: unknown): PanelState {
  const isSaved = (recalled as Partial<Saved> | null | undefined)?.format === FORMAT;
  return { saved: isSaved ? (recalled as Saved) : { format: FORMAT, screen: "dag", views: [], dependencies: {} } };
}

/** The document's DAG that was last looked at. */
export function shownDag({ document, saved }: PanelState): Dag | undefined {
  const dags = new Map(document?.dags.map((dag) => [dagKey(dag), dag]));
  return dags.get(saved.views.find(({ key }) => dags.has(key))?.key ?? "") ?? document?.dags[0];
}

export function viewOf({ views }: Saved, dag: Dag): DagView {
  const key = dagKey(dag);
  return (
    views.find((view) => view.key === key) ?? { key, firstKey: key, folded: firstFolds(dag), scenario: {}, rules: [] }
  );
}

export function withSaved(state: PanelState, change: Partial<Saved>): PanelState {
  return { ...state, saved: { ...state.saved, ...change } };
}

/** Changes a DAG's view, and makes that DAG the one shown. */
export function withView(state: PanelState, dag: Dag, change: Partial<DagView>): PanelState {
  const view = { ...viewOf(state.saved, dag), ...change };
  const others = state.saved.views.filter(({ key }) => key !== view.key);
  return withSaved(state, { views: [view, ...others].slice(0, REMEMBERED_VIEWS) });
}

function firstFolds({ tasks, groups }: Dag): string[] {
  if (tasks.length <= MAX_TASKS_UNFOLDED) return [];
  // Folding a group that holds nearly everything would leave nothing to see.
  const sizes = new Map<string | undefined, number>();
  for (const { group } of tasks) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  for (const { id, parent } of groups.toReversed()) sizes.set(parent, (sizes.get(parent) ?? 0) + (sizes.get(id) ?? 0));
  return groups.filter(({ id }) => (sizes.get(id) ?? 0) < tasks.length * 0.8).map(({ id }) => id);
}
