// A check of a few files asks two things of all the others: who has the same DAG id, and who imports these. A look at
// their text spares it from evaluating most. Whatever that look cannot settle is evaluated.

import { nameOf, parentOf } from "./paths.ts";

const PLAIN_STRING = String.raw`(?:"[^"\\\n]*"|'[^'\\\n]*')`;

const MAKER = /(?:\bDAG|@(?:\w+\.)*dag)\b(?=[ \t]*[(\r\n])|\bdag(?=\()/g;
const FIRST_ARGUMENT = /\s*\(\s*(?:#.*\r?\n\s*)*(?![\s#)]|\w+\s*=)([^,)]*)/y;
const ID_ARGUMENT = /\bdag_id\s*=(?!=)([^,)\r\n]*)/g;
const SPREAD_SETTINGS = /\*\*\w*(?:dag|args|conf)/i;
const IMPORT = /(?:^|[:;])[ \t]*(?:from|import)\b(?:[^\n(\\]+|\\\r?\n|\([^)]*)*/gm;
const FROM_AIRFLOW = /^\s*from airflow(?:\.(?:sdk|decorators|models|operators|providers|sensors|utils)\b| )/;
const COMPUTED_IMPORT = /importlib|__import__|runpy|pkgutil|import_string/;

/** Each is looked up in the whole text. */
const MAX_IDS = 20;

/** Whether the file may make a DAG with an id that does not stand in its text. */
export function mayComputeDagIds(text: string): boolean {
  const makers = [...text.matchAll(MAKER)];
  const named = Array.from(text.matchAll(ID_ARGUMENT), (match) => match[1]);
  if (makers.length === 0 || makers.length + named.length > MAX_IDS) return true;
  const positional = makers.map(({ index, 0: name }) => {
    FIRST_ARGUMENT.lastIndex = index + name.length;
    return FIRST_ARGUMENT.exec(text)?.[1];
  });
  return (
    SPREAD_SETTINGS.test(text.replaceAll(/\bdef [^)]*/g, "")) ||
    [...positional, ...named].some((argument) => argument !== undefined && !isSpeltOut(argument.trim(), text))
  );
}

/** Whether the text may import the module in this file. */
export function mayImport(text: string, file: string): boolean {
  const name = nameOf(file).replace(/\.py$/, "");
  if (name === "__init__") return true;
  return text.includes(name) && importedNames(text).includes(name);
}

export function mayMakeDag(text: string): boolean {
  return text.search(MAKER) >= 0;
}

/** Those of `files` that may import one of `modules`, be it through others. */
export function possibleUsers(
  modules: readonly string[],
  files: readonly string[],
  textOf: (file: string) => string,
): Set<string> {
  const users = new Set<string>();
  const byName = Map.groupBy(
    files.flatMap((file) => importedNames(textOf(file)).map((name) => ({ name, file }))),
    ({ name }) => name,
  );
  const names = new Set(modules.map(moduleName));
  for (const name of names) {
    for (const { file } of byName.get(name) ?? []) {
      users.add(file);
      names.add(moduleName(file));
    }
  }
  return users;
}

export function mayImportAnything(text: string): boolean {
  return COMPUTED_IMPORT.test(text);
}

/** The words of the import statements, but for Airflow's: many a project has a file named `dag.py`. */
function importedNames(text: string): string[] {
  const statements = text.match(IMPORT)?.filter((statement) => !FROM_AIRFLOW.test(statement)) ?? [];
  return statements.join(" ").split(/[\s.,();:#]+/);
}

function moduleName(file: string): string {
  return nameOf(file) === "__init__.py" ? nameOf(parentOf(file)) : nameOf(file).replace(/\.py$/, "");
}

/** A plain string, or a name that is given one once and nothing else. */
function isSpeltOut(argument: string, text: string): boolean {
  if (new RegExp(`^${PLAIN_STRING}$`).test(argument)) return true;
  if (!/^\w+$/.test(argument)) return false;
  const assignments = text.match(new RegExp(String.raw`^[ \t]*${argument}\s*(?::\s*str\s*)?\+?=.*`, "gm")) ?? [];
  return assignments.length === 1 && new RegExp(String.raw`^\w+[^+=]*=\s*${PLAIN_STRING}\s*$`).test(assignments[0]!);
}
