import { given, invoke } from "../builtins/helpers.ts";
import { INTROSPECTION_FUNCTIONS } from "../builtins/introspection.ts";
import { getAttribute } from "../core/attributes.ts";
import { equals } from "../core/comparison.ts";
import { asText, known, payloadOf, truth } from "../core/conversions.ts";
import { collect } from "../core/iteration.ts";
import { markEffect } from "../core/journal.ts";
import { dictOf } from "../core/mappings.ts";
import { namespaceOf } from "../core/namespace.ts";
import { fn, nativeClass } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import {
  Class,
  Instance,
  List,
  Method,
  Module,
  type Native,
  PyFunction,
  Str,
  Tuple,
  type Value,
} from "../core/values.ts";
import type { Parameter } from "../syntax.ts";
import { abstractMethodsOf } from "./abc.ts";

/** The files of a frame and of those that called it. */
class Frames {
  readonly files: readonly string[];

  constructor(files: readonly string[]) {
    this.files = files;
  }
}

const RECORD = nativeClass("inspect's result");

const KINDS: Readonly<Record<Parameter["kind"], string>> = {
  "positional-only": "POSITIONAL_ONLY",
  ordinary: "POSITIONAL_OR_KEYWORD",
  "*": "VAR_POSITIONAL",
  "keyword-only": "KEYWORD_ONLY",
  "**": "VAR_KEYWORD",
};
const EMPTY = nativeClass("_empty");
const PARAMETER = nativeClass("Parameter", {
  empty: EMPTY,
  ...Object.fromEntries(Object.values(KINDS).map((name, index) => [name, BigInt(index)])),
});

/** One class serves as a frame, its code and its entry in the stack: helpers ask only for the caller's module. */
const FRAME: Class = nativeClass("frame", {
  filename: { get: fileOf },
  co_filename: { get: fileOf },
  f_code: { get: (_, self) => self },
  frame: { get: (_, self) => self },
  f_back: { get: (py, self) => frameAt(py, payloadOf(self, Frames)?.files ?? [], 1) },
  f_globals: { get: (py, self) => namespaceOf(moduleOf(py, self).attributes) },
  __getitem__: fn(["self", "index"], (py, self, index) =>
    index === 0n ? self : index === 1n ? fileOf(py, self) : py.giveUp("a part of a frame"),
  ),
});

export const GET_FRAME: Native = fn(["depth?"], (py, depth = 0n) => frameAt(py, stackOf(py), Number(known(py, depth))));

export function inspectModule(): Record<string, Value> {
  const test = (kind: new (...args: never[]) => object): Native =>
    fn(["object"], (py, value) => known(py, value) instanceof kind);
  const getFile = fn(["object"], fileOf);
  return {
    isclass: test(Class),
    isfunction: test(PyFunction),
    ismethod: test(Method),
    ismodule: test(Module),
    isabstract: fn(["object"], (py, value) => {
      const type = known(py, value);
      return type instanceof Class && abstractMethodsOf(py, type).length > 0;
    }),
    Parameter: PARAMETER,
    getfile: getFile,
    getsourcefile: getFile,
    getmodule: fn(["object"], moduleOf),
    currentframe: GET_FRAME,
    stack: fn(["context?"], (py) => {
      const files = stackOf(py);
      const frames = nativeClass("list", {
        __getitem__: fn(["self", "index"], (inner, _, index) => frameAt(inner, files, Number(known(inner, index)))),
      });
      return new Instance(frames, undefined);
    }),
    getmembers: fn(["object", "predicate?"], (py, object, predicate) => {
      const members = collect(py, known(py, invoke(py, INTROSPECTION_FUNCTIONS.dir, object))).map(
        (name) => [name, getAttribute(py, object, asText(py, name))] as const,
      );
      const wanted = given(py, predicate);
      const kept = members.filter(([, value]) => wanted === undefined || truth(py, invoke(py, wanted, value)));
      return new List(kept.map((pair) => new Tuple(pair)));
    }),
    signature: fn(["obj"], (py, callable) => {
      const plain = known(py, callable);
      const target = plain instanceof Method ? plain.callable : plain;
      if (!(target instanceof PyFunction) || target.attributes.get("__wrapped__")) return py.giveUp("a signature");
      const parameters = target.node.parameters.slice(plain === target ? 0 : 1).map(({ name, kind }) => {
        const parameter = new Instance(PARAMETER, undefined);
        parameter.attributes.values
          .set("name", new Str(name))
          .set("kind", BigInt(Object.keys(KINDS).indexOf(kind)))
          .set("default", target.defaults.has(name) ? (target.defaults.get(name) ?? null) : EMPTY);
        return [name, parameter] as const;
      });
      return record("parameters", dictOf(parameters));
    }),
  };
}

function record(name: string, value: Value): Instance {
  const made = new Instance(RECORD, undefined);
  made.attributes.values.set(name, value);
  return made;
}

/** Only the calls between the project's own functions: above an import or a decorator lie frames that are not seen. */
function stackOf({ site, callers }: Runtime): string[] {
  // What a module learns of its callers holds for one importer only.
  markEffect();
  const outermost = callers.findLastIndex((caller) => !("kind" in caller && caller.kind === "call"));
  return [site, ...callers.slice(outermost + 1).toReversed()].map(({ file }) => file);
}

function frameAt(py: Runtime, files: readonly string[], depth: number): Instance {
  if (files[depth] === undefined) py.giveUp("a frame outside the project");
  return new Instance(FRAME, new Frames(files.slice(depth)));
}

function moduleOf(py: Runtime, object: Value): Module {
  const file = fileOf(py, object);
  const module = py.importer.modules().find(({ attributes }) => equals(py, attributes.get("__file__") ?? null, file));
  return module ?? py.giveUp("the module of an object");
}

function fileOf(py: Runtime, object: Value): Value {
  const plain = known(py, object);
  if (plain instanceof Module) return getAttribute(py, plain, "__file__");
  const place = plain instanceof PyFunction ? plain.node : plain instanceof Class ? plain.span : undefined;
  return new Str(place?.file ?? payloadOf(plain, Frames)?.files[0] ?? py.giveUp("the file of an object"));
}
