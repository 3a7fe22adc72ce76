import { plainSpan } from "../../text/span.ts";
import { orElse } from "../builtins/helpers.ts";
import { mangled } from "../private-names.ts";
import type { ClassDefinition, Expression } from "../syntax.ts";
import { evaluateArguments } from "./arguments.ts";
import { bind, docstringOf, setOwnAttribute, Super, tableOf } from "./attributes.ts";
import { call } from "./calls.ts";
import { asClass, asDict, asText, known } from "./conversions.ts";
import { collect } from "./iteration.ts";
import { dictOf, entriesOf } from "./mappings.ts";
import { argsOf, defineMembers, fn, nativeClass, withFirst, withoutFirst } from "./natives.ts";
import type { Runtime } from "./runtime.ts";
import type { Scope } from "./scope.ts";
import { executeBlock } from "./statements.ts";
import { OBJECT, TYPE, typeOf } from "./types.ts";
import {
  type Args,
  Class,
  doubted,
  guessOf,
  Instance,
  mostDerived,
  Native,
  Str,
  Tuple,
  Unknown,
  type Value,
} from "./values.ts";

/** An entry of a class's `__annotations__`. Few matter, so to the code it is unknown, and a model evaluates it if need be. */
export class Annotation extends Unknown {
  readonly node: Expression;
  readonly text: string;
  /** Evaluates the node, or a part of it, where it stands. */
  readonly evaluate: (part: Expression) => Value;

  constructor(node: Expression, text: string, evaluate: (part: Expression) => Value) {
    super({ kind: "outside", description: "the value of an annotation", span: plainSpan(node) });
    this.node = node;
    this.text = text;
    this.evaluate = evaluate;
  }
}

export function defineClass(py: Runtime, node: ClassDefinition, scope: Scope): Value {
  const args = evaluateArguments(py, node.bases, scope);
  const body = scope.child("class");
  body.set("__module__", new Str(scope.module.name));
  body.set(
    "__doc__",
    orElse(docstringOf(node.body), () => new Unknown(py.cause("outside", "a docstring"))),
  );
  executeBlock(py, node.body, body);
  const members = body.variables.values.entries().map(([name, value]) => [mangled(name, node.name.id), value] as const);
  const keywords = new Map(args.keywords);
  const given = guessOf(keywords.get("metaclass"));
  keywords.delete("metaclass");
  const inherited = args.positional.map(guessOf).map((base) => (base instanceof Class ? base.metaclass : undefined));
  const metaclass = mostDerived([given instanceof Class ? given : undefined, ...inherited]) ?? TYPE;
  const positional = [new Str(node.name.id), new Tuple(args.positional), dictOf(members)];
  py.site = node.name;
  const outer = defining;
  defining = { node, body };
  try {
    return py.settle(() => call(py, metaclass, { positional, keywords }));
  } finally {
    defining = outer;
  }
}

/** The `class` statement being carried out, which `type.__new__` may be reached from by way of a metaclass. */
let defining: { readonly node: ClassDefinition; readonly body: Scope } | undefined;

/** `type(name, bases, members)`. */
export function createClass(
  py: Runtime,
  name: string,
  bases: readonly Value[],
  members: Iterable<readonly [string, Value]>,
  options: { readonly metaclass?: Class; readonly keywords?: Args["keywords"] } = {},
): Class {
  const parents = bases.map(guessOf).filter((base) => base instanceof Class);
  const type =
    parents.length > 1
      ? new Class(name, parents, linearise(py, parents))
      : new Class(name, parents.length > 0 ? parents : [OBJECT]);
  py.step((type.mro.length ** 2) >> 4);
  type.unknownBase ??= bases.filter((base) => base instanceof Unknown).find((base) => !(base.guess instanceof Class));
  if (options.metaclass && options.metaclass !== TYPE) type.metaclass = options.metaclass;
  type.span = py.site;
  if (defining?.node.name.id === name) {
    type.span = defining.node.name;
    defining.body.definedClass = type;
    type.isNested = defining.body.parent?.kind !== "module";
  }
  for (const [key, value] of members) type.attributes.values.set(key, value);
  for (const [key, value] of type.attributes.save()) {
    const setName = value instanceof Instance ? value.type.lookup("__set_name__") : undefined;
    if (setName !== undefined) call(py, setName, argsOf(value, type, new Str(key)));
  }
  const hook = type.mro.find((ancestor) => ancestor !== type && ancestor.attributes.values.has("__init_subclass__"));
  const member = hook?.attributes.get("__init_subclass__") ?? null;
  const args = { positional: [], keywords: options.keywords ?? new Map() };
  // It is a class method whether or not it says so.
  if (member instanceof Instance) call(py, bind(py, member, undefined, type), args);
  else call(py, member, withFirst(type, args));
  return type;
}

