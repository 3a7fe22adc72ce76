import { type AirflowVersion, isAtLeast } from "../../dag/version.ts";
import type { ImportFrom, SourceFile, Statement } from "../../python/syntax.ts";
import { firstPart } from "../../text/dotted.ts";
import type { TextEdit } from "../../text/span.ts";
import { appendItem } from "./lists.ts";
import { insertAt, lineEnd, lineEnding, textAt } from "./style.ts";

/** The names that fixes write, each with its module from the newest version down. */
const MODULES = {
  TriggerRule: [
    ["3.1", "airflow.sdk"],
    ["1.10", "airflow.utils.trigger_rule"],
  ],
  cross_downstream: [
    ["3.0", "airflow.sdk"],
    ["2.0", "airflow.models.baseoperator"],
    ["1.10", "airflow.utils.helpers"],
  ],
  BashOperator: [
    ["3.0", "airflow.providers.standard.operators.bash"],
    ["2.0", "airflow.operators.bash"],
    ["1.10", "airflow.operators.bash_operator"],
  ],
  timedelta: [["1.10", "datetime"]],
} as const;

export type Importable = keyof typeof MODULES;

/** Python source, and the edits elsewhere in the file that it needs. */
export interface Code {
  readonly code: string;
  readonly imports: readonly TextEdit[];
}

/** How to write `name` at `offset`: as the file imports it already, or with a new import. */
export function importedName(source: SourceFile, offset: number, name: Importable, version: AirflowVersion): Code {
  const homes: readonly (readonly [AirflowVersion, string])[] = MODULES[name];
  const [, module] = homes.find(([since]) => isAtLeast(version, since)) ?? MODULES[name][0];
  const earlier = source.body.filter((statement) => statement.end <= offset);
  const code = existingName(earlier, name, module);
  return code ? { code, imports: [] } : { code: name, imports: addImport(source, earlier, module, name) };
}

function existingName(statements: readonly Statement[], name: string, module: string): string | undefined {
  for (const statement of statements) {
    // A file that serves several versions tries one import after another.
    const nested = statement.kind === "try" ? existingName(statement.body, name, module) : undefined;
    if (nested) return nested;
    const imported = statement.kind === "from" ? statement.names.find((each) => each.name === name) : undefined;
    if (imported) return imported.alias ?? name;
  }
  const whole = statements
    .flatMap((statement) => (statement.kind === "import" ? statement.names : []))
    .find((each) => each.name === module);
  return whole && `${whole.alias ?? module}.${name}`;
}

function addImport(source: SourceFile, earlier: readonly Statement[], module: string, name: string): TextEdit[] {
  const froms = earlier.filter((statement) => statement.kind === "from");
  const same = froms.find((each) => each.level === 0 && each.module === module && each.names[0]?.name !== "*");
  if (same) return extendImport(source, same, name);

  const line = `from ${module} import ${name}`;
  const isOfPackage = (each: ImportFrom): boolean => firstPart(each.module) === firstPart(module);
  const imports = earlier.filter((statement) => statement.kind === "from" || statement.kind === "import");
  const after = froms.findLast((each) => isOfPackage(each) && each.module < module);
  const before = froms.find(isOfPackage);
  if (!after && before) return [insertAt(source, before.start, line + lineEnding(source))];
  const previous = after ?? imports.at(-1);
  if (previous) return [insertAt(source, lineEnd(source, previous.end), lineEnding(source) + line)];
  const first = source.body.find((each) => each.kind !== "expression" || each.value.kind !== "string");
  return [insertAt(source, first?.start ?? 0, line + lineEnding(source))];
}

function extendImport(source: SourceFile, statement: ImportFrom, name: string): TextEdit[] {
  if (textAt(source, statement).endsWith(")")) return appendItem(source, statement.names, statement.end - 1, name);
  return [insertAt(source, statement.end, `, ${name}`)];
}
