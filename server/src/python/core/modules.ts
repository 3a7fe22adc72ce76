import { posix } from "node:path";
import { firstPart } from "../../text/dotted.ts";
import { toStr } from "../builtins/repr.ts";
import { foldersAbove, type ProjectFiles, Unreadable } from "../files.ts";
import { NameIndex, nearestTo } from "../name-index.ts";
import { attributeOfUnknown } from "./attributes.ts";
import { call } from "./calls.ts";
import { withinCall } from "./functions.ts";
import { markEffect, ownedBy, Owner, permanently, sharedChangeCount } from "./journal.ts";
import { type Load, ModuleCache } from "./module-cache.ts";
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

const TOP_LEVEL_IMPORT = /^[ \t]*(?:from|import) (\w+)/gm;
const DEFINITION = /^(?:(?:def|class) (\w+)|(\w+) *[:=])/gm;

/** Finds and runs modules. */
export class Importer {
  readonly files: ObservedFiles;
  /** What it looks at is not observed, or each reading would rest on every folder. */
  readonly index: NameIndex;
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
    this.index = new NameIndex(files);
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
    const start = this.loadPackage(posix.basename(folder), [folder]);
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
    const { py } = this;
    const native = this.nativeModule(name);
    if (native) return native;
    const roots = this.roots();
    const inner = rest.join("/");
    const standing = py.host.standingOf(name);
    if (standing === "installed") {
      // Installed libraries come first on the path. Only a module that they can hardly have is looked for here.
      const folders =
        inner === "" ? [] : roots.map((root) => `${root}/${name}`).filter((path) => this.files.kind(path));
      const isOwn =
        folders.some((folder) => this.holds(folder, inner)) &&
        py.host.external([name, ...rest, wanted].join(".")) === undefined;
      return isOwn ? this.loadPackage(name, folders) : this.unknownModule(name);
    }
    const isOwn = (folder: string): boolean =>
      !this.usesLibrary(folder, name) && this.offers(folder, posix.join(name, inner), wanted);
    const usual = standing ? roots.filter((root) => !this.usesLibrary(root, name)) : roots;
    const found = this.findIn(this.withOwnFolder(usual, name, isOwn), name, name, inner);
    // A bare folder, such as `config/`, loses to a module of its name anywhere on the path.
    if (found && (found.attributes.get("__file__") !== undefined || usual.some(isOwn))) return found;
    // A deployment can put any folder above a file on the path, or mount it under a name that it does not have here.
    const above = foldersAbove(py.site.file, this.files.root);
    const nearby = this.findIn(standing || found ? above.filter(isOwn) : above, name, name, inner);
    if (nearby) return nearby;
    const far = this.findIn(standing ? [] : this.farFolders(name, inner, wanted), name, name, inner) ?? found;
    if (far) return far;
    const isRenamed = (folder: string): boolean =>
      this.offers(folder, inner, wanted) && (inner !== "" || !this.isCoincidence(folder, wanted));
    const definesWanted = (folder: string): boolean => inner === "" && this.defines(`${folder}/__init__.py`, wanted);
    const renamed = standing ? undefined : (above.findLast(isRenamed) ?? above.findLast(definesWanted));
    if (renamed) return this.loadPackage(name, [renamed]);
    const missing = this.unknownModule(name);
    py.risk = missing.cause;
    return missing;
  }

  /** Where no folder is known to be the dags folder, one above the importing file may be, and so come first. */
  private withOwnFolder(roots: readonly string[], name: string, isOwn: (folder: string) => boolean): readonly string[] {
    const { py } = this;
    const { searchPath, isRootGuessed } = py.surroundings;
    if (!isRootGuessed) return roots;
    const isOther = (folder: string): boolean => !roots.includes(folder) && `${folder}/${name}.py` !== py.site.file;
    const near = foldersAbove(py.site.file, this.files.root).find(
      (folder) => isOther(folder) && this.holds(folder, name) && isOwn(folder),
    );
    const rival = near && roots.find(isOwn);
    if (!near || (rival && !searchPath.includes(rival))) return roots;
    if (rival) py.host.lost(py.cause("outside", `which of the project's modules named \`${name}\` is imported`));
    return [near];
  }

  /** An image may install any folder of the project. That is the answer only if one, or one nearest, has what is asked. */
  private farFolders(name: string, inner: string, wanted: string | undefined): string[] {
    const path = posix.join(name, inner);
    const isOwn = (folder: string): boolean =>
      !this.usesLibrary(folder, name) &&
      [".py", "/__init__.py", `/${wanted}.py`].some((end) => this.files.kind(`${folder}/${path}${end}`)) &&
      // Inside a package, a lone module is more often named after a library than imported as one.
      (inner !== "" || (wanted ?? "*") !== "*" || !this.files.kind(`${folder}/__init__.py`)) &&
      this.offers(folder, path, wanted);
    const folders = [name, `${name}.py`].flatMap((entry) => this.index.foldersWith(entry));
    const nearest = nearestTo(this.py.site.file, [...new Set(folders)].filter(isOwn));
    return nearest.length === 1 ? nearest : [];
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

  /** The module or package `name` in the first of these folders that has it. `inner` must be found inside a package. */
  private findIn(folders: readonly string[], name: string, dotted: string, inner = ""): Module | undefined {
    const packages: string[] = [];
    for (const folder of folders) {
      const path = `${folder}/${name}`;
      if (this.files.kind(path) === "folder") packages.push(path);
      const isShadowed = inner !== "" || packages.some((other) => this.files.kind(`${other}/__init__.py`));
      if (!isShadowed && this.files.kind(`${path}.py`) === "file") return this.load(`${path}.py`, dotted, []);
    }
    return packages.length > 0 ? this.loadPackage(dotted, packages) : undefined;
  }

  /** A file such as `kafka.py` that imports the library of its name is not what others mean by that name. */
  private usesLibrary(folder: string, name: string): boolean {
    return this.imports(`${folder}/${name}.py`, name);
  }

  /**
   * In `from library import tasks`, one common word is all that points at a folder. It is not enough where `tasks` is
   * a bare folder, which has nothing to give, or where the file calls that package by its own name.
   */
  private isCoincidence(folder: string, wanted: string | undefined): boolean {
    if (![".py", "/__init__.py"].some((end) => this.files.kind(`${folder}/${wanted}${end}`))) return true;
    return this.imports(this.py.site.file, posix.basename(folder));
  }

  private defines(file: string, name: string | undefined): boolean {
    const text = this.files.kind(file) && this.files.text(file);
    return typeof text === "string" && text.matchAll(DEFINITION).some((match) => (match[1] ?? match[2]) === name);
  }

  private imports(file: string, name: string): boolean {
    const text = this.files.kind(file) && this.files.text(file);
    return typeof text === "string" && text.matchAll(TOP_LEVEL_IMPORT).some((match) => match[1] === name);
  }

  /** Whether a folder, taken as a package, has what an import asks of it. */
  private offers(folder: string, inner: string, wanted: string | undefined): boolean {
    if (wanted === undefined || wanted === "*") return this.holds(folder, inner);
    if (this.holds(folder, posix.join(inner, wanted))) return true;
    const texts = inner === "" ? [] : [".py", "/__init__.py"].map((end) => this.files.text(`${folder}/${inner}${end}`));
    return texts.some((text) => typeof text === "string" && (text.includes(wanted) || text.includes("import *")));
  }

  private holds(folder: string, inner: string): boolean {
    if (inner === "") return false;
    return this.files.kind(`${folder}/${inner}.py`) === "file" || this.files.kind(`${folder}/${inner}`) === "folder";
  }

  private loadPackage(name: string, folders: readonly string[]): Module {
    const start = folders.map((folder) => `${folder}/__init__.py`).find((path) => this.files.kind(path) === "file");
    return this.load(start ?? folders.join("\n"), name, folders);
  }

  private load(path: string, name: string, folders: readonly string[]): Module {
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