/** The C3 order of these bases' ancestors. Where they have none, as our models may cause, the first base decides. */
function linearise(py: Runtime, bases: readonly Class[]): Class[] {
  const order: Class[] = [];
  for (let lines = [...bases.map((base) => base.mro), bases]; lines.length > 0;) {
    const heads = lines.flatMap((line) => line.slice(0, 1));
    const next = heads.find((head) => lines.every((line) => line.indexOf(head) <= 0)) ?? heads[0] ?? OBJECT;
    py.step(lines.length * (1 + (order.length >> 4)));
    order.push(next);
    lines = lines.map((line) => line.filter((type) => type !== next)).filter((line) => line.length > 0);
  }
  return order;
}

/** `type.__call__`. */
export function instantiate(py: Runtime, type: Class, args: Args): Value {
  if (type === TYPE && args.positional.length === 1)
    return py.settle(() => typeOf(known(py, args.positional[0] ?? null)));
  const create = type.lookup("__new__") ?? null;
  const made =
    create === OBJECT.attributes.get("__new__")
      ? new Instance(type, undefined)
      : call(py, bind(py, create, undefined, type), withFirst(type, args));
  if (made instanceof Unknown || !typeOf(made).extends(type)) return made;
  const initialise = typeOf(made).lookup("__init__") ?? null;
  if (initialise === OBJECT.attributes.get("__init__")) {
    if (type.unknownBase) call(py, type.unknownBase, args);
    return made;
  }
  const result = call(py, bind(py, initialise, made, type), args);
  // A model of a constructor that gave up has left attributes out.
  const isHalfMade = initialise instanceof Native && result instanceof Unknown && result.guess === undefined;
  return isHalfMade ? doubted(made, result) : made;
}

/** Gives `object` and `type` their methods, and returns the class `super`. */
export function installObjectModel(): Class {
  const nothing = (): Native => new Native(() => null);
  defineMembers(OBJECT, {
    __new__: new Native((py, { positional: [type = null] }) => new Instance(asClass(py, type), undefined)),
    __init__: nothing(),
    __init_subclass__: nothing(),
    __setattr__: new Native((py, { positional: [self = null, name = null, value = null] }) => {
      setOwnAttribute(py, known(py, self), asText(py, name), value);
      return null;
    }),
    __delattr__: fn(["self", "name"], (py, self, name) => tableOf(known(py, self))?.delete(asText(py, name)) ?? null),
  });
  defineMembers(TYPE, {
    __new__: new Native(
      (py, { positional: [metaclass = null, name = null, bases = null, members = null], keywords }) => {
        const named = entriesOf(py, asDict(py, members)).map(({ key, value }) => [asText(py, key), value] as const);
        return createClass(py, asText(py, name), collect(py, bases), named, {
          metaclass: asClass(py, metaclass),
          keywords,
        });
      },
    ),
    __call__: new Native((py, args) => instantiate(py, asClass(py, args.positional[0] ?? null), withoutFirst(args))),
  });
  return nativeClass("super", {
    __new__: fn(["cls", "after?", "self?"], (py, type, after, self) => {
      const method = py.scope.enclosing((scope) => scope.parent?.kind === "class");
      const from = asClass(py, after ?? method?.parent?.definedClass ?? null);
      return new Instance(asClass(py, type), new Super(from, known(py, self ?? method?.firstArgument ?? null)));
    }),
  });
}
