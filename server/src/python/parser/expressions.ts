import { mangled } from "../private-names.ts";
import type {
  BinaryOperator,
  CallArgument,
  ComparisonOperator,
  Comprehension,
  ComprehensionClause,
  Expression,
  Name,
  Parameter,
  Unary,
} from "../syntax.ts";
import { child, childAfter, childOfType, type Concrete, namedChildren } from "./concrete.ts";
import { InvalidSyntax, MAX_DIGITS } from "./limits.ts";
import { endOf, identifier, type Origin, startOf, textOf } from "./origin.ts";
import { stringLiteral } from "./strings.ts";

const COMPREHENSIONS: Readonly<Record<string, Comprehension["result"]>> = {
  list_comprehension: "list",
  set_comprehension: "set",
  dictionary_comprehension: "dict",
  generator_expression: "generator",
};

export function expression(node: Concrete, origin: Origin): Expression {
  const { file } = origin;
  const start = startOf(node, origin);
  const end = endOf(node, origin);
  switch (node.type) {
    case "identifier":
      return name(node, origin);
    case "string":
    case "concatenated_string":
      return stringLiteral(node, origin, expression);
    case "integer":
      return number(node, origin);
    case "true":
    case "false":
      return { kind: "constant", file, start, end, value: node.type === "true" };
    case "none":
      if (textOf(node, origin) === "None") return { kind: "constant", file, start, end, value: null };
      return { kind: "name", file, start, end, id: identifier(node, origin) };
    case "attribute":
    case "member_type":
      return {
        kind: "attribute",
        file,
        start,
        end,
        object: at(node, 0, origin),
        name: mangled(identifier(child(node, 1), origin), origin.className),
      };
    case "call": {
      const list = child(node, 1);
      const args = callArguments(list, origin);
      return { kind: "call", file, start, end, callee: at(node, 0, origin), args, open: startOf(list, origin) };
    }
    case "subscript": {
      const index = commaSeparated(node.children.slice(1), node.hasComma, origin);
      const items =
        index.kind === "starred"
          ? ({ kind: "tuple", file, start: index.start, end: index.end, items: [index] } as const)
          : index;
      return { kind: "subscript", file, start, end, object: at(node, 0, origin), index: items };
    }
    case "slice": {
      const bounds: (Expression | undefined)[] = [undefined];
      for (const part of node.children) {
        if (part.type === ":") bounds.push(undefined);
        else bounds[bounds.length - 1] = expression(part, origin);
      }
      return { kind: "slice", file, start, end, lower: bounds[0], upper: bounds[1], step: bounds[2] };
    }
    case "type":
    case "as_pattern_target":
    case "parenthesized_expression":
      return at(node, 0, origin);
    case "list":
    case "list_pattern":
    case "set":
      return { kind: node.type === "set" ? "set" : "list", file, start, end, items: all(node.children, origin) };
    case "tuple":
    case "tuple_pattern":
    case "expression_list":
    case "pattern_list":
      if (node.children.length === 1 && !node.hasComma) return at(node, 0, origin);
      return { kind: "tuple", file, start, end, items: all(node.children, origin) };
    case "dictionary": {
      const entries = node.children.map((entry) => ({
        key: entry.type === "pair" ? at(entry, 0, origin) : undefined,
        value: at(entry, -1, origin),
      }));
      return { kind: "dict", file, start, end, entries };
    }
    case "list_splat":
    case "list_splat_pattern":
    case "splat_type":
      return { kind: "starred", file, start, end, value: at(node, -1, origin) };
    case "unary_operator":
    case "not_operator": {
      const operator = child(node, 0).type as Unary["operator"];
      return { kind: "unary", file, start, end, operator, operand: at(node, 1, origin) };
    }
    case "binary_operator":
    case "union_type": {
      const operator = child(node, 1).type as BinaryOperator;
      return { kind: "binary", file, start, end, operator, left: at(node, 0, origin), right: at(node, 2, origin) };
    }
    case "boolean_operator": {
      const kind = child(node, 1).type === "and" ? "and" : "or";
      return { kind, file, start, end, left: at(node, 0, origin), right: at(node, 2, origin) };
    }
    case "comparison_operator": {
      const links = [];
      for (let index = 1; index < node.children.length; index += 2) {
        const operator = child(node, index).type;
        if (operator === "<>") throw new InvalidSyntax();
        links.push({ operator: operator as ComparisonOperator, right: at(node, index + 1, origin) });
      }
      return { kind: "comparison", file, start, end, left: at(node, 0, origin), links };
    }
    case "conditional_expression": {
      const whenTrue = at(node, 0, origin);
      return {
        kind: "conditional",
        file,
        start,
        end,
        whenTrue,
        test: at(node, 2, origin),
        whenFalse: at(node, 4, origin),
      };
    }
    case "lambda": {
      const list = childOfType(node, "lambda_parameters");
      return {
        kind: "lambda",
        file,
        start,
        end,
        parameters: list ? parameters(list, origin) : [],
        body: at(node, -1, origin),
      };
    }
    case "named_expression":
      return { kind: "walrus", file, start, end, target: name(child(node, 0), origin), value: at(node, 2, origin) };
    case "yield": {
      const value = node.children.length > 1 ? at(node, -1, origin) : undefined;
      return { kind: childOfType(node, "from") ? "yield from" : "yield", file, start, end, value };
    }
    case "ellipsis":
      return { kind: "opaque", file, start, end, description: "`...`" };
    case "await":
      return { kind: "opaque", file, start, end, description: "`await`" };
    default:
      return comprehension(node, origin);
  }
}

