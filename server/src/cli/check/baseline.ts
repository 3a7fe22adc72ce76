import * as v from "valibot";
import type { Finding } from "../../rules/rule.ts";
import { describeSystemError, disk } from "../../workspace/disk.ts";
import { parentOf, relativeTo } from "../../workspace/paths.ts";
import { unmatched } from "../../workspace/unmatched.ts";
import { argumentPath, readArgumentFile } from "../inputs.ts";
import { UsageError } from "../usage-error.ts";
import { writeWhole } from "./write-whole.ts";

const Entry = v.object({
  /** The DAG file, from the baseline's folder. */
  file: v.string(),
  rule: v.string(),
  dagId: v.optional(v.string()),
  taskId: v.optional(v.string()),
  message: v.string(),
});
type Entry = v.InferOutput<typeof Entry>;

const Document = v.object({ dagsightBaseline: v.literal(1), findings: v.array(Entry) });

export interface Baseline {
  /** Those of one DAG file's findings that are not listed. */
  unknownOf(findings: readonly Finding[]): Finding[];
}

/** A finding is known by its rule, DAG file, DAG and task, never by its line. Each entry excuses one. */
export function readBaseline(argument: string): Baseline {
  const folder = parentOf(argumentPath(argument));
  const listed = Map.groupBy(parseBaseline(argument), (entry) => entry.file);
  return {
    unknownOf(findings) {
      const entries = findings.map((finding) => ({ ...entryOf(finding, folder), finding }));
      const known = listed.get(entries[0]?.file ?? "") ?? [];
      return unmatched(entries, known, ({ rule, dagId, taskId }) => JSON.stringify([rule, dagId, taskId])).map(
        ({ finding }) => finding,
      );
    },
  };
}

export function writeBaseline(argument: string, findings: readonly Finding[]): void {
  const path = argumentPath(argument);
  // A mistyped call must not cost the user a DAG file.
  if (disk.kind(path) && disk.read(path) !== "") parseBaseline(argument);
  // One finding a line, sorted, so that the file merges and reviews well.
  const lines = findings.map((finding) => `\n    ${JSON.stringify(entryOf(finding, parentOf(path)))}`).sort();
  try {
    writeWhole(path, `{\n  "dagsightBaseline": 1,\n  "findings": [${lines.join(",")}\n  ]\n}\n`);
  } catch (error) {
    throw new UsageError(`${argument} cannot be written: ${describeSystemError(error)}`);
  }
}

function parseBaseline(argument: string): Entry[] {
  const text = readArgumentFile(argument);
  try {
    return v.parse(Document, JSON.parse(text)).findings;
  } catch (error) {
    const place = v.isValiError(error) ? v.getDotPath(error.issues[0]) : undefined;
    const cause = place ? `\`${place}\` is missing or wrong` : (error as Error).message;
    throw new UsageError(`${argument} is not a dagsight baseline: ${cause}`);
  }
}

function entryOf({ dagFile, rule, dagId, taskId, message }: Finding, folder: string): Entry {
  return { file: relativeTo(folder, dagFile), rule, dagId, taskId, message };
}
