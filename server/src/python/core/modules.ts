import { posix } from "node:path";
import { firstPart } from "../../text/dotted.ts";
import { toStr } from "../builtins/repr.ts";
import { type ProjectFiles, Unreadable } from "../files.ts";
import { attributeOfUnknown } from "./attributes.ts";
import { call } from "./calls.ts";
import { withinCall } from "./functions.ts";
import { markEffect, ownedBy, Owner, permanently, sharedChangeCount } from "./journal.ts";
import { type Load, ModuleCache } from "./module-cache.ts";
import { locateIn, locateTopLevel, packageIn, type Place } from "./module-search.ts";
import { argsOf } from "./natives.ts";
import { ObservedFiles } from "./observed-files.ts";
import type { Runtime } from "./runtime.ts";
import { Scope } from "./scope.ts";
import { executeBlock } from "./statements.ts";
import { type Cause, guessOf, List, Module, Native, Str, Unknown, type Value } from "./values.ts";

export type NativeModules = Readonly<Record<string, () => Readonly<Record<string, Value>>>>;

/** Python's own library, as far as it is modelled. */
export interface Library {
  readonly builtIns: ReadonlyMap<string, Value>;
  readonly modules: NativeModules;
}

/** What the entries of `sys.path` come to. */
interface Search {
  readonly entries: readonly Value[];
  readonly roots: readonly string[];
  /** The same for all files that would import a module alike. */
  readonly context: string;
}

/** Runs modules, and keeps those that files can share. */
export class Importer {
  readonly files: ObservedFiles;
  /** `sys.path`. */
  searchPath = new List();
  /** The first thing that the file or its imports took in an order that is not fixed. */
  unordered: Cause | undefined;
  private readonly py: Runtime;
  private readonly library: Library;
  private readonly cache = new ModuleCache();
  private readonly nativeModules = new Map<string, Module>();
  /** `sys.modules` of the file being read, by path. */
  private loaded = new Map<string, Load>();
  private running: Load[] = [];
  private main: Module | undefined;
  private sharedChangesAtStart = 0;
  private lastSearch: Search | undefined;

  constructor(py: Runtime, files: ProjectFiles, library: Library) {
    this.py = py;
    this.files = new ObservedFiles(files);
    this.library = library;
  }

  reset(): void {
    this.searchPath = new List(this.py.surroundings.searchPath.map((folder) => new Str(folder)));
    this.files.observations = new Set();
    this.loaded = new Map();
    this.running = [];
    this.unordered = this.main = this.lastSearch = undefined;
    this.sharedChangesAtStart = sharedChangeCount();
  }

  /** The file being read has changed nothing in the modules that it shares with others. */
  get isPristine(): boolean {
    return sharedChangeCount() === this.sharedChangesAtStart;
  }

  forget(path: string): void {
    this.cache.forget(path);
  }

  /** The file being read and all that it has imported. What a module learns from this holds for that file only. */
  modules(): Module[] {
    markEffect();
    return [...(this.main ? [this.main] : []), ...this.loaded.values().map((load) => load.module)];
  }

  builtIn(name: string): Value | undefined {
    return this.library.builtIns.get(name);
  }

  /** Runs a file in a module that no import can reach. */
  runFile(path: string, module: Module): void {
    const { py } = this;
    const source = this.files.source(path);
    this.main ??= module;
    module.attributes.values.set("__name__", new Str(module.name)).set("__file__", new Str(path)).set("__doc__", null);
    if (module.folders.length > 0)
      module.attributes.values.set("__path__", this.attributeOf(module, "__path__") ?? null);
    const parent = module.folders.length > 0 ? module.name : module.name.replace(/\.?[^.]*$/, "");
    module.attributes.values.set("__package__", new Str(parent));
    if (source === undefined) return;
    if (source instanceof Unreadable) {
      module.unknownNames.push(new Unknown(py.cause("limit", `\`${posix.basename(path)}\` (${source.reason})`)));
      return;
    }
    const [first] = source.body;
    if (first?.kind === "expression" && first.value.kind === "string") {
      module.attributes.values.set("__doc__", new Str(first.value.value));
    }
    const scope = new Scope("module", module);
    scope.outerConditions = py.conditions.length;
    const { catching, paths, assumption, risk, aroundCall } = py;
    Object.assign(py, { catching: 0, paths: undefined, assumption: undefined, aroundCall: undefined });
    try {
      executeBlock(py, source.body, scope);
    } finally {
      Object.assign(py, { catching, paths, assumption, risk, aroundCall });
    }
  }

