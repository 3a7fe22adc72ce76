import { positional } from "../builtins/helpers.ts";
import { getAttribute, setOwnAttribute } from "../core/attributes.ts";
import { call } from "../core/calls.ts";
import { asDict, known } from "../core/conversions.ts";
import { castDoubt, lookUp, store } from "../core/mappings.ts";
import { fn, nativeClass, withoutFirst } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { OBJECT, typeOf } from "../core/types.ts";
import { Class, Dict, guessOf, Method, Native, PyFunction, Unknown, type Value } from "../core/values.ts";

const REGISTRY = "<registry>";

/** `singledispatch`, or its form for methods: the argument at `position` chooses the function. */
export function dispatcher(position: number): Class {
  return nativeClass("singledispatch", {
    __init__: fn(["self", "func"], (py, self, fallback) => {
      setOwnAttribute(py, known(py, self), REGISTRY, new Dict());
      register(py, self, OBJECT, fallback);
      return null;
    }),
    __get__: fn(["self", "instance", "owner?"], (_, self, instance) =>
      instance === null ? self : new Method(instance, self),
    ),
    __call__: new Native((py, all) => {
      const [registry, args] = [registryOf(py, positional(all, 0)), withoutFirst(all)];
      const subject = args.positional[position];
      const isFollowed = subject !== undefined && !registry.doubt && guessOf(subject) !== undefined;
      if (!isFollowed)
        py.host.lost(
          registry.doubt?.cause ??
            (subject instanceof Unknown ? subject.cause : py.cause("outside", "a generic function")),
        );
      const { mro } = typeOf(known(py, subject ?? null));
      const chosen = mro.map((type) => lookUp(py, registry, type)).find((each) => each !== undefined);
      return call(py, chosen ?? null, args);
    }),
    register: fn(["self", "cls", "func?"], (py, self, type, method) => {
      if (method !== undefined) return register(py, self, type, method);
      if (!(type instanceof PyFunction)) return fn(["func"], (inner, given) => register(inner, self, type, given));
      return register(py, self, annotatedType(py, type, position), type);
    }),
  });
}

function registryOf(py: Runtime, self: Value): Dict {
  return asDict(py, getAttribute(py, self, REGISTRY));
}

/** A union, or an abstract class, has members that do not name it among their ancestors. */
function register(py: Runtime, self: Value, type: Value, method: Value): Value {
  const registry = registryOf(py, self);
  if (type instanceof Class && (type.span ?? !type.metaclass) && method instanceof PyFunction)
    store(py, registry, type, method);
  else
    castDoubt(py, registry, {
      cause: py.cause("outside", "what a generic function is registered for"),
      assumed: false,
    });
  return method;
}

/** The tree keeps no annotation of a parameter, so a plain name is read from the text. */
function annotatedType(py: Runtime, { node, closure }: PyFunction, position: number): Value {
  const rest = py.files.textAt({ file: node.file, start: node.parameters[position]?.start ?? 0, end: node.end });
  const name = /^\w+ *: *(\w+)\s*[,)]/.exec(rest)?.[1] ?? "";
  return closure.get(name) ?? py.importer.builtIn(name) ?? null;
}
