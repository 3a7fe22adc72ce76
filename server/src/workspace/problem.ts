import { inspect } from "node:util";

/** Why something was not analysed, or not as asked. Unlike a finding, it cannot be switched off. */
export interface Problem {
  readonly kind: "configuration" | "unreadable" | "syntax" | "limit" | "unfixed" | "internal";
  readonly file: string;
  readonly offset?: number;
  /** Plain text, with names in backticks. It does not repeat the file's name. */
  readonly message: string;
  /** For an internal error: the stack, for a log. */
  readonly detail?: string;
}

export function unreadableProblem(file: string, reason: string): Problem {
  return { kind: "unreadable", file, message: `not analysed: ${reason}` };
}

/** `during` finishes the phrase "internal error in". */
export function internalProblem(file: string, during: string, error: unknown): Problem {
  const { message, stack } =
    error instanceof Error ? error : new Error(inspect(error, { depth: 0, breakLength: Infinity }));
  return { kind: "internal", file, message: `internal error in ${during}: ${message}`, detail: stack };
}
