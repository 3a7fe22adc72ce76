import type { SourceFile } from "../syntax.ts";
import { block } from "./blocks.ts";
import { scanLines } from "./scanner.ts";

export { loadParser } from "./concrete.ts";

/** Never fails: what does not parse becomes a `broken` statement. `loadParser` must have finished. */
export function parse(file: string, text: string): SourceFile {
  return { file, text, body: block(scanLines(text), { file, text }, 0) };
}
