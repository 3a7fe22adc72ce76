import { type TriggerRule, triggerRuleNamed } from "../../dag/trigger-rules.ts";
import type { AirflowVersion } from "../../dag/version.ts";
import type { Expression, SourceFile } from "../../python/syntax.ts";
import type { Span } from "../../text/span.ts";
import { type Code, importedName } from "./imports.ts";
import { quoteNear, stringLiteral, textAt } from "./style.ts";

/** A value that a fix writes. */
export type Value =
  | string
  | boolean
  | readonly string[]
  | { readonly triggerRule: TriggerRule }
  /** A `timedelta`. */
  | { readonly seconds: number }
  /** Source, written as it is. */
  | { readonly code: string };

/** Where a value goes. */
export interface Place {
  readonly source: SourceFile;
  readonly version: AirflowVersion;
  /** The code whose style to follow. */
  readonly near: Span;
  readonly replaces?: Expression;
}

const TIMEDELTA_UNITS = [
  ["days", 86_400],
  ["hours", 3600],
  ["minutes", 60],
  ["seconds", 1],
] as const;

export function writeValue(value: Value, place: Place): Code {
  const quoted = (text: string): string => stringLiteral(text, quoteAt(place));
  if (typeof value === "string") return plain(quoted(value));
  if (typeof value === "boolean") return plain(value ? "True" : "False");
  if ("code" in value) return plain(value.code);
  if ("seconds" in value) return writeTimedelta(value.seconds, place);
  if ("triggerRule" in value) return enumMember(value.triggerRule, place) ?? plain(quoted(value.triggerRule));
  return plain(`[${value.map(quoted).join(", ")}]`);
}

function plain(code: string): Code {
  return { code, imports: [] };
}

function quoteAt({ source, near, replaces }: Place): string {
  const own = replaces?.kind === "string" ? /["']/.exec(textAt(source, replaces))?.[0] : undefined;
  return own ?? quoteNear(source, near);
}

/** `TriggerRule.X`, if that is how the old value or the rest of the file is written. */
function enumMember(rule: TriggerRule, { source, version, near, replaces }: Place): Code | undefined {
  const member = (owner: string): string => `${owner}.${rule.toUpperCase()}`;
  if (replaces?.kind === "string") return undefined;
  if (replaces?.kind === "attribute") {
    const owner = textAt(source, replaces.object);
    const isMember = replaces.name !== replaces.name.toLowerCase() && triggerRuleNamed(replaces.name.toLowerCase());
    if (owner.endsWith("TriggerRule") || isMember) return plain(member(owner));
  }
  const use = /^[^#\r\n]*?([\w.]*\bTriggerRule)\.[A-Z]/m.exec(source.text)?.[1];
  if (use?.includes(".")) return plain(member(use));
  const { code, imports } = importedName(source, near.start, "TriggerRule", version);
  const isImportedByName = imports.length === 0 && !code.includes(".");
  return use || isImportedByName ? { code: member(code), imports } : undefined;
}

function writeTimedelta(seconds: number, { source, version, near }: Place): Code {
  const { code, imports } = importedName(source, near.start, "timedelta", version);
  const parts: string[] = [];
  let rest = Math.abs(seconds);
  for (const [unit, size] of TIMEDELTA_UNITS) {
    const count = size === 1 ? rest : Math.floor(rest / size);
    if (count > 0) parts.push(`${unit}=${Math.sign(seconds) * count}`);
    rest -= count * size;
  }
  return { code: `${code}(${parts.join(", ") || 0})`, imports };
}
