import type { JSX } from "preact";
import { clearedBy } from "../../../server/src/simulator/clear.ts";
import { Section } from "../controls/Drawer.tsx";
import { Prose } from "../controls/Prose.tsx";
import type { Session } from "../dag/use-session.ts";
import { counted } from "../words.ts";
import { TaskLinks } from "./TaskLinks.tsx";

/** As Airflow's own dialog opens. */
const FIRST_REACH = { downstream: true, upstream: false };

const HEADINGS = {
  downstream: "Downstream",
  upstream: "Upstream",
  setup: "Setups that they need",
  teardown: "Teardowns of those setups",
} as const;

export function clearedIn({ dag, task, view }: Session): ReturnType<typeof clearedBy> {
  return task ? clearedBy(dag, [task.id], view.clear ?? FIRST_REACH) : [];
}

export function Clear({ session }: { readonly session: Session }): JSX.Element {
  const { task, view, setView } = session;
  if (!task) return <p class="muted">Select the task that you would clear.</p>;
  const reach = view.clear ?? FIRST_REACH;
  const cleared = clearedIn(session);
  return (
    <>
      <p role="status">
        <Prose text={`Clearing \`${task.id}\` reruns ${counted(cleared.length, "task")}.`} />
      </p>
      <div class="row">
        {(["downstream", "upstream"] as const).map((side) => (
          <label key={side} class="row">
            <input
              type="checkbox"
              checked={reach[side]}
              onChange={() => setView({ clear: { ...reach, [side]: !reach[side] } })}
            />
            With {side}
          </label>
        ))}
      </div>
      {Array.from(
        Map.groupBy(cleared, ({ reason }) => reason),
        ([reason, tasks]) =>
          reason !== "chosen" && (
            <Section key={reason} title={HEADINGS[reason]}>
              <div class="row">
                <TaskLinks session={session} tasks={tasks} />
              </div>
            </Section>
          ),
      )}
    </>
  );
}
