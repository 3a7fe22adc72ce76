import type { JSX } from "preact";
import type { DagOutcome } from "../../../server/src/simulator/across/outcome.ts";
import { simulateAcross } from "../../../server/src/simulator/across/simulate-across.ts";
import { Prose } from "../controls/Prose.tsx";
import { StateLabel } from "../controls/StateLabel.tsx";
import { useAnswer } from "../dag/use-answer.ts";
import type { Session } from "../dag/use-session.ts";
import type { ShownState } from "../drawing/paint.ts";
import { usePanel } from "../state/context.ts";
import { openDag } from "../state/open-dag.ts";
import { withSaved } from "../state/state.ts";

export const OUTCOME_LOOKS: Record<DagOutcome["state"], { readonly state: ShownState; readonly word: string }> = {
  success: { state: "success", word: "success" },
  failed: { state: "failed", word: "failed" },
  waiting: { state: "waiting", word: "never ends" },
  "not-started": { state: "skipped", word: "does not start" },
};

/** What the scenario does to the DAGs that wait for this one, or that it starts. */
export function OtherDags({ session: { state, dag, simulation } }: { readonly session: Session }): JSX.Element {
  const { store } = usePanel();
  const { project } = state;
  const outcomes = useAnswer(
    () => project && simulateAcross(project.files, dag, simulation.scenario),
    [project, dag, simulation],
  );
  if (!outcomes) return <p class="muted">Reading the project's DAGs…</p>;
  if (outcomes.length < 2) return <p class="muted">No DAG of this project waits for this one or is started by it.</p>;
  return (
    <>
      <p class="muted">Fail or skip a task in the graph, and see what follows elsewhere.</p>
      {outcomes
        .filter((outcome, index) => index > 0 || outcome.links.length > 0)
        .map((outcome) => (
          <Outcome key={outcome.key} outcome={outcome} />
        ))}
      <div class="row">
        <button type="button" onClick={() => store.update((now) => withSaved(now, { screen: "dependencies" }))}>
          Show in the dependency view
        </button>
      </div>
    </>
  );
}

export function Outcome({ outcome }: { readonly outcome: DagOutcome }): JSX.Element {
  const panel = usePanel();
  const { dagId, file, scenario, reason, links } = outcome;
  const { state, word } = OUTCOME_LOOKS[outcome.state];
  return (
    <div class="stack outcome">
      <div class="row">
        <button type="button" class="link" onClick={() => openDag(panel, { dagId, file, scenario })}>
          {dagId}
        </button>
        <StateLabel state={state}>{word}</StateLabel>
      </div>
      {[...new Set([reason, ...links.map((link) => link.reason)])].map((text) => (
        <p key={text}>
          <Prose text={text} />
        </p>
      ))}
    </div>
  );
}
