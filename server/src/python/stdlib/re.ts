import type { RE2JS } from "re2js" with { "resolution-mode": "require" };
import { invoke, orElse, positional } from "../builtins/helpers.ts";
import { joined } from "../builtins/repr.ts";
import { read } from "../builtins/str.ts";
import { isCallable } from "../core/calls.ts";
import { asInt, asPayload, asText, known, payloadOf } from "../core/conversions.ts";
import { characters } from "../core/iteration.ts";
import { dictOf } from "../core/mappings.ts";
import { fn, nativeClass, variadic } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail, Undecidable } from "../core/signals.ts";
import { EXCEPTIONS } from "../core/types.ts";
import { Bytes, Instance, List, type Native, Str, Stream, Tuple, type Value } from "../core/values.ts";
import { Backtracker, type Bounds } from "./re-backtracking.ts";
import { compilePattern, FLAGS } from "./re-syntax.ts";

type Search = "find" | "lookingAt" | "matches";

class Pattern {
  readonly source: string;
  readonly flags: number;

  constructor(source: string, flags: number) {
    this.source = source;
    this.flags = flags;
  }
}

class Match {
  readonly text: string;
  /** By group, in UTF-16 units. -1 for one that took no part. */
  readonly bounds: readonly Bounds[];
  readonly names: ReadonlyMap<string, number>;

  constructor(text: string, bounds: readonly Bounds[], names: ReadonlyMap<string, number>) {
    this.text = text;
    this.bounds = bounds;
    this.names = names;
  }

  boundsOf(group: number | string): Bounds {
    return (
      this.bounds[typeof group === "string" ? (this.names.get(group) ?? -1) : group] ??
      fail("IndexError", "no such group")
    );
  }

  group(group: number | string, fallback: Value = null): Value {
    const [start, end] = this.boundsOf(group);
    return start < 0 ? fallback : new Str(this.text.slice(start, end));
  }

  groups(fallback: Value = null): Value[] {
    return this.bounds.slice(1).map((_, index) => this.group(index + 1, fallback));
  }
}

const ERROR = nativeClass("PatternError", {}, { bases: [EXCEPTIONS.Exception] });
const TEMPLATE_ESCAPE = /\\(?:g<(\w+)>|([1-9]\d?)|([^]?))/g;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r", f: "\f", v: "\v", "\\": "\\" };

/** As the pattern comes first, each serves as a function of `re` and as a method of a compiled pattern. */
function operations(isMethod: boolean): Record<string, Native> {
  const patternOf = (py: Runtime, pattern: Value, flags: Value | undefined): Pattern => {
    if (isMethod && flags !== undefined) py.giveUp("a search from a position");
    return asPattern(py, pattern, flags);
  };
  const first = (how: Search): Native =>
    fn(["pattern", "string", "flags?"], (py, pattern, text, flags) => {
      const [found] = matchesOf(py, patternOf(py, pattern, flags), subject(py, text), how);
      return found ? new Instance(MATCH, found) : null;
    });
  const replacing = (result: (text: Str, count: number) => Value): Native =>
    fn(["pattern", "repl", "string", "count?", "flags?"], (py, pattern, replacement, string, count = 0n, flags) => {
      const text = subject(py, string);
      const found = limited(py, matchesOf(py, patternOf(py, pattern, flags), text), count);
      const pieces = interleaved(text, found, (match) => [replacementFor(py, replacement, match)]);
      return result(
        new Str(
          joined(
            py,
            pieces.map((piece) => asText(py, piece)),
            "",
          ),
        ),
        found.length,
      );
    });
  return {
    search: first("find"),
    match: first("lookingAt"),
    fullmatch: first("matches"),
    sub: replacing((text) => text),
    subn: replacing((text, count) => new Tuple([text, BigInt(count)])),
    finditer: fn(
      ["pattern", "string", "flags?"],
      (py, pattern, text, flags) =>
        new Stream(
          Array.from(
            matchesOf(py, patternOf(py, pattern, flags), subject(py, text)),
            (match) => new Instance(MATCH, match),
          ),
        ),
    ),
    findall: fn(
      ["pattern", "string", "flags?"],
      (py, pattern, text, flags) =>
        new List(
          Array.from(matchesOf(py, patternOf(py, pattern, flags), subject(py, text)), (match) => {
            const groups = match.groups(new Str(""));
            return groups.length > 1 ? new Tuple(groups) : (groups[0] ?? match.group(0));
          }),
        ),
    ),
    split: fn(["pattern", "string", "maxsplit?", "flags?"], (py, pattern, string, count = 0n, flags) => {
      const text = subject(py, string);
      const found = limited(py, matchesOf(py, patternOf(py, pattern, flags), text), count);
      return new List([...interleaved(text, found, (match) => match.groups())]);
    }),
  };
}

