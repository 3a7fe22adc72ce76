import { type Concrete, parseSnippet } from "./concrete.ts";
import { InvalidSyntax } from "./limits.ts";
import { type Skeleton, skeletonOf } from "./skeleton.ts";

export interface Source {
  readonly file: string;
  readonly text: string;
  /** The innermost class around the code. */
  readonly className?: string | undefined;
}

/** Leads from a skeleton's tree back to the file that it was made from. */
export interface Origin extends Source, Omit<Skeleton, "code"> {}

export interface Parsed {
  readonly node: Concrete;
  readonly origin: Origin;
}

/** Parses a stretch of one logical line, between what it needs to be a whole statement. */
export function parseRange(
  { file, text, className }: Source,
  from: number,
  to: number,
  before: string,
  after = "",
  opensWithKeyword = false,
): Parsed {
  const { code, starts, ends } = skeletonOf(text, from, to, before, after, opensWithKeyword);
  return { node: parseSnippet(code), origin: { file, text, className, starts, ends } };
}

export function startOf(node: Concrete, origin: Origin): number {
  return origin.starts[node.start] ?? 0;
}

export function endOf(node: Concrete, origin: Origin): number {
  return origin.ends[node.end - 1] ?? 0;
}

export function textOf(node: Concrete, origin: Origin): string {
  return origin.text.slice(startOf(node, origin), endOf(node, origin));
}

export function identifier(node: Concrete, origin: Origin): string {
  const name = textOf(node, origin);
  if (!/\W/.test(name)) return name;
  if (!/^[_\p{XID_Start}]\p{XID_Continue}*$/u.test(name)) throw new InvalidSyntax("a name holds an invalid character");
  return name.normalize("NFKC");
}
