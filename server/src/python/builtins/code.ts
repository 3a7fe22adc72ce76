import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { asText, known } from "../core/conversions.ts";
import { evaluate } from "../core/expressions.ts";
import { asAssumed } from "../core/forks.ts";
import { withinCall } from "../core/functions.ts";
import { fn } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { executeBlock } from "../core/statements.ts";
import { guessOf, Native, Str, type Value } from "../core/values.ts";
import { parse } from "../parser/parse.ts";
import type { Statement } from "../syntax.ts";

// Python that comes as a string. It has no place in a file, so all of it stands at the call.

const MAX_CODE_LENGTH = 100_000;

/** In steps, for however short a text. */
const PARSING_COST = 200;

/** What has a body that is parsed later, or is no Python. */
const UNREADABLE = /^(?:def|class|broken)$/;
const NOT_LITERAL = /^(?!(?:expression|constant|string|list|tuple|set|dict|unary)$)/;

export const EVAL: Native = evaluating("eval", UNREADABLE);
export const LITERAL_EVAL: Native = evaluating("literal_eval", NOT_LITERAL);

/** In a function, what `exec` assigns is lost again, which is not modelled. */
export const EXEC: Native = new Native((py, { positional: [source, namespace], keywords }) => {
  const { scope } = py;
  const text = guessOf(source);
  const isPlain = scope.kind === "module" && namespace === undefined && keywords.size === 0;
  const statements =
    isPlain && text instanceof Str ? statementsOf(py, asText(py, source ?? null), UNREADABLE) : undefined;
  if (statements) asCall(py, () => (executeBlock(py, statements, scope), null));
  else py.host.lost(py.cause("outside", "the code given to `exec`"));
  return null;
});

function evaluating(name: string, refusedKinds: RegExp): Native {
  return fn(["source"], (py, source) => {
    const { scope } = py;
    const [only, second] = statementsOf(py, asText(py, known(py, source)).trim(), refusedKinds) ?? [];
    if (only?.kind !== "expression" || second) return py.giveUp(`the code given to \`${name}\``);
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
