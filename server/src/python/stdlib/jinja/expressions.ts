import { attempt, invoke } from "../../builtins/helpers.ts";
import { joined, toStr } from "../../builtins/repr.ts";
import { findAttribute } from "../../core/attributes.ts";
import { compare } from "../../core/comparison.ts";
import { known } from "../../core/conversions.ts";
import { getItem } from "../../core/items.ts";
import { binary } from "../../core/operators.ts";
import type { Runtime } from "../../core/runtime.ts";
import { DICT } from "../../core/types.ts";
import { Dict, List, Str, Unknown, type Value } from "../../core/values.ts";
import type { BinaryOperator, ComparisonOperator } from "../../syntax.ts";
import { type Context, defined, holds } from "./context.ts";
import { filtered } from "./filters.ts";

/** Gives `undefined` for Jinja's undefined. */
export type Term = (context: Context) => Value | undefined;

const TOKEN = /\w+|"[^"\\]*"|'[^'\\]*'|[=!<>]=|\/\/|\*\*|\S/g;
const MAX_TOKENS = 200;
const CONSTANTS: Readonly<Record<string, Value>> = {
  true: true,
  True: true,
  false: false,
  False: false,
  none: null,
  None: null,
};

export function parseExpression(py: Runtime, code: string): Term {
  const tokens: string[] = code.match(TOKEN) ?? [];
  const { length } = tokens;
  const refuse = (): never => py.giveUp("an expression of a Jinja template");
  if (length > MAX_TOKENS) refuse();
  py.step(length);
  const take = (...wanted: string[]): string | undefined =>
    wanted.includes(tokens[0] ?? "") ? tokens.shift() : undefined;
  const word = (): string => (/^\w/.test(tokens[0] ?? "") ? tokens.shift()! : refuse());
  const valueOf = (term: Term, context: Context): Value => defined(py, term(context));
  const list = (closer: string): Term[] => {
    const items: Term[] = [];
    while (!take(closer)) {
      items.push(conditional());
      if (tokens[0] !== closer && !take(",")) refuse();
    }
    return items;
  };
  const infix =
    (operators: string[], operand: () => Term, join: (operator: string, left: Term, right: Term) => Term) =>
    (): Term => {
      let term = operand();
      for (let operator = take(...operators); operator; operator = take(...operators))
        term = join(operator, term, operand());
      return term;
    };
  const arithmetic =
    (operator: string, left: Term, right: Term): Term =>
    (context) =>
      binary(py, operator as BinaryOperator, valueOf(left, context), valueOf(right, context));

  const atom = (): Term => {
    if (take("[")) {
      const items = list("]");
      return (context) => new List(items.map((item) => valueOf(item, context)));
    }
    if (take("(")) {
      const inner = conditional();
      return take(")") ? inner : refuse();
    }
    if (/^(["']).*\1$/s.test(tokens[0] ?? "")) {
      const text = new Str(tokens.shift()!.slice(1, -1));
      return () => text;
    }
    const name = word();
    if (/^\d/.test(name)) return /^\d+$/.test(name) && tokens[0] !== "." ? () => BigInt(name) : refuse();
    if (Object.hasOwn(CONSTANTS, name)) return () => CONSTANTS[name];
    return ({ find }) => {
      const found = find(name);
      if (found !== undefined || !/^(?:range|dict|lipsum|cycler|joiner|namespace|self)$/.test(name)) return found;
      return name === "range" ? py.importer.builtIn(name) : refuse();
    };
  };
  const suffixed = (owner: Term): Term => {
    if (take(".")) {
      const name = word();
      const key = /^\d+$/.test(name) ? BigInt(name) : new Str(name);
      return suffixed((context) => memberOf(py, valueOf(owner, context), key, true));
    }
    if (take("[")) {
      const key = conditional();
      return take("]")
        ? suffixed((context) => memberOf(py, valueOf(owner, context), valueOf(key, context), false))
        : refuse();
    }
    if (take("(")) {
      const args = list(")");
      return suffixed((context) => invoke(py, valueOf(owner, context), ...args.map((each) => valueOf(each, context))));
    }
    if (take("|")) {
      const [name, args] = [word(), take("(") ? list(")") : []];
      return suffixed((context) =>
        filtered(
          context,
          name,
          owner(context),
          args.map((each) => valueOf(each, context)),
        ),
      );
    }
    if (!take("is")) return owner;
    const [isNegated, test] = [take("not") !== undefined, take("defined", "none") ?? refuse()];
    return (context) => {
      const value = owner(context);
      return (
        isNegated !== (test === "defined" ? value !== undefined : value !== undefined && known(py, value) === null)
      );
    };
  };
  const product = infix(["*", "/", "//", "%"], () => suffixed(atom()), arithmetic);
  const concatenation = infix(
    ["~"],
    product,
    (_, left, right) => (context) =>
      new Str(
        joined(
          py,
          [left, right].map((side) => toStr(py, valueOf(side, context))),
          "",
        ),
      ),
  );
  const sum = infix(["+", "-"], concatenation, arithmetic);
  const comparison = (): Term => {
    const left = sum();
    const operator = take("not") ? `not ${take("in") ?? refuse()}` : take("==", "!=", "<", "<=", ">", ">=", "in");
    if (!operator) return left;
    const right = sum();
    return (context) => compare(py, operator as ComparisonOperator, valueOf(left, context), valueOf(right, context));
  };
  const negation = (): Term => {
    if (!take("not")) return comparison();
    const operand = negation();
    return (context) => !holds(py, operand(context));
  };
  const logical =
    (operator: string, left: Term, right: Term): Term =>
    (context) => {
      const first = left(context);
      return holds(py, first) === (operator === "or") ? first : right(context);
    };
  const disjunction = infix(["or"], infix(["and"], negation, logical), logical);
  const conditional = (): Term => {
    const chosen = disjunction();
    if (!take("if")) return chosen;
    const [test, other] = [disjunction(), take("else") ? conditional() : refuse()];
    return (context) => (holds(py, test(context)) ? chosen : other)(context);
  };

  const whole = conditional();
  return tokens.length > 0 ? refuse() : (context) => (py.step(length), whole(context));
}

/** A dot tries the attribute first, and brackets the item. Each falls back on the other. */
function memberOf(py: Runtime, owner: Value, key: Value, isDotted: boolean): Value | undefined {
  if (owner instanceof Unknown && owner.guess === undefined) return new Unknown(owner.cause);
  const plain = known(py, owner);
  const attribute = (): Value | undefined => {
    if (!(key instanceof Str)) return undefined;
    return plain instanceof Dict && DICT.lookup(key.text) === undefined
      ? undefined
      : findAttribute(py, plain, key.text);
  };
  const item = (): Value | undefined =>
    attempt(py, "TypeError", () => attempt(py, "LookupError", () => getItem(py, plain, key)));
  const first = isDotted ? attribute() : item();
  return first === undefined ? (isDotted ? item() : attribute()) : first;
}
