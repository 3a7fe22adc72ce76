import type { Scenario } from "../../../server/src/simulator/scenario.ts";
import type { Panel } from "./context.ts";
import { withView } from "./state.ts";
import { showing } from "./transitions.ts";

interface Destination {
  readonly dagId: string;
  readonly file?: string;
  readonly taskId?: string;
  readonly scenario?: Scenario;
}

/** Goes to another DAG: within the document if it is there, else by way of the editor. */
export function openDag({ store, host }: Panel, destination: Destination): void {
  const { dagId, file, taskId, scenario } = destination;
  const { document, project } = store.state;
  const isMeant = (dag: { id: string; file: string }): boolean => dag.id === dagId && (file ?? dag.file) === dag.file;
  const here = document?.dags.find(isMeant);
  if (here) return store.update((state) => showing(state, here, destination));
  if (!host.isEditor) return store.update((state) => ({ ...state, notice: `${dagId} is not part of this page.` }));

  // The view waits under the DAG's key until its document comes.
  const known = project?.files.flatMap(({ dags }) => dags).find(isMeant);
  if (known && scenario) store.update((state) => withView(state, known, { scenario }));
  host.send({ type: "openDag", dagId, file, taskId });
}
