import { orElse } from "../../builtins/helpers.ts";
import { truth } from "../../core/conversions.ts";
import type { Runtime } from "../../core/runtime.ts";
import type { Dict, Value } from "../../core/values.ts";

export interface Context {
  readonly py: Runtime;
  /** Those that the code has added to the environment. */
  readonly filters: Dict;
  /** It has Jinja's own kind of undefined value, which prints as nothing. */
  readonly isLenient: boolean;
  readonly find: (name: string) => Value | undefined;
}

/** What an undefined value prints or does depends on the environment. */
export function defined(py: Runtime, value: Value | undefined): Value {
  return orElse(value, () => py.giveUp("an undefined name in a Jinja template"));
}

export function holds(py: Runtime, value: Value | undefined): boolean {
  return value !== undefined && truth(py, value);
}
