import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { asText, known, payloadOf } from "../core/conversions.ts";
import { evaluate } from "../core/expressions.ts";
import { asAssumed } from "../core/forks.ts";
import { withinCall } from "../core/functions.ts";
import { absorb, dictOf, entriesOf } from "../core/mappings.ts";
import { fn } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { Scope } from "../core/scope.ts";
import { executeBlock } from "../core/statements.ts";
import { Dict, guessOf, Module, Native, Str, Table, type Value } from "../core/values.ts";
import { parse } from "../parser/parse.ts";
import type { Statement } from "../syntax.ts";

// Python that comes as a string. It has no place in a file, so all of it stands at the call.

const MAX_CODE_LENGTH = 100_000;

/** In steps, for however short a text. */
const PARSING_COST = 200;

/** What has a body that is parsed later, or is no Python. */
const UNREADABLE = /^(?:def|class|broken)$/;
const BINDING =
  /^(?!(?:expression|name|attribute|subscript|call|positional|keyword|binary|constant|string|list|tuple)$)/;
const NOT_LITERAL = /^(?!(?:expression|constant|string|list|tuple|set|dict|unary)$)/;

export const EVAL: Native = evaluating("eval", UNREADABLE);
export const LITERAL_EVAL: Native = evaluating("literal_eval", NOT_LITERAL);

/** In a function, what `exec` binds is lost again unless it is given a dict, which is not modelled. */
export const EXEC: Native = new Native((py, { positional: [source = null, ...namespaces], keywords }) => {
  const scope = scopeOf(py, namespaces);
  const isReadable = guessOf(source) instanceof Str && keywords.size === 0;
  const [target] = namespaces.length === 1 ? namespaces : [];
  const mayBind = target instanceof Dict || (scope === py.scope && scope.kind === "module");
  const statements = isReadable ? statementsOf(py, asText(py, source), mayBind ? UNREADABLE : BINDING) : undefined;
  if (scope && statements) asCall(py, () => (executeBlock(py, statements, scope), null));
  else py.host.lost(py.cause("outside", "the code given to `exec`"));
  if (scope && target instanceof Dict) absorb(py, target, dictOf(scope.variables.values));
  return null;
});

/** The scope that the `globals` and `locals` of `eval` or `exec` stand for. Absent if their names are not known. */
function scopeOf(py: Runtime, namespaces: readonly Value[]): Scope | undefined {
  const given = namespaces.filter((namespace) => namespace !== null);
  if (given.every((namespace) => payloadOf(namespace, Table) === py.scope.variables)) return py.scope;
  const scope = new Scope("module", new Module("<string>"));
  for (const namespace of given) {
    const table = payloadOf(namespace, Table);
    const dict = table ? dictOf(table.values) : namespace;
    if (!(dict instanceof Dict) || dict.doubt) return undefined;
    for (const { key, value } of entriesOf(py, dict)) scope.set(asText(py, key), value);
  }
  return scope;
}

function evaluating(name: string, refusedKinds: RegExp): Native {
  return fn(["source", "globals?", "locals?"], (py, source, globals = null, locals = null) => {
    const scope = scopeOf(py, [globals, locals]);
    const [only, second] = statementsOf(py, asText(py, known(py, source)).trim(), refusedKinds) ?? [];
    if (!scope || only?.kind !== "expression" || second) return py.giveUp(`the code given to \`${name}\``);
    return asCall(py, () => evaluate(py, only.value, scope));
  });
}

function asCall(py: Runtime, run: () => Value): Value {
  return asAssumed(py, () => withinCall(py, run));
}

function statementsOf(py: Runtime, text: string, refusedKinds: RegExp): readonly Statement[] | undefined {
  if (text.length > MAX_CODE_LENGTH || text.includes(UNKNOWN_PART)) return undefined;
  py.step(PARSING_COST + text.length);
  const { file, start, end } = py.site;
  let isRefused = false;
  const moved = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(moved);
    if (typeof node !== "object" || node === null) return node;
    isRefused ||= "kind" in node && refusedKinds.test(String(node.kind));
    const copy = Object.fromEntries(Object.entries(node).map(([key, part]) => [key, moved(part)]));
    return "start" in node ? { ...copy, start, end, contentStart: undefined } : copy;
  };
  const statements = moved(parse(file, text).body) as readonly Statement[];
  return isRefused ? undefined : statements;
}
