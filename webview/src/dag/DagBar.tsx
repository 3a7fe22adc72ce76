import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { dagKey } from "../../../server/src/dag/dependencies.ts";
import { choicesIn } from "../../../server/src/simulator/choices.ts";
import { simulateCommand } from "../../../server/src/simulator/wording.ts";
import { focusGraph } from "../controls/Drawer.tsx";
import { SeverityIcon } from "../controls/FindingCard.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { Menu, type MenuItem } from "../controls/Menu.tsx";
import { Search } from "../controls/Search.tsx";
import { badgeOf } from "../drawing/paint.ts";
import { GAPS_KEY } from "../picture/picture.ts";
import { usePanel } from "../state/context.ts";
import { type ToolName, withSaved, withView } from "../state/state.ts";
import { TOOL_TITLES } from "../tools/ToolDrawer.tsx";
import { counted } from "../words.ts";
import { RunState } from "./RunState.tsx";
import type { Session } from "./use-session.ts";

const SIMULATIONS = ["steps", "choices", "days", "clear", "real-run", "other-dags"] as const;

interface DagBarProps {
  readonly session: Session;
  readonly exports: readonly MenuItem[];
}

export function DagBar({ session, exports }: DagBarProps): JSX.Element {
  const { host, store } = usePanel();
  const { dag, document, view, tool, simulation, findings, state, setView, setTool } = session;
  const hasProject = host.isEditor || state.project !== undefined;
  const toggle = (name: ToolName): void => setTool(tool === name ? undefined : name);
  const tasks = useMemo(() => dag.tasks.map(({ id, operator }) => ({ key: id, name: id, detail: operator })), [dag]);

  const tools = SIMULATIONS.filter((name) => name !== "other-dags" || hasProject).map((name) => ({
    label: TOOL_TITLES[name],
    isChecked: tool === name,
    run: () => toggle(name),
  }));
  const fold = (folded: readonly string[]) => () => setView({ folded, viewport: undefined });
  const folding = [
    { label: "Fold all groups", run: fold(dag.groups.map((group) => group.id)) },
    { label: "Open all groups", run: fold([]) },
  ];
  const dependencies = {
    label: "Dependencies between DAGs",
    run: () => store.update((now) => withSaved(now, { screen: "dependencies" })),
  };
  const copyCommand = (): void => {
    const hasSiblings = document.dags.filter(({ file }) => file === dag.file).length > 1 || !host.isEditor;
    const scenario = { ...simulation.scenario, dag: hasSiblings ? dag.id : undefined };
    host.send({ type: "copy", text: simulateCommand(dag.file === document.file ? document.path : dag.file, scenario) });
    const notice = view.rules.length === 0 ? "Command copied." : "Command copied, without the trigger rules on trial.";
    store.update((now) => ({ ...now, notice }));
  };
  const reset = (): void => {
    setView({ scenario: {}, rules: [], laterDays: undefined, day: undefined });
    focusGraph();
  };

  const explainGaps = (): void => {
    setView({ selected: GAPS_KEY });
    setTool("details");
  };

  const badge = badgeOf(findings);
  const isSet = choicesIn(simulation.scenario).length > 0 || view.rules.length > 0;
  return (
    <div class="bar">
      <DagPicker session={session} />
      <RunState session={session} />
      {isSet && <IconButton icon="reset" label="Reset the scenario" onClick={reset} />}
      <span class="spacer" />
      {dag.gaps.length > 0 && <IconButton icon="unknown" label="Why this graph is incomplete" onClick={explainGaps} />}
      {badge && (
        <button
          type="button"
          class="quiet"
          title="Findings"
          aria-label={counted(findings.length, "finding")}
          aria-pressed={tool === "findings"}
          onClick={() => toggle("findings")}
        >
          <SeverityIcon badge={badge} />
          {findings.length}
        </button>
      )}
      <Search
        label="Find a task"
        items={tasks}
        onPick={({ key }) => {
          session.select(key);
          setTool(tool ?? "details");
        }}
      />
      <Menu label="Simulate" icon="flask" text="Simulate" sections={[tools]} />
      <Menu
        label="More"
        icon="more"
        sections={[
          hasProject ? [dependencies] : [],
          dag.groups.length > 0 ? folding : [],
          [...exports, { label: "Copy the scenario as a command", run: copyCommand }],
        ]}
      />
    </div>
  );
}

function DagPicker({ session: { document, written } }: { readonly session: Session }): JSX.Element {
  const { store } = usePanel();
  const { dags } = document;
  if (dags.length === 1) return <h1 title={written.id}>{written.id}</h1>;
  const pick = (index: number): void => store.update((state) => withView(state, dags[index] ?? written, {}));
  return (
    <h1>
      <select
        aria-label="DAG"
        onChange={({ currentTarget }) => pick(currentTarget.selectedIndex)}
        value={dagKey(written)}
      >
        {dags.map((dag) => (
          <option key={dagKey(dag)} value={dagKey(dag)}>
            {dag.id}
          </option>
        ))}
      </select>
    </h1>
  );
}
