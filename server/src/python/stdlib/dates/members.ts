import { asInt, known } from "../../core/conversions.ts";
import { fn, type Members } from "../../core/natives.ts";
import type { Runtime } from "../../core/runtime.ts";
import { NOT_IMPLEMENTED } from "../../core/types.ts";
import type { Known, Value } from "../../core/values.ts";

const COMPARISONS: Readonly<Record<string, (difference: bigint) => boolean>> = {
  __eq__: (difference) => difference === 0n,
  __lt__: (difference) => difference < 0n,
  __le__: (difference) => difference <= 0n,
  __gt__: (difference) => difference > 0n,
  __ge__: (difference) => difference >= 0n,
};

/** The comparison operators of a class. `subtract` gives `undefined` for what cannot be compared with it. */
export function comparisons(subtract: (py: Runtime, self: Known, other: Known) => bigint | undefined): Members {
  return membersFrom(Object.keys(COMPARISONS), (name) =>
    operator((py, self, other) => {
      const difference = subtract(py, self, other);
      return difference === undefined ? undefined : COMPARISONS[name]!(difference);
    }),
  );
}

/** A binary operator, which gives `undefined` to leave it to the other operand. */
export function operator(body: (py: Runtime, self: Known, other: Known) => Value | undefined): Value {
  return fn(["self", "other"], (py, self, other) => body(py, known(py, self), known(py, other)) ?? NOT_IMPLEMENTED);
}

export function membersFrom<Name extends string>(
  names: readonly Name[],
  member: (name: Name) => Members[string],
): Members {
  return Object.fromEntries(names.map((name) => [name, member(name)]));
}

/** The integer arguments that are given and not `None`, by name. */
export function integersOf<Name extends string>(
  py: Runtime,
  names: readonly Name[],
  values: readonly (Value | undefined)[],
): { [Key in Name]?: number } {
  const integers: { [Key in Name]?: number } = {};
  for (const [index, name] of names.entries()) {
    const value = values[index];
    if (value !== undefined && value !== null) integers[name] = asInt(py, value);
  }
  return integers;
}

export function optional<const Names extends readonly string[]>(
  names: Names,
): { [Index in keyof Names]: `${Names[Index]}?` } {
  return names.map((name) => `${name}?`) as { [Index in keyof Names]: `${Names[Index]}?` };
}
