// The language server over stdio, timed from the client's side.

import { execFileSync } from "node:child_process";
import { globSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { mightDefineDag } from "../server/src/airflow/reader.ts";
import { Lines } from "../server/src/text/lines.ts";
import { Editor } from "../test/lsp/client.ts";
import { type Figure, megabytes, milliseconds, quantile } from "./figures.ts";
import { manyFiles, written } from "./projects.ts";

/** Spread evenly over the folder. */
const MOST_FILES = 300;
const KEYSTROKES = 4;
const EDITS = 10_000;

/** Fast typing. The server does its background work in such gaps. */
const BETWEEN_KEYS_MS = 20;

const TASK_ID = /task_ids?\s*=\s*f?["']/g;

type Times = Record<"edit to diagnostics" | "hover" | "completion" | "code actions", number[]>;

/** Without Airflow to measure, the yardstick is a frame. */
export async function latency(folder: string, dagBagMs: number | undefined): Promise<Figure[]> {
  const editor = await Editor.start(folder);
  const candidates = globSync("**/*.py", { cwd: folder })
    .sort()
    .filter((name) => mightDefineDag(editor.text(name)));
  const names = candidates.filter((_, index) => index % Math.ceil(candidates.length / MOST_FILES) === 0);
  const [early, later] = [noTimes(), noTimes()];
  let isIndexed = false as boolean;
  const indexed = editor.request("workspace/symbol", { query: "" }).then(() => (isIndexed = true));
  for (const name of names.toReversed()) if (!isIndexed) await workIn(editor, name, early);
  await indexed;
  for (const name of names) await workIn(editor, name, later);
  await editor.stop();

  const figureOf = (work: string, times: readonly number[]): Figure => {
    const slow = quantile(times, 0.95);
    return {
      work: `${work}, 95th percentile of ${times.length}`,
      own: `${milliseconds(slow)} (median ${milliseconds(quantile(times, 0.5))})`,
      against: dagBagMs ? `DagBag ${milliseconds(dagBagMs)}` : "a frame 16.7 ms",
      ratio: (dagBagMs ?? 1000 / 60) / slow,
      target: { atLeast: dagBagMs ? 100 : 1 },
    };
  };
  const whileIndexing = [...early.hover, ...early.completion, ...early["code actions"]];
  return [
    ...Object.entries(later).map(([work, times]) => figureOf(work, times)),
    ...(whileIndexing.length > 0 ? [figureOf("those three while indexing", whileIndexing)] : []),
  ];
}

/** V8 grows its heap to a working size over the first half. Garbage comes and goes, so each stretch counts at its lowest. */
export async function memoryOverEdits(): Promise<Figure[]> {
  using project = written(manyFiles(20));
  const editor = await Editor.start(project.path);
  const name = "dags/team_0/pipeline_2.py";
  const end = editor.text(name).length;
  const samples: number[] = [];
  for (let count = 0, line = ""; count < 2 * EDITS; count++) {
    // A shape of line that the parser has not seen, so that each edit makes a tree in WebAssembly.
    const next = `x = [${count.toString(2).replaceAll("0", "a, ").replaceAll("1", "'b', ").repeat(4)}]\n`;
    await editor.edit(name, end, end + line.length, next);
    await editor.request("textDocument/diagnostic", editor.document(name));
    line = next;
    if (count % 100 === 0) samples.push(residentBytes(editor.process.pid));
  }
  await editor.stop();
  const quarter = samples.length / 4;
  const [second, last] = [Math.min(...samples.slice(quarter, 2 * quarter)), Math.min(...samples.slice(-quarter))];
  return [
    {
      work: `memory after ${EDITS.toLocaleString("en")} more edits`,
      own: megabytes(last),
      against: `before them ${megabytes(second)}`,
      ratio: last / second,
      target: { atMost: 1.1 },
    },
  ];
}

/** Opens a file, asks about its last task id, and types into it. */
async function workIn(editor: Editor, name: string, times: Times): Promise<void> {
  const text = editor.text(name);
  const id = [...text.matchAll(TASK_ID)].at(-1);
  const offset = id ? id.index + id[0].length : text.length;
  const position = new Lines(text).position(offset);
  const document = editor.document(name);
  const diagnose = (): Promise<{ items: { range: object }[] }> => editor.request("textDocument/diagnostic", document);
  const timed = async (work: keyof Times, run: () => Promise<unknown>): Promise<void> => {
    await pause(BETWEEN_KEYS_MS);
    const start = performance.now();
    await run();
    times[work].push(performance.now() - start);
  };

  await editor.open(name);
  const [finding] = (await diagnose()).items;
  const range = finding?.range ?? { start: position, end: position };
  await timed("hover", () => editor.request("textDocument/hover", { ...document, position }));
  await timed("completion", () => editor.request("textDocument/completion", { ...document, position }));
  await timed("code actions", () =>
    editor.request("textDocument/codeAction", { ...document, range, context: { diagnostics: [], triggerKind: 2 } }),
  );
  for (let count = 0; count < KEYSTROKES; count++) {
    await timed("edit to diagnostics", () => editor.edit(name, offset, offset, "x").then(diagnose));
  }
  await editor.close(name);
}

function noTimes(): Times {
  return { "edit to diagnostics": [], hover: [], completion: [], "code actions": [] };
}

function residentBytes(pid: number | undefined): number {
  return 1024 * Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" }));
}
