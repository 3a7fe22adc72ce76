import { dagKey } from "../../../server/src/dag/dependencies.ts";
import { graphOf } from "../../../server/src/dag/graph.ts";
import type { Dag, Definition, Task } from "../../../server/src/dag/model.ts";
import type { Scenario } from "../../../server/src/simulator/scenario.ts";
import { type Span, spanTouches } from "../../../server/src/text/span.ts";
import type { HostMessage, PanelDocument } from "../messages.ts";
import { taskKey } from "../picture/picture.ts";
import { type DagView, type PanelState, shownDag, viewOf, withSaved, withView } from "./state.ts";

export function receive(state: PanelState, message: HostMessage): PanelState {
  switch (message.type) {
    case "document":
      return withDocument(state, message.document);
    case "project":
      return { ...state, project: message.project };
    case "cursor":
      return withCursor(state, message.file, message.offset);
    case "show": {
      const dag = state.document?.dags.find(({ id }) => id === message.dagId) ?? shownDag(state);
      return dag ? showing(state, dag, message) : withSaved(state, { screen: "dag" });
    }
    case "showDependencies":
      return withSaved(state, { screen: "dependencies" });
    case "export":
      return state;
  }
}

/** Shows a DAG, and in it a task's details or a scenario's run. */
export function showing(
  state: PanelState,
  dag: Dag,
  { taskId, scenario }: { readonly taskId?: string; readonly scenario?: Scenario },
): PanelState {
  const task = graphOf(dag).task(taskId ?? "");
  const change = {
    ...(task && selecting(viewOf(state.saved, dag), dag, task)),
    ...(scenario && { scenario, rules: [] }),
  };
  // Other tools paint runs of their own, which would hide this one.
  const tool = task ? "details" : scenario && state.saved.tool !== "findings" ? undefined : state.saved.tool;
  return withSaved(withView(state, dag, change), { screen: "dag", tool });
}

/** Selects a task, and undoes whatever hides it. */
export function selecting(view: DagView, dag: Dag, task: Task): Partial<DagView> {
  const around = new Set(
    graphOf(dag)
      .groupsAround(task)
      .map((group) => group.id),
  );
  const isOutOfFocus = focusedTasks(dag, view.focus)?.has(task.id) === false;
  return {
    selected: taskKey(task.id),
    ...(view.folded.some((id) => around.has(id)) && { folded: view.folded.filter((id) => !around.has(id)) }),
    ...(isOutOfFocus && { focus: undefined, viewport: undefined }),
  };
}

/** The tasks within some edges of one, upstream or downstream. `undefined` stands for all. */
export function focusedTasks(dag: Dag, focus: DagView["focus"]): ReadonlySet<string> | undefined {
  const graph = graphOf(dag);
  if (!focus || !graph.task(focus.taskId)) return undefined;
  const kept = new Set([focus.taskId]);
  for (const side of ["upstream", "downstream"] as const) {
    let frontier = [focus.taskId];
    for (let level = 0; level < focus.levels; level++) {
      frontier = [...new Set(frontier.flatMap((id) => graph.task(id)?.[side] ?? []))];
      for (const id of frontier) kept.add(id);
    }
  }
  return kept;
}

/** Where a click on a task leads: the call in the DAG's own file, even if a helper module makes the task. */
export function placeOf({ call, callers, decorated }: Definition, file: string): Span {
  return [decorated?.name, call, ...callers.toReversed()].find((span) => span?.file === file) ?? call;
}

function withDocument(state: PanelState, document: PanelDocument): PanelState {
  const old = state.document?.file === document.file ? state.document : undefined;
  if (old?.dags.length && (document.hasSyntaxErrors || document.dags.length === 0)) return { ...state, isStale: true };

  const next = withSaved({ ...state, document, isStale: false }, { file: document.file });
  const shown = old && shownDag(state);
  const isGone = shown && !document.dags.some(({ id }) => id === shown.id);
  // While a DAG's id is being typed, it is still the DAG at that place in the file.
  const dag = (isGone && document.dags[old.dags.indexOf(shown)]) || shownDag(next);
  if (!dag) return next;
  const isRenamed = isGone && !old.dags.some(({ id }) => id === dag.id);
  const view = viewOf(state.saved, isRenamed ? shown : dag);
  // A rule on trial that is now in the code is no longer on trial.
  const rules = view.rules.filter(([id, rule]) => graphOf(dag).task(id)?.triggerRule !== rule);
  const views = state.saved.views.filter(({ key }) => key !== view.key);
  return withView(withSaved(next, { views }), dag, { ...view, key: dagKey(dag), rules });
}

/** The cursor selects, but opens neither groups nor the drawer: it moves all the time. */
function withCursor(state: PanelState, file: string, offset: number): PanelState {
  const shown = shownDag(state);
  if (!shown || state.isStale) return state;
  const { selected } = viewOf(state.saved, shown);
  const hits = (state.document?.dags ?? []).flatMap((dag) =>
    dag.tasks.flatMap((task) => {
      const { call, callers, decorated } = task.definition;
      const spans = [call, ...callers, decorated?.decorator, decorated?.function, task.body.span];
      const sizes = spans.flatMap((span) => (span && spanTouches(span, file, offset) ? span.end - span.start : []));
      // Code in a loop makes many tasks: of those, the selected one stays.
      const familiarity = Number(dag === shown) + Number(dag === shown && taskKey(task.id) === selected);
      return sizes.length === 0 ? [] : { dag, task, size: Math.min(...sizes), familiarity };
    }),
  );
  const [best] = hits.sort((a, b) => a.size - b.size || b.familiarity - a.familiarity);
  return best && best.familiarity < 2 ? withView(state, best.dag, { selected: taskKey(best.task.id) }) : state;
}
