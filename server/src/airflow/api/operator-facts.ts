import { unpack } from "../../python/core/arguments.ts";
import { getAttribute } from "../../python/core/attributes.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import {
  type Cause,
  type Class,
  guessOf,
  Instance,
  Str,
  Tuple,
  Unknown,
  type Value,
} from "../../python/core/values.ts";
import type { OperatorFacts } from "../catalog/operators.ts";

export interface ClassFacts extends OperatorFacts {
  /** It comes from a library that may make more of it than one plain task. */
  readonly foreign?: Omit<Cause, "span">;
}

const own = new WeakMap<Class, ClassFacts>();
const inherited = new WeakMap<Class, ClassFacts>();

export function declareFacts(type: Class, facts: ClassFacts): void {
  own.set(type, facts);
}

/** The facts of a class and all its bases. */
export function factsOf(type: Class): ClassFacts {
  let facts = inherited.get(type);
  if (facts) return facts;
  facts = type.mro.reduceRight<ClassFacts>((all, base) => ({ ...all, ...own.get(base) }), {});
  inherited.set(type, facts);
  return facts;
}

interface TemplatedFields {
  readonly names: ReadonlySet<string>;
  readonly doubt: Cause | undefined;
}

const fieldsByTuple = new WeakMap<Tuple, TemplatedFields>();

/** A task's `template_fields`, which a subclass or its constructor may have replaced. */
export function templatedFieldsOf(py: Runtime, task: Instance): TemplatedFields {
  let declared = task.attributes.get("template_fields") ?? task.type.lookup("template_fields") ?? null;
  if (declared instanceof Instance) declared = py.settle(() => getAttribute(py, task, "template_fields"));
  if (!(declared instanceof Tuple)) return fieldsIn(py, declared);
  let fields = fieldsByTuple.get(declared);
  if (!fields) fieldsByTuple.set(declared, (fields = fieldsIn(py, declared)));
  return fields;
}

function fieldsIn(py: Runtime, declared: Value): TemplatedFields {
  const { values, doubt } = declared instanceof Str ? { values: [declared], doubt: undefined } : unpack(py, declared);
  const names = new Set(values.map(guessOf).flatMap((name) => (name instanceof Str ? [name.text] : [])));
  return { names, doubt: (doubt ?? values.find((name) => name instanceof Unknown))?.cause };
}
