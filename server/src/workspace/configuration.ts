import type { AirflowVersion } from "../dag/version.ts";
import { type ProjectFiles, Unreadable } from "../python/files.ts";
import { loadToml } from "../python/stdlib/heavy.cjs";
import type { Severity } from "../rules/rule.ts";
import { Lines } from "../text/lines.ts";
import { nearest } from "../text/nearest.ts";
import { parseAirflowVersion } from "./airflow-version.ts";
import { childOf, isWithin, parentOf, toPath } from "./paths.ts";
import type { Problem } from "./problem.ts";

export const CONFIGURATION_NAMES = ["dagsight.toml", "pyproject.toml"];

export type Level = Severity | "off";

export interface Configuration {
  readonly file?: string;
  readonly airflowVersion?: AirflowVersion;
  readonly airflowignoreSyntax?: "glob" | "regexp";
  readonly levels?: ReadonlyMap<string, Level>;
  /** Patterns as in `.gitignore`. */
  readonly exclude?: readonly string[];
  readonly variables?: Record<string, unknown>;
  readonly environment?: Record<string, string>;
  readonly importRoots?: string[];
  readonly dagsFolders?: string[];
  readonly inertLibraries?: string[];
  /** What is wrong is left out, and the rest holds. */
  readonly problems: readonly Problem[];
}

export type Probe = Pick<ProjectFiles, "kind" | "text">;

interface ConfigurationFile {
  readonly file: string;
  readonly text: string | Unreadable;
}

/** A folder's `dagsight.toml`, or else its `pyproject.toml` if that has settings for dagsight. */
export function configurationIn(folder: string, probe: Probe): ConfigurationFile | undefined {
  const [own, shared] = [childOf(folder, "dagsight.toml"), childOf(folder, "pyproject.toml")];
  const ownText = probe.text(own);
  if (ownText !== undefined) return { file: own, text: ownText };
  const text = probe.text(shared);
  // Going by the text spares other tools' files a parse, and us their syntax errors.
  const hasTable = typeof text === "string" && /^[ \t]*(\[[ \t]*)?tool[ \t]*\.[ \t]*"?dagsight\b/m.test(text);
  return hasTable ? { file: shared, text } : undefined;
}

export function readConfiguration({ file, text }: ConfigurationFile, context: Context): Configuration {
  const problems: Problem[] = [];
  const refuse = (message: string, offset?: number): Configuration => {
    problems.push({ kind: "configuration", file, message, offset });
    return { file, problems };
  };
  if (text instanceof Unreadable) return refuse(`cannot be read: ${text.reason}`);

  const { parse, TomlError } = loadToml();
  let document: Table;
  try {
    document = parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const offset = new Lines(text).offset({ line: error.line - 1, character: error.column - 1 });
    return refuse(error.message.split("\n")[0]!.replace("Invalid TOML document", "invalid TOML"), offset);
  }
  const table = file.endsWith("/pyproject.toml") ? (document.tool as Table | undefined)?.dagsight : document;
  if (!isTable(table)) return refuse("`tool.dagsight` must be a table");

  const configuration: Configuration = { file, problems };
  for (const [key, value] of Object.entries(table)) {
    const complain = (message: string, about: string = key): undefined =>
      void refuse(message, offsetOfKey(text, about));
    const setting = SETTINGS.get(key);
    if (setting) Object.assign(configuration, setting(value, { ...context, key, root: parentOf(file), complain }));
    else complain(unknownName("key", key, [...SETTINGS.keys()]));
  }
  return configuration;
}

/** "unknown rule `x`; did you mean `y`?" */
export function unknownName(noun: string, name: string, known: readonly string[]): string {
  const meant = nearest(name, known);
  const choices = known.length <= 10 ? `; expected one of ${known.join(", ")}` : "";
  return `unknown ${noun} \`${name}\`${meant ? `; did you mean \`${meant}\`?` : choices}`;
}

type Table = Record<string, unknown>;

interface Context {
  readonly ruleIds: readonly string[];
  isFolder(path: string): boolean;
}

interface Place extends Context {
  readonly key: string;
  readonly root: string;
  readonly complain: (message: string, key?: string) => undefined;
}

const LEVELS = ["error", "warning", "info", "hint", "off"] as const;

const SETTINGS = new Map<string, (value: unknown, place: Place) => Partial<Configuration>>([
  ["airflow-version", (value, place) => ({ airflowVersion: version(value, place) })],
  ["airflowignore-syntax", (value, place) => ({ airflowignoreSyntax: oneOf(["glob", "regexp"], value, place) })],
  ["dags-folders", (value, place) => ({ dagsFolders: folders(value, place) })],
  ["environment", (value, place) => ({ environment: environment(value, place) })],
  ["exclude", (value, place) => ({ exclude: strings(value, place) })],
  ["import-roots", (value, place) => ({ importRoots: folders(value, place) })],
  ["inert-libraries", (value, place) => ({ inertLibraries: strings(value, place) })],
  ["rules", (value, place) => ({ levels: levels(value, place) })],
  ["variables", (value, place) => ({ variables: Object.fromEntries(entries(value, place)) })],
]);

function version(value: unknown, { key, complain }: Place): AirflowVersion | undefined {
  // As a TOML number, 2.10 would be 2.1.
  const parsed = typeof value === "string" ? parseAirflowVersion(value) : undefined;
  return parsed ?? complain(`\`${key}\` must be a version in quotes, such as "2.10" or "3.1.8"`);
}

