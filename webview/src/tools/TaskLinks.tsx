import type { JSX } from "preact";
import { useShortIds } from "../controls/short-ids.ts";
import type { Session } from "../dag/use-session.ts";

const MAX_LISTED = 40;

interface TaskLinksProps {
  readonly session: Session;
  readonly tasks: readonly { readonly taskId: string; readonly label?: string }[];
}

/** Names that select their tasks. */
export function TaskLinks({ session, tasks }: TaskLinksProps): JSX.Element {
  const short = useShortIds();
  return (
    <>
      {tasks.slice(0, MAX_LISTED).map(({ taskId, label = taskId }) => (
        <button key={label} type="button" class="link" onClick={() => session.select(taskId)}>
          {short(label)}
        </button>
      ))}
      {tasks.length > MAX_LISTED && <span class="muted">and {tasks.length - MAX_LISTED} more</span>}
    </>
  );
}
