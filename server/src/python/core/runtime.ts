import type { Span } from "../../text/span.ts";
import type { ProjectFiles } from "../files.ts";
import type { Binary } from "../syntax.ts";
import { ownedBy, Owner, withoutTrace } from "./journal.ts";
import { MAX_INTEGER_BITS, MAX_ITEMS, MAX_STEPS, MAX_STRING_LENGTH } from "./limits.ts";
import { Importer, type Library } from "./modules.ts";
import type { ObservedFiles } from "./observed-files.ts";
import type { Paths } from "./paths.ts";
import { rivalsAmong } from "./rivals.ts";
import type { Scope } from "./scope.ts";
import { Exhausted, Raised, Undecidable } from "./signals.ts";
import {
  type Args,
  type Cause,
  type Doubt,
  doubted,
  Instance,
  Module,
  type PyFunction,
  Str,
  Tuple,
  Unknown,
  type Value,
} from "./values.ts";

/** What gives meaning to the world outside the project. Each hook may decline with `undefined`. */
export interface Host {
  /** The value of a dotted name in a library. */
  external(path: string): Value | undefined;
  /** Whether a library is sure to be installed, or at least is a well-known one. */
  standingOf(library: string): "installed" | "known" | undefined;
  unknownCall(callee: Unknown, args: Args): Value | undefined;
  /** Sees each `>>` and `<<` before Python's own rules do. */
  shift(node: Binary, left: Value, right: Value): Value | undefined;
  /** A `with` was given one of several managers, and only the guess will be entered. */
  entering(manager: Unknown): void;
  /** Some code could not be followed, and may have done anything. */
  lost(cause: Cause): void;
}

/** Where the code would run. */
export interface Surroundings {
  /** `sys.path`. */
  readonly searchPath: readonly string[];
  /** The path starts at the project's root only because nothing says where else it should. */
  readonly isRootGuessed?: boolean;
  readonly workingFolder: string;
  readonly environment: ReadonlyMap<string, string>;
  /** Where a path of the deployed system is in the project. */
  localPath(path: string): string;
  /** Sets and folders have no set order. To see whether that matters, a file can be run in both. */
  readonly reversesOrder: boolean;
}

/** One arm of a condition that could not be decided. */
export interface Condition {
  /** The arms of one condition share this. */
  readonly fork: Doubt;
  readonly arm: 0 | 1;
  /** The code's defaults take the other arm. This one runs only to show what depends on the choice. */
  readonly isRuledOut: boolean;
}

const SIZE_LIMITS = { characters: MAX_STRING_LENGTH, items: MAX_ITEMS, bits: MAX_INTEGER_BITS } as const;

/** The evaluator's state. One serves a whole project, a file at a time. */
export class Runtime {
  readonly files: ObservedFiles;
  readonly importer: Importer;
  host!: Host;
  surroundings!: Surroundings;
  /** The call or operation being carried out, and the scope that it stands in. */
  site: Span = { file: "", start: 0, end: 0 };
  scope!: Scope;
  /** The calls of the project's functions that are under way, outermost first. */
  callers: Span[] = [];
  conditions: Condition[] = [];
  /** Set while a callable is followed path by path, instead of merging the arms of its conditions. */
  paths: Paths | undefined;
  /** Set while a task's code is looked into, to call its functions in a way that follows them less closely. */
  aroundCall: ((callee: PyFunction, args: Args) => Value) | undefined;
  /** What the operation under way has had to assume so far. */
  assumption: Doubt | undefined;
  /** The items of a container that the operation under way has looked into with an unknown key. */
  consulted: Iterable<Value> | undefined;
  /** How many `try` bodies with handlers are under way. */
  catching = 0;
  /** The last thing that may have raised an exception, for all we know. */
  risk: Cause | undefined;
  /** Set while a generator runs ahead of its consumer. Later, it says whether more was made than was asked for. */
  wasOverrun: (() => boolean) | undefined;
  /** The expression that the last function to finish returned. */
  lastReturn: Span | undefined;
  stepsLeft = MAX_STEPS;

  constructor(files: ProjectFiles, library: Library) {
    this.importer = new Importer(this, files, library);
    this.files = this.importer.files;
  }

