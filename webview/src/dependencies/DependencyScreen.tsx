import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { dependenciesOf } from "../../../server/src/dag/dependencies.ts";
import type { DagOutcome } from "../../../server/src/simulator/across/outcome.ts";
import { simulateAcross } from "../../../server/src/simulator/across/simulate-across.ts";
import { choicesIn } from "../../../server/src/simulator/choices.ts";
import { describeScenario } from "../../../server/src/simulator/wording.ts";
import { Canvas } from "../canvas/Canvas.tsx";
import { Banner } from "../controls/Banner.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { Menu } from "../controls/Menu.tsx";
import { Search } from "../controls/Search.tsx";
import { useEscape } from "../controls/use-escape.ts";
import { relevantTo } from "../dag/scenario-edits.ts";
import { useAnswer } from "../dag/use-answer.ts";
import { useExport } from "../export/use-export.ts";
import type { HostMessage, PanelProject } from "../messages.ts";
import { dependencyPicture } from "../picture/dependency-picture.ts";
import { usePanel } from "../state/context.ts";
import { type PanelState, type Saved, shownDag, viewOf, withSaved, withView } from "../state/state.ts";
import { counted } from "../words.ts";
import { dependencyPaint } from "./dependency-paint.ts";
import { NodeDetails } from "./NodeDetails.tsx";

const NO_OUTCOMES: readonly DagOutcome[] = [];

/** All DAGs of the project. A scenario set in the DAG last shown colours those that it affects. */
export function DependencyScreen({
  state,
  project,
}: {
  readonly state: PanelState;
  readonly project: PanelProject;
}): JSX.Element {
  const { store } = usePanel();
  const view = state.saved.dependencies;
  const setView = useCallback(
    (change: Partial<Saved["dependencies"]>) =>
      store.update((now) => withSaved(now, { dependencies: { ...now.saved.dependencies, ...change } })),
    [store],
  );
  const dependencies = useMemo(() => dependenciesOf(project.files, project.findings), [project]);
  const picture = useMemo(() => dependencyPicture(dependencies), [dependencies]);

  const origin = shownDag(state);
  const given = origin && viewOf(state.saved, origin).scenario;
  const scenario = useMemo(() => (origin && given ? relevantTo(origin, given) : {}), [origin, given]);
  const isPlayed = origin !== undefined && (choicesIn(scenario).length > 0 || state.saved.tool === "other-dags");
  const outcomes = useAnswer(
    () => (isPlayed ? simulateAcross(project.files, origin, scenario) : NO_OUTCOMES),
    [project, origin, scenario, isPlayed],
  );
  const paint = useMemo(
    () => dependencyPaint(dependencies, outcomes, view.selected),
    [dependencies, outcomes, view.selected],
  );

  const exports = useExport({
    picture,
    direction: view.direction,
    paint: () => dependencyPaint(dependencies, outcomes, undefined),
    messages: () => messagesFor(project),
  });
  const select = (key: string | undefined): void => setView({ selected: key });
  useEscape(() => select(undefined));
  const reset = (): void =>
    store.update((now) => withSaved(origin ? withView(now, origin, { scenario: {} }) : now, { tool: undefined }));

  const node = dependencies.nodes.find(({ key }) => key === view.selected);
  const findable = picture.cards.map(({ key, title, subtitle }) => ({ key, name: title, detail: subtitle }));
  return (
    <main class="screen">
      <div class="bar">
        {origin && (
          <IconButton
            icon="chevron-left"
            label={`Back to ${origin.id}`}
            onClick={() => store.update((now) => withSaved(now, { screen: "dag" }))}
          />
        )}
        <h1>DAG dependencies</h1>
        <span class="muted wide-only">
          {counted(dependencies.nodes.filter(({ kind }) => kind === "dag").length, "DAG")}
        </span>
        <span class="spacer" />
        <Search label="Find a DAG or asset" items={findable} onPick={({ key }) => select(key)} />
        <Menu label="More" icon="more" sections={[exports]} />
      </div>
      <div class="banners" aria-live="polite">
        {isPlayed && (
          <Banner tone="info" text={`A run of \`${origin.id}\`: ${describeScenario(scenario)}.`}>
            <button type="button" class="link" onClick={reset}>
              Reset
            </button>
          </Banner>
        )}
      </div>
      <Canvas
        picture={picture}
        paint={paint}
        view={view}
        selected={view.selected}
        onView={setView}
        onActivate={(card) => select(card?.key)}
      />
      {node && <NodeDetails node={node} dependencies={dependencies} outcomes={outcomes} onSelect={select} />}
    </main>
  );
}

/** A page of the whole project, in which each DAG opens. */
function messagesFor(project: PanelProject): HostMessage[] {
  const dags = project.files.flatMap((file) => file.dags);
  const file = dags[0]?.file ?? "";
  return [
    { type: "document", document: { file, path: file, dags, findings: [], gaps: [], hasSyntaxErrors: false } },
    { type: "project", project },
    { type: "showDependencies" },
  ];
}
