import { type Class, type Instance, type Module, Table, type Unknown, type Value } from "./values.ts";

export class Scope {
  readonly kind: "module" | "class" | "function" | "comprehension";
  readonly module: Module;
  readonly parent: Scope | undefined;
  readonly variables: Table;
  /** The scopes that `global` and `nonlocal` send names to. */
  private redirects: Map<string, Scope> | undefined;
  /** In a class body, the class once it exists; in a function, its first argument. `super()` needs both. */
  definedClass: Class | undefined;
  firstArgument: Value | undefined;
  /** In a generator, where its values go. */
  onYield: ((value: Value) => void) | undefined;
  /** In an `except` block, what a bare `raise` raises. */
  handling: Instance | Unknown | undefined;
  /** In a module, how many undecided conditions surround its import. */
  outerConditions = 0;

  constructor(kind: Scope["kind"], module: Module, parent?: Scope) {
    this.kind = kind;
    this.module = module;
    this.parent = parent;
    this.variables = kind === "module" ? module.attributes : new Table();
  }

  child(kind: Scope["kind"]): Scope {
    return new Scope(kind, this.module, this);
  }

  get(name: string): Value | undefined {
    const own = this.home(name).variables.values.get(name);
    if (own !== undefined) return own;
    for (let scope = this.parent; scope; scope = scope.parent) {
      const found = scope.kind === "class" ? undefined : scope.variables.values.get(name);
      if (found !== undefined) return found;
    }
    return undefined;
  }

  set(name: string, value: Value): void {
    this.home(name).variables.set(name, value);
  }

  delete(name: string): void {
    this.home(name).variables.delete(name);
  }

  declare(name: string, kind: "global" | "nonlocal"): void {
    const owner = this.parent?.enclosing((scope) =>
      kind === "global" ? scope.kind === "module" : scope.kind === "function" && scope.variables.values.has(name),
    );
    // The enclosing function may bind the name only later.
    const target = owner ?? this.parent?.enclosing((scope) => scope.kind === "function");
    if (target) (this.redirects ??= new Map()).set(name, target);
  }

  /** This scope or the nearest around it that matches. */
  enclosing(matches: (scope: Scope) => boolean): Scope | undefined {
    return matches(this) ? this : this.parent?.enclosing(matches);
  }

  private home(name: string): Scope {
    return this.redirects?.get(name) ?? this;
  }
}
