import { Fragment, type JSX } from "preact";
import { StateLabel } from "../controls/StateLabel.tsx";
import { stepOf } from "../tools/Steps.tsx";
import type { Session } from "./use-session.ts";

/** How the run ends: always in view, and spoken when it changes. */
export function RunState({ session }: { readonly session: Session }): JSX.Element {
  const { run, simulation, series, view } = session;
  const isUnderWay = (stepOf(session) ?? Infinity) < simulation.steps.length;
  const states = isUnderWay
    ? (["running"] as const)
    : run === simulation
      ? simulation.possibleRunStates
      : [run.runState];
  const name = run === simulation ? (series ? `Day ${(view.day ?? 0) + 1}` : "Run") : "Real run";
  return (
    <div
      class={hiddenFailuresOf(session).length > 0 ? "run-state masked" : "run-state"}
      role="status"
      data-run-state={states.join(" ")}
    >
      <span class="muted wide-only">{name}</span>
      {states.map((state, index) => (
        <Fragment key={state}>
          {index > 0 && <span class="muted">or</span>}
          <StateLabel state={state} />
        </Fragment>
      ))}
    </div>
  );
}

/** The instances that failed, where the run shown can be green all the same. */
export function hiddenFailuresOf(session: Session): readonly string[] {
  const { run, simulation } = session;
  if (run === simulation)
    return (stepOf(session) ?? Infinity) < simulation.steps.length ? [] : simulation.hiddenFailures;
  if (run.runState !== "success") return [];
  return [...run.instances.values()].filter(({ state }) => state === "failed").map(({ label }) => label);
}
