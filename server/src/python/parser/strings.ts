import type { Expression, FormatField, FormatPart } from "../syntax.ts";
import { isQuote } from "./characters.ts";
import { child, type Concrete } from "./concrete.ts";
import { InvalidSyntax } from "./limits.ts";
import { endOf, type Origin, parseRange, type Source, startOf } from "./origin.ts";
import { fieldAt, quoteLength } from "./quotes.ts";

type Convert = (node: Concrete, origin: Origin) => Expression;

const NAMED_ESCAPE = /(?<!\\)(?:\\\\)*\\N\{/;
/** What may stand between a field's expression and its spec: `=`, then a conversion. */
const FIELD_TAIL = /(=\s*)?(?:!(\w*)\s*)?$/;
const ESCAPE = /\\(?:[0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[^])/g;
const SIMPLE_ESCAPES: Readonly<Record<string, string>> = {
  "\n": "",
  "\\": "\\",
  "'": "'",
  '"': '"',
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

/** A `string` or `concatenated_string`. */
export function stringLiteral(node: Concrete, origin: Origin, convert: Convert): Expression {
  const { file, text } = origin;
  const start = startOf(node, origin);
  const end = endOf(node, origin);
  const pieces = node.type === "string" ? [node] : node.children;
  const parts: FormatPart[] = [];
  let isBytes: boolean | undefined;
  let contentStart: number | undefined;
  for (const piece of pieces) {
    let quote = startOf(piece, origin);
    let prefix = "";
    while (!isQuote(text.charCodeAt(quote))) prefix += text.charAt(quote++).toLowerCase();
    if ((isBytes ??= prefix.includes("b")) !== prefix.includes("b")) throw new InvalidSyntax();
    if (prefix.includes("t")) return { kind: "opaque", file, start, end, description: "a template string" };
    const from = quote + quoteLength(text, quote);
    const to = endOf(piece, origin) - quoteLength(text, quote);
    const content = text.slice(from, to);
    if (content.includes("\\N") && !/[rb]/.test(prefix) && NAMED_ESCAPE.test(content)) {
      return { kind: "opaque", file, start, end, description: "a string with a character given by name" };
    }
    if (prefix.includes("f")) addFormatted(parts, from, to, { ...origin, prefix, convert });
    else addText(parts, decode(content, prefix));
    if (pieces.length === 1 && (parts[0] ?? "") === content) contentStart = from;
  }
  const value = parts[0] ?? "";
  if (parts.length > 1 || typeof value !== "string") return { kind: "f-string", file, start, end, parts };
  return { kind: "string", file, start, end, value, isBytes: isBytes === true, contentStart };
}

function addText(parts: FormatPart[], text: string): void {
  const last = parts.at(-1);
  if (typeof last === "string") parts[parts.length - 1] = last + text;
  else if (text) parts.push(text);
}

interface Formatted extends Source {
  readonly prefix: string;
  readonly convert: Convert;
}

function addFormatted(parts: FormatPart[], from: number, to: number, literal: Formatted, isSpec = false): void {
  const { text, prefix } = literal;
  let position = from;
  for (let at = from; at < to; at++) {
    const brace = text.charAt(at);
    if (brace !== "{" && brace !== "}") continue;
    addText(parts, decode(text.slice(position, at), prefix));
    if (!isSpec && text.charAt(at + 1) === brace) position = ++at;
    else if (brace === "}") throw new InvalidSyntax("an f-string has a single `}`");
    else at = (position = addField(parts, at, literal)) - 1;
  }
  addText(parts, decode(text.slice(position, to), prefix));
}

/** Gives the field's end. */
function addField(parts: FormatPart[], start: number, literal: Formatted): number {
  const field = fieldAt(literal.text, start);
  if (!field) throw new InvalidSyntax();
  const code = literal.text.slice(start + 1, field.colon ?? field.end - 1);
  const [tail = "", label = "", letter] = FIELD_TAIL.exec(code) ?? [];
  const length = code.length - tail.length;
  if (label) addText(parts, decode(code.slice(0, length) + label, "r"));

  const { node, origin } = parseRange(literal, start + 1, start + 1 + length, "(", ")");
  const group = child(child(node, 0), 0);
  if (group.children.length === 0) throw new InvalidSyntax("an f-string has an empty field");
  let spec: FormatPart[] | undefined;
  if (field.colon !== undefined) addFormatted((spec = []), field.colon + 1, field.end - 1, literal, true);
  const conversion = conversionOf(letter ?? (label && !spec ? "r" : undefined));
  parts.push({ value: literal.convert(group, origin), conversion, spec });
  return field.end;
}

function conversionOf(letter: string | undefined): FormatField["conversion"] {
  if (letter === undefined || letter === "r" || letter === "s" || letter === "a") return letter;
  throw new InvalidSyntax("an f-string's conversion must be !r, !s or !a");
}

function decode(source: string, prefix: string): string {
  const text = source.includes("\r") ? source.replaceAll(/\r\n?/g, "\n") : source;
  if (prefix.includes("r") || !text.includes("\\")) return text;
  return text.replaceAll(ESCAPE, (escape) => {
    const letter = escape.charAt(1);
    if (/[0-7]/.test(letter)) return String.fromCharCode(Number.parseInt(escape.slice(1), 8));
    if (!(prefix.includes("b") ? /x/ : /[xuU]/).test(letter)) return SIMPLE_ESCAPES[letter] ?? escape;
    const code = Number.parseInt(escape.slice(2), 16);
    if (!(code <= 0x10ffff)) throw new InvalidSyntax(`a string holds an invalid \\${letter} escape`);
    return String.fromCodePoint(code);
  });
}
