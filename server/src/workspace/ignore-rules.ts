import ignore, { type Ignore } from "ignore";
import type { RE2JS } from "re2js" with { "resolution-mode": "require" };
import { Recent } from "../collections/recent.ts";
import { loadRe2 } from "../python/stdlib/heavy.cjs";
import { relativeTo } from "./paths.ts";

/** Whether a path is ignored (`true`), expressly kept (`false`) or not mentioned. */
export type IgnoreRules = (path: string, isFolder: boolean) => boolean | undefined;

/** A project is walked more than once, and each matcher remembers its verdicts. */
const compiled = new Recent<Ignore>(64);

/** Patterns as in `.gitignore`, for the paths below `folder`. */
export function globRules(folder: string, patterns: readonly string[]): IgnoreRules {
  const rules = compiled.get(patterns.join("\n"), () =>
    ignore({ ignoreCase: false, allowRelativePaths: true }).add(patterns),
  );
  return (path, isFolder) => {
    const { ignored, unignored } = rules.test(relativeTo(folder, path) + (isFolder ? "/" : ""));
    return ignored || (unignored ? false : undefined);
  };
}

export interface Airflowignore {
  readonly folder: string;
  /** Airflow matches a regular expression against the path from here, wherever the file that holds it lies. */
  readonly dagsFolder: string;
  /** Airflow's `dag_ignore_file_syntax`. Where it is unknown, each line is taken for what it looks like. */
  readonly syntax: "glob" | "regexp" | undefined;
}

export function airflowignoreRules(text: string, { folder, dagsFolder, syntax }: Airflowignore): IgnoreRules {
  const globs: string[] = [];
  const expressions: RE2JS[] = [];
  for (const line of text.split(/\r\n?|\n/)) {
    const pattern = line.split("#")[0]!.trimEnd();
    if (!pattern) continue;
    const isExpression = syntax ? syntax === "regexp" : /\.[*+]|[\\^$|(]/.test(pattern);
    const expression = isExpression ? compile(pattern) : undefined;
    if (expression) expressions.push(expression);
    // `*.py` is no regular expression, so its authors must have set the other syntax.
    else globs.push(pattern);
  }
  const byGlob = globRules(folder, globs);
  return (path, isFolder) =>
    expressions.some((expression) => expression.matcher(relativeTo(dagsFolder, path)).find()) || byGlob(path, isFolder);
}

/** RE2 never backtracks, so no pattern can stall the walk. */
function compile(pattern: string): RE2JS | undefined {
  try {
    return loadRe2().RE2JS.compile(pattern);
  } catch {
    return undefined;
  }
}
