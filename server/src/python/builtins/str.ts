import { surelyText } from "../core/alternatives.ts";
import { asDict, asInt, asText, known } from "../core/conversions.ts";
import { getItem, missingKey, sliceBounds } from "../core/items.ts";
import { characters, iterate } from "../core/iteration.ts";
import { entriesOf, lookUp, store } from "../core/mappings.ts";
import { defineMembers, fn } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { STR } from "../core/types.ts";
import { Bytes, Dict, Native, Slice, Str, Tuple, Unknown, type Value } from "../core/values.ts";
import { decode, encode } from "./bytes.ts";
import { padded } from "./format-spec.ts";
import { formatBuiltIn } from "./format.ts";
import { flag, given, instanceOf, orElse, positional, textList } from "./helpers.ts";
import { joined, toStr } from "./repr.ts";
import { formatTemplate } from "./str-format.ts";

const SPACE = String.raw`\t-\r\x1c-\x20\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000`;
const ONLY_SPACE = new RegExp(`^[${SPACE}]+$`);
const WORD = new RegExp(`[^${SPACE}]+`, "g");
// oxlint-disable-next-line no-control-regex -- these are the characters that end a line for Python
const LINE = /(?!$)([^\n-\r\x1c-\x1e\x85\u2028\u2029]*)(?:\r\n|[^]|$)/g;

