import type { Expression, FunctionBody, Handler, MatchCase, Statement, With } from "../syntax.ts";
import { walk } from "../walk.ts";
import { matchEnd } from "./characters.ts";
import { child, childAfter, childOfType, type Concrete, namedChildren } from "./concrete.ts";
import {
  callArguments,
  commaSeparated,
  expression,
  name,
  optionalExpression,
  parameters,
  target,
} from "./expressions.ts";
import { InvalidSyntax, MAX_BLOCK_DEPTH, MAX_TREE_DEPTH } from "./limits.ts";
import { type Origin, type Parsed, parseRange, type Source } from "./origin.ts";
import { type Entry, outline } from "./outline.ts";
import { casePattern } from "./patterns.ts";
import type { LogicalLine } from "./scanner.ts";
import { simpleStatements } from "./simple-statements.ts";

/** One parsed line that opens a block. */
interface Header extends Parsed {
  readonly entry: Entry;
}

/** What must stand before a line that cannot start a statement, for it to parse. */
const LEAD_INS: Readonly<Record<string, string>> = {
  elif: "if _:_\n",
  else: "if _:_\n",
  except: "try:_\n",
  finally: "try:_\n",
};

/** The clauses that may follow each header. */
const FOLLOWERS: Readonly<Record<string, readonly string[]>> = {
  if: ["elif", "else"],
  elif: ["elif", "else"],
  for: ["else"],
  while: ["else"],
  try: ["except", "finally"],
  except: ["except", "else", "finally"],
  else: ["finally"],
  "@": ["@", "def", "class"],
};

const TYPE_ALIAS = /type[ \t]+(?!(?:in|is|if|or|and|not)\b)[\p{XID_Start}_]/uy;

/** Lines become statements one at a time, so a fault in one never reaches its neighbours. */
export function block(lines: readonly LogicalLine[], source: Source, depth: number): Statement[] {
  const entries = outline(lines, source.text, depth === 0);
  const statements: Statement[] = [];
  for (let index = 0; index < entries.length;) {
    const start = index++;
    while (follows(entries[index - 1], entries[index], entries[start])) index++;
    const clauses = entries.slice(start, index);
    try {
      for (const each of statementsOf(clauses, source, depth)) statements.push(each);
    } catch (error) {
      if (!(error instanceof InvalidSyntax)) throw error;
      statements.push(...recover(clauses, error.reason, source, depth));
    }
  }
  return statements;
}

function follows(previous: Entry | undefined, next: Entry | undefined, first: Entry | undefined): boolean {
  if (!previous?.keyword || !next?.keyword || (next.keyword === "finally" && first?.keyword !== "try")) return false;
  return FOLLOWERS[previous.keyword]?.includes(next.keyword) === true;
}

function recover(clauses: readonly Entry[], reason: string, source: Source, depth: number): Statement[] {
  const [first, last] = [clauses[0], clauses.at(-1)];
  if (!first || !last) return [];
  const body = depth < MAX_BLOCK_DEPTH ? clauses.flatMap((entry) => block(entry.block, source, depth + 1)) : [];
  return [{ kind: "broken", file: source.file, start: first.line.start, end: last.end, reason, body }];
}

function statementsOf(clauses: readonly Entry[], source: Source, depth: number): Statement[] {
  const [first] = clauses;
  if (!first) return [];
  if (!first.keyword) {
    const { node, origin } = parseLine(first, source, "");
    if (first.block.length > 0) throw new InvalidSyntax();
    return simpleStatements(node, origin);
  }
  if (depth >= MAX_BLOCK_DEPTH) throw new InvalidSyntax(`blocks are nested over the limit of ${MAX_BLOCK_DEPTH}`);
  if (clauses.length > MAX_TREE_DEPTH)
    throw new InvalidSyntax(`a statement has over the limit of ${MAX_TREE_DEPTH} clauses`);
  return [compound(first, clauses, source, depth)];
}

function compound(first: Entry, clauses: readonly Entry[], source: Source, depth: number): Statement {
  const { file } = source;
  const [start, end] = [first.line.start, (clauses.at(-1) ?? first).end];
  const decorators = clauses.filter((entry) => entry.keyword === "@").map((entry) => decorator(entry, source));
  const headers = clauses.slice(decorators.length).map((entry) => parseHeader(entry, source));
  const [head] = headers;
  if (!head) throw new InvalidSyntax("a decorator needs a function or class after it");
  const { node, origin } = head;
  const bodyOf = (header: Header | undefined): Statement[] => (header ? headerBody(header, depth) : []);
  const clause = (keyword: string): Statement[] => bodyOf(headers.find(({ entry }) => entry.keyword === keyword));
  const operand = (index: number): Concrete => child({ ...node, children: namedChildren(node) }, index);
  switch (head.entry.keyword) {
    case "if": {
      const arms = headers
        .filter(({ entry }) => entry.keyword !== "else")
        .map((header) => ({ header, test: expression(child(header.node, 1), header.origin) }));
      let otherwise = clause("else");
      for (const { header, test } of arms.toReversed()) {
        otherwise = [{ kind: "if", file, start: header.entry.line.start, end, test, body: bodyOf(header), otherwise }];
      }
      return otherwise[0] as Statement;
    }
    case "for": {
      const [left, iterable] = [target(operand(0), origin), expression(operand(1), origin)];
      return { kind: "for", file, start, end, target: left, iterable, body: bodyOf(head), otherwise: clause("else") };
    }
    case "while":
      return {
        kind: "while",
        file,
        start,
        end,
        test: expression(operand(0), origin),
        body: bodyOf(head),
        otherwise: clause("else"),
      };
    case "with":
      return { kind: "with", file, start, end, items: withItems(operand(0), origin), body: bodyOf(head) };
    case "try": {
      if (headers.length === 1) throw new InvalidSyntax("`try` needs `except` or `finally`");
      const handlers = headers
        .filter(({ entry }) => entry.keyword === "except")
        .map((header) => ({ header, caught: caught(header) }))
        .map(({ header, caught }) => ({ ...caught, body: bodyOf(header) }));
      return {
        kind: "try",
        file,
        start,
        end,
        body: bodyOf(head),
        handlers,
        otherwise: clause("else"),
        final: clause("finally"),
      };
    }
    case "match": {
      const subject = commaSeparated(namedChildren(node).slice(0, -1), node.hasComma, origin);
      return { kind: "match", file, start, end, subject, cases: matchCases(head.entry, source, depth + 1) };
    }
    case "class": {
      const list = childOfType(node, "argument_list");
      const bases = list ? callArguments(list, origin) : [];
      const own = name(operand(0), origin);
      const body = bodyOf({ ...head, origin: { ...origin, className: own.id } });
      return { kind: "class", file, start, end, name: own, decorators, bases, body };
    }
    case "def": {
      const list = childOfType(node, "parameters");
      let body = head.entry.block.length === 0 ? functionBody(head, depth) : undefined;
      return {
        kind: "def",
        file,
        start,
        end,
        name: name(operand(0), origin),
        decorators,
        parameters: list ? parameters(list, origin) : [],
        returns: optionalExpression(childAfter(node, "->"), origin),
        isAsync: child(node, 0).type === "async",
        body: () => (body ??= functionBody(head, depth)),
      };
    }
    default:
      throw new InvalidSyntax(`\`${head.entry.keyword}\` does not belong to any statement`);
  }
}

