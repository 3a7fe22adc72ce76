/** CPython's own limit. */
export const MAX_BRACKET_DEPTH = 200;

/** CPython's own limit. */
export const MAX_BLOCK_DEPTH = 100;

/** CPython's own limit. */
export const MAX_DIGITS = 4300;

/** Each link of `a >> b >> c` or of an `elif` chain is a level. Whatever walks the tree may recurse this deep. */
export const MAX_TREE_DEPTH = 1000;

/** About the tokens of one statement. Each takes some 400 bytes, which WebAssembly never gives back. */
export const MAX_SKELETON_LENGTH = 400_000;

/** Thrown while one statement is read, and caught to make it a `broken` node. */
export class InvalidSyntax {
  readonly reason: string;

  constructor(reason = "invalid syntax") {
    this.reason = reason;
  }
}
