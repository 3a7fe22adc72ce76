import type { JSX } from "preact";
import { graphOf } from "../../../server/src/dag/graph.ts";
import type { Task } from "../../../server/src/dag/model.ts";
import { acceptsTriggerRule, TRIGGER_RULES, triggerRuleNamed } from "../../../server/src/dag/trigger-rules.ts";
import { RULE_GUIDE } from "../../../server/src/simulator/rule-guide.ts";
import { Section } from "../controls/Drawer.tsx";
import { Prose } from "../controls/Prose.tsx";
import type { Session } from "../dag/use-session.ts";
import { usePanel } from "../state/context.ts";

/** Tries another trigger rule in the graph, and then writes it into the code. */
export function RuleTrial({ session, task }: { readonly session: Session; readonly task: Task }): JSX.Element {
  const { host } = usePanel();
  const { written, document, view, canEdit, setView } = session;
  const inCode = graphOf(written).task(task.id)?.triggerRule;
  const rule = task.triggerRule;
  const tryRule = (name: string | undefined): void => {
    const tried = triggerRuleNamed(name ?? "");
    const others = view.rules.filter(([id]) => id !== task.id);
    setView({ rules: tried && tried !== inCode ? [...others, [task.id, tried]] : others });
  };
  const apply = (): void =>
    host.send({ type: "setTriggerRule", file: document.file, dagId: written.id, taskId: task.id, rule });
  return (
    <Section title="Trigger rule">
      <div class="row">
        <select
          aria-label="Try a trigger rule"
          value={rule}
          disabled={task.role === "teardown"}
          onChange={({ currentTarget }) => tryRule(currentTarget.value)}
        >
          {TRIGGER_RULES.filter((name) => name === rule || acceptsTriggerRule(written.version, name)).map((name) => (
            <option key={name} value={name}>
              {name === inCode && rule !== inCode ? `${name} (in the code)` : name}
            </option>
          ))}
        </select>
        {rule !== inCode && canEdit && (
          <button type="button" class="primary" onClick={apply}>
            Apply to the code
          </button>
        )}
        {rule !== inCode && (
          <button type="button" onClick={() => tryRule(undefined)}>
            Undo
          </button>
        )}
      </div>
      <p class="muted">
        <Prose text={task.role === "teardown" ? "A teardown always has this rule." : RULE_GUIDE[rule].summary} />
      </p>
    </Section>
  );
}
