import type { Span } from "../text/span.ts";

// The typed tree that the parser gives. Every node is its own `Span`. Parentheses around an expression leave no node.

export interface SourceFile {
  readonly file: string;
  readonly text: string;
  readonly body: readonly Statement[];
}

interface Node<Kind extends string> extends Span {
  readonly kind: Kind;
}

export type Expression =
  | Name
  | Constant
  | StringLiteral
  | FormattedString
  | Sequence
  | DictDisplay
  | Comprehension
  | Attribute
  | Subscript
  | SliceExpression
  | Call
  | Starred
  | Unary
  | Binary
  | Logical
  | Comparison
  | Conditional
  | Lambda
  | Walrus
  | Yield
  | Opaque;

export interface Name extends Node<"name"> {
  /** NFKC-normalised, as Python does. */
  readonly id: string;
}

/** `None`, a bool, an int (`bigint`) or a float (`number`). */
export interface Constant extends Node<"constant"> {
  readonly value: null | boolean | bigint | number;
}

/** Adjacent literals are joined. An f-string without fields is one too. */
export interface StringLiteral extends Node<"string"> {
  /** Escapes are decoded and line ends are `\n`. */
  readonly value: string;
  readonly isBytes: boolean;
  /** Where `value` starts in the file, if the file holds it letter for letter (one piece, no escapes, no CR). */
  readonly contentStart: number | undefined;
}

export interface FormattedString extends Node<"f-string"> {
  readonly parts: readonly FormatPart[];
}

/** `{x=}` arrives as the text `x=` and then its field. */
export type FormatPart = string | FormatField;

export interface FormatField {
  readonly value: Expression;
  readonly conversion: "r" | "s" | "a" | undefined;
  readonly spec: readonly FormatPart[] | undefined;
}

/** Also the pattern on the left of an unpacking assignment. */
export interface Sequence extends Node<"list" | "tuple" | "set"> {
  readonly items: readonly Expression[];
}

export interface DictDisplay extends Node<"dict"> {
  /** An entry without a key is `**value`. */
  readonly entries: readonly { readonly key: Expression | undefined; readonly value: Expression }[];
}

export interface Comprehension extends Node<"comprehension"> {
  readonly result: "list" | "set" | "dict" | "generator";
  readonly key: Expression | undefined;
  readonly value: Expression;
  readonly clauses: readonly ComprehensionClause[];
}

export type ComprehensionClause =
  | { readonly kind: "for"; readonly target: Expression; readonly iterable: Expression }
  | { readonly kind: "if"; readonly test: Expression };

export interface Attribute extends Node<"attribute"> {
  readonly object: Expression;
  /** A private name inside a class is mangled, as Python does. */
  readonly name: string;
}

export interface Subscript extends Node<"subscript"> {
  readonly object: Expression;
  readonly index: Expression;
}

export interface SliceExpression extends Node<"slice"> {
  readonly lower: Expression | undefined;
  readonly upper: Expression | undefined;
  readonly step: Expression | undefined;
}

export interface Call extends Node<"call"> {
  readonly callee: Expression;
  readonly args: readonly CallArgument[];
  /** The offset of `(`. The `)` is at `end - 1`. */
  readonly open: number;
}

/** Its span takes in the name and the stars. */
export interface CallArgument extends Node<"positional" | "keyword" | "*" | "**"> {
  readonly name: string | undefined;
  readonly value: Expression;
}

export interface Starred extends Node<"starred"> {
  readonly value: Expression;
}

export interface Unary extends Node<"unary"> {
  readonly operator: "not" | "-" | "+" | "~";
  readonly operand: Expression;
}

export type BinaryOperator = "+" | "-" | "*" | "/" | "//" | "%" | "**" | "@" | "<<" | ">>" | "&" | "|" | "^";

export interface Binary extends Node<"binary"> {
  readonly operator: BinaryOperator;
  readonly left: Expression;
  readonly right: Expression;
}

export interface Logical extends Node<"and" | "or"> {
  readonly left: Expression;
  readonly right: Expression;
}

export type ComparisonOperator = "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "not in" | "is" | "is not";

export interface Comparison extends Node<"comparison"> {
  readonly left: Expression;
  readonly links: readonly { readonly operator: ComparisonOperator; readonly right: Expression }[];
}

export interface Conditional extends Node<"conditional"> {
  readonly test: Expression;
  readonly whenTrue: Expression;
  readonly whenFalse: Expression;
}

export interface Lambda extends Node<"lambda"> {
  readonly parameters: readonly Parameter[];
  readonly body: Expression;
}

export interface Walrus extends Node<"walrus"> {
  readonly target: Name;
  readonly value: Expression;
}

export interface Yield extends Node<"yield" | "yield from"> {
  readonly value: Expression | undefined;
}

/** Valid Python whose value is not modelled: `...`, `await`, a complex number, a template string. */
export interface Opaque extends Node<"opaque"> {
  readonly description: string;
}

export interface Parameter extends Node<"positional-only" | "ordinary" | "keyword-only" | "*" | "**"> {
  readonly name: string;
  readonly default: Expression | undefined;
}

