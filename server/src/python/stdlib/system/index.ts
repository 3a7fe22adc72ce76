import { asText, known } from "../../core/conversions.ts";
import { getItem } from "../../core/items.ts";
import type { NativeModules } from "../../core/modules.ts";
import { fn, nativeClass, variadic } from "../../core/natives.ts";
import type { Runtime } from "../../core/runtime.ts";
import { Raised } from "../../core/signals.ts";
import { EXCEPTIONS } from "../../core/types.ts";
import { Instance, List, type Native, Tuple, Unknown, type Value } from "../../core/values.ts";
import { OPEN } from "./files.ts";
import { fnmatchModule, globModule, osModule, osPathModule } from "./os.ts";
import { pathlibModule } from "./pathlib.ts";

// The parts of the library that reach outside the program.

export const SYSTEM_BUILT_INS: Readonly<Record<string, Value>> = {
  open: OPEN,
  exit: exit(),
  __import__: variadic((py, { positional: [name = null, , , names], keywords }) => {
    const chain = py.importer.importAbsolute(asText(py, name).split("."));
    return ((names ?? keywords.get("fromlist")) ? chain.at(-1) : chain[0]) ?? null;
  }),
};

export const SYSTEM_MODULES: NativeModules = {
  os: osModule,
  "os.path": osPathModule,
  posixpath: osPathModule,
  glob: globModule,
  fnmatch: fnmatchModule,
  pathlib: pathlibModule,
  io: () => ({ open: OPEN }),
  sys: () => ({
    path: new Instance(
      nativeClass("list", {
        ...Object.fromEntries(
          ["append", "insert", "extend", "remove", "pop"].map((name) => [name, onSearchPath(name)]),
        ),
        __iter__: fn(["self"], (py) => py.importer.searchPath),
        __iadd__: onSearchPath("extend"),
      }),
      undefined,
    ),
    modules: new Instance(nativeClass("modules", { __getitem__: fn(["self", "name"], moduleNamed) }), undefined),
    exit: exit(),
  }),
  importlib: () => ({
    import_module: fn(["name", "package?"], (py, name, parent = null) => {
      const dotted = asText(py, name);
      const level = /^\.*/.exec(dotted)?.[0].length ?? 0;
      const above = level === 0 ? [] : asText(py, parent).split(".");
      const parts = [...above.slice(0, above.length - level + 1), ...dotted.slice(level).split(".")];
      return py.importer.importAbsolute(parts).at(-1) ?? null;
    }),
    reload: fn(["module"], (_, module) => module),
  }),
  random: () => ({
    choice: fn(["seq"], (py, options) => getItem(py, options, chance(py))),
    shuffle: fn(["x"], (py, items) => {
      const list = known(py, items);
      if (!(list instanceof List)) return null;
      list.touch();
      list.doubt = chance(py);
      return null;
    }),
  }),
};

function exit(): Native {
  return variadic((py) => {
    throw new Raised(new Instance(EXCEPTIONS.SystemExit, undefined), py.site);
  });
}

/** Each file has a search path of its own, while `sys` serves them all. */
function onSearchPath(method: string): Native {
  return variadic((py, { positional: [self = null, ...values] }) => {
    const { searchPath } = py.importer;
    const last = values.at(-1) ?? null;
    searchPath.touch();
    if (method === "insert") searchPath.items.unshift(last);
    else if (method === "append") searchPath.items.push(last);
    else if (method === "extend" && (last instanceof List || last instanceof Tuple))
      searchPath.items.push(...last.items);
    return self;
  });
}

function moduleNamed(py: Runtime, _: Value, name: Value): Value {
  const dotted = asText(py, name);
  return dotted === py.scope.module.name
    ? py.scope.module
    : (py.importer.importAbsolute(dotted.split(".")).at(-1) ?? null);
}

function chance(py: Runtime): Unknown {
  return new Unknown(py.cause("outside", "a random choice"));
}
