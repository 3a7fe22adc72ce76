import type { Runtime } from "../core/runtime.ts";
import { FLAGS, withoutInlineFlags } from "./re-syntax.ts";

// RE2 cannot look ahead or refer back, which splitting `CamelCase` and reading SQL often need. This matcher can. It
// counts its moves, as they can grow without bound.

const MAX_MOVES = 2_000_000;

/** Rounds of repeated groups under way. Each takes some of the stack. */
const MAX_ROUNDS = 200;
const MAX_TOKENS = 400;

const TOKEN =
  /\\(?:[1-9]\d?|[^])|\[\^?\]?(?:\\[^]|[^\\\]])*\]|\((?:\?(?:P<\w+>|P=\w+\)|<?[=!]|[^]))?|(?:[*+?]|\{(?:\d+|\d*,\d*)\})[?+]?|[^]/g;
const REPEAT = /^(?:([*+?])|\{(?=[\d,])(\d*)(,?)(\d*)\})([?+]?)$/;
const CLASS_MEMBER = /(\\[^]|[^])(?:-(\\[^]|[^]))?/g;
const CONTROLS: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r", f: "\f", v: "\v" };
const WORD = /[\p{L}\p{N}_]/u;
const CLASSES: Readonly<Record<string, RegExp>> = {
  w: WORD,
  d: /\p{Nd}/u,
  s: new RegExp(String.raw`[\t-\r\p{Z}\x1c-\x1f\x85]`, "u"),
};

export type Bounds = readonly [start: number, end: number];

/** Matches at a place, and says whether `rest` then matches from where it ended. */
type Part = (at: number, rest: (end: number) => boolean) => boolean;
type CharacterTest = (character: string) => boolean;

export class Backtracker {
  readonly names = new Map<string, number>();
  private readonly py: Runtime;
  private readonly flags: number;
  private readonly text: string;
  private readonly tokens: string[];
  private readonly whole: Part;
  private groups: Bounds[] = [[-1, -1]];
  private moves = 0;
  private rounds = 0;

  constructor(py: Runtime, pattern: string, givenFlags: number, text: string) {
    const [source, flags] = withoutInlineFlags(pattern, givenFlags);
    py.step(source.length + (text.length >> 6));
    this.py = py;
    this.flags = flags;
    this.text = text;
    this.tokens = source.match(TOKEN) ?? [];
    const hasPairs = /[\u{10000}-\u{10ffff}]/u.test(source + text);
    if (this.tokens.length > MAX_TOKENS || flags & (FLAGS.VERBOSE | FLAGS.ASCII) || hasPairs) this.refuse();
    this.whole = this.alternatives();
    if (this.tokens.length > 0) this.refuse();
  }

  /** The bounds of each group for a match that starts here and whose end is acceptable. */
  matchAt(start: number, mayEnd: (end: number) => boolean): Bounds[] | undefined {
    this.groups.fill([-1, -1]);
    const isFound = this.whole(start, (end) => mayEnd(end) && Boolean((this.groups[0] = [start, end])));
    return isFound ? [...this.groups] : undefined;
  }

  private alternatives(): Part {
    const options = [this.sequence()];
    while (this.tokens[0] === "|" && this.tokens.shift()) options.push(this.sequence());
    return (at, rest) => options.some((option) => option(at, rest));
  }

