import { remember } from "../collections/remember.ts";
import type { Runtime } from "../python/core/runtime.ts";
import { type NameIndex, nearestTo } from "../python/name-index.ts";
import type { Authoring } from "./authoring.ts";

// The files that a project keeps for `airflow variables import`. They say what a Variable is likely to be.

const FILE_NAME = /(?:^|[._-])variables?(?:[._-].*)?\.json$/i;

interface Export {
  text?: string;
  variables?: ReadonlyMap<string, unknown>;
}

/** By the folder that is `AIRFLOW_HOME`, and then by path. */
const exportsByProject = new WeakMap<Runtime, Map<string, ReadonlyMap<string, Export>>>();

export function exportedVariable({ py, layout }: Authoring, name: string): unknown {
  const byHome = remember(exportsByProject, py, () => new Map());
  for (const [path, known] of remember(byHome, layout.home, () => exportsNear(py.files.index, layout.home))) {
    const text = py.files.text(path);
    if (typeof text !== "string") continue;
    if (text !== known.text) Object.assign(known, { text, variables: variablesIn(text) });
    if (known.variables?.has(name)) return known.variables.get(name);
  }
  return undefined;
}

function exportsNear(index: NameIndex, home: string): Map<string, Export> {
  const paths = nearestTo(`${home}/`, index.find(FILE_NAME));
  return new Map(paths.sort().map((path) => [path, {}]));
}

function variablesIn(text: string): Map<string, unknown> {
  try {
    return new Map(
      Object.entries(JSON.parse(text) as object).map(([name, entry]) => [name, withoutDescription(entry)]),
    );
  } catch {
    return new Map();
  }
}

/** Airflow exports a Variable that has a description as `{"value": …, "description": …}`. */
function withoutDescription(entry: unknown): unknown {
  const isDescribed = typeof entry === "object" && entry !== null && "value" in entry && "description" in entry;
  return isDescribed ? entry.value : entry;
}
