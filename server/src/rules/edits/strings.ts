import type { Text } from "../../dag/data.ts";
import type { TextEdit } from "../../text/span.ts";
import { locate, type Sources } from "./locate.ts";
import { quoteNear, replaceRange, stringLiteral } from "./style.ts";

/** Changes a string where it is written, within its own quotes. A computed string has no such place. */
export function replaceString(sources: Sources, text: Text, value: string): TextEdit[] | undefined {
  const source = sources.source(text.span.file);
  if (!source) return undefined;
  const needsEscapes = /["'\\\p{Cc}]/u.test(value);
  if (text.content && !needsEscapes) return [{ span: text.content, text: value }];
  const literal = locate(sources, text.span, "string")?.node;
  if (literal?.value !== text.value) return undefined;
  return [replaceRange(source, literal.start, literal.end, stringLiteral(value, quoteNear(source, literal)))];
}
