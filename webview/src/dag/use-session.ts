import { useCallback, useMemo, useRef } from "preact/hooks";
import { graphOf } from "../../../server/src/dag/graph.ts";
import type { Dag, Task } from "../../../server/src/dag/model.ts";
import { explainRealRun, type RealRun } from "../../../server/src/simulator/real-run.ts";
import { type Scenario, ScenarioError } from "../../../server/src/simulator/scenario.ts";
import { simulateSeries } from "../../../server/src/simulator/series.ts";
import { simulate } from "../../../server/src/simulator/simulate.ts";
import type { Run, Simulation } from "../../../server/src/simulator/simulation.ts";
import { withTriggerRule } from "../../../server/src/simulator/what-if.ts";
import type { PanelDocument, PanelFinding } from "../messages.ts";
import { taskKey } from "../picture/picture.ts";
import { usePanel } from "../state/context.ts";
import { type DagView, type PanelState, type ToolName, viewOf, withSaved, withView } from "../state/state.ts";
import { placeOf, selecting } from "../state/transitions.ts";
import { relevantTo } from "./scenario-edits.ts";
import { useAnswer } from "./use-answer.ts";

/** One DAG as the user has set it up, and the ways to change that. */
export interface Session {
  readonly state: PanelState;
  readonly document: PanelDocument;
  /** As the code has it. */
  readonly written: Dag;
  /** With the trigger rules on trial. */
  readonly dag: Dag;
  readonly view: DagView;
  readonly tool: ToolName | undefined;
  readonly findings: readonly PanelFinding[];
  readonly task: Task | undefined;
  /** That of the day shown, in a series. */
  readonly simulation: Simulation;
  /** Only while their tools are open. A paste that cannot be read gives the reason. */
  readonly series: readonly Simulation[] | undefined;
  readonly realRun: RealRun | string | undefined;
  /** What the graph shows: the real run, or else the simulation. */
  readonly run: Run | Simulation;
  /** The code can be shown and changed: there is an editor, and the spans still hold. */
  readonly canEdit: boolean;
  readonly setView: (change: Partial<DagView>) => void;
  readonly setScenario: (scenario: Scenario) => void;
  readonly setTool: (tool: ToolName | undefined) => void;
  /** Selects a task, here and in the editor. */
  readonly select: (taskId: string) => void;
}

const FIRST_LATER_DAYS: readonly Scenario[] = [{}, {}];

export function laterDaysOf(view: DagView): readonly Scenario[] {
  return view.laterDays ?? FIRST_LATER_DAYS;
}

export function useSession(state: PanelState, document: PanelDocument, written: Dag): Session {
  const { store, host } = usePanel();
  const view = viewOf(state.saved, written);
  const { tool } = state.saved;
  const [laterDays, day] = [laterDaysOf(view), tool === "days" ? (view.day ?? 0) : 0];

  const dag = useMemo(
    () =>
      view.rules.reduce(
        (tried, [id, rule]) => (graphOf(written).task(id) ? withTriggerRule(tried, id, rule) : tried),
        written,
      ),
    [written, view.rules],
  );
  const single = useAnswer(() => simulate(dag, relevantTo(dag, view.scenario)), [dag, view.scenario]);
  const series = useAnswer(
    () =>
      tool === "days"
        ? simulateSeries(
            dag,
            [view.scenario, ...laterDays].map((each) => relevantTo(dag, each)),
          )
        : undefined,
    [tool, dag, view.scenario, laterDays],
  );
  const realRun = useAnswer(
    () => (tool === "real-run" && view.pasted?.trim() ? readRealRun(written, view.pasted) : undefined),
    [tool, written, view.pasted],
  );
  const findings = useMemo(
    () => document.findings.filter(({ dagId }) => dagId === undefined || dagId === written.id),
    [document, written],
  );

  // It stays the same function across edits, as the canvas's camera holds on to it.
  const latest = useRef(written);
  latest.current = written;
  const setView = useCallback(
    (change: Partial<DagView>) => store.update((now) => withView(now, latest.current, change)),
    [store],
  );

  const simulation = series?.[day] ?? single;
  const canEdit = host.isEditor && !state.isStale;
  return {
    state,
    document,
    written,
    dag,
    view,
    tool,
    findings,
    task: dag.tasks.find(({ id }) => taskKey(id) === view.selected),
    simulation,
    series,
    realRun,
    run: typeof realRun === "object" ? realRun : simulation,
    canEdit,
    setView,
    setScenario: (scenario) => setView(day === 0 ? { scenario } : { laterDays: laterDays.with(day - 1, scenario) }),
    setTool: (next) => store.update((now) => withSaved(now, { tool: next })),
    select(taskId) {
      const task = graphOf(dag).task(taskId);
      if (!task) return;
      setView(selecting(view, dag, task));
      if (canEdit) host.send({ type: "reveal", span: placeOf(task.definition, dag.file), focus: false });
    },
  };
}

function readRealRun(dag: Dag, pasted: string): RealRun | string {
  try {
    return explainRealRun(dag, pasted);
  } catch (error) {
    if (error instanceof ScenarioError) return error.message;
    throw error;
  }
}
