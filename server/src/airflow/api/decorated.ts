import type { Definition } from "../../dag/model.ts";
import { findAttribute } from "../../python/core/attributes.ts";
import { payloadOf } from "../../python/core/conversions.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { type Class, guessOf, Instance, PyFunction, type Value } from "../../python/core/values.ts";
import { plainSpan, type Span } from "../../text/span.ts";
import { authoringOf } from "../authoring.ts";
import type { Naming, Settings } from "../drafts.ts";
import { namingOf } from "../settings.ts";

export const NO_SETTINGS: Settings = { given: new Map(), more: undefined };

/** A function under `@task` or `@task_group`. It never changes: `override` and `partial` make a copy. */
export class Decorated {
  readonly callable: Value;
  readonly name: Naming;
  readonly settings: Settings;
  readonly place: Definition["decorated"];
  /** The operator that a task is made with. */
  readonly operator: Class | undefined;
  /** The function's own arguments that `partial` has fixed. */
  readonly partial: Settings = NO_SETTINGS;

  constructor(py: Runtime, callable: Value, settings: Settings, decorator: Span, operator?: Class) {
    this.callable = callable;
    this.settings = settings;
    this.operator = operator;
    const value = py.settle(() => findAttribute(py, callable, "__name__") ?? null);
    this.name = { ...namingOf(py, { value, span: decorator }), written: undefined };
    const node = innermostFunction(callable)?.node;
    const name = node?.kind === "def" ? node.name : node;
    this.place = node && name && { decorator: plainSpan(decorator), name: plainSpan(name), function: plainSpan(node) };
  }

  /** The id given under `key`, or else the function's name. */
  naming(py: Runtime, key: string): Naming {
    const setting = this.settings.given.get(key);
    if (setting && setting.value !== null) return namingOf(py, setting);
    return { ...this.name, doubt: this.name.doubt ?? this.settings.more?.cause };
  }

  definition(py: Runtime): Definition {
    const { call, callers } = authoringOf(py).here();
    return this.place ? { call, callers, decorated: this.place } : { call, callers };
  }
}

/** A copy of a decorated function, with some parts changed. */
export function revised(self: Value, changes: (old: Decorated) => Partial<Decorated>): Value {
  const old = payloadOf(self, Decorated);
  if (!old || !(self instanceof Instance)) return self;
  return new Instance(self.type, Object.assign(Object.create(Decorated.prototype) as Decorated, old, changes(old)));
}

/** The function inside any wrappers made with `functools.wraps`. */
export function innermostFunction(value: Value | undefined): PyFunction | undefined {
  const outermost = guessOf(value);
  if (!(outermost instanceof PyFunction)) return undefined;
  const layers = [outermost];
  for (const layer of layers) {
    const wrapped = guessOf(layer.attributes.get("__wrapped__"));
    if (wrapped instanceof PyFunction && !layers.includes(wrapped)) layers.push(wrapped);
  }
  return layers.at(-1);
}

/** The decorator's own expression: in `task(load)`, the `task`. */
export function decoratorSpan({ site }: Runtime, callable: Value): Span {
  const node = innermostFunction(callable)?.node;
  const isApplied = node?.kind === "def" && node.decorators.some((decorator) => decorator === site);
  return !isApplied && "callee" in site ? (site.callee as Span) : site;
}
