import type { JSX } from "preact";
import { FindingCard } from "../controls/FindingCard.tsx";
import { Prose } from "../controls/Prose.tsx";
import { plays } from "../dag/scenario-edits.ts";
import type { Session } from "../dag/use-session.ts";
import type { PanelFinding } from "../messages.ts";
import { usePanel } from "../state/context.ts";

export function Findings({ session }: { readonly session: Session }): JSX.Element {
  if (session.findings.length === 0) return <p class="muted">This DAG has no findings.</p>;
  return <FindingList session={session} findings={session.findings} />;
}

export function FindingList({
  session,
  findings,
}: {
  readonly session: Session;
  readonly findings: readonly PanelFinding[];
}): JSX.Element {
  return (
    <>
      {findings.map((finding, index) => (
        <FindingCard key={index} finding={finding}>
          <Actions session={session} finding={finding} />
        </FindingCard>
      ))}
    </>
  );
}

function Actions({ session, finding }: { readonly session: Session; readonly finding: PanelFinding }): JSX.Element {
  const { host } = usePanel();
  const { document, simulation, task, canEdit } = session;
  const { rule, span, dagId, taskId, scenario, fixes, hasUntriedFixes } = finding;
  const isRunShown = !scenario || plays(simulation, scenario);
  const show = (): void => {
    if (scenario) session.setView({ scenario, rules: [] });
    if (taskId !== undefined) session.select(taskId);
  };
  return (
    <div class="row">
      {canEdit &&
        fixes.map((title, index) => (
          <button
            key={title}
            type="button"
            class={index === 0 ? "fix primary" : "fix"}
            onClick={() => host.send({ type: "applyFix", file: document.file, rule, span, dagId, taskId, title })}
          >
            <span>
              <Prose text={title} />
            </span>
          </button>
        ))}
      {(!isRunShown || (taskId !== undefined && taskId !== task?.id)) && (
        <button type="button" class="link" onClick={show}>
          {scenario ? "Show the run" : "Show the task"}
        </button>
      )}
      {canEdit && (taskId === undefined || hasUntriedFixes) && (
        <button type="button" class="link" onClick={() => host.send({ type: "reveal", span, focus: true })}>
          {hasUntriedFixes ? "Fix in the editor" : "Go to the code"}
        </button>
      )}
    </div>
  );
}