const PATTERN = nativeClass("Pattern", {
  ...operations(true),
  pattern: { get: (py, self) => new Str(asPattern(py, self).source) },
});

const MATCH = nativeClass("Match", {
  group: variadic((py, args) => {
    const match = asMatch(py, positional(args, 0));
    const groups = args.positional.slice(1).map((group) => match.group(groupOf(py, group)));
    return groups.length > 1 ? new Tuple(groups) : orElse(groups[0], () => match.group(0));
  }),
  __getitem__: fn(["self", "group"], (py, self, group) => asMatch(py, self).group(groupOf(py, group))),
  groups: fn(["self", "default?"], (py, self, fallback) => new Tuple(asMatch(py, self).groups(fallback))),
  groupdict: fn(["self", "default?"], (py, self, fallback) => {
    const match = asMatch(py, self);
    return dictOf(match.names.keys().map((name) => [name, match.group(name, fallback)]));
  }),
  expand: fn(["self", "template"], (py, self, template) => replacementFor(py, template, asMatch(py, self))),
  span: locating((start, end) => new Tuple([start, end])),
  start: locating((start) => start),
  end: locating((_, end) => end),
  string: { get: (py, self) => new Str(asMatch(py, self).text) },
});

export function reModule(): Record<string, Value> {
  const flags = Object.entries(FLAGS).flatMap(([name, bit]) => {
    const letter = name === "DOTALL" ? "S" : name === "VERBOSE" ? "X" : name.charAt(0);
    return [name, letter].map((key): [string, Value] => [key, BigInt(bit)]);
  });
  return {
    ...Object.fromEntries(flags),
    ...operations(false),
    compile: fn(["pattern", "flags?"], (py, pattern, bits) => new Instance(PATTERN, asPattern(py, pattern, bits))),
    escape: fn(
      ["pattern"],
      (py, text) => new Str(subject(py, text).replaceAll(/[()[\]{}?*+\-|^$\\.&~# \t-\r]/g, "\\$&")),
    ),
    Pattern: PATTERN,
    Match: MATCH,
    error: ERROR,
    PatternError: ERROR,
  };
}

function* matchesOf(py: Runtime, { source, flags }: Pattern, text: string, how: Search = "find"): Generator<Match> {
  const program = linearProgram(py, source, flags, text);
  if (!program) return yield* backtrackedMatches(new Backtracker(py, source, flags, text), text, how);
  const names = new Map(Object.entries(program.namedGroups()).sort(([, a], [, b]) => a - b));
  const matcher = program.matcher(text);
  py.step(Math.ceil((text.length * program.programSize()) / 4));
  for (let from = 0; from <= text.length && (how === "find" ? matcher.find(from) : matcher[how]());) {
    const bounds = Array.from({ length: matcher.groupCount() + 1 }, (_, group): Bounds => [
      matcher.start(group),
      matcher.end(group),
    ]);
    // Each search may read all the rest of the text.
    py.step(bounds.length + Math.ceil(((text.length - from) * program.programSize()) / 64));
    yield new Match(text, bounds, names);
    from = matcher.end();
    if (from > matcher.start()) continue;
    refuseLongerMatch(py, source, text, from);
    from += (text.codePointAt(from) ?? 0) > 0xffff ? 2 : 1;
  }
}

/** Absent if RE2 cannot match as Python would. */
function linearProgram(py: Runtime, source: string, flags: number, text: string): RE2JS | undefined {
  try {
    return compilePattern(py, source, flags, text);
  } catch (thrown) {
    if (thrown instanceof Undecidable) return undefined;
    throw thrown;
  }
}

function* backtrackedMatches(matcher: Backtracker, text: string, how: Search): Generator<Match> {
  const lastStart = how === "find" ? text.length : 0;
  for (let [start, emptyAt] = [0, -1]; start <= lastStart;) {
    const bounds = matcher.matchAt(start, (end) => (how === "matches" ? end === text.length : end !== emptyAt));
    const [, end = -1] = bounds?.[0] ?? [];
    if (bounds) yield new Match(text, bounds, matcher.names);
    if (end === start) emptyAt = end;
    start = bounds ? end : start + 1;
  }
}

/** After an empty match Python tries for a longer one at the same place, which RE2 cannot be asked. */
function refuseLongerMatch(py: Runtime, source: string, text: string, at: number): void {
  const isOnlyAssertions = /^(?:\(\?<?[=!][^()]*\)|\|)+$/.test(source);
  if (/\||[*?}]\?/.test(source) && !isOnlyAssertions && at < text.length)
    py.giveUp("a regular expression that matches nothing and more");
}

function limited(py: Runtime, matches: Generator<Match>, count: Value): Match[] {
  return matches.take(Math.max(0, asInt(py, count) || Infinity)).toArray();
}

/** The text between the matches, and what stands for each. */
function* interleaved(text: string, matches: readonly Match[], inPlaceOf: (match: Match) => Value[]): Generator<Value> {
  let position = 0;
  for (const match of matches) {
    const [start, end] = match.boundsOf(0);
    yield new Str(text.slice(position, start));
    yield* inPlaceOf(match);
    position = end;
  }
  yield new Str(text.slice(position));
}

function replacementFor(py: Runtime, replacement: Value, match: Match): Value {
  if (isCallable(known(py, replacement))) return invoke(py, replacement, new Instance(MATCH, match));
  const text = read(py, replacement).replaceAll(
    TEMPLATE_ESCAPE,
    (escape, name?: string, number?: string, letter = "") => {
      const group = name ?? number;
      if (group !== undefined) return read(py, match.group(/^\d+$/.test(group) ? Number(group) : group, new Str("")));
      return ESCAPES[letter] ?? (/^\W$/.test(letter) ? escape : py.giveUp(`\`${escape}\` in a replacement`));
    },
  );
  return new Str(text);
}

function locating(pick: (start: bigint, end: bigint) => Value): Native {
  return fn(["self", "group?"], (py, self, group = 0n) => {
    const match = asMatch(py, self);
    py.allocate(match.text.length, "characters");
    const index = (offset: number): bigint => BigInt(offset < 0 ? -1 : characters(match.text.slice(0, offset)).length);
    const [start, end] = match.boundsOf(groupOf(py, group));
    return pick(index(start), index(end));
  });
}

function subject(py: Runtime, value: Value): string {
  const text = known(py, value);
  return text instanceof Bytes ? py.giveUp("a regular expression on bytes") : read(py, text);
}

function asPattern(py: Runtime, value: Value, flags: Value = 0n): Pattern {
  return payloadOf(known(py, value), Pattern) ?? new Pattern(subject(py, value), asInt(py, flags));
}

function asMatch(py: Runtime, value: Value): Match {
  return asPayload(py, value, Match);
}

function groupOf(py: Runtime, value: Value): number | string {
  const group = known(py, value);
  return group instanceof Str ? group.text : asInt(py, group);
}
