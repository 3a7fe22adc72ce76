import { decode } from "../builtins/bytes.ts";
import { invoke } from "../builtins/helpers.ts";
import { getAttribute } from "../core/attributes.ts";
import { asText, known } from "../core/conversions.ts";
import type { Runtime } from "../core/runtime.ts";
import { Undecidable } from "../core/signals.ts";
import { Bytes, Instance, Str, unwrap, type Value } from "../core/values.ts";

// What the readers of JSON, YAML and TOML share.

const MAX_DOCUMENT_DEPTH = 200;

/** The text of a string, of bytes or of an open file. */
export function documentText(py: Runtime, source: Value): string {
  let content: Value = unwrap(known(py, source));
  if (content instanceof Instance) content = known(py, invoke(py, getAttribute(py, content, "read")));
  const text = content instanceof Bytes ? decode(py, content) : asText(py, content);
  py.allocate(text.length, "characters");
  return text;
}

export function checkDepth(py: Runtime, depth: number): void {
  py.step();
  if (depth > MAX_DOCUMENT_DEPTH) refuse(py, `the limit of ${MAX_DOCUMENT_DEPTH} levels of nested data`);
}

export function refuse(py: Runtime, limit: string): never {
  const cause = py.cause("limit", limit);
  py.host.lost(cause);
  throw new Undecidable(cause);
}

/** A `date` or `datetime` from its ISO text. */
export function isoMoment(py: Runtime, text: string): Value {
  const [module = null] = py.importer.importAbsolute(["datetime"]);
  const type = getAttribute(py, module, text.length > "2000-01-01".length ? "datetime" : "date");
  return py.settle(() => invoke(py, getAttribute(py, type, "fromisoformat"), new Str(text)));
}
