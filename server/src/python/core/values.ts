import type { Span } from "../../text/span.ts";
import type { FunctionDefinition, Lambda, StringLiteral } from "../syntax.ts";
import { Mutable } from "./journal.ts";
import type { Runtime } from "./runtime.ts";
import type { Scope } from "./scope.ts";

/** `null` is `None`, a `bigint` an int and a `number` a float. `undefined` is never a value: it means "absent". */
export type Value = Known | Unknown;

export type Known =
  | null
  | boolean
  | bigint
  | number
  | Str
  | Bytes
  | List
  | Tuple
  | Dict
  | PySet
  | Slice
  | Stream
  | Instance
  | Class
  | PyFunction
  | Native
  | Method
  | Module;

/** Why something cannot be known. */
export interface Cause {
  readonly kind: "variable" | "environment" | "outside" | "library" | "syntax" | "error" | "limit";
  /** A noun phrase: "the environment variable `STAGE`". */
  readonly description: string;
  readonly name?: string;
  readonly span: Span;
}

export interface Doubt {
  readonly cause: Cause;
  /** What we go on is what the code's own defaults give, rather than one possibility among others. */
  readonly assumed: boolean;
  /** Values that the other possibilities would have put in its place. */
  readonly rivals?: readonly Value[] | undefined;
}

/** All that an unknown can be. See `alternatives.ts`. */
export interface Alternatives {
  readonly values: readonly Known[];
  /** Otherwise they are only samples of its possible types and truth. */
  readonly areExact: boolean;
}

export class Unknown implements Doubt {
  readonly cause: Cause;
  readonly assumed: boolean;
  /** Something that it may be. In a string, `UNKNOWN_PART` stands for what is missing. */
  readonly guess: Known | undefined;
  /** For what comes from outside the project, its dotted name: `boto3.client().list_buckets`. */
  readonly path: string | undefined;
  rivals: readonly Value[] | undefined;
  alternatives: Alternatives | undefined;

  constructor(cause: Cause, details: { guess?: Known | undefined; assumed?: boolean; path?: string | undefined } = {}) {
    this.cause = cause;
    this.guess = details.guess;
    this.assumed = details.guess !== undefined && details.assumed === true;
    this.path = details.path;
  }
}

export class Str {
  readonly text: string;
  /** The literal that it came from unchanged. */
  readonly literal: StringLiteral | undefined;

  constructor(text: string, literal?: StringLiteral) {
    this.text = text;
    this.literal = literal;
  }
}

export class Bytes {
  /** One character for each byte. */
  readonly latin1: string;

  constructor(latin1: string) {
    this.latin1 = latin1;
  }
}

export class Tuple {
  readonly items: readonly Value[];
  readonly span: Span | undefined;

  constructor(items: readonly Value[], span?: Span) {
    this.items = items;
    this.span = span;
  }
}

export interface ListState {
  readonly items: Value[];
  readonly doubt: Doubt | undefined;
}

export class List extends Mutable<ListState> {
  items: Value[];
  /** Set when it may hold other items than these. */
  doubt: Doubt | undefined;
  readonly span: Span | undefined;

  constructor(items: Value[] = [], span?: Span) {
    super();
    this.items = items;
    this.span = span;
  }

  save(): ListState {
    return { items: this.items.slice(), doubt: this.doubt };
  }

  restore(state: ListState): void {
    this.items = state.items;
    this.doubt = state.doubt;
  }
}

/** Equal values have the same hash key. */
export type HashKey = string | object;

export interface Entry {
  readonly key: Value;
  readonly value: Value;
  /** The expression that gave the value. */
  readonly span?: Span | undefined;
  /** Set when this key may be absent. */
  readonly doubt?: Doubt | undefined;
}

export interface KeyedState {
  readonly entries: Map<HashKey, Entry>;
  readonly doubt: Doubt | undefined;
}

