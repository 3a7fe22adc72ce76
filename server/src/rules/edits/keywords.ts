import type { AirflowVersion } from "../../dag/version.ts";
import type { Call, CallArgument, Expression, SourceFile } from "../../python/syntax.ts";
import type { TextEdit } from "../../text/span.ts";
import { appendItem, removeItem } from "./lists.ts";
import { indentationAt, insertAt, lineEnding, replaceRange, startsLine } from "./style.ts";
import { type Value, writeValue } from "./values.ts";

/** `name=value`, to be written for a version. */
export interface Keyword {
  readonly name: string;
  readonly value: Value;
  readonly version: AirflowVersion;
}

export function keywordOf(call: Call, name: string): CallArgument | undefined {
  return call.args.find((argument) => argument.kind === "keyword" && argument.name === name);
}

export function unpackedKeywords(call: Call): CallArgument | undefined {
  return call.args.find((argument) => argument.kind === "**");
}

/** Replaces the keyword's value, or adds the keyword. The caller knows that no `**` supplies it. */
export function setKeyword(source: SourceFile, call: Call, keyword: Keyword): TextEdit[] {
  const existing = keywordOf(call, keyword.name);
  if (existing) return replaceValue(source, existing.value, keyword);
  const { code, imports } = writeValue(keyword.value, { source, version: keyword.version, near: call });
  const argument = `${keyword.name}=${code}`;
  const unpacked = unpackedKeywords(call);
  if (!unpacked) return [...imports, ...appendItem(source, call.args, call.end - 1, argument)];
  const isOnOwnLine = startsLine(source, unpacked.start);
  const separator = isOnOwnLine ? lineEnding(source) + indentationAt(source, unpacked.start) : " ";
  return [...imports, insertAt(source, unpacked.start, `${argument},${separator}`)];
}

export function replaceValue(source: SourceFile, old: Expression, { value, version }: Keyword): TextEdit[] {
  const { code, imports } = writeValue(value, { source, version, near: old, replaces: old });
  return [...imports, replaceRange(source, old.start, old.end, code)];
}

/** Writes `suffix(name=value)` after an expression, to call a bare decorator or `.override`. */
export function appendCall(source: SourceFile, after: Expression, suffix: string, keyword: Keyword): TextEdit[] {
  const { code, imports } = writeValue(keyword.value, { source, version: keyword.version, near: after });
  return [...imports, insertAt(source, after.end, `${suffix}(${keyword.name}=${code})`)];
}

export function removeKeyword(source: SourceFile, call: Call, name: string): TextEdit[] {
  const keyword = keywordOf(call, name);
  return keyword ? removeItem(source, call.args, keyword, call.end - 1) : [];
}
