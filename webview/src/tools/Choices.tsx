import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { choiceTable } from "../../../server/src/simulator/choice-table.ts";
import type { Simulation } from "../../../server/src/simulator/simulation.ts";
import { describeChoice } from "../../../server/src/simulator/wording.ts";
import { Prose } from "../controls/Prose.tsx";
import type { Session } from "../dag/use-session.ts";
import { RunTable } from "./RunTable.tsx";

/** Each row is a whole simulation, so a large DAG gets fewer. */
const TASK_RUNS = 12_000;
const ROWS = { least: 8, most: 64 };

export function Choices({
  session: { dag, simulation: shown, setScenario },
}: {
  readonly session: Session;
}): JSX.Element {
  const limit = Math.max(ROWS.least, Math.min(ROWS.most, Math.floor(TASK_RUNS / dag.tasks.length)));
  const { rows, isComplete } = useMemo(() => choiceTable(dag, limit), [dag, limit]);
  if (rows.length < 2)
    return <p class="muted">This DAG makes no choices: unless a task fails, every run is the same.</p>;
  return (
    <>
      <RunTable
        heading="Choices"
        rows={rows.map(({ choices, scenario, simulation }) => ({
          name: choices.map((choice, index) => (
            <span key={index} class="line">
              <Prose text={describeChoice(choice)} />
            </span>
          )),
          simulation,
          isCurrent: endsAlike(simulation, shown),
          load: () => setScenario(scenario),
        }))}
      />
      {!isComplete && (
        <p class="muted">These are the first {rows.length}. Select a task to see when it runs, over all of them.</p>
      )}
    </>
  );
}

function endsAlike(a: Simulation, b: Simulation): boolean {
  return (
    a.instances.size === b.instances.size &&
    a.instances.values().every(({ label, state }) => b.instances.get(label)?.state === state)
  );
}
