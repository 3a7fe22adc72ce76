import type { JSX } from "preact";
import type { RealRun as Recovered } from "../../../server/src/simulator/real-run.ts";
import { describeScenario } from "../../../server/src/simulator/wording.ts";
import { names } from "../../../server/src/text/words.ts";
import { Section } from "../controls/Drawer.tsx";
import { Prose } from "../controls/Prose.tsx";
import type { Session } from "../dag/use-session.ts";
import { Why } from "./Why.tsx";

export function RealRun({ session }: { readonly session: Session }): JSX.Element {
  const { dag, view, realRun, setView } = session;
  return (
    <>
      <label class="stack">
        <span class="muted">
          <Prose
            text={`Paste the output of \`airflow tasks states-for-dag-run ${dag.id} RUN_ID\`, or the REST API's task instances.`}
          />
        </span>
        <textarea
          rows={3}
          spellcheck={false}
          value={view.pasted ?? ""}
          onInput={({ currentTarget }) => setView({ pasted: currentTarget.value })}
        />
      </label>
      {typeof realRun === "string" && (
        <p role="alert" class="problem sentence">
          <Prose text={realRun} />
        </p>
      )}
      {typeof realRun === "object" && <Account session={session} run={realRun} />}
    </>
  );
}

function Account({ session, run }: { readonly session: Session; readonly run: Recovered }): JSX.Element {
  const { task, setView, setTool } = session;
  const { scenario, impossible, unknownTasks, missingTasks } = run;
  const differences = [
    ...impossible.map(({ label, reason }) => `\`${label}\`: ${reason}.`),
    ...(unknownTasks.length > 0 ? [`The code no longer has ${names(unknownTasks, "and")}.`] : []),
    ...(missingTasks.length > 0 ? [`The run did not have ${names(missingTasks, "and")}.`] : []),
  ];
  const replay = (): void => {
    setView({ scenario, rules: [] });
    setTool(task && "details");
  };
  return (
    <>
      {task ? <Why session={session} task={task} /> : <p class="muted">Select a task to see why it ended as it did.</p>}
      <Section title="What happened">
        <p class="sentence">
          <Prose text={`${describeScenario(scenario)}.`} />
        </p>
        <div class="row">
          <button type="button" onClick={replay}>
            Simulate from here
          </button>
        </div>
      </Section>
      {differences.length > 0 && (
        <Section title="Not what today's code gives">
          {differences.map((text) => (
            <p key={text}>
              <Prose text={text} />
            </p>
          ))}
        </Section>
      )}
    </>
  );
}
