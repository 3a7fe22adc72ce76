import { asDict, asInt, asText, known } from "../../python/core/conversions.ts";
import { getItem } from "../../python/core/items.ts";
import { lengthOf } from "../../python/core/iteration.ts";
import { absorb, entriesOf, lookUp, store } from "../../python/core/mappings.ts";
import { fn } from "../../python/core/natives.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { fail } from "../../python/core/signals.ts";
import { Dict, Slice, Stream, unwrap, type Value } from "../../python/core/values.ts";

// Airflow's general helpers, which DAG factories borrow.

export function helperNames(): Record<string, Value> {
  return {
    chunks: fn(["items", "chunk_size"], (py, items, chunkSize) => {
      const size = asInt(py, chunkSize);
      if (size <= 0) fail("ValueError", "Chunk size must be a positive integer");
      const count = Math.ceil(lengthOf(py, items) / size);
      py.step(count);
      const chunk = (index: number): Value =>
        getItem(py, items, new Slice(BigInt(index * size), BigInt((index + 1) * size), null));
      return new Stream(Array.from({ length: count }, (_, index) => chunk(index)));
    }),
    to_boolean: fn(["astring"], (py, text) => text !== null && /^(?:true|t|y|yes|1)$/i.test(asText(py, text).trim())),
    merge_dicts: fn(["dict1", "dict2"], mergeDicts),
  };
}

function mergeDicts(py: Runtime, first: Value, second: Value): Dict {
  const merged = new Dict();
  absorb(py, merged, first);
  for (const { key, value, span } of entriesOf(py, asDict(py, second))) {
    py.step();
    const earlier = lookUp(py, merged, key);
    const isNested = earlier !== undefined && unwrap(known(py, value)) instanceof Dict;
    store(py, merged, key, isNested ? mergeDicts(py, earlier, value) : value, span);
  }
  return merged;
}