export type Statement =
  | ExpressionStatement
  | Assignment
  | AugmentedAssignment
  | Return
  | Raise
  | Assert
  | Delete
  | Simple
  | Declaration
  | Import
  | ImportFrom
  | If
  | For
  | While
  | With
  | Try
  | Match
  | FunctionDefinition
  | ClassDefinition
  | Broken;

export interface ExpressionStatement extends Node<"expression"> {
  readonly value: Expression;
}

/** `a = b = value`, `a: annotation = value` or a bare `a: annotation`. A `type` alias assigns an opaque value. */
export interface Assignment extends Node<"assignment"> {
  readonly targets: readonly Expression[];
  readonly annotation: Expression | undefined;
  readonly value: Expression | undefined;
}

export interface AugmentedAssignment extends Node<"augmented"> {
  readonly target: Expression;
  readonly operator: BinaryOperator;
  readonly value: Expression;
}

export interface Return extends Node<"return"> {
  readonly value: Expression | undefined;
}

export interface Raise extends Node<"raise"> {
  readonly error: Expression | undefined;
}

export interface Assert extends Node<"assert"> {
  readonly test: Expression;
}

export interface Delete extends Node<"del"> {
  readonly targets: readonly Expression[];
}

export type Simple = Node<"pass" | "break" | "continue">;

export interface Declaration extends Node<"global" | "nonlocal"> {
  readonly names: readonly string[];
}

export interface ImportedName extends Span {
  /** Dotted in an `import`; `*` for a star import. */
  readonly name: string;
  readonly alias: string | undefined;
}

export interface Import extends Node<"import"> {
  readonly names: readonly ImportedName[];
}

export interface ImportFrom extends Node<"from"> {
  /** The number of leading dots. */
  readonly level: number;
  /** Empty in `from . import x`. */
  readonly module: string;
  readonly names: readonly ImportedName[];
}

/** An `elif` is an `If` alone in `otherwise`. */
export interface If extends Node<"if"> {
  readonly test: Expression;
  readonly body: readonly Statement[];
  readonly otherwise: readonly Statement[];
}

export interface For extends Node<"for"> {
  readonly target: Expression;
  readonly iterable: Expression;
  readonly body: readonly Statement[];
  readonly otherwise: readonly Statement[];
}

export interface While extends Node<"while"> {
  readonly test: Expression;
  readonly body: readonly Statement[];
  readonly otherwise: readonly Statement[];
}

export interface With extends Node<"with"> {
  readonly items: readonly { readonly manager: Expression; readonly target: Expression | undefined }[];
  readonly body: readonly Statement[];
}

export interface Handler {
  readonly type: Expression | undefined;
  readonly name: string | undefined;
  readonly body: readonly Statement[];
}

export interface Try extends Node<"try"> {
  readonly body: readonly Statement[];
  readonly handlers: readonly Handler[];
  readonly otherwise: readonly Statement[];
  readonly final: readonly Statement[];
}

export interface MatchCase {
  readonly pattern: Pattern;
  readonly guard: Expression | undefined;
  readonly body: readonly Statement[];
}

export interface Match extends Node<"match"> {
  readonly subject: Expression;
  readonly cases: readonly MatchCase[];
}

export type Pattern =
  | { readonly kind: "value"; readonly value: Expression }
  /** `name`, `_` (no name) or `pattern as name`. */
  | { readonly kind: "capture"; readonly name: string | undefined; readonly pattern: Pattern | undefined }
  | { readonly kind: "or"; readonly options: readonly Pattern[] }
  | { readonly kind: "sequence"; readonly items: readonly Pattern[] }
  | { readonly kind: "star"; readonly name: string | undefined }
  | {
      readonly kind: "mapping";
      readonly entries: readonly { readonly key: Expression; readonly pattern: Pattern }[];
      readonly rest: string | undefined;
    }
  | {
      readonly kind: "class";
      readonly type: Expression;
      readonly positional: readonly Pattern[];
      readonly keywords: readonly { readonly name: string; readonly pattern: Pattern }[];
    };

/** Its span starts at the first decorator. A decorator's span leaves out the `@`. */
export interface FunctionDefinition extends Node<"def"> {
  readonly name: Name;
  readonly decorators: readonly Expression[];
  readonly parameters: readonly Parameter[];
  readonly returns: Expression | undefined;
  readonly isAsync: boolean;
  /** Parsed on first use, as most bodies never run at import. */
  readonly body: () => FunctionBody;
}

export interface FunctionBody {
  readonly statements: readonly Statement[];
  readonly isGenerator: boolean;
}

export interface ClassDefinition extends Node<"class"> {
  readonly name: Name;
  readonly decorators: readonly Expression[];
  readonly bases: readonly CallArgument[];
  readonly body: readonly Statement[];
}

/** One statement that does not parse or is past a limit. If it is the header of a block, the block is in `body`. */
export interface Broken extends Node<"broken"> {
  readonly reason: string;
  readonly body: readonly Statement[];
}
