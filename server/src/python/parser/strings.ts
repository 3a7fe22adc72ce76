import type { Expression, FormatField, FormatPart } from "../syntax.ts";
import { child, childOfType, type Concrete } from "./concrete.ts";
import { InvalidSyntax } from "./limits.ts";
import { type Origin, textOf } from "./origin.ts";

type Convert = (node: Concrete, origin: Origin) => Expression;

const OPENING = /^([rubft]|r[bft]|[bft]r|)("""|'''|"|')/i;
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
  const { file, text, shift } = origin;
  const [start, end] = [node.start + shift, node.end + shift];
  const pieces = node.type === "string" ? [node] : node.children;
  const parts: FormatPart[] = [];
  let isBytes: boolean | undefined;
  let contentStart: number | undefined;
  for (const piece of pieces) {
    const source = textOf(piece, origin);
    const [opening, letters = "", quote = ""] = OPENING.exec(source) ?? [];
    const prefix = letters.toLowerCase();
    if (!opening || (isBytes ??= prefix.includes("b")) !== prefix.includes("b")) throw new InvalidSyntax();
    if (prefix.includes("t")) return { kind: "opaque", file, start, end, description: "a template string" };
    if (!/[rb]/.test(prefix) && /(?<!\\)(?:\\\\)*\\N\{/.test(source)) {
      return { kind: "opaque", file, start, end, description: "a string with a character given by name" };
    }
    const [from, to] = [piece.start + shift + opening.length, piece.end + shift - quote.length];
    if (prefix.includes("f")) addFormatted(parts, piece, from, to, prefix, origin, convert);
    else addText(parts, decode(text.slice(from, to), prefix));
    if (pieces.length === 1 && (parts[0] ?? "") === text.slice(from, to)) contentStart = from;
  }
  const [value = ""] = parts;
  if (parts.length > 1 || typeof value !== "string") return { kind: "f-string", file, start, end, parts };
  return { kind: "string", file, start, end, value, isBytes: isBytes === true, contentStart };
}

function addText(parts: FormatPart[], text: string): void {
  const last = parts.at(-1);
  if (typeof last === "string") parts[parts.length - 1] = last + text;
  else if (text) parts.push(text);
}

function addFormatted(
  parts: FormatPart[],
  node: Concrete,
  from: number,
  to: number,
  prefix: string,
  origin: Origin,
  convert: Convert,
): void {
  const { text, shift } = origin;
  const literal = (start: number, end: number): string =>
    decode(text.slice(start, end).replaceAll(/([{}])\1/g, "$1"), prefix);
  let position = from;
  for (const field of node.children) {
    if (field.type !== "interpolation" && field.type !== "format_expression") continue;
    addText(parts, literal(position, field.start + shift));
    position = field.end + shift;

    const conversionNode = childOfType(field, "type_conversion");
    const specNode = childOfType(field, "format_specifier");
    let conversion = conversionNode && conversionOf(textOf(conversionNode, origin));
    if (childOfType(field, "=")) {
      const labelEnd = (conversionNode ?? specNode)?.start ?? field.end - 1;
      addText(parts, decode(text.slice(field.start + shift + 1, labelEnd + shift), "r"));
      if (!specNode) conversion ??= "r";
    }
    let value = child(field, 0);
    let spec: FormatPart[] | undefined;
    if (specNode) {
      addFormatted((spec = []), specNode, specNode.start + shift + 1, specNode.end + shift, prefix, origin, convert);
    } else if (value.type === "named_expression") {
      // `{x:=10}` pads `x`; the grammar takes it for an assignment.
      value = child(value, 0);
      spec = [text.slice(text.indexOf(":", value.end + shift) + 1, position - 1)];
    }
    parts.push({ value: convert(value, origin), conversion, spec });
  }
  addText(parts, literal(position, to));
}

function conversionOf(source: string): FormatField["conversion"] {
  const letter = source.charAt(1);
  if (letter === "r" || letter === "s" || letter === "a") return letter;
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
