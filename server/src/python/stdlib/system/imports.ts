import { lastPart } from "../../../text/dotted.ts";
import { given, invoke, textList } from "../../builtins/helpers.ts";
import { getAttribute } from "../../core/attributes.ts";
import { asText, known } from "../../core/conversions.ts";
import { asAssumed } from "../../core/forks.ts";
import { withinCall } from "../../core/functions.ts";
import { collect } from "../../core/iteration.ts";
import type { NativeModules } from "../../core/modules.ts";
import { namespaceOf } from "../../core/namespace.ts";
import { fn, nativeClass, variadic } from "../../core/natives.ts";
import { binary } from "../../core/operators.ts";
import type { Runtime } from "../../core/runtime.ts";
import { Instance, List, Module, Native, Str, Unknown, type Value } from "../../core/values.ts";
import { namedtuple } from "../named-tuples.ts";
import { asPath, exists, isFolder, listFolder, located } from "./disk.ts";

// The ways to import that are not the `import` statement, and `sys.path`.

export const IMPORT: Native = variadic((py, { positional: [name = null, , , names], keywords }) => {
  const chain = importChain(py, asText(py, name).split("."));
  return ((names ?? keywords.get("fromlist")) ? chain.at(-1) : chain[0]) ?? null;
});

/** Each file has a search path of its own, while `sys` serves them all. */
export const SEARCH_PATH: Instance = new Instance(
  nativeClass("list", {
    append: extending("end", (_, folder) => [folder]),
    insert: extending("start", (_, folder) => [folder]),
    extend: extending("end", collect),
    __iadd__: extending("end", collect),
    // These are written to be assigned back to `sys.path`.
    __add__: extending("end", collect),
    __radd__: extending("start", collect),
    __setitem__: extending("start", (_, value) => (value instanceof List ? value.items : [value])),
    __iter__: fn(["self"], (py) => py.importer.searchPath),
  }),
  undefined,
);

export const LOADED_MODULES: Instance = new Instance(
  nativeClass("modules", {
    __contains__: fn(["self", "name"], (py, _, name) => {
      if (asText(py, name) === "airflow") return true;
      return new Unknown(py.cause("outside", "which modules are loaded"), { guess: false, assumed: true });
    }),
    __getitem__: fn(["self", "name"], (py, _, name) => {
      const dotted = asText(py, name);
      return (
        py.importer.modules().find((module) => module.name === dotted) ??
        importChain(py, dotted.split(".")).at(-1) ??
        null
      );
    }),
  }),
  undefined,
);

/** It is its own `loader`. */
const SPEC = nativeClass("ModuleSpec", {
  loader: { get: (_, self) => self },
  exec_module: fn(["self", "module"], (py, self, module) =>
    runInto(py, known(py, module), getAttribute(py, self, "origin")),
  ),
  load_module: fn(["self", "name?"], (py, self) => runInto(py, moduleFor(py, self), getAttribute(py, self, "origin"))),
});

const NEW_SPEC = fn(["name", "location"], (_, name, location) => {
  const spec = new Instance(SPEC, undefined);
  spec.attributes.values.set("name", name).set("origin", location);
  return spec;
});

/** What `pkgutil` gives for a folder. A module's name counts only from its last dot. */
const FINDER = nativeClass(
  "FileFinder",
  Object.fromEntries(
    ["find_spec", "find_module"].map((method) => [
      method,
      fn(["self", "fullname"], (py, self, name) => {
        const path = `${asText(py, getAttribute(py, self, "path"))}/${lastPart(asText(py, name))}`;
        // A package that is run in this way would not find its own modules.
        if (isFolder(py, path)) py.host.lost(py.cause("outside", "a package that is loaded by its finder"));
        return invoke(py, NEW_SPEC, name, new Str(`${path}.py`));
      }),
    ]),
  ),
);