export function optionalExpression(node: Concrete | undefined, origin: Origin): Expression | undefined {
  return node && expression(node, origin);
}

/** `a, b` without brackets, where the grammar gives no node for the tuple. */
export function commaSeparated(nodes: readonly Concrete[], hasComma: boolean, origin: Origin): Expression {
  const [first, last] = [nodes[0], nodes.at(-1)];
  if (!first || !last) throw new InvalidSyntax();
  if (!hasComma) return expression(first, origin);
  const { file } = origin;
  return { kind: "tuple", file, start: startOf(first, origin), end: endOf(last, origin), items: all(nodes, origin) };
}

export function target(node: Concrete, origin: Origin): Expression {
  const converted = expression(node, origin);
  if (!isAssignable(converted)) throw new InvalidSyntax("this cannot be assigned to");
  return converted;
}

export function name(node: Concrete, origin: Origin): Name {
  const { file } = origin;
  if (node.type !== "identifier") throw new InvalidSyntax();
  return { kind: "name", file, start: startOf(node, origin), end: endOf(node, origin), id: identifier(node, origin) };
}

export function callArguments(list: Concrete, origin: Origin): CallArgument[] {
  const { file } = origin;
  const isGenerator = list.type === "generator_expression";
  let afterKeyword = false;
  return (isGenerator ? [list] : list.children).map((node): CallArgument => {
    const start = startOf(node, origin);
    const end = endOf(node, origin);
    if (node.type === "keyword_argument") {
      afterKeyword = true;
      return {
        kind: "keyword",
        file,
        start,
        end,
        name: identifier(child(node, 0), origin),
        value: at(node, 2, origin),
      };
    }
    if (node.type === "list_splat" || node.type === "dictionary_splat") {
      const kind = node.type === "list_splat" ? "*" : "**";
      afterKeyword ||= kind === "**";
      return { kind, file, start, end, name: undefined, value: at(node, -1, origin) };
    }
    if (afterKeyword) throw new InvalidSyntax("a positional argument follows a keyword argument");
    return { kind: "positional", file, start, end, name: undefined, value: expression(node, origin) };
  });
}

export function parameters(list: Concrete, origin: Origin): Parameter[] {
  const { file } = origin;
  let position: Parameter["kind"] = childOfType(list, "positional_separator") ? "positional-only" : "ordinary";
  const result: Parameter[] = [];
  for (const node of list.children) {
    if (node.type === "positional_separator" || node.type === "keyword_separator") {
      position = node.type === "keyword_separator" ? "keyword-only" : "ordinary";
      continue;
    }
    const head = node.type.endsWith("_parameter") ? child(node, 0) : node;
    const stars =
      head.type === "list_splat_pattern" ? "*" : head.type === "dictionary_splat_pattern" ? "**" : undefined;
    result.push({
      kind: stars ?? position,
      file,
      start: startOf(node, origin),
      end: endOf(node, origin),
      name: name(stars ? child(head, -1) : head, origin).id,
      default: optionalExpression(childAfter(node, "="), origin),
    });
    if (stars) position = "keyword-only";
  }
  return result;
}

function at(node: Concrete, index: number, origin: Origin): Expression {
  return expression(child(node, index), origin);
}

function all(nodes: readonly Concrete[], origin: Origin): Expression[] {
  return nodes.map((node) => expression(node, origin));
}

function isAssignable(node: Expression): boolean {
  if (node.kind === "list" || node.kind === "tuple") return node.items.every(isAssignable);
  if (node.kind === "starred") return isAssignable(node.value);
  return node.kind === "name" || node.kind === "attribute" || node.kind === "subscript";
}

function number(node: Concrete, origin: Origin): Expression {
  const { file } = origin;
  const [start, end] = [startOf(node, origin), endOf(node, origin)];
  const digits = textOf(node, origin).replaceAll("_", "");
  if (/j$/i.test(digits)) return { kind: "opaque", file, start, end, description: "a complex number" };
  if (/^\d*[.e]/i.test(digits)) return { kind: "constant", file, start, end, value: Number(digits) };
  if (digits.length > MAX_DIGITS) throw new InvalidSyntax(`a number has over the limit of ${MAX_DIGITS} digits`);
  if (!/^(?:0+|[1-9]\d*|0b[01]+|0o[0-7]+|0x.+)$/i.test(digits)) throw new InvalidSyntax("this is not a valid number");
  return { kind: "constant", file, start, end, value: BigInt(digits) };
}

function comprehension(node: Concrete, origin: Origin): Comprehension {
  const { file } = origin;
  const result = COMPREHENSIONS[node.type];
  if (!result) throw new InvalidSyntax();
  const head = child(node, 0);
  const clauses = node.children.slice(1).map((clause): ComprehensionClause => {
    if (clause.type === "if_clause") return { kind: "if", test: at(clause, 1, origin) };
    const [left, right] = namedChildren(clause);
    if (!left || !right || clause.hasComma) throw new InvalidSyntax();
    return { kind: "for", target: target(left, origin), iterable: expression(right, origin) };
  });
  const key = result === "dict" ? at(head, 0, origin) : undefined;
  const value = result === "dict" ? at(head, -1, origin) : expression(head, origin);
  return {
    kind: "comprehension",
    file,
    start: startOf(node, origin),
    end: endOf(node, origin),
    result,
    key,
    value,
    clauses,
  };
}
