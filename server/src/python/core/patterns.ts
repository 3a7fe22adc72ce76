import { RANGE } from "../builtins/range.ts";
import type { Match, Pattern } from "../syntax.ts";
import { findAttribute } from "./attributes.ts";
import { equals } from "./comparison.ts";
import { test } from "./conditions.ts";
import { asClass, asText, known } from "./conversions.ts";
import { evaluate } from "./expressions.ts";
import { type Flow, mergeFlows } from "./flow.ts";
import { ask, branch } from "./forks.ts";
import { collect } from "./iteration.ts";
import { absorb, lookUp, remove } from "./mappings.ts";
import type { Runtime } from "./runtime.ts";
import type { Scope } from "./scope.ts";
import { executeBlock } from "./statements.ts";
import { typeOf } from "./types.ts";
import { Dict, doubted, List, Tuple, Unknown, unwrap, type Value } from "./values.ts";

type Captures = Map<string, Value>;
type PatternOf<Kind> = Extract<Pattern, { kind: Kind }>;

export function executeMatch(py: Runtime, node: Match, scope: Scope): Flow {
  const subject = evaluate(py, node.subject, scope);
  const from = (index: number): Flow => {
    const option = node.cases[index];
    if (!option) return undefined;
    const { pattern, guard, body } = option;
    const captures: Captures = new Map();
    py.site = node.subject;
    const outcome = py.settle(() => matches(py, pattern, subject, scope, captures));
    const next = (): Flow => from(index + 1);
    const take = (): Flow => {
      for (const [name, value] of captures)
        scope.set(name, outcome instanceof Unknown ? doubted(value, outcome) : value);
      return branch(py, guard ? test(py, guard, scope) : true, () => executeBlock(py, body, scope), next, mergeFlows);
    };
    return branch(py, ask(py, outcome), take, next, mergeFlows);
  };
  return from(0);
}

function matches(py: Runtime, pattern: Pattern, subject: Value, scope: Scope, captures: Captures): boolean {
  switch (pattern.kind) {
    case "value": {
      const wanted = evaluate(py, pattern.value, scope);
      return wanted === null || typeof wanted === "boolean"
        ? known(py, subject) === wanted
        : equals(py, subject, wanted);
    }
    case "capture":
      if (pattern.pattern && !matches(py, pattern.pattern, subject, scope, captures)) return false;
      if (pattern.name !== undefined) captures.set(pattern.name, subject);
      return true;
    case "star":
      if (pattern.name !== undefined) captures.set(pattern.name, subject);
      return true;
    case "or":
      return pattern.options.some((option) => matches(py, option, subject, scope, captures));
    case "sequence":
    case "mapping":
    case "class":
      return (
        partsOf(py, pattern, subject, scope)?.every(([part, value]) => matches(py, part, value, scope, captures)) ??
        false
      );
  }
}

/** Each inner pattern with the value that it must match, if the subject has the right shape. */
function partsOf(
  py: Runtime,
  pattern: PatternOf<"sequence" | "mapping" | "class">,
  subject: Value,
  scope: Scope,
): (readonly [Pattern, Value])[] | undefined {
  const parts =
    pattern.kind === "sequence"
      ? sequenceParts(py, pattern, subject)
      : pattern.kind === "mapping"
        ? mappingParts(py, pattern, subject, scope)
        : classParts(py, pattern, subject, scope);
  return parts?.every((part): part is readonly [Pattern, Value] => part[1] !== undefined) ? parts : undefined;
}

type Parts = (readonly [Pattern, Value | undefined])[] | undefined;

function sequenceParts(py: Runtime, { items }: PatternOf<"sequence">, subject: Value): Parts {
  const plain = unwrap(known(py, subject));
  if (!(plain instanceof List || plain instanceof Tuple || typeOf(plain) === RANGE)) return undefined;
  const values = collect(py, plain);
  const star = items.findIndex((item) => item.kind === "star");
  const spare = values.length - items.length;
  if (star < 0 ? spare !== 0 : spare < -1) return undefined;
  if (star >= 0) values.splice(star, spare + 1, new List(values.slice(star, star + spare + 1)));
  return items.map((item, index) => [item, values[index]]);
}

function mappingParts(py: Runtime, pattern: PatternOf<"mapping">, subject: Value, scope: Scope): Parts {
  const dict = unwrap(known(py, subject));
  if (!(dict instanceof Dict)) return undefined;
  const rest = new Dict();
  absorb(py, rest, dict);
  const parts = pattern.entries.map((entry): [Pattern, Value | undefined] => {
    const key = evaluate(py, entry.key, scope);
    remove(py, rest, key);
    return [entry.pattern, lookUp(py, dict, key)];
  });
  return [...parts, [{ kind: "star", name: pattern.rest }, rest]];
}

function classParts(py: Runtime, pattern: PatternOf<"class">, subject: Value, scope: Scope): Parts {
  const type = asClass(py, evaluate(py, pattern.type, scope));
  if (!typeOf(known(py, subject)).extends(type)) return undefined;
  const declared = type.lookup("__match_args__");
  const names = declared === undefined ? [] : collect(py, declared).map((name) => asText(py, name));
  const read = (name: string | undefined): Value | undefined => (name ? findAttribute(py, subject, name) : subject);
  return [
    ...pattern.positional.map((part, index) => [part, read(names[index])] as const),
    ...pattern.keywords.map(({ name, pattern: part }) => [part, read(name)] as const),
  ];
}
