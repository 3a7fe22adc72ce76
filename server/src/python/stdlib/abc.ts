import { CLASS_METHOD, functionInside, PROPERTY, STATIC_METHOD } from "../builtins/descriptors.ts";
import { invoke, textList } from "../builtins/helpers.ts";
import { findAttribute, tableOf } from "../core/attributes.ts";
import { asClass, known } from "../core/conversions.ts";
import { collect } from "../core/iteration.ts";
import { fn, nativeClass } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { FROZENSET, OBJECT, TYPE } from "../core/types.ts";
import { Class, guessOf, Native, PyFunction, Tuple, type Value } from "../core/values.ts";

const MARK = "__isabstractmethod__";
const REGISTERED = "<registered>";

const ABC_META: Class = nativeClass(
  "ABCMeta",
  {
    register: fn(["cls", "subclass"], (py, cls, subclass) => {
      for (const type of asClass(py, cls).mro.filter(({ span }) => span))
        type.attributes.set(REGISTERED, new Tuple([...registeredWith(py, type), subclass]));
      return subclass;
    }),
    __subclasscheck__: fn(["cls", "candidate"], (py, cls, candidate) => {
      const [type, other] = [asClass(py, cls), asClass(py, candidate)];
      if (type.lookup("__subclasshook__") !== undefined) py.giveUp("`__subclasshook__`");
      if (type.bases.includes(PROTOCOL)) return follows(py, other, type);
      return registeredWith(py, type).some((each) => other.extends(asClass(py, each)));
    }),
    __abstractmethods__: {
      get: (py, self) => invoke(py, FROZENSET, textList(py, abstractMethodsOf(py, asClass(py, self)))),
    },
  },
  { bases: [TYPE] },
);

export const PROTOCOL: Class = Object.assign(nativeClass("Protocol"), { metaclass: ABC_META });

export function abcModule(): Record<string, Value> {
  const marking = (wrapper?: Class): Native =>
    fn(["function"], (py, method) => {
      tableOf(guessOf(method) ?? null)?.set(MARK, true);
      return wrapper ? invoke(py, wrapper, method) : method;
    });
  return {
    ABC: Object.assign(nativeClass("ABC"), { metaclass: ABC_META }),
    ABCMeta: ABC_META,
    abstractmethod: marking(),
    abstractproperty: marking(PROPERTY),
    abstractclassmethod: marking(CLASS_METHOD),
    abstractstaticmethod: marking(STATIC_METHOD),
  };
}

/** Those that the class has not implemented. */
export function abstractMethodsOf(py: Runtime, type: Class): string[] {
  if (type.unknownBase) known(py, type.unknownBase);
  const names = memberNames(py, type).filter((name) => {
    const method = functionInside(guessOf(type.lookup(name)) ?? null);
    return tableOf(guessOf(method) ?? null)?.get(MARK) === true;
  });
  if (names.length === 0 || type.metaclass?.extends(ABC_META)) return names;
  return type.mro.every((ancestor) => ancestor.span ?? ancestor === OBJECT)
    ? []
    : py.giveUp("the metaclass of a library's class");
}

function memberNames(py: Runtime, { mro }: Class): string[] {
  const names = mro.flatMap(({ span, attributes }) => (span ? [...attributes.values.keys()] : []));
  py.step(names.length);
  return [...new Set(names)];
}

function registeredWith(py: Runtime, { attributes }: Class): Value[] {
  return collect(py, attributes.get(REGISTERED) ?? new Tuple([]));
}

/** Only methods can be told from the class: an instance may have data that the class lacks. */
function follows(py: Runtime, type: Class, protocol: Class): boolean {
  const names = memberNames(py, protocol).filter((name) => name !== "__doc__" && name !== "__module__");
  if (!names.every((name) => protocol.lookup(name) instanceof PyFunction)) py.giveUp("a protocol with data");
  return names.every((name) => known(py, findAttribute(py, type, name) ?? null) !== null);
}
