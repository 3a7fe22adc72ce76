import { given, type Link, type SensorLink, flagOf } from "../../dag/links.ts";
import { isFixed } from "../../dag/ids.ts";
import { durationInWords } from "../../dag/schedule/words.ts";
import { code, names } from "../../text/words.ts";

/** "`load` in `orders`", "the group `load` in `orders`", or the DAG alone. */
export function awaitedWords(sensor: SensorLink): string {
  const { awaits } = sensor;
  if (awaits.kind === "group") return `the group ${code(awaits.id.value)} in ${targetWords(sensor)}`;
  if (awaits.kind !== "tasks") return targetWords(sensor);
  const ids = awaits.ids.map((id) => id.value);
  return `${ids.length === 0 ? "its task" : names(ids, "or")} in ${targetWords(sensor)}`;
}

export function targetWords({ targetId }: Link): string {
  return targetId && isFixed(targetId.value) ? code(targetId.value) : "the other DAG";
}

/** Follows "waits". */
export function waitWords({ task }: SensorLink): string {
  const isDefault =
    !given(task, "timeout") && !given(task, "execution_timeout") && flagOf(task, "deferrable") === false;
  return isDefault ? "for 7 days" : "until it times out";
}

/** The title of a fix that sets `execution_delta`. */
export function deltaTitle(seconds: number): string {
  if (seconds === 0) return "Look for the same logical date";
  return `Look ${durationInWords(seconds)} ${seconds < 0 ? "ahead" : "back"} with \`execution_delta\``;
}