function parseLine({ line, keyword }: Entry, source: Source, leadIn: string, skip = 0): Parsed {
  if (line.fault) throw new InvalidSyntax(line.fault);
  const opensWithKeyword =
    keyword === "match" || keyword === "case" || matchEnd(TYPE_ALIAS, source.text, line.start) >= 0;
  return parseRange(source, line.start + skip, line.end, leadIn, "", opensWithKeyword);
}

function parseHeader(entry: Entry, source: Source, leadIn = LEAD_INS[entry.keyword ?? ""] ?? ""): Header {
  const { node: module, origin } = parseLine(entry, source, leadIn);
  let node = child(module, 0);
  if (leadIn) node = child(node, -1);
  if (node.type === "block") node = child(node, -1);
  if (module.children.length > 1 || child(node, -1).type !== "block") throw new InvalidSyntax();
  const isInline = child(node, -1).children.length > 0;
  if (isInline === entry.block.length > 0)
    throw new InvalidSyntax(isInline ? "unexpected indent" : "an indented block must follow");
  // Faults must show before any block is read, or recovery would read it again at each level of nesting.
  simpleStatements(child(node, -1), origin);
  return { entry, node, origin };
}

function headerBody({ entry, node, origin }: Header, depth: number): Statement[] {
  return entry.block.length > 0 ? block(entry.block, origin, depth + 1) : simpleStatements(child(node, -1), origin);
}

function functionBody(header: Header, depth: number): FunctionBody {
  const statements = headerBody(header, depth);
  let isGenerator = false;
  if (header.origin.text.slice(header.entry.line.start, header.entry.end).includes("yield")) {
    walk(statements, (node) => {
      isGenerator ||= node.kind === "yield" || node.kind === "yield from";
      return node.kind !== "def" && node.kind !== "lambda";
    });
  }
  return { statements, isGenerator };
}

function decorator(entry: Entry, source: Source): Expression {
  const { node, origin } = parseLine(entry, source, "_=", 1);
  if (entry.block.length > 0) throw new InvalidSyntax("unexpected indent");
  return expression(child(child(child(node, 0), 0), -1), origin);
}

function withItems(clause: Concrete, origin: Origin): With["items"] {
  let nodes = clause.children.map((item) => child(item, 0));
  const [only] = nodes;
  if (nodes.length === 1 && (only?.type === "tuple" || only?.type === "parenthesized_expression"))
    nodes = [...only.children];
  return nodes.map((node) => {
    const [manager, alias] = splitAlias(node);
    return { manager: expression(manager, origin), target: alias && target(alias, origin) };
  });
}

function caught({ node, origin }: Header): Omit<Handler, "body"> {
  const types = namedChildren(node).slice(0, -1);
  const [first] = types;
  if (!first) return { type: undefined, name: undefined };
  if (node.hasComma) return { type: commaSeparated(types, true, origin), name: undefined };
  const [type, alias = types[1]] = splitAlias(first);
  return { type: expression(type, origin), name: alias && name(alias, origin).id };
}

/** The grammar reads `a if b else c as d` as `a if b else (c as d)`. */
function splitAlias(node: Concrete): [Concrete, Concrete | undefined] {
  if (node.type === "as_pattern") {
    const alias = child(node, -1);
    return [child(node, 0), alias.children[0] ?? { ...alias, type: "identifier" }];
  }
  if (!/^(?:conditional_expression|boolean_operator|not_operator|lambda)$/.test(node.type)) return [node, undefined];
  const [last, alias] = splitAlias(child(node, -1));
  return [{ ...node, end: last.end, children: node.children.with(-1, last) }, alias];
}

function matchCases(match: Entry, source: Source, depth: number): MatchCase[] {
  return outline(match.block, source.text, false)
    .map((entry) => {
      const header = parseHeader({ ...entry, keyword: "case" }, source, "match _:\n ");
      const guard = optionalExpression(childOfType(header.node, "if_clause")?.children[1], header.origin);
      return { header, pattern: casePattern(header.node, header.origin), guard };
    })
    .map(({ header, pattern, guard }) => ({ pattern, guard, body: headerBody(header, depth) }));
}
