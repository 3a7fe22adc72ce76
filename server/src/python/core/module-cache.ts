import type { Owner } from "./journal.ts";
import type { Cause, Module } from "./values.ts";

/** One run of a module's code. */
export interface Load {
  /** The module's file, or the folder of a package without one. */
  readonly path: string;
  readonly module: Module;
  readonly owner: Owner;
  readonly imports: Set<Load>;
  /** The paths that it and all that it imports have looked at. */
  readonly observations: Set<string>;
  unordered?: Cause;
  isRunning: boolean;
}

/** More than any project's DAGs share; it bounds memory where each DAG has modules of its own. */
const CAPACITY = 1000;

/** Modules that have been run, and whose import has no effect but to define them. */
export class ModuleCache {
  private readonly loads = new Map<string, Load>();

  /** The same file can mean something else on another search path, which `context` stands for. */
  get(context: string, path: string): Load | undefined {
    return this.loads.get(`${context}\n${path}`);
  }

  add(context: string, load: Load): void {
    if (this.loads.size >= CAPACITY) this.loads.clear();
    this.loads.set(`${context}\n${load.path}`, load);
  }

  forget(path: string): void {
    for (const [key, load] of this.loads) if (load.observations.has(path)) this.loads.delete(key);
  }
}
