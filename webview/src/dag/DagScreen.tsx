import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Dag } from "../../../server/src/dag/model.ts";
import { Canvas } from "../canvas/Canvas.tsx";
import { useEscape } from "../controls/use-escape.ts";
import { useExport } from "../export/use-export.ts";
import type { HostMessage, PanelDocument } from "../messages.ts";
import { dagPicture } from "../picture/dag-picture.ts";
import type { Card } from "../picture/picture.ts";
import { usePanel } from "../state/context.ts";
import { openDag } from "../state/open-dag.ts";
import type { PanelState } from "../state/state.ts";
import { focusedTasks } from "../state/transitions.ts";
import { ToolDrawer } from "../tools/ToolDrawer.tsx";
import { DagBanners } from "./DagBanners.tsx";
import { DagBar } from "./DagBar.tsx";
import { type Outcome, outcomesFor, toggled } from "./scenario-edits.ts";
import { TaskControls } from "./TaskControls.tsx";
import { paintOf, useDagPaint } from "./use-dag-paint.ts";
import { type Session, useSession } from "./use-session.ts";

const LETTERS = new Map<string, Outcome>([
  ["f", "fail"],
  ["s", "skip"],
  ["x", "stop"],
]);

interface DagScreenProps {
  readonly state: PanelState;
  readonly document: PanelDocument;
  readonly dag: Dag;
}

export function DagScreen({ state, document, dag: written }: DagScreenProps): JSX.Element {
  const panel = usePanel();
  const session = useSession(state, document, written);
  const { dag, view, tool, task, simulation, setView, setTool } = session;
  const picture = useMemo(
    () => dagPicture(dag, { folded: new Set(view.folded), only: focusedTasks(dag, view.focus) }),
    [dag, view.folded, view.focus],
  );
  const paint = useDagPaint(session);
  const exports = useExport({
    picture,
    direction: view.direction,
    paint: () => paintOf(session, false),
    messages: () => messagesFor(session),
  });

  const deselect = (): void => {
    setView({ selected: undefined });
    if (tool === "details") setTool(undefined);
  };
  useEscape(() => (tool === undefined || tool === "details" ? deselect() : setTool(undefined)));

  const onActivate = (card: Card | undefined): void => {
    if (!card) return deselect();
    if (card.kind === "dag") return openDag(panel, { dagId: card.id });
    if (card.kind === "frame") return setView({ folded: [...view.folded, card.id] });
    if (card.kind === "group") return setView({ folded: view.folded.filter((id) => id !== card.id) });
    if (card.kind === "task") session.select(card.id);
    else setView({ selected: card.key });
    if (tool === undefined || tool === "findings" || card.kind === "gap") setTool("details");
  };

  const isSimulated = session.run === simulation && tool !== "clear";
  const onLetter = (card: Card, letter: string): void => {
    const [target, outcome] = [dag.tasks.find(({ id }) => card.kind === "task" && id === card.id), LETTERS.get(letter)];
    if (!isSimulated || !target || !outcome || !outcomesFor(target).includes(outcome)) return;
    session.setScenario(toggled(simulation.scenario, target.id, outcome));
  };

  return (
    <main class="screen">
      <DagBar session={session} exports={exports} />
      <DagBanners session={session} />
      <Canvas
        key={view.firstKey}
        picture={picture}
        paint={paint}
        view={view}
        selected={view.selected}
        onView={setView}
        onActivate={onActivate}
        onLetter={onLetter}
      >
        {task && isSimulated && outcomesFor(task).length > 0 && (
          <TaskControls key={task.id} session={session} task={task} />
        )}
      </Canvas>
      <ToolDrawer session={session} />
    </main>
  );
}

/** A page of this DAG alone, open at this run. */
function messagesFor({ document, dag, findings, simulation }: Session): HostMessage[] {
  const own = { ...document, dags: [dag], findings: findings.map((finding) => ({ ...finding, fixes: [] })), gaps: [] };
  return [
    { type: "document", document: own },
    { type: "show", scenario: simulation.scenario },
  ];
}