  /**
   * Runs a file as the module `name`, and lets `inspect` look at the result. Then all that it changed in modules
   * that other files share is taken back. `files.observations` is left holding what the result depends on.
   */
  run<T>(file: string, name: string, host: Host, surroundings: Surroundings, inspect: (module: Module) => T): T {
    Object.assign(this, { host, surroundings, callers: [], conditions: [], catching: 0, stepsLeft: MAX_STEPS });
    this.paths = this.assumption = this.risk = undefined;
    this.site = { file, start: 0, end: 0 };
    return ownedBy(new Owner(false), () =>
      withoutTrace(() => {
        const module = new Module(name);
        this.importer.reset();
        try {
          this.importer.runFile(file, module);
        } catch (thrown) {
          if (thrown instanceof Exhausted) host.lost(thrown.cause);
          else if (thrown instanceof RangeError)
            host.lost(this.cause("limit", "the limit on how deep values and calls nest"));
          else throw thrown;
        }
        Object.assign(this, { callers: [], conditions: [], catching: 0, stepsLeft: MAX_STEPS });
        return inspect(module);
      }),
    );
  }

  /** Charges work to the budget. Any native loop whose length the code controls must call it. */
  step(count = 1): void {
    this.stepsLeft -= count;
    if (this.stepsLeft >= 0) return;
    throw new Exhausted(this.cause("limit", `the limit of ${MAX_STEPS.toLocaleString("en")} evaluation steps`));
  }

  /** Call before building a value of this size. */
  allocate(size: number, unit: keyof typeof SIZE_LIMITS): void {
    const limit = SIZE_LIMITS[unit];
    if (size <= limit) return this.step(size >> (unit === "items" ? 2 : 6));
    const cause = this.cause("limit", `the limit of ${limit.toLocaleString("en")} ${unit} in one value`);
    this.host.lost(cause);
    throw new Undecidable(cause);
  }

  cause(kind: Cause["kind"], description: string, name?: string): Cause {
    const { file, start, end } = this.site;
    const span = { file, start, end };
    return name === undefined ? { kind, description, span } : { kind, description, name, span };
  }

  /** Ends the operation under way, as something that is not modelled. Its result is unknown. */
  giveUp(description: string): never {
    throw new Undecidable(this.cause("outside", description));
  }

  /** Puts items that come in no set order into the one that this run uses. */
  inAnyOrder<T>(items: readonly T[], description: string): T[] {
    if (items.length > 1) this.importer.noteOrder(this.cause("outside", description));
    return this.surroundings.reversesOrder ? items.toReversed() : [...items];
  }

  /** Notes that the result of the operation under way rests on this. */
  assume(doubt: Doubt | undefined): void {
    if (doubt && (!this.assumption || (this.assumption.assumed && !doubt.assumed))) this.assumption = doubt;
  }

  /**
   * Carries out one operation. Whatever it had to assume makes its result an `Unknown` with that result as the
   * guess, so native code can be written as if every value were known. An error that no handler awaits gives an
   * `Unknown` too: it may be ours, or a line half typed, and the rest of the file is still worth reading.
   * The operands spare the busiest callers a closure.
   */
  settle(operation: () => Value): Value;
  settle<A, B>(operation: (py: Runtime, a: A, b: B) => Value, a: A, b: B): Value;
  settle(operation: (py: Runtime, a: unknown, b: unknown) => Value, a?: unknown, b?: unknown): Value {
    const { assumption, consulted } = this;
    this.assumption = this.consulted = undefined;
    try {
      const result = operation(this, a, b);
      return this.assumption ? this.withRivals(doubted(result, this.assumption)) : result;
    } catch (thrown) {
      return this.withRivals(this.recover(thrown));
    } finally {
      this.assumption = assumption;
      this.consulted = consulted;
    }
  }

  private withRivals(unknown: Unknown): Unknown {
    if (this.consulted === undefined) return unknown;
    const copy = new Unknown(unknown.cause, unknown);
    copy.rivals = rivalsAmong(this.consulted);
    return copy;
  }

  private recover(thrown: unknown): Unknown {
    if (thrown instanceof Undecidable) {
      if (this.paths) this.risk = thrown.cause;
      return new Unknown(thrown.cause);
    }
    if (!(thrown instanceof Raised)) throw thrown;
    if (this.assumption) {
      this.risk = this.assumption.cause;
      return new Unknown(this.assumption.cause);
    }
    if (thrown.statement || this.catching > 0) throw thrown;
    return new Unknown(this.causeOf(thrown));
  }

  causeOf({ error, statement }: Raised): Cause {
    if (statement) this.site = statement;
    if (!(error instanceof Instance)) return this.cause("error", "an exception that is raised at import");
    const args = error.attributes.get("args");
    const message = args instanceof Tuple && args.items[0] instanceof Str ? ` (${args.items[0].text})` : "";
    return this.cause("error", `a \`${error.type.name}\`${message.length < 200 ? message : ""}`);
  }
}
