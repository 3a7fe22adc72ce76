import type { Span } from "../text/span.ts";

/** A string, and where it was written. */
export interface Text {
  readonly value: string;
  /** The literal with its quotes, wherever it stands; else the expression that computed or passed the string. */
  readonly span: Span;
  /** The letters of `value` in the source, where they stand there as they are. Editing them changes the string. */
  readonly content?: Span;
}

/** A Python value as plain data. What rests on an assumption, such as a Variable's default, is `unknown`. */
export type Data =
  | { readonly kind: "none" }
  | { readonly kind: "bool"; readonly value: boolean }
  | { readonly kind: "number"; readonly value: number }
  /** A member of `TriggerRule`, `State` or another enum of strings arrives as its value. */
  | ({ readonly kind: "string" } & Text)
  /** A list, tuple or set. `span` is its display in the source, where it has one. */
  | { readonly kind: "list"; readonly items: readonly Data[]; readonly span?: Span }
  | { readonly kind: "timedelta"; readonly seconds: number }
  /**
   * `zone` is an IANA name or a fixed offset such as `+02:00`. A naive datetime has none, and is read as UTC.
   * One that is counted from now has no `epochMs`.
   */
  | { readonly kind: "datetime"; readonly epochMs?: number; readonly zone?: string }
  /** Known, but none of the above: a function, a dict, an instance. */
  | { readonly kind: "object"; readonly type: string }
  | { readonly kind: "unknown" };

/** A setting of a DAG or task, and what supplied it. */
export interface Argument {
  readonly value: Data;
  /** The expression that gives the value: after `name=`, after the key of a dict, or in an assignment. */
  readonly span: Span;
  readonly origin: "call" | "decorator" | "override" | "default_args" | "subclass" | "assignment";
  /** The strings of a list that is written out in `expand(...)`. Each instance gets one, so `value` is unknown. */
  readonly mappedOver?: readonly Text[];
}

export function textOf(argument: Argument | undefined): string | undefined {
  return argument?.value.kind === "string" ? argument.value.value : undefined;
}

export function isTrue(argument: Argument | undefined): boolean {
  return argument?.value.kind === "bool" && argument.value.value;
}
