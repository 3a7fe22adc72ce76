import type { JSX } from "preact";
import { graphOf } from "../../../server/src/dag/graph.ts";
import { names } from "../../../server/src/text/words.ts";
import { Banner } from "../controls/Banner.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { counted } from "../words.ts";
import { hiddenFailuresOf } from "./RunState.tsx";
import type { Session } from "./use-session.ts";

/** Whatever makes the picture differ from the code as it stands, or hides a failure. */
export function DagBanners({ session }: { readonly session: Session }): JSX.Element {
  const { state, written, view, run, simulation, tool, task, setView } = session;
  const graph = graphOf(written);
  const hidden = hiddenFailuresOf(session);
  const isCertain = run !== simulation || simulation.possibleRunStates.length === 1;
  // The details of a task say as much about its own rule.
  const trials = view.rules.filter(([id]) => graph.task(id) && !(tool === "details" && id === task?.id));
  const { focus } = view;
  const setLevels = (levels: number): void => setView({ focus: focus && { ...focus, levels }, viewport: undefined });
  return (
    <div class="banners" aria-live="polite">
      {hidden.length > 0 && (
        <Banner
          tone="error"
          text={`The run ${isCertain ? "is" : "can be"} green although ${names(hidden, "and")} failed.`}
        />
      )}
      {trials.length > 0 && (
        <Banner
          tone="info"
          text={`On trial, not in the code: ${trials.map(([id, rule]) => `\`${rule}\` on \`${id}\``).join(", ")}.`}
        >
          <button type="button" class="link" onClick={() => setView({ rules: [] })}>
            Undo
          </button>
        </Banner>
      )}
      {focus && graph.task(focus.taskId) && (
        <Banner tone="info" text={`Showing ${counted(focus.levels, "level")} around \`${focus.taskId}\`.`}>
          <IconButton
            icon="minus"
            label="One level fewer"
            disabled={focus.levels === 1}
            onClick={() => setLevels(focus.levels - 1)}
          />
          <IconButton icon="plus" label="One level more" onClick={() => setLevels(focus.levels + 1)} />
          <button type="button" class="link" onClick={() => setView({ focus: undefined, viewport: undefined })}>
            Show all
          </button>
        </Banner>
      )}
      {state.isStale && <p class="stale floating">Showing the last graph that could be read</p>}
      {written.tasks.length === 0 && <Banner tone="info" text="No task was found in this DAG." />}
    </div>
  );
}
