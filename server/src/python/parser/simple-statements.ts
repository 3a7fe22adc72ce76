import type { BinaryOperator, Expression, ImportedName, Statement } from "../syntax.ts";
import { child, childAfter, childOfType, type Concrete, namedChildren } from "./concrete.ts";
import { commaSeparated, expression, name, optionalExpression, target } from "./expressions.ts";
import { InvalidSyntax } from "./limits.ts";
import { endOf, identifier, type Origin, startOf } from "./origin.ts";

/** The statements of one line: the children of a module, or of the block after a header's colon. */
export function simpleStatements(parent: Concrete, origin: Origin): Statement[] {
  return namedChildren(parent).map((node) => simpleStatement(node, origin));
}

function simpleStatement(node: Concrete, origin: Origin): Statement {
  const { file } = origin;
  const start = startOf(node, origin);
  const end = endOf(node, origin);
  switch (node.type) {
    case "expression_statement": {
      const first = child(node, 0);
      if (first.type === "assignment") return assignment(first, origin);
      if (first.type !== "augmented_assignment") {
        return { kind: "expression", file, start, end, value: commaSeparated(node.children, node.hasComma, origin) };
      }
      const operator = child(first, 1).type.slice(0, -1) as BinaryOperator;
      const value = expression(child(first, 2), origin);
      return { kind: "augmented", file, start, end, target: target(child(first, 0), origin), operator, value };
    }
    case "import_statement":
      return { kind: "import", file, start, end, names: importedNames(node, origin) };
    case "import_from_statement": {
      const source = child(node, 1);
      const isRelative = source.type === "relative_import";
      const dots = isRelative ? origin.text.slice(startOf(source, origin), endOf(child(source, 0), origin)) : "";
      const path = isRelative ? source.children[1] : source;
      const module = path ? dottedName(path, origin) : "";
      return {
        kind: "from",
        file,
        start,
        end,
        level: dots.split(".").length - 1,
        module,
        names: importedNames(node, origin),
      };
    }
    case "return_statement":
      return { kind: "return", file, start, end, value: optionalExpression(node.children[1], origin) };
    case "raise_statement":
      return { kind: "raise", file, start, end, error: optionalExpression(node.children[1], origin) };
    case "assert_statement":
      return { kind: "assert", file, start, end, test: expression(child(node, 1), origin) };
    case "delete_statement": {
      const list = child(node, 1);
      const targets = (list.type === "expression_list" ? list.children : [list]).map((each) => target(each, origin));
      return { kind: "del", file, start, end, targets };
    }
    case "pass_statement":
      return { kind: "pass", file, start, end };
    case "break_statement":
      return { kind: "break", file, start, end };
    case "continue_statement":
      return { kind: "continue", file, start, end };
    case "global_statement":
    case "nonlocal_statement": {
      const names = namedChildren(node).map((each) => identifier(each, origin));
      return { kind: node.type === "global_statement" ? "global" : "nonlocal", file, start, end, names };
    }
    case "type_alias_statement": {
      const targets = [name(child(child(node, 1), 0), origin)];
      const value = {
        kind: "opaque",
        file,
        start: startOf(child(node, -1), origin),
        end,
        description: "a type alias",
      } as const;
      return { kind: "assignment", file, start, end, targets, annotation: undefined, value };
    }
    default:
      throw new InvalidSyntax();
  }
}

function assignment(node: Concrete, origin: Origin): Statement {
  const { file } = origin;
  const targets: Expression[] = [];
  let rest: Concrete | undefined = node;
  for (; rest?.type === "assignment"; rest = childAfter(rest, "=")) targets.push(target(child(rest, 0), origin));
  const annotation = optionalExpression(childAfter(node, ":"), origin);
  const value = optionalExpression(rest, origin);
  return {
    kind: "assignment",
    file,
    start: startOf(node, origin),
    end: endOf(node, origin),
    targets,
    annotation,
    value,
  };
}

function importedNames(statement: Concrete, origin: Origin): ImportedName[] {
  const { file } = origin;
  return statement.children.slice(statement.children.findIndex((node) => node.type === "import") + 1).map((node) => {
    const path = childOfType(node, "dotted_name");
    return {
      file,
      start: startOf(node, origin),
      end: endOf(node, origin),
      name: node.type === "wildcard_import" ? "*" : dottedName(path ?? node, origin),
      alias: path && identifier(child(node, -1), origin),
    };
  });
}

function dottedName(node: Concrete, origin: Origin): string {
  return node.children.map((part) => identifier(part, origin)).join(".");
}