function oneOf<Word extends string>(
  words: readonly Word[],
  value: unknown,
  { key, complain }: Place,
): Word | undefined {
  const word = words.find((candidate) => candidate === value);
  const expected = words.map((candidate) => `"${candidate}"`).join(", ");
  return word ?? complain(`\`${key}\` must be one of ${expected}, not ${JSON.stringify(value)}`, key);
}

function strings(value: unknown, { key, complain }: Place): string[] | undefined {
  if (Array.isArray(value) && value.every((item) => typeof item === "string")) return value;
  return complain(`\`${key}\` must be a list of strings, such as ["a", "b"]`);
}

function folders(value: unknown, place: Place): string[] | undefined {
  return strings(value, place)?.flatMap((written) => {
    const path = toPath(written.replaceAll("\\", "/"), place.root);
    if (isWithin(path, place.root) && place.isFolder(path)) return path;
    return place.complain(`\`${place.key}\` names \`${written}\`, which is no folder of this project`) ?? [];
  });
}

function levels(value: unknown, place: Place): Map<string, Level> {
  const result = new Map<string, Level>();
  for (const [id, written] of entries(value, place)) {
    const level = place.ruleIds.includes(id)
      ? oneOf(LEVELS, written, { ...place, key: id })
      : place.complain(unknownName("rule", id, place.ruleIds), id);
    if (level) result.set(id, level);
  }
  return result;
}

function environment(value: unknown, place: Place): Record<string, string> {
  const values = entries(value, place).flatMap(([name, text]) => {
    if (typeof text === "string") return [[name, text] as const];
    return place.complain(`the environment variable \`${name}\` must be a string: put its value in quotes`, name) ?? [];
  });
  return Object.fromEntries(values);
}

function entries(value: unknown, { key, complain }: Place): [string, unknown][] {
  return isTable(value) ? Object.entries(value) : (complain(`\`${key}\` must be a table`) ?? []);
}

function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** The parser keeps no positions, so this finds the first line of dagsight's part that sets the key or opens its table. */
function offsetOfKey(text: string, key: string): number | undefined {
  const start = Math.max(0, text.search(/^[ \t]*\[[ \t]*tool\.dagsight/m));
  for (const match of text.slice(start).matchAll(/#.*|(?<![\w-])([\w-]+)["']?[ \t]*[=\].]/g)) {
    if (match[1] === key) return start + match.index;
  }
  return undefined;
}
