import { flag, given, invoke, textList } from "../builtins/helpers.ts";
import { read } from "../builtins/str.ts";
import { asClass, asPayload, asText, known } from "../core/conversions.ts";
import { collect, iterate } from "../core/iteration.ts";
import { store } from "../core/mappings.ts";
import { fn, nativeClass } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { Dict, Instance, List, Str, Stream, type Value } from "../core/values.ts";
import { ITERATION_FUNCTIONS } from "../builtins/iterators.ts";

const DIALECT = ["delimiter?", "quotechar?", "skipinitialspace?"] as const;

export function csvModule(): Record<string, Value> {
  return {
    reader: fn(["lines", ...DIALECT], (py, lines, ...dialect) => new Stream(rowsOf(py, lines, ...dialect))),
    DictReader: nativeClass("DictReader", {
      __new__: fn(["cls", "f", "fieldnames?", ...DIALECT], (py, cls, lines, fieldNames, ...dialect) => {
        const rows = rowsOf(py, lines, ...dialect);
        const names = collect(py, given(py, fieldNames) ?? rows.shift() ?? new List());
        const records = rows.filter((row) => row.items.length > 0).map((row) => record(py, names, row.items));
        const reader = new Instance(asClass(py, cls), new Stream(records));
        reader.attributes.set("fieldnames", new List(names));
        return reader;
      }),
      __iter__: fn(["self"], (py, self) => asPayload(py, self, Stream)),
      __next__: fn(["self"], (py, self) => invoke(py, ITERATION_FUNCTIONS.next, asPayload(py, self, Stream))),
    }),
  };
}

function record(py: Runtime, names: readonly Value[], cells: readonly Value[]): Dict {
  const dict = new Dict();
  py.step(names.length);
  for (const [index, name] of names.entries()) store(py, dict, name, cells[index] ?? null);
  if (cells.length > names.length) store(py, dict, null, new List(cells.slice(names.length)));
  return dict;
}

function rowsOf(
  py: Runtime,
  lines: Value,
  delimiter: Value = new Str(","),
  quoteChar: Value = new Str('"'),
  skipSpace?: Value,
): List[] {
  const [separator, quote, skipsSpace] = [asText(py, delimiter), asText(py, quoteChar), flag(py, skipSpace)];
  const rows: List[] = [];
  let cells: string[] = [];
  let cell = "";
  let state: "start" | "plain" | "quoted" | "closed" = "start";
  for (const item of iterate(py, lines)) {
    const line = read(py, known(py, item));
    py.step(line.length >> 2);
    for (const letter of line) {
      if (state === "quoted") {
        if (letter === quote) state = "closed";
        else cell += letter;
      } else if (letter === quote && state !== "plain") {
        if (state === "closed") cell += quote;
        state = "quoted";
      } else if (letter === separator) {
        cells.push(cell);
        [cell, state] = ["", "start"];
      } else if (letter !== "\r" && letter !== "\n" && !(skipsSpace && state === "start" && letter === " ")) {
        [cell, state] = [cell + letter, "plain"];
      }
    }
    if (state === "quoted") continue;
    rows.push(textList(py, cells.length === 0 && state === "start" ? [] : [...cells, cell]));
    [cells, cell, state] = [[], "", "start"];
  }
  if (state === "quoted") rows.push(textList(py, [...cells, cell]));
  return rows;
}