defineMembers(
  STR,
  {
    __new__: fn(["cls", "object?", "encoding?", "errors?"], (py, cls, value = new Str(""), encoding, errors) => {
      if (cls === STR && value instanceof Str && encoding === undefined) return value;
      const bytes = encoding === undefined && errors === undefined ? undefined : known(py, value);
      return instanceOf(py, cls, STR, new Str(bytes instanceof Bytes ? decode(py, bytes, encoding) : toStr(py, value)));
    }),
    __str__: fn(["self"], (py, self) => new Str(asText(py, self))),
    lower: mapping((text) => text.toLowerCase()),
    upper: mapping((text) => text.toUpperCase()),
    casefold: mapping((text) => text.toUpperCase().toLowerCase().replaceAll("ς", "σ")),
    capitalize: mapping(capitalized),
    title: mapping(titled),
    swapcase: mapping((text) =>
      text.replaceAll(/(\p{Lu}+)|\p{Ll}+/gu, (run, upper) => (upper ? run.toLowerCase() : run.toUpperCase())),
    ),
    isalpha: test(/^\p{L}+$/u),
    isalnum: test(/^[\p{L}\p{N}]+$/u),
    isdecimal: test(/^\p{Nd}+$/u),
    isdigit: test(/^[\p{Nd}²³¹⁰⁴-⁹₀-₉①-⑨]+$/u),
    isnumeric: test(/^[\p{N}〇一二三四五六七八九十百千万]+$/u),
    isascii: test(/^\p{ASCII}*$/u),
    isspace: test(ONLY_SPACE),
    isprintable: test(/^(?:[^\p{C}\p{Z}]| )*$/u),
    isidentifier: test(/^[_\p{XID_Start}]\p{XID_Continue}*$/u),
    islower: test(/^\P{Cased}*\p{Lowercase}[^\p{Uppercase}\p{Lt}]*$/u),
    isupper: test(/^\P{Cased}*\p{Uppercase}[^\p{Lowercase}\p{Lt}]*$/u),
    istitle: test({ test: (text) => /\p{Cased}/u.test(text) && titled(text) === text }),
    strip: stripping(true, true),
    lstrip: stripping(true, false),
    rstrip: stripping(false, true),
    removeprefix: fn(["self", "prefix"], (py, self, affix) => {
      const [text, prefix] = [read(py, self), asText(py, affix)];
      return new Str(text.startsWith(prefix) ? text.slice(prefix.length) : text);
    }),
    removesuffix: fn(["self", "suffix"], (py, self, affix) => {
      const [text, suffix] = [read(py, self), asText(py, affix)];
      return new Str(text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text);
    }),
    startswith: affixTest((text, prefix) => text.startsWith(prefix)),
    endswith: affixTest((text, suffix) => text.endsWith(suffix)),
    find: finding("indexOf", false),
    rfind: finding("lastIndexOf", false),
    index: finding("indexOf", true),
    rindex: finding("lastIndexOf", true),
    count: fn(["self", "sub", "start?", "end?"], (py, self, sub, start, end) => {
      const part = window(py, self, start, end);
      return part ? BigInt(cutAt(py, part.text, asText(py, sub)).length - 1) : 0n;
    }),
    replace: fn(["self", "old", "new", "count?"], (py, self, old, replacement, count = -1n) => {
      const [from, to, most] = [asText(py, old), asText(py, replacement), asInt(py, count)];
      const pieces = limited(cutAt(py, read(py, self), from), from, most, false);
      return new Str(joined(py, pieces, to));
    }),
    split: splitting(false),
    rsplit: splitting(true),
    splitlines: fn(["self", "keepends?"], (py, self, keepEnds) =>
      textList(py, splitLines(read(py, self), flag(py, keepEnds))),
    ),
    partition: partitioning(false),
    rpartition: partitioning(true),
    join: fn(
      ["self", "iterable"],
      (py, self, items) =>
        new Str(
          joined(
            py,
            iterate(py, items).map((item) => asText(py, item)),
            asText(py, self),
          ),
        ),
    ),
    ljust: justifying("<"),
    rjust: justifying(">"),
    center: justifying("^"),
    zfill: fn(["self", "width"], (py, self, width) => {
      const [, sign = "", rest = ""] = /^([-+]?)([^]*)/.exec(read(py, self)) ?? [];
      return new Str(padded(py, sign, rest, { fill: "0", align: "=", width: Math.max(0, asInt(py, width)) }));
    }),
    expandtabs: fn(
      ["self", "tabsize?"],
      (py, self, tabSize = 8n) => new Str(expandTabs(py, read(py, self), asInt(py, tabSize))),
    ),
    encode: fn(["self", "encoding?", "errors?"], (py, self, encoding, errors) =>
      encode(py, read(py, self), encoding, errors),
    ),
    format: new Native((py, args) => {
      const template = positional(args, 0);
      const argument = (key: string | number): Value => {
        const isIndex = typeof key === "number";
        const doubt = isIndex ? args.morePositional : args.moreKeywords;
        if (isIndex) py.assume(doubt);
        return orElse(isIndex ? args.positional[key + 1] : args.keywords.get(key), () => {
          if (doubt) return new Unknown(doubt.cause);
          return isIndex ? fail("IndexError", "replacement index out of range") : missingKey(new Str(key));
        });
      };
      const text = py.settle(() => new Str(formatTemplate(py, asText(py, template), argument)));
      return surelyText(text, template instanceof Str && /^[^{]|[^}]$/.test(template.text));
    }),
    format_map: fn(
      ["self", "mapping"],
      (py, self, values) =>
        new Str(formatTemplate(py, asText(py, self), (key) => getItem(py, values, new Str(String(key))))),
    ),
    translate: fn(["self", "table"], (py, self, table) => {
      const letters = Iterator.from(read(py, self)).map((letter) => {
        const found = lookUp(py, asDict(py, table), codeOf(letter));
        if (found === undefined || found === null) return found === null ? "" : letter;
        return typeof found === "bigint" ? formatBuiltIn(py, found, "c") : asText(py, found);
      });
      return new Str(joined(py, letters, ""));
    }),
  },
  { maketrans: fn(["x", "y?", "z?"], translationTable) },
);

export function splitLines(text: string, keepEnds: boolean): string[] {
  return Array.from(text.matchAll(LINE), (line) => line[keepEnds ? 0 : 1] ?? "");
}