  /** For `a.b.c`, the modules `a`, `a.b` and `a.b.c`. `wanted` is a name about to be imported from the last. */
  importAbsolute(parts: readonly string[], wanted?: string): Value[] {
    const [top = "", ...rest] = parts;
    const chain: Value[] = [this.topLevel(top, rest, wanted)];
    // The whole repository may be deployed inside the dags folder.
    if (top === "dags" && chain[0] instanceof Unknown && rest.length > 0) {
      const inside = this.importAbsolute(rest, wanted);
      if (inside[0] instanceof Module) return [...chain, ...inside];
    }
    for (const part of rest) chain.push(this.submodule(chain.at(-1) ?? null, part));
    return chain;
  }

  importRelative(file: string, level: number, parts: readonly string[]): Value {
    const folder = posix.join(file, ...Array<string>(level).fill(".."));
    const start = this.load(posix.basename(folder), packageIn(this.files, [folder]));
    return parts.reduce<Value>((parent, part) => this.submodule(parent, part), start);
  }

  attributeOf(module: Module, name: string): Value | undefined {
    const own = module.attributes.get(name);
    if (own !== undefined) {
      this.noteUse(module);
      return own;
    }
    const dotted = `${module.name}.${name}`;
    if (module.isNative) return this.nativeModule(dotted) ?? this.unknownModule(dotted);
    if (name === "__path__" && module.folders.length > 0) return new List(module.folders.map((each) => new Str(each)));
    const child = this.findIn(module.folders, name, dotted);
    if (child) return child;
    this.noteUse(module);
    const fallback = module.attributes.get("__getattr__");
    if (fallback !== undefined) return call(this.py, fallback, argsOf(new Str(name)));
    if (module.unknownNames.length > 0) return this.fromStarImport(module, name);
    // A bare folder, such as `docker/`, loses to an installed library of its name.
    return module.attributes.get("__file__") === undefined ? this.unknownModule(dotted) : undefined;
  }

  /** Of several libraries, a name comes from one that is known to have it, or else from one that may have anything. */
  fromStarImport({ unknownNames }: Module, name: string): Value | undefined {
    const options = unknownNames.map((source) => attributeOfUnknown(this.py, source, name));
    const isObscure = (option: Value): boolean =>
      option instanceof Unknown && !this.py.host.standingOf(firstPart(option.path ?? ""));
    return options.findLast((option) => !(option instanceof Unknown)) ?? options.findLast(isObscure) ?? options.at(-1);
  }

  /** What reads from a module that is still running depends on the order of imports, and so cannot be shared. */
  noteUse(module: Module): void {
    if (this.running.at(-1)?.module !== module && this.running.some((load) => load.module === module)) markEffect();
  }

  noteOrder(cause: Cause): void {
    this.unordered ??= cause;
    for (const load of this.running) load.unordered ??= cause;
  }

  unknownModule(path: string): Unknown {
    const library = firstPart(path);
    const name = this.py.host.standingOf(library) ? undefined : library;
    return new Unknown(this.py.cause("library", `the library \`${library}\``, name), { path });
  }

  private topLevel(name: string, rest: readonly string[], wanted: string | undefined): Value {
    const native = this.nativeModule(name);
    if (native) return native;
    const place = locateTopLevel(this.py, name, rest, wanted);
    if (place) return this.load(name, place);
    const missing = this.unknownModule(name);
    if (this.py.host.standingOf(name) !== "installed") this.py.risk = missing.cause;
    return missing;
  }

