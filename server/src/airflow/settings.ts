import type { Text } from "../dag/data.ts";
import { payloadOf } from "../python/core/conversions.ts";
import { absorb } from "../python/core/mappings.ts";
import type { Runtime } from "../python/core/runtime.ts";
import {
  type Args,
  type Cause,
  Dict,
  doubted,
  guessOf,
  Str,
  Unknown,
  unwrap,
  type Value,
} from "../python/core/values.ts";
import { plainSpan, type Span } from "../text/span.ts";
import { UNKNOWN_PART } from "../text/unknown-part.ts";
import type { Naming, Setting, Settings } from "./drafts.ts";

// The arguments of DAGs, groups and tasks on their way from a call to a draft.

/** `positions` names the arguments that may come without a name. */
export function settingsOf(
  py: Runtime,
  args: Args,
  origin: Setting["origin"],
  positions: readonly string[] = [],
): Settings {
  const given = new Map<string, Setting>();
  const add = (value: Value | undefined, name: string, key: string | number): void => {
    if (value !== undefined) given.set(name, { value, origin, span: args.spans?.get(key) ?? py.site });
  };
  positions.forEach((name, index) => add(args.positional[index], name, index));
  args.keywords.forEach((value, name) => add(value, name, name));
  return { given, more: args.moreKeywords };
}

/** Later ones win. */
export function combine(earlier: Settings, later: Settings): Settings {
  const more = earlier.more ?? later.more;
  if (earlier.given.size === 0) return { given: later.given, more };
  const given = new Map<string, Setting>();
  for (const part of [earlier, later]) part.given.forEach((setting, name) => given.set(name, setting));
  return { given, more };
}

export function valueOf({ given }: Settings, name: string): Value | undefined {
  return given.get(name)?.value ?? undefined;
}

/** Several `default_args` as one. Later ones win. */
export function mergeDefaults(py: Runtime, ...sources: (Value | undefined)[]): Dict {
  const merged = new Dict();
  for (const source of sources) if (source !== undefined && source !== null) absorb(py, merged, source);
  return merged;
}

export function defaultsAsSettings(defaults: Dict, fallback: Span, only?: ReadonlySet<string>): Settings {
  const given = new Map<string, Setting>();
  for (const { key, value, span = fallback, doubt } of defaults.entries.values()) {
    if (key instanceof Str && only?.has(key.text) !== false)
      given.set(key.text, { value: doubt ? doubted(value, doubt) : value, origin: "default_args", span });
  }
  return { given, more: defaults.doubt };
}

/** The draft behind a `dag=` or `task_group=`, and the doubt if it may be another. */
export function draftOf<Draft>(
  value: Value | undefined,
  kind: new (py: Runtime) => Draft,
): { draft?: Draft | undefined; doubt?: Cause | undefined } {
  return { draft: payloadOf(guessOf(value), kind), doubt: value instanceof Unknown ? value.cause : undefined };
}

export function namingOf(py: Runtime, setting: Omit<Setting, "origin"> | undefined, more?: Cause): Naming {
  const value = setting?.value;
  const text = unwrap(guessOf(value) ?? null);
  if (setting && text instanceof Str && !(value instanceof Unknown) && !text.text.includes(UNKNOWN_PART)) {
    return { id: text.text, written: textOf(text, setting.span) };
  }
  const id = text instanceof Str ? text.text : UNKNOWN_PART;
  if (value instanceof Unknown)
    return { id, doubt: value.cause, ...(setting && { written: { value: id, span: plainSpan(setting.span) } }) };
  return {
    id,
    doubt: more ?? py.cause("error", text instanceof Str ? "the name of the module" : "an id that is not a string"),
  };
}

/** `span` is where the string was used, for one that no literal gave. */
export function textOf({ text, literal }: Str, span: Span): Text {
  if (literal?.contentStart === undefined) return { value: text, span: plainSpan(literal ?? span) };
  const { file, contentStart } = literal;
  return {
    value: text,
    span: plainSpan(literal),
    content: { file, start: contentStart, end: contentStart + text.length },
  };
}

/** `id`, or if that is taken, the id with Airflow's next `__N`. */
export function withSuffix(
  id: string,
  isTaken: (id: string) => boolean,
  suffixes: ReadonlyMap<string, number>,
): string {
  if (!isTaken(id)) return id;
  const stem = id.replace(/__\d+$/, "");
  let count = (suffixes.get(stem) ?? 0) + 1;
  // What another arm of a condition has used is free in this one.
  while (count > 1 && !isTaken(`${stem}__${count - 1}`)) count--;
  return `${stem}__${count}`;
}

export function noteSuffix(id: string, suffixes: Map<string, number>): void {
  if (!id.includes("__")) return;
  const [, stem, count] = /^(.*)__(\d+)$/s.exec(id) ?? [];
  if (stem !== undefined) suffixes.set(stem, Math.max(suffixes.get(stem) ?? 0, Number(count)));
}

/** An id as the code reads it back. */
export function idValue({ id, doubt }: Naming, literal?: Str["literal"]): Value {
  return doubt ? new Unknown(doubt, { guess: new Str(id), assumed: true }) : new Str(id, literal);
}