/** Read and change these through `mappings.ts`, which minds the doubts. */
export abstract class Keyed extends Mutable<KeyedState> {
  entries = new Map<HashKey, Entry>();
  /** Set when it may hold other keys than these. */
  doubt: Doubt | undefined;

  save(): KeyedState {
    return { entries: new Map(this.entries), doubt: this.doubt };
  }

  restore(state: KeyedState): void {
    this.entries = state.entries;
    this.doubt = state.doubt;
  }
}

export class Dict extends Keyed {
  declare readonly isDict: true;
}

/** Its entries' values are `None`. It iterates in the order of insertion. */
export class PySet extends Keyed {
  readonly isFrozen: boolean;

  constructor(isFrozen = false) {
    super();
    this.isFrozen = isFrozen;
  }
}

export class Slice {
  readonly lower: Value;
  readonly upper: Value;
  readonly step: Value;

  constructor(lower: Value, upper: Value, step: Value) {
    this.lower = lower;
    this.upper = upper;
    this.step = step;
  }
}

/** A Python iterator over a lazy source. It remembers what it gave, so that its position can be taken back. */
export class Stream extends Mutable<number> {
  readonly source: Iterator<Value, unknown>;
  readonly given: Value[] = [];
  position = 0;
  /** What the items from `index` on rest on. */
  doubted: { readonly doubt: Doubt; readonly index: number } | undefined;
  /** For a generator that has not started: runs its body, with a callback for each `yield`. */
  drive: ((onYield: (value: Value) => void) => void) | undefined;

  constructor(source: Iterable<Value, unknown>) {
    super();
    this.source = source[Symbol.iterator]();
  }

  save(): number {
    return this.position;
  }

  restore(position: number): void {
    this.position = position;
  }
}

/** Variables or attributes by name. */
export class Table extends Mutable<Map<string, Value>> {
  values = new Map<string, Value>();

  get(name: string): Value | undefined {
    return this.values.get(name);
  }

  set(name: string, value: Value): void {
    this.touch();
    this.values.set(name, value);
  }

  delete(name: string): boolean {
    this.touch();
    return this.values.delete(name);
  }

  save(): Map<string, Value> {
    return new Map(this.values);
  }

  restore(values: Map<string, Value>): void {
    this.values = values;
  }
}

/** Unlike a variable, an attribute that is absent is no error as long as the class has one of its name. */
export class Attributes extends Table {}

export class Instance<Payload = unknown> {
  readonly type: Class;
  readonly attributes = new Attributes();
  /**
   * What a native class keeps in it, which must never change. For a subclass of a built-in type it is the `Str`,
   * `Dict` and so on, which operators and the `as…` conversions then use.
   */
  readonly payload: Payload;
  /** Instances that share this are as good as one another, so it is no doubt which of them a name holds. */
  standsFor: object | undefined;

  constructor(type: Class, payload: Payload) {
    this.type = type;
    this.payload = payload;
  }
}

/** An attribute of a native class that is computed when read. */
export type Getter = (py: Runtime, self: Known) => Value;

export class Class {
  readonly name: string;
  readonly bases: readonly Class[];
  /** Itself first. */
  readonly mro: readonly Class[];
  readonly attributes = new Attributes();
  readonly getters = new Map<string, Getter>();
  metaclass: Class | undefined;
  /** A base that cannot be read, and so may define anything. */
  unknownBase: Unknown | undefined;
  /** The name in its `class` statement. Native classes have none. */
  span: Span | undefined;
  /** It is defined in a function or another class, so its qualified name is longer. */
  isNested = false;

  constructor(name: string, bases: readonly Class[], ancestors: readonly Class[] = bases.flatMap((base) => base.mro)) {
    this.name = name;
    this.bases = bases;
    this.mro = [this, ...ancestors.filter((ancestor, index) => ancestors.lastIndexOf(ancestor) === index)];
    this.metaclass = mostDerived(bases.map((base) => base.metaclass));
    this.unknownBase = bases.find((base) => base.unknownBase)?.unknownBase;
  }

