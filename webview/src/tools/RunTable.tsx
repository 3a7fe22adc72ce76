import type { ComponentChildren, JSX } from "preact";
import type { Simulation } from "../../../server/src/simulator/simulation.ts";
import { StateLabel } from "../controls/StateLabel.tsx";
import { lookOfMany, looksAtEnd } from "../dag/looks.ts";

export interface RunRow {
  readonly name: ComponentChildren;
  readonly simulation: Simulation;
  readonly isCurrent: boolean;
  readonly load: () => void;
}

/** Runs with how each ends. A row puts its run in the graph. */
export function RunTable({
  heading,
  rows,
}: {
  readonly heading: string;
  readonly rows: readonly RunRow[];
}): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col">Run</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, simulation, isCurrent, load }, index) => (
          <tr key={index} class={isCurrent ? "choosable current" : "choosable"} onClick={load}>
            <th scope="row">
              <button type="button" class="link" aria-current={isCurrent}>
                <span>{name}</span>
              </button>
            </th>
            <td>
              {simulation.possibleRunStates.map((state, place) => (
                <div key={state}>
                  {place > 0 && "or "}
                  <StateLabel state={state} />
                </div>
              ))}
              <small class="muted">{tally(simulation)}</small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function tally(simulation: Simulation): string {
  const lookOf = looksAtEnd(simulation);
  return lookOfMany(simulation.dag.tasks.flatMap(({ id }) => lookOf(id).states[0] ?? [])).chip ?? "all tasks run";
}
