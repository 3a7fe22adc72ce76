import type { Span } from "../../text/span.ts";
import type { CallArgument, Expression } from "../syntax.ts";
import { evaluate } from "./expressions.ts";
import { collect } from "./iteration.ts";
import { absorb } from "./mappings.ts";
import { NO_KEYWORDS } from "./natives.ts";
import type { Runtime } from "./runtime.ts";
import type { Scope } from "./scope.ts";
import {
  type Args,
  type ArgumentSpans,
  Dict,
  type Doubt,
  doubted,
  Str,
  Tuple,
  Unknown,
  unwrap,
  type Value,
} from "./values.ts";

export function evaluateArguments(py: Runtime, nodes: readonly CallArgument[], scope: Scope): Args {
  for (const { kind } of nodes) if (kind === "*" || kind === "**") return evaluateSpreading(py, nodes, scope);
  const positional: Value[] = [];
  let keywords: Map<string, Value> | undefined;
  for (const { name, value } of nodes) {
    if (name === undefined) positional.push(evaluate(py, value, scope));
    else (keywords ??= new Map()).set(name, evaluate(py, value, scope));
  }
  return {
    positional,
    keywords: keywords ?? NO_KEYWORDS,
    spans: new WrittenSpans(nodes),
    morePositional: undefined,
    moreKeywords: undefined,
    uncertainKeywords: undefined,
  };
}

/** Of a call without stars. */
class WrittenSpans implements ArgumentSpans {
  private readonly nodes: readonly CallArgument[];

  constructor(nodes: readonly CallArgument[]) {
    this.nodes = nodes;
  }

  get(key: string | number): Span | undefined {
    if (typeof key === "number") return this.nodes[key]?.name === undefined ? this.nodes[key]?.value : undefined;
    for (const { name, value } of this.nodes) if (name === key) return value;
    return undefined;
  }
}

function evaluateSpreading(py: Runtime, nodes: readonly CallArgument[], scope: Scope): Args {
  const positional: Value[] = [];
  const keywords = new Map<string, Value>();
  const spans = new Map<string | number, Span>();
  let morePositional: Doubt | undefined;
  let moreKeywords: Doubt | undefined;
  let uncertainKeywords: Map<string, Doubt> | undefined;
  for (const { kind, name, value: expression } of nodes) {
    if (kind === "*") {
      morePositional = spread(py, expression, scope, positional) ?? morePositional;
      continue;
    }
    const value = evaluate(py, expression, scope);
    if (kind === "positional") spans.set(positional.push(value) - 1, expression);
    else if (name !== undefined) {
      keywords.set(name, value);
      spans.set(name, expression);
    } else {
      const more = new Dict();
      absorb(py, more, value);
      moreKeywords ??= more.doubt;
      for (const entry of more.entries.values()) {
        const key = unwrap(entry.key);
        if (!(key instanceof Str)) continue;
        keywords.set(key.text, entry.doubt ? doubted(entry.value, entry.doubt) : entry.value);
        if (entry.doubt) (uncertainKeywords ??= new Map()).set(key.text, entry.doubt);
        spans.set(key.text, entry.span ?? expression);
      }
    }
  }
  return { positional, keywords, spans, morePositional, moreKeywords, uncertainKeywords };
}

/** Adds the items of `*expression` to `items`, and says whether they are in doubt. */
export function spread(py: Runtime, expression: Expression, scope: Scope, items: Value[]): Doubt | undefined {
  const { values, doubt } = unpack(py, evaluate(py, expression, scope));
  py.step(values.length >> 2);
  for (const value of values) items.push(value);
  return doubt;
}

/** The items of an iterable. If there is any doubt about them, each is unknown too. */
export function unpack(py: Runtime, iterable: Value): { values: readonly Value[]; doubt: Unknown | undefined } {
  const all = iterable instanceof Tuple ? iterable : py.settle(() => new Tuple(collect(py, iterable)));
  if (all instanceof Tuple) return { values: all.items, doubt: undefined };
  const doubt = all as Unknown;
  const items = doubt.guess instanceof Tuple ? doubt.guess.items : [];
  return { values: items.map((item) => doubted(item, doubt)), doubt };
}
