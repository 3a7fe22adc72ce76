import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { asBuffer, fromBuffer } from "../builtins/bytes.ts";
import { flag, given, orElse, positional } from "../builtins/helpers.ts";
import { joined, toStr } from "../builtins/repr.ts";
import { capitalized, read, splitLines, words } from "../builtins/str.ts";
import { getAttribute, setOwnAttribute } from "../core/attributes.ts";
import { contains } from "../core/comparison.ts";
import { asPayload, asText, known } from "../core/conversions.ts";
import { getItem } from "../core/items.ts";
import { fn, nativeClass, variadic } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { Bytes, Dict, guessOf, Instance, type Native, Str, type Value } from "../core/values.ts";

// The small modules that ids are made with.

const LOWER = "abcdefghijklmnopqrstuvwxyz";
const PLACEHOLDER = /\$(?:(\$)|([_a-z]\w*)|\{([_a-z]\w*)\}|)/gi;
const URL_PARTS =
  /^(?=[^\s;]*$)(?:(?<scheme>[a-z][a-z\d+.-]*):)?(?:\/\/(?<netloc>[^/?#]*))?(?<path>[^?#]*)(?:\?(?<query>[^#]*))?(?:#(?<fragment>.*))?$/i;
const DIGESTS = ["md5", "sha1", "sha224", "sha256", "sha384", "sha512"];

export function stringModule(): Record<string, Value> {
  return {
    ascii_lowercase: new Str(LOWER),
    ascii_uppercase: new Str(LOWER.toUpperCase()),
    ascii_letters: new Str(LOWER + LOWER.toUpperCase()),
    digits: new Str("0123456789"),
    hexdigits: new Str("0123456789abcdefABCDEF"),
    punctuation: new Str("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"),
    whitespace: new Str(" \t\n\r\v\f"),
    capwords: fn(["s", "sep?"], (py, value, sep) => {
      const [text, separator] = [read(py, value), asText(py, given(py, sep) ?? new Str(""))];
      return new Str(joined(py, (separator ? text.split(separator) : words(text)).map(capitalized), separator || " "));
    }),
    Template: nativeClass("Template", {
      __init__: fn(["self", "template"], (py, self, text) => {
        setOwnAttribute(py, known(py, self), "template", text);
        return null;
      }),
      substitute: substituting(false),
      safe_substitute: substituting(true),
    }),
  };
}

export function textwrapModule(): Record<string, Value> {
  return {
    dedent: fn(["text"], (py, value) => {
      const text = read(py, value).replaceAll(/(?<=^|\n)[ \t]+(?=\n|$)/g, "");
      const indents = text
        .split("\n")
        .filter((line) => line !== "")
        .map((line) => /^[ \t]*/.exec(line)?.[0] ?? "");
      const margin = indents.reduce(commonPrefix, indents[0] ?? "");
      return new Str(
        text
          .split("\n")
          .map((line) => line.slice(margin.length))
          .join("\n"),
      );
    }),
    indent: fn(["text", "prefix"], (py, text, prefix) => {
      const lines = splitLines(read(py, text), true).values();
      return new Str(
        joined(
          py,
          lines.map((line) => (line.trim() ? asText(py, prefix) + line : line)),
          "",
        ),
      );
    }),
  };
}

export function hashlibModule(): Record<string, Value> {
  const digest = (py: Runtime, self: Value): Buffer =>
    process
      .getBuiltinModule("node:crypto")
      .hash(asPayload(py, self, Algorithm).name, asBuffer(py, getAttribute(py, self, "_data")), "buffer");
  const type = nativeClass("HASH", {
    hexdigest: fn(["self"], (py, self) => new Str(digest(py, self).toString("hex"))),
    digest: fn(["self"], (py, self) => fromBuffer(digest(py, self))),
    update: fn(["self", "data"], (py, self, data) => {
      const all = py.settle(() =>
        fromBuffer(Buffer.concat([getAttribute(py, self, "_data"), data].map((part) => asBuffer(py, part)))),
      );
      setOwnAttribute(py, known(py, self), "_data", all);
      return null;
    }),
  });
  const create = (name: string): Native =>
    fn(["data?", "usedforsecurity?"], (_, data = new Bytes("")) => {
      const hash = new Instance(type, new Algorithm(name));
      hash.attributes.set("_data", data);
      return hash;
    });
  return Object.fromEntries(DIGESTS.map((name) => [name, create(name)]));
}

export function unicodedataModule(): Record<string, Value> {
  return {
    normalize: fn(["form", "unistr"], (py, name, text) => {
      const form = asText(py, name);
      return /^NFK?[CD]$/.test(form)
        ? new Str(read(py, text).normalize(form))
        : fail("ValueError", "invalid normalization form");
    }),
  };
}

/** python-slugify, which Airflow installs, for text whose letters are Latin. */
export function slugifyModule(): Record<string, Value> {
  return {
    slugify: fn(["text", "separator?", "lowercase?"], (py, value, separator = new Str("-"), lowercase) => {
      const text = read(py, value).normalize("NFKD").replaceAll(/\p{M}/gu, "");
      if (/[^\t-\r -~]|&#?\w+;/.test(text.replaceAll(UNKNOWN_PART, ""))) py.giveUp("the slug of such a text");
      const parts = (flag(py, lowercase, true) ? text.toLowerCase() : text)
        .replaceAll(/(?<=\d),(?=\d)/g, "")
        .split(UNKNOWN_PART)
        .map((part) => (part.match(/[a-z\d]+/gi) ?? []).join(asText(py, separator)));
      return new Str(joined(py, parts, UNKNOWN_PART));
    }),
  };
}

export function urlModule(): Record<string, Value> {
  const type = nativeClass("ParseResult");
  const split = fn(["url"], (py, value) => {
    const {
      scheme = "",
      netloc = "",
      path = "",
      query = "",
      fragment = "",
    } = URL_PARTS.exec(read(py, value))?.groups ?? py.giveUp("the parts of such a URL");
    const parts = new Instance(type, undefined);
    for (const [name, text] of Object.entries({ scheme: scheme.toLowerCase(), netloc, path, query, fragment }))
      parts.attributes.set(name, new Str(text));
    return parts;
  });
  return { urlparse: split, urlsplit: split };
}

class Algorithm {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

function substituting(isSafe: boolean): Native {
  return variadic((py, args) => {
    const [self, mapping = new Dict()] = [known(py, positional(args, 0)), args.positional[1]];
    if (self instanceof Instance && self.type.span) py.giveUp("a `Template` of the project's own");
    let length = 0;
    const text = read(py, getAttribute(py, self, "template")).replaceAll(
      PLACEHOLDER,
      (all, dollar?: string, bare?: string, braced?: string) => {
        const name = bare ?? braced;
        if (name === undefined) return dollar ?? (isSafe ? all : fail("ValueError", "invalid placeholder in string"));
        const key = new Str(name);
        const value = orElse(args.keywords.get(name), () => {
          if (!isSafe || guessOf(mapping) === undefined) return getItem(py, mapping, key);
          return py.settle(() => (contains(py, mapping, key) ? getItem(py, mapping, key) : new Str(all)));
        });
        const piece = toStr(py, value);
        py.allocate((length += piece.length), "characters");
        return piece;
      },
    );
    return new Str(text);
  });
}

function commonPrefix(a: string, b: string): string {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length);
}
