import type { ComponentType, JSX } from "preact";
import { graphOf } from "../../../server/src/dag/graph.ts";
import { Drawer } from "../controls/Drawer.tsx";
import { KnownGroups } from "../controls/short-ids.ts";
import type { Session } from "../dag/use-session.ts";
import type { ToolName } from "../state/state.ts";
import { Choices } from "./Choices.tsx";
import { Clear } from "./Clear.tsx";
import { Days } from "./Days.tsx";
import { Details } from "./Details.tsx";
import { Findings } from "./Findings.tsx";
import { OtherDags } from "./OtherDags.tsx";
import { RealRun } from "./RealRun.tsx";
import { Steps } from "./Steps.tsx";

type Tool = Exclude<ToolName, "details">;

export const TOOL_TITLES: Record<Tool, string> = {
  findings: "Findings",
  steps: "Step through the run",
  choices: "All choices",
  days: "Several days in a row",
  clear: "What a clear would rerun",
  "real-run": "Explain a real run",
  "other-dags": "What other DAGs do",
};

const BODIES: Record<Tool, ComponentType<{ readonly session: Session }>> = {
  findings: Findings,
  steps: Steps,
  choices: Choices,
  days: Days,
  clear: Clear,
  "real-run": RealRun,
  "other-dags": OtherDags,
};

export function ToolDrawer({ session }: { readonly session: Session }): JSX.Element {
  const { dag, task, tool } = session;
  const isAboutTask = task !== undefined && (tool === "details" || tool === "clear");
  const groups = isAboutTask ? graphOf(dag).groupsAround(task) : [];
  return (
    <KnownGroups value={groups.map(({ id }) => id)}>
      <OpenTool session={session} />
    </KnownGroups>
  );
}

function OpenTool({ session }: { readonly session: Session }): JSX.Element | null {
  const { tool, setTool } = session;
  if (tool === undefined) return null;
  if (tool === "details") return <Details session={session} />;
  const Body = BODIES[tool];
  return (
    <Drawer title={TOOL_TITLES[tool]} onClose={() => setTool(undefined)}>
      <Body session={session} />
    </Drawer>
  );
}
