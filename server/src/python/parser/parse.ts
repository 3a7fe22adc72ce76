import type { SourceFile, Statement } from "../syntax.ts";
import { block } from "./blocks.ts";
import { scanLines } from "./scanner.ts";

export { loadParser } from "./concrete.ts";

/** Never fails: what does not parse becomes a `broken` statement. `loadParser` must have finished. */
export function parse(file: string, text: string): SourceFile {
  let body: readonly Statement[] | undefined;
  return {
    file,
    text,
    // Many who ask for a file want only its text.
    get body() {
      return (body ??= block(scanLines(text), { file, text }, 0));
    },
  };
}