  private submodule(parent: Value, name: string): Value {
    if (parent instanceof Unknown) return new Unknown(parent.cause, { path: `${parent.path}.${name}` });
    if (!(parent instanceof Module)) return parent;
    const dotted = `${parent.name}.${name}`;
    const child = parent.isNative
      ? (this.nativeModule(dotted) ?? parent.attributes.get(name))
      : this.findIn(parent.folders, name, dotted);
    return child ?? this.unknownModule(dotted);
  }

  private findIn(folders: readonly string[], name: string, dotted: string): Module | undefined {
    const place = locateIn(this.files, folders, name);
    return place && this.load(dotted, place);
  }

  private load(name: string, { path, folders }: Place): Module {
    const { context } = this.search();
    let load = this.loaded.get(path);
    if (!load && this.isPristine) {
      const cached = this.cache.get(context, path);
      if (cached && this.reuse(cached)) load = cached;
    }
    if (!load) {
      load = this.run(path, name, folders);
      if (!load.owner.hasEffects && this.isPristine) {
        load.owner.isShared = true;
        this.cache.add(context, load);
      }
    }
    if (!load.isRunning) {
      this.files.adopt(load.observations);
      this.running.at(-1)?.imports.add(load);
      if (load.unordered) this.noteOrder(load.unordered);
      if (!load.owner.isShared) markEffect();
    }
    return load.module;
  }

  /** Takes a cached module and its imports into this file, unless the file has other copies of them. */
  private reuse(load: Load): boolean {
    const present = this.loaded.get(load.path);
    if (present) return present === load;
    if (!load.imports.values().every((other) => this.reuse(other))) return false;
    this.loaded.set(load.path, load);
    return true;
  }

  private run(path: string, name: string, folders: readonly string[]): Load {
    const owner = new Owner(false);
    return ownedBy(owner, () => {
      const module = new Module(name);
      module.folders = folders;
      const load: Load = { path, module, owner, imports: new Set(), observations: new Set(), isRunning: true };
      const outer = this.files.observations;
      this.loaded.set(path, load);
      this.running.push(load);
      this.files.observations = load.observations;
      try {
        if (path.endsWith(".py")) withinCall(this.py, () => (this.runFile(path, module), null));
      } finally {
        load.isRunning = false;
        this.running.pop();
        this.files.observations = outer;
        this.files.adopt(load.observations);
      }
      return load;
    });
  }

  /** The folders of `sys.path`, in the project. */
  roots(): readonly string[] {
    return this.search().roots;
  }

  /** Every import asks, and few files change the path. */
  private search(): Search {
    const { py, lastSearch } = this;
    const { items } = this.searchPath;
    if (lastSearch?.entries.length === items.length && lastSearch.entries.every((each, at) => each === items[at]))
      return lastSearch;
    const roots = items.flatMap((entry) => {
      const folder = guessOf(entry instanceof Str ? entry : py.settle(() => new Str(toStr(py, entry))));
      return folder instanceof Str ? [py.surroundings.localPath(folder.text)] : [];
    });
    const context = [py.surroundings.reversesOrder, py.surroundings.isRootGuessed, ...roots].join("\n");
    return (this.lastSearch = { entries: [...items], roots, context });
  }

  private nativeModule(name: string): Module | undefined {
    const build = Object.hasOwn(this.library.modules, name) ? this.library.modules[name] : undefined;
    if (!build || this.nativeModules.has(name)) return this.nativeModules.get(name);
    return permanently(() => {
      const module = new Module(name);
      module.isNative = true;
      for (const [key, value] of Object.entries(build())) {
        if (value instanceof Native && value.name === "<native>") value.name = key;
        module.attributes.values.set(key, value);
      }
      this.nativeModules.set(name, module);
      return module;
    });
  }
}
