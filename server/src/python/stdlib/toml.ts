import { dictOf } from "../core/mappings.ts";
import { fn, nativeClass } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { EXCEPTIONS } from "../core/types.ts";
import { doubted, List, Str, type Value } from "../core/values.ts";
import { checkDepth, documentText, isoMoment } from "./documents.ts";
import { loadToml } from "./heavy.cjs";

const DECODE_ERROR = nativeClass("TOMLDecodeError", {}, { bases: [EXCEPTIONS.ValueError] });

export function tomlModule(): Record<string, Value> {
  const load = fn(["s"], (py, source) => {
    const text = documentText(py, source);
    py.step(text.length >> 2);
    let data: unknown;
    try {
      data = loadToml().parse(text, { integersAsBigInt: true });
    } catch {
      return fail(DECODE_ERROR, "invalid TOML");
    }
    return converted(py, data, 0);
  });
  return { load, loads: load, TOMLDecodeError: DECODE_ERROR };
}

function converted(py: Runtime, data: unknown, depth: number): Value {
  checkDepth(py, depth);
  if (typeof data === "string") return new Str(data);
  if (typeof data === "bigint" || typeof data === "number" || typeof data === "boolean") return data;
  if (data instanceof Date) return isoMoment(py, data.toISOString());
  if (Array.isArray(data)) return new List(data.map((item) => converted(py, item, depth + 1)));
  const entries = Object.entries(data ?? {});
  const dict = dictOf(entries.map(([key, item]) => [key, converted(py, item, depth + 1)]));
  // JavaScript's objects move such keys to the front.
  const isReordered = entries.length > 1 && entries.some(([key]) => /^\d+$/.test(key));
  return isReordered
    ? doubted(dict, { cause: py.cause("outside", "the order of numeric keys in TOML"), assumed: true })
    : dict;
}
