import type { Runtime } from "../../python/core/runtime.ts";
import { guessOf, Str, type Value } from "../../python/core/values.ts";
import { factsOf } from "../api/operator-facts.ts";
import { contentsOf } from "../contents.ts";
import type { TaskDraft } from "../drafts.ts";
import { templateText } from "./templates.ts";

/** The exit status that Airflow takes for a skip unless told otherwise. */
export const SKIP_STATUS = "99";

/** Where operators that run a shell elsewhere, in a container or over SSH, take their command. */
const REMOTE_COMMANDS = ["cmds", "arguments", "command"];

const EXIT = /(?:^|[\s;&|({}"'])exit +(-?\d+|[${])/g;
const COMMENT_LINE = /^[ \t]*#.*/gm;
const FALSE = /(?:^|[;&|\n])\s*(?:[\w/]*\/)?false\s*(?:$|;)/;
const CLOSING_TEST = /(?:^|&&|[;\n])\s*(?:test|\[\[?) [^;&\n]*\s*$/;

export function bashCommandOf({ instance }: TaskDraft): Value | undefined {
  return factsOf(instance.type).runs === "bash" ? instance.attributes.get("bash_command") : undefined;
}

export function remoteCommandsOf(py: Runtime, { instance }: TaskDraft): Value[] {
  return REMOTE_COMMANDS.flatMap((name) => contentsOf(py, instance.attributes.get(name) ?? null)).map(
    ({ value }) => value,
  );
}

/** What a shell command, or the script that it names, says it exits with. `false` or a closing test counts as 1. */
export function exitStatuses(py: Runtime, task: TaskDraft, command: Value | undefined): string[] {
  const text = guessOf(command);
  if (!(text instanceof Str)) return [];
  const script = (templateText(py, task, text) ?? "").replaceAll(COMMENT_LINE, "");
  const statuses = Array.from(script.matchAll(EXIT), ([, status = ""]) => status);
  return FALSE.test(script) || (CLOSING_TEST.test(script) && !script.includes("||")) ? [...statuses, "1"] : statuses;
}

/** Its function gives the command to run. */
export function returnsCommand({ instance }: TaskDraft): boolean {
  return instance.type.name === "@task.bash";
}
