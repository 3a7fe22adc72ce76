import { posix } from "node:path";
import { update } from "../../builtins/dict.ts";
import { alternativesAmong, ANY_TEXT, isFilledText, surelyText, withAlternatives } from "../../core/alternatives.ts";
import { asText, known, truth } from "../../core/conversions.ts";
import { collect } from "../../core/iteration.ts";
import { permanently } from "../../core/journal.ts";
import { fn, nativeClass, variadic } from "../../core/natives.ts";
import type { Runtime } from "../../core/runtime.ts";
import {
  Attributes,
  Dict,
  doubted,
  guessOf,
  Instance,
  List,
  type Native,
  Str,
  Stream,
  Tuple,
  Unknown,
  type Value,
} from "../../core/values.ts";
import {
  absolute,
  asPath,
  changeFolder,
  exists,
  isAbsolute,
  isFolder,
  joinPaths,
  listFolder,
  matcher,
  matchPaths,
  normalise,
} from "./disk.ts";

const DIRECTORY_ENTRY = nativeClass("DirEntry", {
  is_dir: variadic((py, { positional: [self = null] }) => isFolder(py, asPath(py, self))),
  is_file: variadic((py, { positional: [self = null] }) => !isFolder(py, asPath(py, self))),
});

const DIRECTORY_SCAN = nativeClass("ScandirIterator", {
  __enter__: fn(["self"], (_, self) => self),
  __exit__: variadic(() => null),
});

/** The environment variables that the code has set. One that only some arm sets is in doubt, as an attribute is. */
const ASSIGNED = permanently(() => new Attributes());

function read(py: Runtime, key: Value, fallback: Value | undefined): Value {
  const name = asText(py, key);
  const given = py.surroundings.environment.get(name);
  const value = ASSIGNED.get(name) ?? (given === undefined ? undefined : new Str(given));
  return value ?? textOr(py.cause("environment", `the environment variable \`${name}\``, name), fallback);
}

function write(py: Runtime, key: Value, value: Value): Value {
  ASSIGNED.set(asText(py, key), value);
  return value;
}

export function osModule(): Record<string, Value> {
  const environ = nativeClass("environ", {
    get: fn(["self", "key", "default?"], (py, _, key, fallback = null) => read(py, key, fallback)),
    setdefault: fn(["self", "key", "value"], (py, _, key, value) => write(py, key, read(py, key, value))),
    __setitem__: fn(["self", "key", "value"], (py, _, key, value) => write(py, key, value)),
    __getitem__: fn(["self", "key"], (py, _, key) => {
      const value = read(py, key, undefined);
      if (value instanceof Unknown) py.risk = value.cause;
      return value;
    }),
    __contains__: fn(["self", "key"], (py, _, key) => known(py, read(py, key, null)) !== null),
    update: variadic((py, args) => {
      const added = new Dict();
      update(py, added, args);
      for (const { key, value, doubt } of added.entries.values()) write(py, key, doubt ? doubted(value, doubt) : value);
      return null;
    }),
    __iter__: fn(["self"], (py) => py.giveUp("the environment")),
  });
  return {
    environ: new Instance(environ, undefined),
    getenv: fn(["key", "default?"], (py, key, fallback = null) => read(py, key, fallback)),
    sep: new Str("/"),
    pardir: new Str(".."),
    curdir: new Str("."),
    linesep: new Str("\n"),
    pathsep: new Str(":"),
    name: new Str("posix"),
    fspath: onPath((path) => path),
    getcwd: fn([], (py) => new Str(absolute(py, "."))),
    chdir: fn(["path"], changeFolder),
    listdir: fn(["path?"], (py, path = new Str(".")) => texts(listFolder(py, asPath(py, path)))),
    scandir: fn(["path?"], (py, path = new Str(".")) => scan(py, asPath(py, path))),
    walk: fn(["top", "topdown?", "onerror?", "followlinks?"], (py, top) => new Stream(walk(py, asPath(py, top)))),
  };
}

/** An input from outside, taken to have the code's own default. */
export function withDefault(cause: Unknown["cause"], fallback: Value | undefined): Unknown {
  if (fallback instanceof Unknown) return new Unknown(cause, { guess: fallback.guess, assumed: fallback.assumed });
  return new Unknown(cause, { guess: fallback ?? undefined, assumed: true });
}

/** The same for one that is a string if it is set. Without a default, it must be set. */
export function textOr(cause: Unknown["cause"], fallback: Value | undefined): Unknown {
  const text = withAlternatives(new Unknown(cause), ANY_TEXT);
  if (fallback === undefined) return text;
  const input = withDefault(cause, fallback);
  // Only text and `None` cannot be changed behind the back of the alternatives.
  const isPlain = fallback === null || guessOf(fallback) instanceof Str;
  return isPlain ? withAlternatives(input, alternativesAmong([text, fallback])) : input;
}

