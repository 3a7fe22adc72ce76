import type { JSX } from "preact";
import { graphOf } from "../../../server/src/dag/graph.ts";
import type { Task } from "../../../server/src/dag/model.ts";
import { type Choice, choicePointOf, withChoices } from "../../../server/src/simulator/choices.ts";
import { planOf } from "../../../server/src/simulator/engine/plan.ts";
import { MAX_INSTANCES } from "../../../server/src/simulator/scenario.ts";
import { Icon } from "../drawing/Icon.tsx";
import type { IconName } from "../drawing/icons.ts";
import { type Outcome, outcomesFor, own, toggled } from "./scenario-edits.ts";
import type { Session } from "./use-session.ts";

const BUTTONS: Record<Outcome, { readonly text: string; readonly icon: IconName; readonly hint: string }> = {
  stop: { text: "Stop", icon: "short-circuit", hint: "Return a falsy value (X)" },
  fail: { text: "Fail", icon: "failed", hint: "Fail after the last retry (F)" },
  skip: { text: "Skip", icon: "skipped", hint: "Raise AirflowSkipException (S)" },
};

interface TaskProps {
  readonly session: Session;
  readonly task: Task;
}

/** What the task does if it runs. They sit on its card. */
export function TaskControls({ session, task }: TaskProps): JSX.Element {
  return (
    <div class="task-controls floating" role="group" aria-label={`What ${task.id} does`}>
      {task.kind === "branch" && <ReturnPicker session={session} task={task} />}
      <Lengths session={session} task={task} />
      {outcomesFor(task).map((outcome) => (
        <OutcomeButton key={outcome} session={session} label={task.id} outcome={outcome} />
      ))}
    </div>
  );
}

interface OutcomeButtonProps {
  readonly session: Session;
  /** A task or an instance. */
  readonly label: string;
  readonly outcome: Outcome;
}

export function OutcomeButton({ session, label, outcome }: OutcomeButtonProps): JSX.Element {
  const { scenario } = session.simulation;
  const { text, icon, hint } = BUTTONS[outcome];
  return (
    <button
      type="button"
      class="quiet"
      title={hint}
      aria-label={`${text} ${label}`}
      aria-pressed={scenario[outcome]?.includes(label) ?? false}
      onClick={() => session.setScenario(toggled(scenario, label, outcome))}
    >
      <Icon name={icon} />
      {text}
    </button>
  );
}

/** What the code can return comes first; then each other child, to see what would happen. */
function ReturnPicker({ session: { dag, simulation, setScenario }, task }: TaskProps): JSX.Element {
  const { scenario } = simulation;
  const point = choicePointOf(dag, task);
  const inCode = (point?.options ?? []).flatMap((option) => (option.kind === "choose" ? [option.ids] : []));
  const [first] = point?.options ?? [];
  const chosen = own(scenario.choose, task.id) ?? (first?.kind === "choose" ? first.ids : undefined);
  const keyOf = (ids: readonly string[]): string => JSON.stringify(ids.toSorted());
  const others = new Map(
    [...task.downstream.map((id) => [id]), [], ...(chosen ? [chosen] : [])].map((ids) => [keyOf(ids), ids]),
  );
  for (const ids of inCode) others.delete(keyOf(ids));

  const options = (returns: Iterable<readonly string[]>): JSX.Element[] =>
    Array.from(returns, (ids) => (
      <option key={keyOf(ids)} value={keyOf(ids)}>
        {ids.join(", ") || "None"}
      </option>
    ));
  const choose = (key: string): void => {
    const choice: Choice = { kind: "choose", id: task.id, ids: JSON.parse(key) as string[] };
    setScenario(withChoices(scenario, [choice]));
  };
  return (
    <label>
      Returns
      <select value={chosen ? keyOf(chosen) : ""} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {!chosen && (
          <option value="" disabled>
            no task id
          </option>
        )}
        {options(inCode)}
        {others.size > 0 && (
          <optgroup label={point?.isOpen ? "Other" : "Not in the code"}>{options(others.values())}</optgroup>
        )}
      </select>
    </label>
  );
}

/** One field for each list that the task or a group around it maps over, unless the code fixes its length. */
function Lengths({ session: { dag, simulation, setScenario }, task }: TaskProps): JSX.Element {
  const { scenario, defaults } = simulation;
  const open =
    planOf(dag)
      .byId.get(task.id)
      ?.expansions.filter(({ isOpen }) => isOpen) ?? [];
  return (
    <>
      {open.map(({ id, leader, isGroup }) => (
        <label key={id}>
          {isGroup ? `Instances of ${graphOf(dag).group(id)?.label}` : "Instances"}
          <input
            type="number"
            min={0}
            max={MAX_INSTANCES}
            value={own(scenario.expand, id) ?? own(scenario.expand, leader) ?? own(defaults.expand, leader) ?? 1}
            onInput={({ currentTarget }) => {
              if (currentTarget.value === "" || !currentTarget.validity.valid) return;
              const rest = Object.fromEntries(Object.entries(scenario.expand ?? {}).filter(([other]) => other !== id));
              setScenario(
                withChoices({ ...scenario, expand: rest }, [
                  { kind: "expand", id: leader, count: currentTarget.valueAsNumber },
                ]),
              );
            }}
          />
        </label>
      ))}
    </>
  );
}
