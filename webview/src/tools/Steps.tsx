import type { JSX } from "preact";
import { Section } from "../controls/Drawer.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { StateLabel } from "../controls/StateLabel.tsx";
import { shownState } from "../dag/looks.ts";
import type { Session } from "../dag/use-session.ts";
import { TaskLinks } from "./TaskLinks.tsx";

const HEADINGS = { schedule: "The scheduler decides", finish: "Running tasks end" } as const;

/** How many steps have been taken, if the run is being stepped through. */
export function stepOf({ tool, view, simulation }: Session): number | undefined {
  return tool === "steps" ? Math.min(view.step ?? 0, simulation.steps.length) : undefined;
}

export function Steps({ session }: { readonly session: Session }): JSX.Element {
  const { steps, races } = session.simulation;
  const step = stepOf(session) ?? 0;
  const go = (to: number): void => session.setView({ step: Math.max(0, Math.min(steps.length, to)) });
  const current = steps[step - 1];
  // An instance can be made and started in one pass.
  const latest = new Map(current?.changes.map((change) => [change.label, change]));
  return (
    <>
      <div class="row">
        <IconButton icon="chevron-left" label="Previous step" onClick={() => go(step - 1)} />
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={steps.length}
          value={step}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
        <IconButton icon="chevron-right" label="Next step" onClick={() => go(step + 1)} />
        <span class="muted counter">
          {step} of {steps.length}
        </span>
      </div>
      <div aria-live="polite">
        {current ? (
          <Section title={HEADINGS[current.kind]}>
            {Array.from(
              Map.groupBy(latest.values(), (change) => change.state),
              ([state, changes]) => (
                <div key={state} class="row">
                  {state === "expanded" ? <strong>expands</strong> : <StateLabel state={shownState(state)} />}
                  <TaskLinks session={session} tasks={changes} />
                </div>
              ),
            )}
          </Section>
        ) : (
          <p class="muted">The run has just been created. No task has a state yet.</p>
        )}
      </div>
      {races.size > 0 && <p class="muted">This is one order of finishing. In another, some tasks end differently.</p>}
    </>
  );
}
