import type { Expression } from "../../python/syntax.ts";
import type { Span } from "../../text/span.ts";

const FUNCTIONS: Readonly<Record<string, RegExp>> = {
  bool: /^(bool|any|all|isinstance|os\.path\.(exists|isfile|isdir))$|\.(startswith|endswith|is_file|is_dir)$/,
  int: /^(int|len)$/,
  timedelta: /^((datetime|dt)\.)?timedelta$|^(pendulum\.)?duration$/,
};

/** The type of a returned value that is itself unknown, where the call that gives it tells. */
export function resultTypeOf(returned: Span | undefined): string | undefined {
  const node = returned as Expression | undefined;
  const name = node?.kind === "call" ? dottedName(node.callee) : "";
  return Object.keys(FUNCTIONS).find((type) => FUNCTIONS[type]?.test(name));
}

function dottedName(node: Expression): string {
  if (node.kind === "attribute") return `${dottedName(node.object)}.${node.name}`;
  return node.kind === "name" ? node.id : "";
}