  lookup(name: string): Value | undefined {
    for (const type of this.mro) {
      const found = type.attributes.values.get(name);
      if (found !== undefined) return found;
    }
    return undefined;
  }

  extends(other: Class): boolean {
    return this.mro.includes(other);
  }
}

/** Of a class's candidate metaclasses, the one that extends the others. Between models that do not, the project's wins. */
export function mostDerived(metaclasses: readonly (Class | undefined)[]): Class | undefined {
  let best: Class | undefined;
  for (const each of metaclasses) if (each && (!best || each.extends(best) || (each.span && !best.span))) best = each;
  return best;
}

export class PyFunction {
  readonly node: FunctionDefinition | Lambda;
  readonly closure: Scope;
  readonly defaults: ReadonlyMap<string, Value>;
  /** What code assigns to it, `__name__` and `__wrapped__` among them. */
  readonly attributes = new Table();

  constructor(node: FunctionDefinition | Lambda, closure: Scope, defaults: ReadonlyMap<string, Value>) {
    this.node = node;
    this.closure = closure;
    this.defaults = defaults;
  }
}

export interface ArgumentSpans {
  /** The expression behind an argument, by its name or position. */
  get(key: string | number): Span | undefined;
}

export interface Args {
  readonly positional: readonly Value[];
  readonly keywords: ReadonlyMap<string, Value>;
  readonly spans?: ArgumentSpans | undefined;
  /** Set when an unknown `*` or `**` may add more. */
  readonly morePositional?: Doubt | undefined;
  readonly moreKeywords?: Doubt | undefined;
  /** Keywords that a `**` may or may not pass. One that would make the call raise is taken to be left out. */
  readonly uncertainKeywords?: ReadonlyMap<string, Doubt> | undefined;
}

/** A function written in TypeScript. Make them with `natives.ts`. */
export class Native {
  name = "<native>";
  /** Read from an instance, it gets that instance as its first argument. */
  isMethod = false;
  readonly run: (py: Runtime, args: Args) => Value;

  constructor(run: (py: Runtime, args: Args) => Value) {
    this.run = run;
  }
}

/** A callable bound to its first argument. */
export class Method {
  readonly self: Value;
  readonly callable: Value;

  constructor(self: Value, callable: Value) {
    this.self = self;
    this.callable = callable;
  }
}

export class Module {
  readonly name: string;
  readonly attributes = new Table();
  /** Where a package's submodules are. */
  folders: readonly string[] = [];
  /** Modelled in TypeScript, and so only in part: what it lacks is unknown. */
  isNative = false;
  /** Its star imports that cannot be read, by which any name may be defined. */
  readonly unknownNames: Unknown[] = [];

  constructor(name: string) {
    this.name = name;
  }
}

/** The built-in value inside an instance of a subclass of `str`, `int`, `dict` and the like; else the value itself. */
export function unwrap<T extends Value>(value: T): T | Known {
  if (!(value instanceof Instance)) return value;
  const inner: unknown = value.payload;
  const isBuiltIn =
    typeof inner === "bigint" ||
    typeof inner === "number" ||
    inner instanceof Str ||
    inner instanceof Tuple ||
    inner instanceof List ||
    inner instanceof Dict ||
    inner instanceof PySet;
  return isBuiltIn ? inner : value;
}

/** The value itself if it is known, else its guess. */
export function guessOf(value: Value | undefined): Known | undefined {
  return value instanceof Unknown ? value.guess : value;
}

/** The value, as something that rests on `doubt`. */
export function doubted(value: Value, doubt: Doubt): Unknown {
  if (value instanceof Unknown && (doubt.assumed || !value.assumed))
    return value.alternatives ? Object.assign(new Unknown(value.cause, value), { rivals: value.rivals }) : value;
  const unknown = new Unknown(doubt.cause, { guess: guessOf(value), assumed: doubt.assumed });
  unknown.rivals = doubt.rivals;
  return unknown;
}
