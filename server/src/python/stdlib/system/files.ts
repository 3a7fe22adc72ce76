import { asPayload, asText } from "../../core/conversions.ts";
import { advance, collect } from "../../core/iteration.ts";
import { fn, nativeClass, variadic } from "../../core/natives.ts";
import type { Runtime } from "../../core/runtime.ts";
import { Bytes, Instance, List, Str, Stream, type Value } from "../../core/values.ts";
import { asPath, readText } from "./disk.ts";

const FILE = nativeClass("file", {
  __enter__: fn(["self"], (_, self) => self),
  __exit__: variadic(() => null),
  __iter__: fn(["self"], (py, self) => asPayload(py, self, Stream)),
  __next__: fn(["self"], (py, self) => advance(py, asPayload(py, self, Stream)) ?? py.giveUp("the end of a file")),
  close: fn(["self"], () => null),
  readline: fn(["self"], (py, self) => advance(py, asPayload(py, self, Stream)) ?? new Str("")),
  readlines: fn(["self"], (py, self) => new List(collect(py, self))),
  seek: variadic((py, { positional: [self = null, offset] }) => {
    const lines = asPayload(py, self, Stream);
    lines.touch();
    lines.position = 0;
    if (offset !== 0n)
      lines.doubted = { doubt: { cause: py.cause("outside", "a place in a file"), assumed: false }, index: 0 };
    return null;
  }),
  read: fn(["self"], (py, self) => {
    const lines = collect(py, self);
    if (lines[0] instanceof Bytes)
      return new Bytes(lines.map((line) => (line instanceof Bytes ? line.latin1 : "")).join(""));
    return new Str(lines.map((line) => asText(py, line)).join(""));
  }),
});

export const OPEN = variadic((py, { positional: [file, mode], keywords }) => {
  return openFile(py, asPath(py, file ?? keywords.get("file") ?? null), mode ?? keywords.get("mode"));
});

export const STRING_IO = fn(["initial_value?"], (py, text) =>
  text === undefined ? py.giveUp("a file that is written") : fileOf(asText(py, text), false),
);

export function openFile(py: Runtime, path: string, mode: Value | undefined): Value {
  const flags = mode === undefined ? "r" : asText(py, mode);
  if (!flags.startsWith("r")) py.giveUp("a file that is written");
  const file = fileOf(readText(py, path), flags.includes("b"));
  file.attributes.set("name", new Str(path));
  return file;
}

function fileOf(text: string, isBinary: boolean): Instance {
  const lines = (isBinary ? Buffer.from(text).toString("latin1") : text).match(/[^\n]*\n|[^\n]+/g) ?? [];
  return new Instance(FILE, new Stream(lines.map((line) => (isBinary ? new Bytes(line) : new Str(line)))));
}