export function words(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function capitalized(text: string): string {
  const [first = ""] = text;
  const [upper = "", ...others] = first.toUpperCase();
  return upper + others.join("").toLowerCase() + text.toLowerCase().slice(first.toLowerCase().length);
}

/** Charges the budget for one pass over the text. */
export function read(py: Runtime, value: Value): string {
  const text = asText(py, value);
  py.allocate(text.length, "characters");
  return text;
}

/** For a pass that looks at each character by itself. */
function readClosely(py: Runtime, value: Value): string {
  const text = asText(py, value);
  py.step(text.length >> 1);
  return text;
}

function titled(text: string): string {
  return text.replaceAll(/\p{Cased}+/gu, capitalized);
}

function mapping(change: (text: string) => string): Native {
  return fn(["self"], (py, self) => new Str(change(readClosely(py, self))));
}

function test(pattern: { test(text: string): boolean }): Native {
  return fn(["self"], (py, self) => pattern.test(readClosely(py, self)));
}

function stripping(left: boolean, right: boolean): Native {
  return fn(["self", "chars?"], (py, self, chars) => {
    const letters = characters(read(py, self));
    const chosen = given(py, chars);
    const set = chosen === undefined ? undefined : new Set(read(py, chosen));
    const isStripped = (letter = ""): boolean => set?.has(letter) ?? ONLY_SPACE.test(letter);
    let [start, end] = [0, letters.length];
    while (left && start < end && isStripped(letters[start])) start++;
    while (right && start < end && isStripped(letters[end - 1])) end--;
    py.step((letters.length - end + start) >> 3);
    return new Str(textOf(letters.slice(start, end)));
  });
}

/** The part between optional bounds, or `undefined` if they cross. */
function window(
  py: Runtime,
  self: Value,
  start: Value = null,
  end: Value = null,
): { text: string; offset: number } | undefined {
  const text = read(py, self);
  if (start === null && end === null) return { text, offset: 0 };
  const letters = characters(text);
  const bounds = sliceBounds(py, new Slice(start, end, null), letters.length);
  if (bounds.start > bounds.stop || (start !== null && asInt(py, start) > letters.length)) return undefined;
  return { text: textOf(letters.slice(bounds.start, bounds.stop)), offset: bounds.start };
}

function affixTest(holds: (text: string, affix: string) => boolean): Native {
  return fn(["self", "affix", "start?", "end?"], (py, self, affix, start, end) => {
    const part = window(py, self, start, end);
    const options = known(py, affix);
    const affixes = options instanceof Tuple ? iterate(py, options) : [options].values();
    return part !== undefined && affixes.some((each) => holds(part.text, read(py, each)));
  });
}

function finding(method: "indexOf" | "lastIndexOf", mustFind: boolean): Native {
  return fn(["self", "sub", "start?", "end?"], (py, self, sub, start, end) => {
    const part = window(py, self, start, end);
    const at = part?.text[method](asText(py, sub)) ?? -1;
    if (part && at >= 0) return BigInt(part.offset + characters(part.text.slice(0, at)).length);
    return mustFind ? fail("ValueError", "substring not found") : -1n;
  });
}

function cutAt(py: Runtime, text: string, separator: string): string[] {
  const pieces = separator === "" ? ["", ...Array.from(text), ""] : text.split(separator);
  py.step(pieces.length >> 2);
  return pieces;
}

/** Joins pieces up again until at most `cuts` are left, counted from one end. */
function limited(pieces: string[], separator: string, cuts: number, fromRight: boolean): string[] {
  if (cuts < 0 || cuts >= pieces.length - 1) return pieces;
  if (!fromRight) return [...pieces.slice(0, cuts), pieces.slice(cuts).join(separator)];
  return [pieces.slice(0, pieces.length - cuts).join(separator), ...pieces.slice(pieces.length - cuts)];
}

function splitting(fromRight: boolean): Native {
  return fn(["self", "sep?", "maxsplit?"], (py, self, sep, maxSplit = -1n) => {
    const [text, chosen, cuts] = [(fromRight ? readClosely : read)(py, self), given(py, sep), asInt(py, maxSplit)];
    if (chosen === undefined) return textList(py, splitAtSpace(text, cuts, fromRight));
    const separator = asText(py, chosen) || fail("ValueError", "empty separator");
    // From the right, `aaa` is cut at its last two letters by `aa`.
    const pieces = fromRight
      ? backwards(text).split(backwards(separator)).map(backwards).reverse()
      : text.split(separator);
    py.step(pieces.length >> 2);
    return textList(py, limited(pieces, separator, cuts, fromRight));
  });
}

function splitAtSpace(text: string, cuts: number, fromRight: boolean): string[] {
  if (cuts < 0) return words(text);
  if (fromRight) return splitAtSpace(backwards(text), cuts, false).map(backwards).reverse();
  return Array.from(text.matchAll(WORD).take(cuts + 1), (word, index) =>
    index < cuts ? word[0] : text.slice(word.index),
  );
}

function partitioning(fromRight: boolean): Native {
  return fn(["self", "sep"], (py, self, sep) => {
    const [text, separator] = [read(py, self), asText(py, sep) || fail("ValueError", "empty separator")];
    const at = fromRight ? text.lastIndexOf(separator) : text.indexOf(separator);
    const unsplit = fromRight ? ["", "", text] : [text, "", ""];
    return new Tuple(
      textList(py, at < 0 ? unsplit : [text.slice(0, at), separator, text.slice(at + separator.length)]).items,
    );
  });
}

function justifying(align: string): Native {
  return fn(["self", "width", "fillchar?"], (py, self, size, filler = new Str(" ")) => {
    const [text, fill, width] = [read(py, self), asText(py, filler), Math.max(0, asInt(py, size))];
    if (characters(fill).length !== 1) fail("TypeError", "the fill character must be exactly one character long");
    // Unlike a format spec, `center` puts the odd character first when the width is odd.
    const length = characters(text).length;
    const isShifted = align === "^" && width % 2 === 1 && length % 2 === 0 && length < width;
    return new Str(padded(py, "", isShifted ? fill + text : text, { fill, align, width }));
  });
}

function expandTabs(py: Runtime, text: string, size: number): string {
  const pieces = text.matchAll(/([^\t\r\n]*)(\t|[\r\n]|$)/g).map(([all, before = "", end]) => {
    if (end !== "\t") return all;
    const width = size > 0 ? (Math.floor(characters(before).length / size) + 1) * size : 0;
    return padded(py, "", before, { fill: " ", align: "<", width });
  });
  return joined(py, pieces, "");
}

function translationTable(py: Runtime, from: Value, to?: Value, deleted: Value = new Str("")): Dict {
  const table = new Dict();
  if (to === undefined) {
    for (const { key, value } of entriesOf(py, asDict(py, from)))
      store(py, table, typeof key === "bigint" ? key : codeOf(asText(py, key)), value);
    return table;
  }
  const [sources, targets, gone] = [from, to, deleted].map((each) =>
    Array.from(iterate(py, each), (letter) => codeOf(asText(py, letter))),
  );
  if (sources?.length !== targets?.length)
    fail("ValueError", "the first two maketrans arguments must have equal length");
  for (const [index, code] of sources?.entries() ?? []) store(py, table, code, targets?.[index] ?? null);
  for (const code of gone ?? []) store(py, table, code, null);
  return table;
}

function codeOf(letter: string): bigint {
  return BigInt(letter.codePointAt(0) ?? 0);
}

function backwards(text: string): string {
  return Array.from(text).reverse().join("");
}

function textOf(letters: string | string[]): string {
  return typeof letters === "string" ? letters : letters.join("");
}
