import { toStr } from "../../builtins/repr.ts";
import { collect } from "../../core/iteration.ts";
import { dictOf } from "../../core/mappings.ts";
import type { Runtime } from "../../core/runtime.ts";
import type { Value } from "../../core/values.ts";
import { type Context, defined, holds } from "./context.ts";
import { parseExpression, type Term } from "./expressions.ts";
import type { Piece } from "./pieces.ts";

/** Writes to `output`, and gives the context for what follows, which a `set` changes. */
type Block = (context: Context, output: string[]) => Context;

const MAX_DEPTH = 50;

export function parseTemplate(py: Runtime, pieces: readonly Piece[]): Block {
  const rest = pieces.values();
  /** Up to the tag that ends it, which is returned too. */
  const block = (depth: number): [body: Block, end: string | undefined] => {
    if (depth > MAX_DEPTH) py.giveUp("so deep a Jinja template");
    const parts: Block[] = [];
    const body: Block = (context, output) => {
      py.step(parts.length);
      return parts.reduce((current, part) => part(current, output), context);
    };
    for (let piece = rest.next().value; piece; piece = rest.next().value) {
      if (piece.kind === "tag" && /^(?:end|else$|elif\b)/.test(piece.text)) return [body, piece.text];
      parts.push(piece.kind === "tag" ? tag(piece.text, depth + 1) : printing(py, piece));
    }
    return [body, undefined];
  };
  const closed = (wanted: string | undefined, depth: number): Block => {
    const [body, end] = block(depth);
    return end === wanted ? body : py.giveUp(`\`${end ?? wanted}\` in a Jinja template`);
  };
  const conditional = (code: string, depth: number): Block => {
    const [test, [body, end = ""]] = [parseExpression(py, code), block(depth)];
    let otherwise: Block | undefined;
    if (end.startsWith("elif")) otherwise = conditional(end.slice("elif".length), depth + 1);
    else if (end === "else") otherwise = closed("endif", depth);
    else if (end !== "endif") py.giveUp("a Jinja template that cannot be read");
    return (context, output) => (holds(py, test(context)) ? body : otherwise)?.(context, output) ?? context;
  };
  const tag = (code: string, depth: number): Block => {
    if (/^if\b/.test(code)) return conditional(code.slice("if".length), depth);
    const [, names, items] = /^for ([\w ,]+?) in (.*)$/s.exec(code) ?? [];
    if (names && items)
      return looping(
        names.split(",").map((name) => name.trim()),
        parseExpression(py, items),
        closed("endfor", depth),
      );
    const [, name, value] = /^set (\w+) *=(.*)$/s.exec(code) ?? [];
    if (!name || !value) return py.giveUp(`\`${/^\w*/.exec(code)?.[0]}\` in a Jinja template`);
    const expression = parseExpression(py, value);
    return (context) => withVariables(context, new Map([[name, expression(context)]]));
  };
  return closed(undefined, 0);
}

function printing(py: Runtime, { kind, text }: Piece): Block {
  if (kind !== "field") return (context, output) => (output.push(text), context);
  const field = parseExpression(py, text);
  return (context, output) => {
    const value = field(context);
    if (value !== undefined || !context.isLenient) output.push(toStr(py, defined(py, value)));
    return context;
  };
}

function looping(names: readonly string[], iterable: Term, body: Block): Block {
  return (context, output) => {
    const { py } = context;
    const items = collect(py, defined(py, iterable(context)));
    for (const [at, item] of items.entries()) {
      const values = names.length > 1 ? collect(py, item) : [item];
      if (values.length !== names.length) py.giveUp("a loop of a Jinja template");
      const [index0, length] = [BigInt(at), BigInt(items.length)];
      const loop = { index0, index: index0 + 1n, length, first: at === 0, last: at === items.length - 1 };
      const variables = new Map(names.map((name, index) => [name, values[index]]));
      body(withVariables(context, variables.set("loop", dictOf(Object.entries(loop)))), output);
    }
    return context;
  };
}

function withVariables(outer: Context, variables: ReadonlyMap<string, Value | undefined>): Context {
  return { ...outer, find: (name) => (outer.py.step(), variables.has(name) ? variables.get(name) : outer.find(name)) };
}
