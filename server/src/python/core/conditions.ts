import type { Comparison, ComparisonOperator, Expression } from "../syntax.ts";
import { compare } from "./comparison.ts";
import { evaluate } from "./expressions.ts";
import { ask, branch, type Question } from "./forks.ts";
import { hashKey } from "./mappings.ts";
import { mergeValues } from "./merging.ts";
import type { Runtime } from "./runtime.ts";
import type { Scope } from "./scope.ts";
import { type Doubt, Str, Unknown, type Value } from "./values.ts";

/** The truth of an expression. `unknown and False` is decided, though its value is not. */
export function test(py: Runtime, node: Expression, scope: Scope): boolean | Question {
  if (node.kind === "unary" && node.operator === "not") return negate(test(py, node.operand, scope));
  if (node.kind !== "and" && node.kind !== "or") {
    const value = evaluate(py, node, scope);
    py.site = node;
    return ask(py, value);
  }
  const right = (): boolean | Question => test(py, node.right, scope);
  const left = test(py, node.left, scope);
  return node.kind === "and"
    ? branch(py, left, right, () => false, mergeAnswers)
    : branch(py, left, () => true, right, mergeAnswers);
}

export function evaluateComparison(py: Runtime, node: Comparison, scope: Scope, left: Value, index = 0): Value {
  const link = node.links[index];
  if (!link) return true;
  const right = evaluate(py, link.right, scope);
  const { operator } = link;
  py.site = node;
  const isEqual = operator === "==" || operator === "!=" ? decideEquality(py, left, right) : undefined;
  const decided = isEqual === undefined ? decideOrder(py, operator, left, right) : isEqual === (operator === "==");
  const result = decided ?? py.settle(() => compare(py, operator, left, right));
  // Along one path the answer is a plain bool, which shows a callable that returns one.
  if (index === node.links.length - 1) return py.paths && result instanceof Unknown ? ask(py, result) === true : result;
  const rest = (): Value => evaluateComparison(py, node, scope, right, index + 1);
  return branch(py, ask(py, result), rest, () => false, mergeValues);
}

export function answerAsValue(answer: boolean | Question): Value {
  if (typeof answer === "boolean") return answer;
  return new Unknown(answer.cause, { guess: answer.expected, assumed: true });
}

/** Along one path, `mode == "a"` and `mode == "b"` are not both true. */
function decideEquality(py: Runtime, left: Value, right: Value): boolean | undefined {
  const [subject, constant] = left instanceof Unknown ? [left, right] : [right, left];
  if (!py.paths || !(subject instanceof Unknown)) return undefined;
  return constant instanceof Str || typeof constant === "bigint"
    ? py.paths.isEqual(subject, hashKey(py, constant))
    : undefined;
}

/** Along one path, `count > 5` and `count <= 5` are neither both true nor both false. */
function decideOrder(py: Runtime, operator: ComparisonOperator, left: Value, right: Value): boolean | undefined {
  if (!py.paths || !/^[<>]/.test(operator)) return undefined;
  const [subject, constant] = left instanceof Unknown ? [left, right] : [right, left];
  if (!(subject instanceof Unknown) || (typeof constant !== "bigint" && typeof constant !== "number")) return undefined;
  const test = (value: number): boolean =>
    compare(py, operator, subject === left ? value : left, subject === left ? right : value) === true;
  return py.paths.passes(subject, Number(constant), test);
}

function negate(answer: boolean | Question): boolean | Question {
  if (typeof answer === "boolean") return !answer;
  return { cause: answer.cause, expected: answer.expected === undefined ? undefined : !answer.expected };
}

function mergeAnswers(doubt: Doubt, likelier: boolean | Question, other: boolean | Question): boolean | Question {
  if (likelier === other) return likelier;
  const expected = typeof likelier === "boolean" ? likelier : likelier.expected;
  return { cause: doubt.cause, expected: doubt.assumed ? expected : undefined };
}
