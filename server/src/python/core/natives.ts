import { permanently } from "./journal.ts";
import type { Runtime } from "./runtime.ts";
import { fail } from "./signals.ts";
import { OBJECT } from "./types.ts";
import { type Args, type ArgumentSpans, Class, type Getter, Native, type Value } from "./values.ts";

// How to write Python's library in TypeScript.
//
// Write as if every value were known: take arguments apart with `conversions.ts`, `iterate`, `mappings.ts`, `equals`,
// `getAttribute` and `call`. Given an `Unknown`, those go on with its guess and note the assumption, or else end the
// call; either way the result becomes unknown by itself. Only store or pass on an argument untouched, or test it with
// `instanceof` after `known`. Call `touch()` before changing a `List`, `py.allocate` before building something large,
// `fail` to raise, and `py.giveUp` for whatever is not modelled.

type Bound<Names extends readonly string[]> = {
  [Index in keyof Names]: Names[Index] extends `${string}?` ? Value | undefined : Value;
};

/** A value, or in a class an attribute that is computed when read. */
export type Members = Readonly<Record<string, Value | { readonly get: Getter }>>;

/** A function with these parameters, each by position or name. One that ends in `?` is optional. */
export function fn<const Names extends readonly string[]>(
  names: Names,
  body: (py: Runtime, ...values: Bound<Names>) => Value,
): Native {
  const plain = names.map((name) => name.replace("?", ""));
  const required = names.findLastIndex((name) => !name.endsWith("?")) + 1;
  const native: Native = new Native((py, args) => {
    py.assume(args.morePositional ?? args.moreKeywords);
    if (args.positional.length > names.length) fail("TypeError", `${native.name}() got too many arguments`);
    if (args.keywords.size === 0 && args.positional.length >= required)
      return body(py, ...(args.positional as Bound<Names>));
    const values: (Value | undefined)[] = [...args.positional];
    for (const [name, value] of args.keywords) {
      const index = plain.indexOf(name);
      if (index < 0) py.giveUp(`the argument \`${name}\` of \`${native.name}\``);
      values[index] = value;
    }
    const missing = names.find((name, index) => values[index] === undefined && !name.endsWith("?"));
    if (missing) fail("TypeError", `${native.name}() needs the argument '${missing}'`);
    return body(py, ...(values as Bound<Names>));
  });
  return native;
}

/** A function that takes its arguments as they come. One that only hands them on can be a bare `new Native`. */
export function variadic(body: (py: Runtime, args: Args) => Value): Native {
  return new Native((py, args) => {
    py.assume(args.morePositional ?? args.moreKeywords);
    return body(py, args);
  });
}

/** Natives in `members` become methods, and get `self` first; those in `statics`, and `__new__`, do not. */
export function defineMembers(type: Class, members: Members, statics: Readonly<Record<string, Value>> = {}): Class {
  permanently(() => {
    for (const [name, member] of Object.entries({ ...members, ...statics })) {
      if (isGetter(member)) {
        type.getters.set(name, member.get);
        continue;
      }
      if (member instanceof Native) {
        member.name = name;
        member.isMethod = name !== "__new__" && !Object.hasOwn(statics, name);
      }
      type.attributes.values.set(name, member);
    }
  });
  return type;
}

/** Calling it runs `__new__(cls, …)`, which for a class with a payload returns `new Instance(cls, payload)`. */
export function nativeClass(
  name: string,
  members: Members = {},
  options: { readonly bases?: readonly Class[]; readonly statics?: Readonly<Record<string, Value>> } = {},
): Class {
  const type = permanently(() => new Class(name, options.bases ?? [OBJECT]));
  return defineMembers(type, members, options.statics);
}

export const NO_KEYWORDS: ReadonlyMap<string, Value> = new Map();

export function argsOf(...positional: Value[]): Args {
  return { positional, keywords: NO_KEYWORDS, spans: undefined, morePositional: undefined, moreKeywords: undefined };
}

export function withFirst(first: Value, args: Args): Args {
  return withPositional(args, [first, ...args.positional]);
}

export function withoutFirst(args: Args): Args {
  return withPositional(args, args.positional.slice(1));
}

/** The list may have grown or shrunk at its start. */
function withPositional(args: Args, positional: readonly Value[]): Args {
  const { keywords, spans, morePositional, moreKeywords, uncertainKeywords } = args;
  const shift = positional.length - args.positional.length;
  const get: ArgumentSpans["get"] = (key) => spans?.get(typeof key === "number" ? key - shift : key);
  return { positional, keywords, spans: { get }, morePositional, moreKeywords, uncertainKeywords };
}

function isGetter(member: Members[string]): member is { readonly get: Getter } {
  return typeof member === "object" && member !== null && "get" in member;
}
