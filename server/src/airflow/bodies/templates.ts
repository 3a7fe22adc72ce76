import type { Runtime } from "../../python/core/runtime.ts";
import { Dict, List, Str, Tuple, unwrap, type Value } from "../../python/core/values.ts";
import { joinPaths, normalise } from "../../python/stdlib/system/disk.ts";
import type { TaskDraft } from "../drafts.ts";
import { isRunTimeValue } from "../to-data.ts";

const TEMPLATE_FILE = /^[\w./-]+\.(sql|hql|sh|bash)$/;

/** Deeper than this, a container counts as holding a template. */
const MAX_DEPTH = 4;

export function namesTemplateFile({ text }: Str): boolean {
  return TEMPLATE_FILE.test(text);
}

/** A field's text, or that of the file that it names beside the DAG's own, which Airflow renders in its place. */
export function templateText(py: Runtime, { dag }: TaskDraft, field: Str): string {
  const { text } = field;
  if (!dag || !namesTemplateFile(field)) return text;
  const { callers, call } = dag.definition;
  const content = py.files.text(normalise(joinPaths([(callers[0] ?? call).file, "..", text])));
  return typeof content === "string" ? content : text;
}

/** A field as a running task finds it: its templates and other tasks' results are what `fromRun` gives. */
export function rendered(value: Value, fromRun: () => Value, depth: number = 0): Value {
  const plain = unwrap(value);
  if (isRunTimeValue(value) || (plain instanceof Str && /\{[{%]/.test(plain.text))) return fromRun();
  if (!(plain instanceof List || plain instanceof Tuple || plain instanceof Dict)) return value;
  if (depth === MAX_DEPTH) return fromRun();
  const items = plain instanceof Dict ? Array.from(plain.entries.values(), (entry) => entry.value) : plain.items;
  const results = items.map((item) => rendered(item, fromRun, depth + 1));
  if (results.every((result, index) => result === items[index])) return value;
  if (plain instanceof Tuple) return new Tuple(results);
  if (plain !== value || plain.doubt) return fromRun();
  if (plain instanceof List) return new List(results);
  const copy = new Dict();
  for (const [index, [key, entry]] of [...plain.entries].entries())
    copy.entries.set(key, { ...entry, value: results[index] ?? null });
  return copy;
}
