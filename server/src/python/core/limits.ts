/** Steps that one file may take, with all that it imports. */
export const MAX_STEPS = 3_000_000;

/** Nested calls and imports. Each takes some twenty frames of the host's stack. */
export const MAX_CALL_DEPTH = 120;

/** Characters in one string. */
export const MAX_STRING_LENGTH = 5_000_000;

/** Items in one list, tuple, set or dict. */
export const MAX_ITEMS = 500_000;

/** Bits in one integer. */
export const MAX_INTEGER_BITS = 20_000;

/** Generators run ahead of their consumer, so an endless one is cut here, and the rest is unknown. */
export const MAX_YIELDS = 20_000;

/** The extra steps for working with an integer, which are none unless it is huge. */
export function arithmeticCost(value: bigint): number {
  return BigInt.asIntN(512, value) === value ? 0 : value.toString(16).length >> 4;
}
