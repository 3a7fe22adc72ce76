import { remember } from "../../collections/remember.ts";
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
  /** By context and path. The same file can mean something else on another search path, which the context stands for. */
  private readonly loads = new Map<string, Map<string, Load>>();
  private added = 0;

  get(context: string, path: string): Load | undefined {
    return this.loads.get(context)?.get(path);
  }

  add(context: string, load: Load): void {
    if (this.added++ === CAPACITY) {
      this.loads.clear();
      this.added = 1;
    }
    remember(this.loads, context, () => new Map()).set(load.path, load);
  }

  forget(path: string): void {
    for (const loads of this.loads.values()) {
      for (const load of loads.values()) if (load.observations.has(path) && loads.delete(load.path)) this.added--;
    }
  }
}
