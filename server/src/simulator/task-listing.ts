import { FAILSAFE_SCHEMA, load, type YAMLException } from "js-yaml";
import { code } from "../text/words.ts";
import { ScenarioError } from "./scenario.ts";
import { isObject } from "./validate.ts";

/** One task instance as Airflow lists it. */
export interface Listed {
  readonly dagId?: string;
  readonly taskId: string;
  readonly index: number;
  /** One of Airflow's, or `none`. */
  readonly state: string;
}

type Row = Readonly<Record<string, unknown>>;

const STATES = [
  "none",
  "success",
  "failed",
  "skipped",
  "upstream_failed",
  "removed",
  "scheduled",
  "queued",
  "running",
  "restarting",
  "deferred",
  "up_for_retry",
  "up_for_reschedule",
  "shutdown",
  "sensing",
];

// oxlint-disable-next-line no-control-regex
const COLOURS = /\x1b\[[\d;]*m/g;

/**
 * Reads the output of `airflow tasks states-for-dag-run` in any format, or the REST API's list of task instances.
 * Log lines around it are passed over.
 */
export function parseTaskListing(pasted: string): Listed[] {
  const text = pasted.replace(COLOURS, "").replace(/^\uFEFF/, "");
  const lines = text.split(/\r*\n/);
  const rows = jsonRows(text) ?? yamlRows(lines) ?? tableRows(lines) ?? plainRows(lines) ?? [];
  if (rows.length === 0) {
    const sources = "the output of `airflow tasks states-for-dag-run`, or the REST API's list of task instances";
    throw new ScenarioError(`Found no task states. Expected ${sources}.`);
  }
  return rows.map(listedOf);
}

function listedOf({ dag_id: dagId, task_id: taskId, map_index: mapIndex, state }: Row, place: number): Listed {
  const index = mapIndex === "" || mapIndex === "None" ? -1 : Number(mapIndex ?? -1);
  if (typeof taskId !== "string" || !taskId || state === undefined || !Number.isInteger(index)) {
    throw new ScenarioError(`Task instance ${place + 1} lacks a usable \`task_id\`, \`state\` or \`map_index\`.`);
  }
  const name = typeof state === "string" ? state.toLowerCase().replace(/^(null)?$/, "none") : JSON.stringify(state);
  if (state !== null && !STATES.includes(name)) {
    throw new ScenarioError(`${code(taskId)} has the state ${code(name)}, which Airflow does not know.`);
  }
  return { dagId: typeof dagId === "string" ? dagId : undefined, taskId, index, state: state === null ? "none" : name };
}

function jsonRows(text: string): Row[] | undefined {
  const start = /^[ \t]*(?:\[\s*\{\s*"|\{\s*"(?:task_instances|total_entries)")/m.exec(text)?.index;
  if (start === undefined) return undefined;
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(/"(?:[^"\\]|\\.)*"|[[\]{}]/g)) {
    if (token.length === 1) depth += "[{".includes(token) ? 1 : -1;
    if (depth > 0) continue;
    try {
      const json: unknown = JSON.parse(text.slice(start, start + index + 1));
      return objectsIn(isObject(json) ? json.task_instances : json);
    } catch (error) {
      throw new ScenarioError(`The JSON is malformed: ${(error as Error).message}`);
    }
  }
  throw new ScenarioError("The JSON is cut off before its end.");
}

function yamlRows(lines: readonly string[]): Row[] | undefined {
  const start = lines.findIndex((line) => /^\s*- (dag_id|task_id):/.test(line));
  if (start < 0) return undefined;
  const entries = lines.slice(start).filter((line) => /^\s*(- | {2})\w+:( |$)/.test(line));
  try {
    return objectsIn(load(entries.join("\n"), { schema: FAILSAFE_SCHEMA }));
  } catch (error) {
    throw new ScenarioError(`The YAML is malformed: ${(error as YAMLException).reason}.`);
  }
}

/** A cell that is too long for its column, even a heading, goes on in the lines below. */
function tableRows(lines: readonly string[]): Row[] | undefined {
  const rule = lines.findIndex((line) => /^\s*=+(\+=+)+\s*$/.test(line));
  if (rule < 0) return undefined;
  const width = lines[rule]!.split("+").length;
  const cellsIn = (part: readonly string[]): string[][] =>
    part.map((line) => line.split("|").map((cell) => cell.trim())).filter((cells) => cells.length === width);
  const join = (upper: readonly string[], lower: readonly string[]): string[] =>
    lower.map((cell, column) => (upper[column] ?? "") + cell);
  const headings = cellsIn(lines.slice(0, rule)).reduce(join, []);
  const column = headings.indexOf("state");
  if (column < 0) return undefined;
  const rows: string[][] = [];
  for (const cells of cellsIn(lines.slice(rule + 1))) {
    const last = rows.at(-1);
    const continues =
      last && (!cells[column] || STATES.some((state) => state.startsWith(last[column]! + cells[column])));
    rows.push(continues ? join(rows.pop()!, cells) : cells);
  }
  return rows.map((cells) => Object.fromEntries(headings.map((heading, place) => [heading, cells[place]])));
}

/** Empty cells are blank, so only the headings tell where the columns are. */
function plainRows(lines: readonly string[]): Row[] | undefined {
  const start = lines.findIndex((line) => /^\s*dag_id\s.*\stask_id\s+state\b/.test(line));
  if (start < 0) return undefined;
  const headings = [...lines[start]!.matchAll(/\S+/g)];
  const rows = lines.slice(start + 1).map((line) => {
    return Object.fromEntries(
      headings.map(({ 0: name, index }, place) => [name, line.slice(index, headings[place + 1]?.index).trim()]),
    );
  });
  return rows.filter((row) => row.dag_id && row.dag_id === rows[0]!.dag_id);
}

function objectsIn(value: unknown): Row[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}
