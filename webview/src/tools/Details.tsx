import type { JSX } from "preact";
import type { Gap, Task } from "../../../server/src/dag/model.ts";
import { Drawer, Section } from "../controls/Drawer.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { Prose } from "../controls/Prose.tsx";
import { useShortIds } from "../controls/short-ids.ts";
import { StateLabel } from "../controls/StateLabel.tsx";
import { shownState } from "../dag/looks.ts";
import { outcomesFor } from "../dag/scenario-edits.ts";
import { OutcomeButton } from "../dag/TaskControls.tsx";
import type { Session } from "../dag/use-session.ts";
import { marksOf } from "../picture/dag-picture.ts";
import { GAPS_KEY } from "../picture/picture.ts";
import { usePanel } from "../state/context.ts";
import { placeOf } from "../state/transitions.ts";
import { FindingList } from "./Findings.tsx";
import { RuleTrial } from "./RuleTrial.tsx";
import { Fate, Why } from "./Why.tsx";

const FIRST_FOCUS_LEVELS = 1;
const MAX_INSTANCES_LISTED = 24;

const GAP_SUBJECTS: Record<Gap["affects"], string> = {
  "dag-id": "The DAG's id rests",
  "task-id": "A task's id rests",
  rule: "A trigger rule rests",
  wiring: "Tasks or edges rest",
  anything: "The whole graph rests",
};

/** All about the selected card. */
export function Details({ session }: { readonly session: Session }): JSX.Element | null {
  const { host } = usePanel();
  const { dag, task, view, findings, canEdit, setView, setTool } = session;
  const short = useShortIds();
  const close = (): void => setTool(undefined);
  const gaps = dag.gaps.filter((gap) => (task ? gap.taskIds.includes(task.id) : view.selected === GAPS_KEY));
  if (!task) {
    return gaps.length === 0 ? null : (
      <Drawer title="Not known without running the code" onClose={close}>
        <Gaps session={session} gaps={gaps} />
      </Drawer>
    );
  }

  const reveal = (): void => host.send({ type: "reveal", span: placeOf(task.definition, dag.file), focus: true });
  const focus = (): void => setView({ focus: { taskId: task.id, levels: FIRST_FOCUS_LEVELS }, viewport: undefined });
  const traits = marksOf(task).flatMap(({ icon, name }) => (icon === "mapped" || icon === task.role ? name : []));
  const place = short(task.id) === task.id ? [] : [`in ${task.group}`];
  const actions = (
    <>
      <IconButton icon="focus" label="Focus on this task" onClick={focus} />
      {canEdit && <IconButton icon="code" label="Go to the code" onClick={reveal} />}
    </>
  );
  return (
    <Drawer title={short(task.id)} subject={task.id} actions={actions} onClose={close}>
      <p class="muted lead">{[task.operator, ...traits, ...place].join(" · ")}</p>
      <FindingList session={session} findings={findings.filter(({ taskId }) => taskId === task.id)} />
      <Why session={session} task={task} />
      {!session.simulation.isExhaustive && (
        <p class="muted">There are too many orders of finishing to try them all. Other endings may exist.</p>
      )}
      <Instances session={session} task={task} />
      <Fate session={session} task={task} />
      <RuleTrial session={session} task={task} />
      {gaps.length > 0 && (
        <Section title="Not known">
          <Gaps session={session} gaps={gaps} />
        </Section>
      )}
    </Drawer>
  );
}

function Instances({ session, task }: { readonly session: Session; readonly task: Task }): JSX.Element | null {
  const instances = session.simulation.tasks.get(task.id)?.instances.filter(({ label }) => label !== task.id) ?? [];
  if (instances.length === 0) return null;
  return (
    <Section title="Instances">
      <ul>
        {instances.slice(0, MAX_INSTANCES_LISTED).map(({ label, state }) => (
          <li key={label} class="row instance">
            <code>{label.slice(task.id.length)}</code>
            <StateLabel state={shownState(state)} />
            {outcomesFor(task).map((outcome) => (
              <OutcomeButton key={outcome} session={session} label={label} outcome={outcome} />
            ))}
          </li>
        ))}
      </ul>
      {instances.length > MAX_INSTANCES_LISTED && (
        <p class="muted">and {instances.length - MAX_INSTANCES_LISTED} more</p>
      )}
    </Section>
  );
}

function Gaps({ session, gaps }: { readonly session: Session; readonly gaps: readonly Gap[] }): JSX.Element {
  const { host } = usePanel();
  const sentences = new Map(
    gaps.map(({ affects, cause }) => [`${GAP_SUBJECTS[affects]} on ${cause.description}.`, cause.span]),
  );
  return (
    <ul class="stack">
      {Array.from(sentences, ([sentence, span]) => (
        <li key={sentence}>
          <Prose text={sentence} />{" "}
          {session.canEdit && (
            <button type="button" class="link" onClick={() => host.send({ type: "reveal", span, focus: true })}>
              Show where
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