  private sequence(): Part {
    const parts: Part[] = [];
    while (!/^[|)]?$/.test(this.tokens[0] ?? "")) parts.push(this.item());
    const from = (index: number, at: number, rest: (end: number) => boolean): boolean => {
      this.move();
      return parts[index]?.(at, (end) => from(index + 1, end, rest)) ?? rest(at);
    };
    return (at, rest) => from(0, at, rest);
  }

  private item(): Part {
    const token = this.tokens.shift() ?? "";
    const atom = this.assertion(token) ?? (token.startsWith("(") ? this.group(token) : this.reference(token));
    const test = atom ? undefined : this.characterTest(token);
    const [repeat, sign, least, comma, most, manner] = REPEAT.exec(this.tokens[0] ?? "") ?? [];
    if (!repeat) return atom ?? this.run(test!, 1, 1, false);
    if (this.tokens.shift() && manner === "+") this.refuse();
    const min = sign ? Number(sign === "+") : Number(least);
    const max = sign === "?" ? 1 : sign || (comma && !most) ? Infinity : Number(comma ? most : least);
    return atom ? this.repeated(atom, min, max, manner === "?") : this.run(test!, min, max, manner === "?");
  }

  /** A repeat of one character, which needs no recursion. */
  private run(test: CharacterTest, min: number, max: number, isLazy: boolean): Part {
    const takes = (at: number): boolean => (this.move(), at < this.text.length && test(this.text.charAt(at)));
    return (at, rest) => {
      let count = 0;
      for (; ; count++) {
        if (isLazy && count >= min && rest(at + count)) return true;
        if (count >= max || !takes(at + count)) break;
      }
      if (!isLazy) for (; count >= min; count--) if (rest(at + count)) return true;
      return false;
    };
  }

  private repeated(atom: Part, min: number, max: number, isLazy: boolean): Part {
    const from = (count: number, at: number, rest: (end: number) => boolean): boolean => {
      const again = (): boolean => {
        if (count >= max) return false;
        if (++this.rounds > MAX_ROUNDS) this.refuse();
        // An empty round ends the repeat, unless more are required.
        const isFound = atom(at, (end) => (end === at && count >= min ? rest(end) : from(count + 1, end, rest)));
        this.rounds--;
        return isFound;
      };
      return count < min ? again() : isLazy ? rest(at) || again() : again() || rest(at);
    };
    return (at, rest) => from(0, at, rest);
  }

  private group(opener: string): Part {
    const [, kind, name = ""] = /^\((?:\?(:|<?[=!]|P[<=])(\w*)[>)]?)?$/.exec(opener) ?? this.refuse();
    if (kind === "P=") return this.reference(`\\${this.names.get(name)}`) ?? this.refuse();
    const number = kind === undefined || kind === "P<" ? this.groups.push([-1, -1]) - 1 : undefined;
    if (name && number) this.names.set(name, number);
    const tokensLeft = [...this.tokens];
    const inner = this.alternatives();
    if (this.tokens.shift() !== ")") this.refuse();
    if (kind === ":") return inner;
    if (number === undefined) {
      const inside = tokensLeft.slice(0, tokensLeft.length - this.tokens.length);
      const reach = inside.some((token) => /^(?:\{|\\\d|\(\?P=)/.test(token)) ? Infinity : inside.length;
      return this.lookingAround(inner, kind?.startsWith("<") ? reach : undefined, opener.endsWith("="));
    }
    return (at, rest) =>
      inner(at, (end) => {
        const before = this.groups[number]!;
        this.groups[number] = [at, end];
        if (rest(end)) return true;
        this.groups[number] = before;
        return false;
      });
  }

  /** Looking behind, `reach` is the most that the inside can match. */
  private lookingAround(inner: Part, reach: number | undefined, isWanted: boolean): Part {
    const isBefore = (at: number, most: number): boolean => {
      for (let start = at; start >= Math.max(0, at - most); start--) if (inner(start, (end) => end === at)) return true;
      return false;
    };
    return (at, rest) => {
      const before = [...this.groups];
      if ((reach === undefined ? inner(at, () => true) : isBefore(at, reach)) === isWanted && rest(at)) return true;
      this.groups = before;
      return false;
    };
  }

  private reference(token: string): Part | undefined {
    if (!/^\\[1-9]/.test(token)) return undefined;
    return (at, rest) => {
      const [start, end] = this.groups[Number(token.slice(1))] ?? this.refuse();
      this.py.step((end - start) >> 6);
      const [earlier, here] = [start, at].map((from) => this.folded(this.text.slice(from, from + end - start)));
      return start >= 0 && earlier === here && rest(at + end - start);
    };
  }

  private assertion(token: string): Part | undefined {
    const { text } = this;
    const byLine = (this.flags & FLAGS.MULTILINE) !== 0;
    const isEdge = (at: number): boolean => WORD.test(text.charAt(at - 1)) !== WORD.test(text.charAt(at));
    const holds = new Map<string, (at: number) => boolean>([
      ["^", (at) => at === 0 || (byLine && text[at - 1] === "\n")],
      ["$", (at) => at === text.length || (text[at] === "\n" && (byLine || at === text.length - 1))],
      ["\\A", (at) => at === 0],
      ["\\Z", (at) => at === text.length],
      ["\\b", isEdge],
      ["\\B", (at) => (text === "" ? this.refuse() : !isEdge(at))],
    ]).get(token);
    return holds && ((at, rest) => holds(at) && rest(at));
  }

  private characterTest(token: string): CharacterTest {
    if (token === ".") return (character) => character !== "\n" || (this.flags & FLAGS.DOTALL) !== 0;
    if (token === "[" || REPEAT.test(token)) this.refuse();
    const [, negation, members = token] = /^\[(\^?)(.+)\]$/s.exec(token) ?? [];
    const tests = Array.from(members.matchAll(CLASS_MEMBER), ([, first = "", last = first]): CharacterTest => {
      const named = first.length > 1 ? CLASSES[first.charAt(1).toLowerCase()] : undefined;
      if (named) return (character) => named.test(character) === (first === first.toLowerCase());
      const [low, high] = [this.literal(first), this.literal(last)];
      const isIn = (character: string): boolean => character.length === 1 && character >= low && character <= high;
      if (!(this.flags & FLAGS.IGNORECASE)) return isIn;
      return (character) => isIn(character.toLowerCase()) || isIn(character.toUpperCase());
    });
    return (character) => tests.some((test) => test(character)) !== Boolean(negation);
  }

  private literal(token: string): string {
    const last = token.slice(-1);
    return token.length === 1 || /[^a-z\d]/i.test(last) ? last : (CONTROLS[last] ?? this.refuse());
  }

  private folded(text: string): string {
    return this.flags & FLAGS.IGNORECASE ? text.toLowerCase() : text;
  }

  private move(): void {
    if (++this.moves % 16 === 0) this.py.step();
    if (this.moves > MAX_MOVES) this.refuse();
  }

  private refuse(): never {
    return this.py.giveUp("a regular expression that is too costly or too unusual");
  }
}
