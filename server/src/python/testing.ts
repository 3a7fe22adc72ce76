import { posix } from "node:path";
import { type Host, Runtime, type Surroundings } from "./core/runtime.ts";
import type { Cause, Value } from "./core/values.ts";
import type { ProjectFiles } from "./files.ts";
import { LIBRARY } from "./library.ts";
import { NameIndex } from "./name-index.ts";
import { loadParser, parse } from "./parser/parse.ts";

await loadParser();

export const TEST_ROOT = "/project";

/** A project of these texts, by their paths from its root. Later changes to `texts` show. */
export function projectOf(texts: Readonly<Record<string, string>>): ProjectFiles {
  const paths = (): string[] => Object.keys(texts).map((path) => posix.join(TEST_ROOT, path));
  const text = (path: string): string | undefined => Object.values(texts)[paths().indexOf(path)];
  const list = (folder: string): string[] | undefined => {
    const inside = paths().filter((path) => path.startsWith(`${folder}/`) && folder.startsWith(TEST_ROOT));
    const names = new Set(inside.map((path) => path.slice(folder.length + 1).split("/")[0] ?? ""));
    return names.size > 0 ? [...names].sort() : undefined;
  };
  const kind: ProjectFiles["kind"] = (path) => (text(path) === undefined ? list(path) && "folder" : "file");
  return {
    root: TEST_ROOT,
    index: new NameIndex({ root: TEST_ROOT, kind, list }),
    text,
    list,
    kind,
    source: (path) => {
      const content = text(path);
      return content === undefined ? undefined : parse(path, content);
    },
  };
}

export interface Evaluation {
  readonly py: Runtime;
  /** What could not be followed. */
  readonly lost: readonly Cause[];
  readonly get: (name: string) => Value | undefined;
}

/** Runs plain Python as `main.py`, beside any other files. */
export function evaluate(source: string, others: Readonly<Record<string, string>> = {}): Evaluation {
  const py = new Runtime(projectOf({ ...others, "main.py": source }), LIBRARY);
  const lost: Cause[] = [];
  const host: Host = {
    external: () => undefined,
    standingOf: () => undefined,
    unknownCall: () => undefined,
    shift: () => undefined,
    entering: () => undefined,
    lost: (cause) => void lost.push(cause),
  };
  const surroundings: Surroundings = {
    searchPath: [TEST_ROOT],
    workingFolder: TEST_ROOT,
    environment: new Map(),
    localPath: (path) => posix.resolve(TEST_ROOT, path),
    reversesOrder: false,
  };
  return py.run(`${TEST_ROOT}/main.py`, "main", host, surroundings, (module) => {
    const values = module.attributes.save();
    return { py, lost, get: (name) => values.get(name) };
  });
}
