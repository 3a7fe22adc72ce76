import type { Concrete } from "./concrete.ts";

/** Where a snippet was taken from. */
export interface Origin {
  readonly file: string;
  readonly text: string;
  /** What turns an offset in the snippet into one in `text`. */
  readonly shift: number;
}

export function textOf(node: Concrete, { text, shift }: Origin): string {
  return text.slice(node.start + shift, node.end + shift);
}

export function identifier(node: Concrete, origin: Origin): string {
  const name = textOf(node, origin);
  return /[^\w]/.test(name) ? name.normalize("NFKC") : name;
}
