import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Dag, Task } from "../../../server/src/dag/model.ts";
import { explain } from "../../../server/src/simulator/explain.ts";
import { type Fate as TaskFate, quickFateOf } from "../../../server/src/simulator/fate.ts";
import { Section } from "../controls/Drawer.tsx";
import { Prose } from "../controls/Prose.tsx";
import { StateLabel } from "../controls/StateLabel.tsx";
import { shownState } from "../dag/looks.ts";
import type { Session } from "../dag/use-session.ts";

/** A chain longer than this shows its two ends. */
const LONGEST_CHAIN = 8;

interface TaskProps {
  readonly session: Session;
  readonly task: Task;
}

/** From the task's state back to its root cause. */
export function Why({ session: { run }, task }: TaskProps): JSX.Element | null {
  const explanation = useMemo(() => explain(run, task.id), [run, task]);
  if (!explanation) return null;
  const { links, race } = explanation;
  const hidden = Math.max(0, links.length - LONGEST_CHAIN);
  const items = links.map(({ label, state, text }) => (
    <li key={label}>
      <StateLabel state={shownState(state)}>{false}</StateLabel>
      <p>
        <Prose text={`${text}.`} />
      </p>
    </li>
  ));
  if (hidden > 0)
    items.splice(
      LONGEST_CHAIN / 2,
      hidden,
      <li>
        <p class="muted">And so on, through {hidden} more.</p>
      </li>,
    );
  return (
    <Section title="Why">
      <ol class="chain">{items}</ol>
      {race !== undefined && (
        <p>
          <Prose text={`${race}.`} />
        </p>
      )}
    </Section>
  );
}

/** When the task runs, over all scenarios. That takes a search, so it comes after the paint. */
export function Fate({ session: { dag, setScenario }, task }: TaskProps): JSX.Element | null {
  const [found, setFound] = useState<{ dag: Dag; task: Task; fate: TaskFate }>();
  useEffect(() => setFound({ dag, task, fate: quickFateOf(dag, task.id) }), [dag, task]);
  if (found?.task.id !== task.id) return null;
  const { runs, doesNotRun } = found.fate.kind === "always" ? {} : found.fate;
  return (
    <Section title="Over all runs">
      <p>
        <Prose text={sentenceFor(found.fate)} />
      </p>
      {runs && (
        <div class="row">
          <button type="button" onClick={() => setScenario(runs)}>
            Make it run
          </button>
          {doesNotRun && (
            <button type="button" onClick={() => setScenario(doesNotRun)}>
              Make it not run
            </button>
          )}
        </div>
      )}
    </Section>
  );
}

function sentenceFor({ kind, text }: TaskFate): string {
  if (kind === "always") return `With no failure, it ${text.replace("always", "always runs")}.`;
  return kind === "never" ? "It never runs." : `It runs ${text}.`;
}
