import type { Span } from "../../text/span.ts";
import { EXCEPTIONS, type ExceptionName } from "./types.ts";
import { type Cause, type Class, Instance, Str, Tuple, type Unknown } from "./values.ts";

// What the evaluator throws to itself. None is an `Error`, as capturing a stack costs more than most statements.

/** A Python exception in flight. */
export class Raised {
  /** Unknown where its class comes from a library. */
  readonly error: Instance | Unknown;
  /** The `raise` statement. An error of an operation, such as a `KeyError`, has none. */
  readonly statement: Span | undefined;

  constructor(error: Instance | Unknown, statement?: Span) {
    this.error = error;
    this.statement = statement;
  }
}

/** The operation under way has no known result. `Runtime.settle` turns it into an `Unknown`. */
export class Undecidable {
  readonly cause: Cause;

  constructor(cause: Cause) {
    this.cause = cause;
  }
}

/** The budget is spent, and evaluation stops. */
export class Exhausted {
  readonly cause: Cause;

  constructor(cause: Cause) {
    this.cause = cause;
  }
}

/** Raises a Python exception from native code. */
export function fail(type: ExceptionName | Class, message: string): never {
  const error = new Instance(typeof type === "string" ? EXCEPTIONS[type] : type, undefined);
  error.attributes.set("args", new Tuple([new Str(message)]));
  throw new Raised(error);
}

export function isRaised(thrown: unknown, type: ExceptionName): thrown is Raised {
  return thrown instanceof Raised && thrown.error instanceof Instance && thrown.error.type.extends(EXCEPTIONS[type]);
}