export const IMPORT_MODULES: NativeModules = {
  importlib: () => ({
    import_module: fn(["name", "package?"], (py, name, parent = null) => {
      const dotted = asText(py, name);
      const level = /^\.*/.exec(dotted)?.[0].length ?? 0;
      const above = level === 0 ? [] : asText(py, parent).split(".");
      // One that is imported only for what it does may fill any registry.
      if (name instanceof Unknown && !name.assumed && isStatement(py)) py.host.lost(name.cause);
      return (
        importChain(py, [...above.slice(0, above.length - level + 1), ...dotted.slice(level).split(".")]).at(-1) ?? null
      );
    }),
    reload: fn(["module"], (_, module) => module),
  }),
  "importlib.util": () => ({ spec_from_file_location: NEW_SPEC, module_from_spec: fn(["spec"], moduleFor) }),
  "importlib.machinery": () => ({ SourceFileLoader: NEW_SPEC }),
  "importlib.resources": () => ({
    files: fn(["anchor"], packageFolder),
    read_text: fn(["package", "resource", "encoding?"], (py, anchor, name) =>
      readResource(py, anchor, name, "read_text"),
    ),
  }),
  pkgutil: () => ({
    iter_modules: fn(["path", "prefix?"], (py, folders, prefix) => modulesIn(py, folders, given(py, prefix))),
    walk_packages: fn(
      ["path", "prefix?", "onerror?"],
      (py, folders, prefix) => new List(walkPackages(py, folders, given(py, prefix))),
    ),
    get_data: fn(["package", "resource"], (py, anchor, name) => readResource(py, anchor, name, "read_bytes")),
  }),
  runpy: () => ({
    run_path: fn(["path_name"], (py, path) => {
      const module = new Module("<run_path>");
      runInto(py, module, path);
      py.assume(module.unknownNames[0]);
      return namespaceOf(module.attributes);
    }),
  }),
  site: () => ({ addsitedir: extending("end", (_, folder) => [folder]) }),
};

/** Adds what `foldersOf` makes of the last argument. */
function extending(side: "start" | "end", foldersOf: (py: Runtime, last: Value) => Value[]): Native {
  return new Native((py, { positional }) => {
    const { searchPath } = py.importer;
    const folders = foldersOf(py, positional.at(-1) ?? null);
    searchPath.touch();
    searchPath.items.splice(side === "start" ? 0 : searchPath.items.length, 0, ...folders);
    return SEARCH_PATH;
  });
}

export function importChain(py: Runtime, parts: readonly string[]): Value[] {
  return asAssumed(py, () => py.importer.importAbsolute(parts));
}

function moduleFor(py: Runtime, spec: Value): Module {
  return new Module(asText(py, getAttribute(py, spec, "name")));
}

function runInto(py: Runtime, module: Value, location: Value): Value {
  if (!(module instanceof Module)) return py.giveUp("a module of another kind");
  const path = asPath(py, location);
  if (exists(py, path, "file"))
    asAssumed(py, () => withinCall(py, () => (py.importer.runFile(located(py, path), module), null)));
  else module.unknownNames.push(new Unknown(py.cause("library", "a module that is loaded from outside the project")));
  return module;
}

function modulesIn(py: Runtime, folders: Value, prefix: Value | undefined): List {
  const info = invoke(py, namedtuple, new Str("ModuleInfo"), textList(py, ["module_finder", "name", "ispkg"]));
  const found = collect(py, folders).flatMap((each) => {
    const folder = asPath(py, each);
    const finder = new Instance(FINDER, undefined);
    finder.attributes.set("path", new Str(folder));
    const isPackage = (name: string): boolean =>
      isFolder(py, `${folder}/${name}`) && py.files.kind(located(py, `${folder}/${name}/__init__.py`)) === "file";
    return listFolder(py, folder)
      .sort()
      .filter((name) => (/^[^.]+\.py$/.test(name) && name !== "__init__.py") || isPackage(name))
      .map(
        (name) => [(prefix ? asText(py, prefix) : "") + name.replace(/\.py$/, ""), isPackage(name), finder] as const,
      );
  });
  return new List(found.map(([name, isPackage, finder]) => invoke(py, info, finder, new Str(name), isPackage)));
}

/** As in Python, each package is imported by its name to find what it holds. */
function walkPackages(py: Runtime, folders: Value, prefix: Value | undefined): Value[] {
  return modulesIn(py, folders, prefix).items.flatMap((info) => {
    const name = asText(py, getAttribute(py, info, "name"));
    if (getAttribute(py, info, "ispkg") !== true) return [info];
    if (!prefix) py.giveUp("the packages that `walk_packages` finds without a prefix");
    const inner = getAttribute(py, importChain(py, name.split(".")).at(-1) ?? null, "__path__");
    return [info, ...walkPackages(py, inner, new Str(`${name}.`))];
  });
}

function packageFolder(py: Runtime, anchor: Value): Value {
  const named = known(py, anchor);
  const module = named instanceof Str ? importChain(py, named.text.split(".")).at(-1) : named;
  const [folder] = module instanceof Module ? module.folders : [];
  const [pathlib = null] = py.importer.importAbsolute(["pathlib"]);
  return invoke(py, getAttribute(py, pathlib, "Path"), new Str(folder ?? py.giveUp("the files of a package")));
}

function readResource(py: Runtime, anchor: Value, name: Value, method: "read_text" | "read_bytes"): Value {
  return invoke(py, getAttribute(py, binary(py, "/", packageFolder(py, anchor), name), method));
}

/** Whether the result of the call being made is dropped. */
function isStatement({ files, site }: Runtime): boolean {
  return files.nodesAround(site).at(-2)?.kind === "expression";
}
