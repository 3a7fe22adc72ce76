import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useReducer, useRef } from "preact/hooks";
import { EffortSpent } from "../../server/src/collections/effort.ts";
import { Empty } from "./controls/Empty.tsx";
import { Prose } from "./controls/Prose.tsx";
import { DagScreen } from "./dag/DagScreen.tsx";
import { DependencyScreen } from "./dependencies/DependencyScreen.tsx";
import type { PanelDocument } from "./messages.ts";
import { usePanel } from "./state/context.ts";
import { type PanelState, shownDag, withSaved } from "./state/state.ts";

const NOTICE_MS = 3000;

export function App(): JSX.Element {
  const { host, store } = usePanel();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  store.onChange = redraw;
  const { saved, notice } = store.state;

  const wanted = saved.screen === "dependencies" || saved.tool === "other-dags";
  useEffect(() => host.send({ type: "watchProject", wanted }), [host, wanted]);
  useEffect(() => {
    if (notice === undefined) return undefined;
    const timer = setTimeout(() => store.update((state) => ({ ...state, notice: undefined })), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [store, notice]);

  return (
    <>
      <Guarded state={store.state} />
      <div class="notice" role="status">
        {notice !== undefined && <span class="floating">{notice}</span>}
      </div>
    </>
  );
}

/** A fault in drawing one DAG leaves a message and a way on, not a dead panel. */
function Guarded({ state }: { readonly state: PanelState }): JSX.Element {
  const { store } = usePanel();
  const failedIn = useRef<PanelState>(undefined);
  const [error, retry] = useErrorBoundary((cause) => {
    failedIn.current = state;
    if (!(cause instanceof EffortSpent)) console.error(cause);
  });
  // An effect that cleared the error for each new document would also clear one that the document has just caused.
  const isOutdated = failedIn.current?.document !== state.document || failedIn.current?.project !== state.project;
  if (error === undefined || isOutdated) return <Screen state={state} />;
  const reset = (): void => {
    store.update((current) => withSaved(current, { screen: "dag", tool: undefined, views: [] }));
    retry();
  };
  return (
    <Empty title="The graph could not be drawn">
      <p class="muted">{error instanceof EffortSpent ? `Its simulation lies past ${error.message}.` : String(error)}</p>
      <button type="button" onClick={reset}>
        Reset the view
      </button>
    </Empty>
  );
}

function Screen({ state }: { readonly state: PanelState }): JSX.Element {
  const { document, project, saved } = state;
  if (saved.screen === "dependencies") {
    return project ? (
      <DependencyScreen state={state} project={project} />
    ) : (
      <Empty title="Reading the project's DAGs…" />
    );
  }
  if (!document) return <Empty title="Open a DAG file to see its graph" />;
  const dag = shownDag(state);
  return dag ? <DagScreen state={state} document={document} dag={dag} /> : <NoDags document={document} />;
}

function NoDags({ document: { path, gaps } }: { readonly document: PanelDocument }): JSX.Element {
  return (
    <Empty title={`No DAG was found in ${path}`}>
      {[...new Set(gaps.map((gap) => gap.description))].map((description) => (
        <p key={description} class="muted">
          <Prose text={`DAGs may be missing because of ${description}.`} />
        </p>
      ))}
    </Empty>
  );
}
