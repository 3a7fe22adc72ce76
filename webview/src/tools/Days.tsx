import type { JSX } from "preact";
import { choicesIn } from "../../../server/src/simulator/choices.ts";
import { dependsOnPast } from "../../../server/src/simulator/engine/plan.ts";
import { describeScenario } from "../../../server/src/simulator/wording.ts";
import { Prose } from "../controls/Prose.tsx";
import { laterDaysOf, type Session } from "../dag/use-session.ts";
import { RunTable } from "./RunTable.tsx";
import { Why } from "./Why.tsx";

const MAX_DAYS = 14;

export function Days({ session }: { readonly session: Session }): JSX.Element {
  const { dag, view, task, series = [], simulation: shown, setView } = session;
  const laterDays = laterDaysOf(view);
  const looksBack = dag.tasks.some(dependsOnPast);
  const advice = looksBack
    ? "Pick a day and fail a task in the graph, then see which later tasks wait."
    : "No task here has `depends_on_past` or `wait_for_downstream`, so no day affects the next.";
  return (
    <>
      <p class="muted">
        <Prose text={advice} />
      </p>
      <RunTable
        heading="Day"
        rows={series.map((simulation, day) => ({
          name: (
            <>
              Day {day + 1}
              {choicesIn(simulation.scenario).length > 0 && (
                <span class="line">
                  <Prose text={describeScenario(simulation.scenario)} />
                </span>
              )}
            </>
          ),
          simulation,
          isCurrent: simulation === shown,
          load: () => setView({ day }),
        }))}
      />
      <div class="row">
        <button
          type="button"
          disabled={series.length >= MAX_DAYS}
          onClick={() => setView({ laterDays: [...laterDays, {}] })}
        >
          Add a day
        </button>
        <button
          type="button"
          disabled={laterDays.length <= 1}
          onClick={() =>
            setView({ laterDays: laterDays.slice(0, -1), day: Math.min(view.day ?? 0, laterDays.length - 1) })
          }
        >
          Remove the last
        </button>
      </div>
      {task && <Why session={session} task={task} />}
    </>
  );
}
