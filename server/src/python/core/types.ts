import { permanently } from "./journal.ts";
import {
  Bytes,
  Class,
  Dict,
  Instance,
  type Known,
  List,
  Method,
  Module,
  Native,
  PyFunction,
  PySet,
  Slice,
  Str,
  Stream,
  Tuple,
} from "./values.ts";

// The built-in classes, bare. `builtins/` gives them their methods.

export const OBJECT = new Class("object", []);
export const TYPE = builtIn("type");
export const NONE_TYPE = builtIn("NoneType");
export const INT = builtIn("int");
export const BOOL = builtIn("bool", INT);
export const FLOAT = builtIn("float");
export const STR = builtIn("str");
export const BYTES = builtIn("bytes");
export const LIST = builtIn("list");
export const TUPLE = builtIn("tuple");
export const DICT = builtIn("dict");
export const SET = builtIn("set");
export const FROZENSET = builtIn("frozenset");
export const SLICE = builtIn("slice");
export const ITERATOR = builtIn("iterator");
export const FUNCTION = builtIn("function");
export const METHOD = builtIn("method");
const MODULE = builtIn("module");

export const NOT_IMPLEMENTED = new Instance(builtIn("NotImplementedType"), undefined);

/** Each built-in exception but the root, under its base. */
const EXCEPTION_TREE = {
  BaseException: ["Exception", "SystemExit", "KeyboardInterrupt", "GeneratorExit"],
  Exception: [
    "ArithmeticError",
    "AssertionError",
    "AttributeError",
    "EOFError",
    "ImportError",
    "LookupError",
    "MemoryError",
    "NameError",
    "OSError",
    "RuntimeError",
    "StopIteration",
    "SyntaxError",
    "SystemError",
    "TypeError",
    "ValueError",
    "Warning",
  ],
  ArithmeticError: ["OverflowError", "ZeroDivisionError"],
  ImportError: ["ModuleNotFoundError"],
  LookupError: ["IndexError", "KeyError"],
  NameError: ["UnboundLocalError"],
  OSError: [
    "ConnectionError",
    "FileExistsError",
    "FileNotFoundError",
    "IsADirectoryError",
    "NotADirectoryError",
    "PermissionError",
    "TimeoutError",
  ],
  ConnectionError: ["BrokenPipeError", "ConnectionAbortedError", "ConnectionRefusedError", "ConnectionResetError"],
  RuntimeError: ["NotImplementedError", "RecursionError"],
  ValueError: ["UnicodeError"],
  UnicodeError: ["UnicodeDecodeError", "UnicodeEncodeError"],
  Warning: ["DeprecationWarning", "FutureWarning", "PendingDeprecationWarning", "RuntimeWarning", "UserWarning"],
} as const;

export type ExceptionName = "BaseException" | (typeof EXCEPTION_TREE)[keyof typeof EXCEPTION_TREE][number];

export const EXCEPTIONS = buildExceptions();

export function typeOf(value: Known): Class {
  if (value instanceof Instance) return value.type;
  if (value instanceof Str) return STR;
  if (value === null) return NONE_TYPE;
  if (typeof value === "boolean") return BOOL;
  if (typeof value === "bigint") return INT;
  if (typeof value === "number") return FLOAT;
  if (value instanceof List) return LIST;
  if (value instanceof Dict) return DICT;
  if (value instanceof Tuple) return TUPLE;
  if (value instanceof Class) return value.metaclass ?? TYPE;
  if (value instanceof PySet) return value.isFrozen ? FROZENSET : SET;
  if (value instanceof PyFunction || value instanceof Native) return FUNCTION;
  if (value instanceof Method) return METHOD;
  if (value instanceof Module) return MODULE;
  if (value instanceof Stream) return ITERATOR;
  if (value instanceof Bytes) return BYTES;
  value satisfies Slice;
  return SLICE;
}

function builtIn(name: string, base: Class = OBJECT): Class {
  return permanently(() => new Class(name, [base]));
}

function buildExceptions(): Readonly<Record<ExceptionName, Class>> {
  const classes: Record<string, Class> = { BaseException: builtIn("BaseException") };
  for (const [base, names] of Object.entries(EXCEPTION_TREE)) {
    for (const name of names) classes[name] = builtIn(name, classes[base]);
  }
  return classes as Record<ExceptionName, Class>;
}
