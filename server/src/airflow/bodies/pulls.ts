import type { Text } from "../../dag/data.ts";
import type { XcomPull } from "../../dag/model.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { type Args, List, PyFunction, Str, Tuple, Unknown, unwrap, type Value } from "../../python/core/values.ts";
import type { Call } from "../../python/syntax.ts";
import { plainSpan, type Span } from "../../text/span.ts";
import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { factsOf, templatedFieldsOf } from "../api/operator-facts.ts";
import { argumentOf } from "../authoring.ts";
import { NEVER_TEMPLATED } from "../catalog/operators.ts";
import { contentsOf } from "../contents.ts";
import type { TaskDraft } from "../drafts.ts";
import { textOf } from "../settings.ts";
import { textTest } from "./signs.ts";
import { namesTemplateFile, templateText } from "./templates.ts";

const TEMPLATE_PULL = /\bxcom_pull\(((?:[^()]|\([^()]*\))*)\)/dg;
/** What is not rendered, or only into a comment of the script. */
const WITHOUT_EFFECT = /\{#.*?#\}|\{%-?\s*raw\b.*?\bendraw\s*-?%\}|^[ \t]*(?:--|#) [^\n]*/gms;
const QUOTED = String.raw`(?:'[^'\\]*'|"[^"\\]*")`;
const PULLED_IDS = new RegExp(
  String.raw`(?:^\s*|\btask_ids\s*=\s*)(${QUOTED}|[[(]\s*(?:${QUOTED}\s*,?\s*)+[\])])\s*(?:,|$)`,
  "d",
);
const PULLED_DAG = new RegExp(
  String.raw`(?:\bdag_id\s*=\s*|^\s*${QUOTED}\s*,\s*(?=['"]))(?:(${QUOTED})\s*(?:,|$))?`,
  "d",
);

/** A pull is from the DAG of the task instance that it is made on, which these can find anywhere. */
export const findsOtherRun = textTest(
  /\b(?:DagRun\.find|TaskInstance|get_last_dagrun)\(|\.query\((?:DagRun|TaskInstance)/,
);

/** For the unknown call being made, if it is an `xcom_pull`. */
export function pullsInCall(py: Runtime, args: Args): XcomPull[] {
  const { callee } = py.site as Partial<Call>;
  if (callee?.kind !== "attribute" || callee.name !== "xcom_pull" || args.moreKeywords) return [];
  // An operator's own method takes the context first.
  const first = callee.object.kind === "name" && callee.object.id === "self" ? 1 : 0;
  const given = argumentOf(args, "task_ids", first) ?? null;
  const span = args.spans?.get("task_ids") ?? args.spans?.get(first) ?? py.site;
  const dag = unwrap(argumentOf(args, "dag_id", first + 1) ?? null);
  const dagSpan = args.spans?.get("dag_id") ?? span;
  const dagId = dag instanceof Str ? textOf(dag, dagSpan) : { value: UNKNOWN_PART, span: plainSpan(dagSpan) };
  const ids: readonly Value[] = given instanceof List || given instanceof Tuple ? given.items : [given];
  return ids
    .map(unwrap)
    .flatMap((id) => (id instanceof Str ? [{ taskId: textOf(id, span), ...(dag !== null && { dagId }) }] : []));
}

export function pullsInTemplates(py: Runtime, task: TaskDraft): XcomPull[] {
  const { type, attributes } = task.instance;
  const pulls: XcomPull[] = [];
  attributes.values.forEach((field, name) => {
    if (typeof field !== "object" || field === null || field instanceof Unknown || field instanceof PyFunction) return;
    if (NEVER_TEMPLATED.has(name) || name.startsWith("doc") || (field instanceof Str && !mayPull(field))) return;
    for (const { value, isRival } of contentsOf(py, field, mayPull)) {
      if (!(value instanceof Str) || isRival) continue;
      if (!factsOf(type).isOpen && !templatedFieldsOf(py, task.instance).names.has(name)) continue;
      pulls.push(...pullsInTemplate(py, task, value, task.sources.get(name)?.span ?? task.definition.call));
    }
  });
  return pulls;
}

function mayPull(value: Value): boolean {
  return value instanceof Str && (value.text.includes("xcom_pull") || namesTemplateFile(value));
}

export function pullsInTemplate(py: Runtime, task: TaskDraft, template: Str, field: Span): XcomPull[] {
  const text = (templateText(py, task, template) ?? "").replaceAll(WITHOUT_EFFECT, (part) => " ".repeat(part.length));
  const pulls: XcomPull[] = [];
  for (const match of text.matchAll(TEMPLATE_PULL)) {
    const before = text.slice(0, match.index);
    const isInTag =
      Math.max(before.lastIndexOf("{{"), before.lastIndexOf("{%")) >
      Math.max(before.lastIndexOf("}}"), before.lastIndexOf("%}"));
    const [list = "", start = 0] = [match[1], match.indices?.[1]?.[0]];
    const [ids, dag] = [PULLED_IDS.exec(list), PULLED_DAG.exec(list)];
    if (!isInTag || !ids?.[1]) continue;
    const place = (quoted: string, offset: number): Text => placeOf(py, template, quoted, start + offset, field);
    const dagId = dag?.[1]
      ? place(dag[1], dag.indices?.[1]?.[0] ?? 0)
      : { value: UNKNOWN_PART, span: plainSpan(field) };
    for (const id of ids[1].matchAll(new RegExp(QUOTED, "g"))) {
      const taskId = place(id[0], (ids.indices?.[1]?.[0] ?? 0) + id.index);
      if (!taskId.value.includes(UNKNOWN_PART)) pulls.push({ taskId, ...(dag && { dagId }) });
    }
  }
  return pulls;
}

/** Where a quoted id of a template is in the source, even if the template has escapes or fields or is in pieces. */
function placeOf(py: Runtime, { text, literal }: Str, quoted: string, offset: number, field: Span): Text {
  const value = quoted.slice(1, -1);
  const { file, start: from, end } = literal ?? field;
  const source = py.files.text(file);
  const starts = (within: string): number[] =>
    within
      .split(quoted)
      .slice(0, -1)
      .reduce<number[]>(
        (found, piece) => [...found, (found.at(-1) ?? -quoted.length) + quoted.length + piece.length],
        [],
      );
  const [inValue, inSource] = [starts(text), starts(typeof source === "string" ? source.slice(from, end) : "")];
  const at = inValue.length <= inSource.length ? inSource[inValue.indexOf(offset)] : undefined;
  if (at === undefined) return { value, span: { file, start: from, end } };
  const start = from + at;
  return {
    value,
    span: { file, start, end: start + quoted.length },
    content: { file, start: start + 1, end: start + 1 + value.length },
  };
}
