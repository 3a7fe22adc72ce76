import { invoke } from "../../builtins/helpers.ts";
import { getAttribute } from "../../core/attributes.ts";
import { asPayload, asText, payloadOf } from "../../core/conversions.ts";
import { fn, type Members, nativeClass, variadic } from "../../core/natives.ts";
import type { Runtime } from "../../core/runtime.ts";
import { fail } from "../../core/signals.ts";
import { NOT_IMPLEMENTED } from "../../core/types.ts";
import { type Class, Instance, List, type Native, Str, Stream, Tuple, type Value } from "../../core/values.ts";
import { absolute, asPath, exists, isAbsolute, joinPaths, listFolder, matcher, matchPaths, readText } from "./disk.ts";
import { openFile } from "./files.ts";

class PurePath {
  readonly text: string;
  /** The root, if any, is the first. */
  readonly parts: readonly string[];

  constructor(text: string) {
    const names = text.split("/").filter((name) => name !== "" && name !== ".");
    this.parts = text.startsWith("/") ? ["/", ...names] : names;
    this.text = joinPaths(this.parts) || ".";
  }

  get name(): string {
    return this.text === "/" ? "" : (this.parts.at(-1) ?? "");
  }

  get suffix(): string {
    return /(?<=.)\.[^.]+$/.exec(this.name)?.[0] ?? "";
  }

  get stem(): string {
    return this.name.slice(0, this.name.length - this.suffix.length);
  }

  get parent(): PurePath {
    return this.name === "" ? this : new PurePath(joinPaths(this.parts.slice(0, -1)));
  }

  sibling(name: string): string {
    return joinPaths([this.parent.text, name]);
  }
}

export function pathlibModule(): Record<string, Value> {
  const make = (text: string): Instance => new Instance(type, new PurePath(text));
  const joined = (py: Runtime, parts: readonly Value[]): Instance =>
    make(joinPaths(parts.map((part) => asPath(py, part))));
  const getter = (read: (path: PurePath) => Value): Members[string] => ({
    get: (py, self) => read(asPayload(py, self, PurePath)),
  });
  const method = (run: (py: Runtime, path: PurePath) => Value): Native =>
    variadic((py, { positional: [self = null] }) => run(py, asPayload(py, self, PurePath)));
  const withText = (run: (py: Runtime, path: PurePath, text: string) => Value): Native =>
    fn(["self", "other"], (py, self, other) => run(py, asPayload(py, self, PurePath), asPath(py, other)));
  const matching = (py: Runtime, path: PurePath, pattern: string): Value =>
    new Stream([...matchPaths(py, path.text, pattern.split("/"), true)].map(make));
  const asString = (): Native => method((_, path) => new Str(path.text));
  const type: Class = nativeClass(
    "PosixPath",
    {
      __new__: variadic((py, { positional }) => joined(py, positional.slice(1))),
      __str__: asString(),
      __fspath__: asString(),
      __hash__: asString(),
      as_posix: asString(),
      __repr__: method((_, path) => new Str(`PosixPath('${path.text}')`)),
      __truediv__: fn(["self", "other"], (py, self, other) => joined(py, [self, other])),
      __rtruediv__: fn(["self", "other"], (py, self, other) => joined(py, [other, self])),
      __eq__: fn(
        ["self", "other"],
        (_, self, other) => payloadOf(self, PurePath)?.text === payloadOf(other, PurePath)?.text,
      ),
      __lt__: fn(["self", "other"], (py, self, other) => {
        const [a, b] = [asPayload(py, self, PurePath), payloadOf(other, PurePath)];
        return b ? a.parts.join("\0") < b.parts.join("\0") : NOT_IMPLEMENTED;
      }),
      joinpath: variadic((py, { positional }) => joined(py, positional)),
      name: getter((path) => new Str(path.name)),
      stem: getter((path) => new Str(path.stem)),
      suffix: getter((path) => new Str(path.suffix)),
      suffixes: getter(
        (path) =>
          new List(
            path.name
              .replace(/^\.+/, "")
              .split(".")
              .slice(1)
              .map((part) => new Str(`.${part}`)),
          ),
      ),
      parts: getter((path) => new Tuple(path.parts.map((part) => new Str(part)))),
      parent: getter((path) => make(path.parent.text)),
      parents: getter(({ parts }) => {
        const lengths = [...parts.keys()].filter((length) => length > 0 || parts[0] !== "/").reverse();
        return new Tuple(lengths.map((length) => make(joinPaths(parts.slice(0, length)))));
      }),
      with_name: withText((_, path, name) => make(path.sibling(name))),
      with_stem: withText((_, path, stem) => make(path.sibling(stem + path.suffix))),
      with_suffix: withText((_, path, suffix) => make(path.sibling(path.stem + suffix))),
      relative_to: withText((_, path, text) => {
        const { parts } = new PurePath(text);
        if (parts.some((part, index) => path.parts[index] !== part))
          fail("ValueError", "the path is not below the other");
        return make(joinPaths(path.parts.slice(parts.length)));
      }),
      resolve: method((py, path) => make(absolute(py, path.text))),
      absolute: method((py, path) => make(joinPaths([absolute(py, "."), path.text]))),
      expanduser: method((_, path) => make(path.text)),
      is_absolute: method((_, path) => isAbsolute(path.text)),
      exists: method((py, path) => exists(py, path.text)),
      is_file: method((py, path) => exists(py, path.text, "file")),
      is_dir: method((py, path) => exists(py, path.text, "folder")),
      read_text: method((py, path) => new Str(readText(py, path.text))),
      read_bytes: method((py, path) => invoke(py, getAttribute(py, openFile(py, path.text, new Str("rb")), "read"))),
      open: variadic((py, { positional: [self = null, mode], keywords }) =>
        openFile(py, asPath(py, self), mode ?? keywords.get("mode")),
      ),
      match: withText((_, { parts }, pattern) => {
        const segments = new PurePath(pattern).parts;
        return segments.every((segment, at) =>
          matcher(segment, true)(parts[at + parts.length - segments.length] ?? ""),
        );
      }),
      iterdir: method((py, path) => new Stream(listFolder(py, path.text).map((name) => make(`${path.text}/${name}`)))),
      glob: fn(["self", "pattern"], (py, self, pattern) =>
        matching(py, asPayload(py, self, PurePath), asText(py, pattern)),
      ),
      rglob: fn(["self", "pattern"], (py, self, pattern) =>
        matching(py, asPayload(py, self, PurePath), `**/${asText(py, pattern)}`),
      ),
    },
    { statics: { cwd: fn([], (py) => make(absolute(py, "."))), home: fn([], () => make("~")) } },
  );
  return { Path: type, PosixPath: type, PurePath: type, PurePosixPath: type };
}