export function osPathModule(): Record<string, Value> {
  const check = (kind?: "file" | "folder"): Native => fn(["path"], (py, path) => exists(py, asPath(py, path), kind));
  const parts = (split: (path: string) => string[]): Native =>
    fn(["path"], (py, path) => new Tuple(texts(split(asPath(py, path))).items));
  return {
    sep: new Str("/"),
    pardir: new Str(".."),
    join: variadic((py, { positional }) => {
      const path = py.settle(() => new Str(joinPaths(positional.map((part) => asPath(py, part)))));
      return surelyText(path, positional.some(isFilledText));
    }),
    dirname: onPath((path) => splitPath(path)[0]),
    basename: onPath((path) => splitPath(path)[1]),
    split: parts(splitPath),
    splitext: parts((path) => {
      const extension = /(?<=[^/.][^/]*)\.[^./]*$/.exec(path)?.[0] ?? "";
      return [path.slice(0, path.length - extension.length), extension];
    }),
    normpath: onPath(normalise),
    abspath: onPath((path, py) => absolute(py, path)),
    realpath: onPath((path, py) => absolute(py, path)),
    expanduser: onPath((path) => path),
    expandvars: onPath((path, py) =>
      path.replaceAll(/\$(?:\w+|\{\w+\})/g, (found) =>
        asText(py, read(py, new Str(found.replaceAll(/\W/g, "")), new Str(found))),
      ),
    ),
    relpath: fn(["path", "start?"], (py, path, start = new Str(".")) => {
      const [from, to] = [start, path].map((value) => `/${absolute(py, asPath(py, value))}`);
      return new Str(posix.relative(from ?? "", to ?? "") || ".");
    }),
    isabs: fn(["path"], (py, path) => isAbsolute(asPath(py, path))),
    exists: check(),
    isfile: check("file"),
    isdir: check("folder"),
  };
}

export function globModule(): Record<string, Value> {
  const glob = (): Native =>
    fn(["pathname", "root_dir?", "recursive?"], (py, pathname, root = null, recursive = false) => {
      const given = asPath(py, pathname);
      const pattern = truth(py, recursive) ? given : given.replaceAll("**", "*");
      const base = isAbsolute(pattern) || root === null ? "" : joinPaths([asPath(py, root), ""]);
      const paths = matchPaths(py, pattern.startsWith("/") ? "/" : base, pattern.split("/").filter(Boolean), false);
      return texts([...paths].map((path) => path.slice(base.length)));
    });
  return { glob: glob(), iglob: glob() };
}

export function fnmatchModule(): Record<string, Value> {
  return {
    fnmatch: fn(["name", "pat"], (py, name, pattern) => matcher(asText(py, pattern), true)(asPath(py, name))),
    filter: fn(["names", "pat"], (py, names, pattern) => {
      const isMatch = matcher(asText(py, pattern), true);
      return new List(collect(py, names).filter((name) => isMatch(asPath(py, name))));
    }),
  };
}

function scan(py: Runtime, folder: string): Value {
  const entries = listFolder(py, folder).map((name) => {
    const path = joinPaths([folder, name]);
    const entry = new Instance(DIRECTORY_ENTRY, new Str(path));
    entry.attributes.values.set("name", new Str(name)).set("path", new Str(path));
    return entry;
  });
  return new Instance(DIRECTORY_SCAN, new List(entries));
}

function* walk(py: Runtime, folder: string): Generator<Value> {
  if (!exists(py, folder, "folder")) return;
  const names = Object.groupBy(listFolder(py, folder), (name) =>
    isFolder(py, `${folder}/${name}`) ? "folders" : "files",
  );
  // The caller may prune this list before the walk goes on.
  const folders = texts(names.folders ?? []);
  yield new Tuple([new Str(folder), folders, texts(names.files ?? [])]);
  for (const name of collect(py, folders)) yield* walk(py, joinPaths([folder, asText(py, name)]));
}

function splitPath(path: string): [string, string] {
  const cut = path.lastIndexOf("/") + 1;
  return [path.slice(0, cut).replace(/(?<=[^/])\/+$/, ""), path.slice(cut)];
}

function onPath(change: (path: string, py: Runtime) => string): Native {
  return fn(["path"], (py, path) => new Str(change(asPath(py, path), py)));
}

function texts(items: readonly string[]): List {
  return new List(items.map((item) => new Str(item)));
}
