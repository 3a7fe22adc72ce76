import type { Runtime } from "../../python/core/runtime.ts";
import { Dict, List, Str, Tuple, unwrap, type Value } from "../../python/core/values.ts";
import { asPath, joinPaths, located, normalise } from "../../python/stdlib/system/disk.ts";
import { contentsOf } from "../contents.ts";
import type { TaskDraft } from "../drafts.ts";
import { isRunTimeValue } from "../to-data.ts";

const TEMPLATE_FILE = /^[\w./-]+\.(sql|hql|sh|bash)$/;

/** Deeper than this, a container counts as holding a template. */
const MAX_DEPTH = 4;

export function namesTemplateFile({ text }: Str): boolean {
  return TEMPLATE_FILE.test(text);
}

/** A field's text, or that of the file that it names, which Airflow renders in its place. Nothing if that is not found. */
export function templateText(py: Runtime, { dag }: TaskDraft, field: Str): string | undefined {
  if (!dag || !namesTemplateFile(field)) return field.text;
  const { callers, call } = dag.definition;
  const searched = contentsOf(py, dag.instance.attributes.get("template_searchpath") ?? null).flatMap(({ value }) => {
    const folder = py.settle(() => new Str(located(py, asPath(py, value))));
    return folder instanceof Str ? [folder.text] : [];
  });
  return [joinPaths([(callers[0] ?? call).file, ".."]), ...searched]
    .values()
    .map((folder) => py.files.text(normalise(joinPaths([folder, field.text]))))
    .find((content) => typeof content === "string");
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
