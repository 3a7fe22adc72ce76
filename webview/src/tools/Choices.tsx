import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { choiceTable } from "../../../server/src/simulator/choice-table.ts";
import { type Choice, choicePoints } from "../../../server/src/simulator/choices.ts";
import { describeChoice } from "../../../server/src/simulator/wording.ts";
import { Prose } from "../controls/Prose.tsx";
import { plays } from "../dag/scenario-edits.ts";
import { useAnswer } from "../dag/use-answer.ts";
import type { Session } from "../dag/use-session.ts";
import { RunTable } from "./RunTable.tsx";

/** Few enough for the table to follow the typing. */
const TASK_RUNS = 12_000;
const MAX_SPELT_OUT = 2;

export function Choices({
  session: { dag, simulation: shown, setScenario },
}: {
  readonly session: Session;
}): JSX.Element {
  const { rows, isComplete } = useAnswer(() => choiceTable(dag, TASK_RUNS), [dag]);
  const usual = useMemo(
    () => new Set(choicePoints(dag).flatMap(({ options }) => options.slice(0, 1).map(describeChoice))),
    [dag],
  );
  if (rows.length < 2)
    return <p class="muted">This DAG makes no choices: unless a task fails, every run is the same.</p>;
  return (
    <>
      <RunTable
        heading="Choices"
        rows={rows.map(({ choices, scenario, simulation }) => ({
          name: <ChoiceList choices={choices} usual={usual} />,
          simulation,
          isCurrent: plays(shown, scenario),
          load: () => setScenario(scenario),
        }))}
      />
      {!isComplete && (
        <p class="muted">These are the first {rows.length}. Select a task to see when it runs, over all of them.</p>
      )}
    </>
  );
}

/** Of many choices, only those that depart from the default. */
function ChoiceList({ choices, usual }: { choices: readonly Choice[]; usual: ReadonlySet<string> }): JSX.Element {
  const lines = choices.map(describeChoice);
  const shown = usual.size > MAX_SPELT_OUT ? lines.filter((line) => !usual.has(line)) : lines;
  return (
    <>
      {(shown.length > 0 ? shown : ["The first option everywhere"]).map((line) => (
        <span key={line} class="line">
          <Prose text={line} />
        </span>
      ))}
    </>
  );
}
