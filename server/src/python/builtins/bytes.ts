import { asInt, asText, known } from "../core/conversions.ts";
import { collect } from "../core/iteration.ts";
import { defineMembers, fn } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { BYTES, typeOf } from "../core/types.ts";
import { Bytes, Str, unwrap, type Value } from "../core/values.ts";
import { unmodelled } from "./helpers.ts";

type Codec = "utf8" | "ascii" | "latin1";

const CODECS = new Map<string, Codec>([
  ["utf8", "utf8"],
  ["ascii", "ascii"],
  ["latin1", "latin1"],
  ["iso88591", "latin1"],
]);
const BEYOND = { utf8: /\p{Surrogate}/gu, ascii: /\P{ASCII}/gu, latin1: /[\u{100}-\u{10ffff}]/gu };

defineMembers(
  BYTES,
  {
    __new__: fn(["cls", "source?", "encoding?", "errors?"], (py, _, source = new Bytes(""), encoding, errors) => {
      const plain = unwrap(known(py, source));
      if (plain instanceof Bytes) return plain;
      if (plain instanceof Str)
        return encoding
          ? encode(py, plain.text, encoding, errors)
          : fail("TypeError", "string argument without an encoding");
      if (typeof plain === "bigint") py.giveUp("`bytes(count)`");
      const bytes = collect(py, plain).map((item) => asInt(py, item));
      if (bytes.some((byte) => byte < 0 || byte > 255)) fail("ValueError", "bytes must be in range(0, 256)");
      return fromBuffer(Buffer.from(bytes));
    }),
    decode: fn(
      ["self", "encoding?", "errors?"],
      (py, self, encoding, errors) => new Str(decode(py, self, encoding, errors)),
    ),
    hex: fn(["self"], (py, self) => new Str(asBuffer(py, self).toString("hex"))),
    ...unmodelled(
      "count endswith find index join lower lstrip partition replace rsplit rstrip split splitlines startswith strip upper",
    ),
  },
  unmodelled("fromhex"),
);

export function asBuffer(py: Runtime, value: Value): Buffer {
  const bytes = known(py, value);
  if (!(bytes instanceof Bytes)) fail("TypeError", `expected bytes, not ${typeOf(bytes).name}`);
  py.allocate(bytes.latin1.length, "characters");
  return Buffer.from(bytes.latin1, "latin1");
}

export function fromBuffer(buffer: Buffer): Bytes {
  return new Bytes(buffer.toString("latin1"));
}

export function encode(py: Runtime, text: string, encoding?: Value, errors?: Value): Bytes {
  // Bytes cannot hold a hole.
  if (py.assumption && !py.assumption.assumed) py.giveUp("the bytes of a string that is not known");
  const codec = codecOf(py, encoding);
  const handling = errors === undefined ? "strict" : asText(py, errors);
  const encodable = text.replaceAll(BEYOND[codec], () => {
    if (handling === "strict") fail("UnicodeEncodeError", `'${codec}' codec can't encode a character`);
    return handling === "ignore" ? "" : handling === "replace" ? "?" : py.giveUp(`the error handler \`${handling}\``);
  });
  return fromBuffer(Buffer.from(encodable, codec));
}

export function decode(py: Runtime, bytes: Value, encoding?: Value, errors?: Value): string {
  const [buffer, codec] = [asBuffer(py, bytes), codecOf(py, encoding)];
  const text = buffer.toString(codec);
  if (Buffer.from(text, codec).equals(buffer)) return text;
  if (errors !== undefined && asText(py, errors) !== "strict") py.giveUp("decoding invalid bytes");
  return fail("UnicodeDecodeError", `'${codec}' codec can't decode a byte`);
}

function codecOf(py: Runtime, encoding: Value | undefined): Codec {
  const name = encoding === undefined ? "utf8" : asText(py, encoding);
  return CODECS.get(name.toLowerCase().replaceAll(/[-_]/g, "")) ?? py.giveUp(`the encoding \`${name}\``);
}
