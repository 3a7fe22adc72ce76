import type { AssetCondition } from "../../dag/model.ts";
import { unpack } from "../../python/core/arguments.ts";
import { getAttribute, markPartial } from "../../python/core/attributes.ts";
import { equals } from "../../python/core/comparison.ts";
import { asClass, asPayload, known, payloadOf } from "../../python/core/conversions.ts";
import { fn, nativeClass, withoutFirst } from "../../python/core/natives.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { typeOf } from "../../python/core/types.ts";
import {
  type Args,
  type Class,
  doubted,
  Instance,
  List,
  Native,
  Str,
  Tuple,
  Unknown,
  unwrap,
  type Value,
} from "../../python/core/values.ts";
import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { combine, idValue, settingsOf } from "../settings.ts";
import { Decorated, decoratorSpan, NO_SETTINGS } from "./decorated.ts";
import { withinNewDag } from "./dags.ts";
import { operatorClass } from "./operators.ts";
import { decoratorWithOptions, makeTask } from "./taskflow.ts";

// Assets, which Airflow 2 calls datasets.

/** It has no path, or a last slash, a query, a fragment, a user or capitals in its scheme. */
const TIDIED_URI = /^\w+:\/\/(?:[^/]*$|.*(?:\/$|[?#@]))|^[A-Z]\w*:\/\//;

export class Assets {
  /** Changed only by the constructor of the asset that holds it. */
  condition: AssetCondition;

  constructor(condition: AssetCondition) {
    this.condition = condition;
  }
}

export function assetNames(): Record<string, Value> {
  const asset = assetClass();
  const combination = (needs: "all" | "any"): Native =>
    new Native(
      (py, { positional }) =>
        new Instance(asset, new Assets({ needs, of: positional.map((part) => conditionOf(py, part)) })),
    );
  return {
    ...Object.fromEntries(["Asset", "Dataset", "AssetAlias", "DatasetAlias"].map((name) => [name, asset])),
    AssetAll: combination("all"),
    DatasetAll: combination("all"),
    AssetAny: combination("any"),
    DatasetAny: combination("any"),
    asset: assetDecorator(asset),
  };
}

/** The names of the assets in a task's `outlets`. */
export function outletNames(py: Runtime, outlets: Value | undefined): string[] {
  const names = (condition: AssetCondition): string[] =>
    typeof condition === "string" ? [condition] : condition.of.flatMap(names);
  return outlets === undefined || outlets === null ? [] : names(conditionOf(py, outlets));
}

export function conditionOf(py: Runtime, value: Value): AssetCondition {
  const own = payloadOf(value, Assets)?.condition;
  if (own !== undefined) return own;
  if (!(value instanceof List || value instanceof Tuple)) return UNKNOWN_PART;
  const { values, doubt } = unpack(py, value);
  return {
    needs: "all",
    of: doubt ? [UNKNOWN_PART] : values.map((item) => payloadOf(item, Assets)?.condition ?? UNKNOWN_PART),
  };
}

function assetClass(): Class {
  const operator = (needs: "all" | "any"): Native =>
    fn(["self", "other"], (py, self, other) => {
      return new Instance(
        type,
        new Assets({ needs, of: [asPayload(py, self, Assets).condition, conditionOf(py, other)] }),
      );
    });
  const identity = (py: Runtime, self: Value): Value =>
    new Tuple(["name", "uri"].map((key) => getAttribute(py, self, key)));
  const blank = (as: Class): Instance => new Instance(as, new Assets(UNKNOWN_PART));
  const initialise = (py: Runtime, made: Instance, args: Args): Instance => {
    const name = args.positional[0] ?? args.keywords.get("name") ?? args.keywords.get("uri") ?? null;
    // A name built on a default is still the same name wherever the code builds it so.
    const text = plainText(name instanceof Unknown && name.assumed ? name.guess : name);
    asPayload(py, made, Assets).condition = text ?? UNKNOWN_PART;
    for (const [key, value] of [["name", name], ["uri", args.positional[1] ?? name], ...args.keywords] as const)
      made.attributes.set(key, value);
    const uri = made.attributes.get("uri") ?? null;
    if (TIDIED_URI.test(plainText(uri) ?? ""))
      made.attributes.set(
        "uri",
        doubted(uri, { cause: py.cause("outside", "how this version of Airflow tidies a URI"), assumed: true }),
      );
    return made;
  };
  const type: Class = nativeClass(
    "Asset",
    {
      __new__: new Native((py, { positional: [as = null] }) => blank(asClass(py, as))),
      __init__: new Native((py, args) => {
        const [self] = args.positional;
        if (self instanceof Instance) initialise(py, self, withoutFirst(args));
        return null;
      }),
      __eq__: fn(
        ["self", "other"],
        (py, self, other) =>
          typeOf(known(py, other)).extends(type) && equals(py, identity(py, self), identity(py, other)),
      ),
      __hash__: fn(["self"], identity),
      __and__: operator("all"),
      __or__: operator("any"),
    },
    { statics: { ref: new Native((py, args) => initialise(py, blank(type), args)) } },
  );
  return markPartial(type);
}

/** `@asset` makes a DAG with one task, which updates the asset. */
function assetDecorator(type: Class): Value {
  const decorator = (isMulti: boolean): Native =>
    decoratorWithOptions((py, callable, options) => {
      const span = decoratorSpan(py, callable);
      const inner = payloadOf(callable, Decorated);
      const decorated = new Decorated(py, inner?.callable ?? callable, settingsOf(py, options, "decorator"), span);
      const name = decorated.naming(py, "name");
      const made = new Instance(type, new Assets(name.id));
      made.attributes.set("name", idValue(name));
      const outlets = (isMulti ? options.keywords.get("outlets") : undefined) ?? new List([made]);
      const own = settingsOf(py, { positional: [], keywords: new Map([["outlets", outlets]]) }, "decorator");
      const task = new Decorated(
        py,
        decorated.callable,
        combine(inner?.settings ?? NO_SETTINGS, own),
        span,
        inner?.operator ?? operatorClass("_AssetMainOperator"),
      );
      withinNewDag(py, decorated, options.keywords.has("dag_id") ? decorated.naming(py, "dag_id") : name, () =>
        makeTask(py, task),
      );
      return made;
    });
  const plain = decorator(false);
  const members = { __call__: new Native((py, args) => plain.run(py, withoutFirst(args))) };
  return new Instance(nativeClass("asset", members, { statics: { multi: decorator(true) } }), undefined);
}

export function plainText(value: Value | undefined): string | undefined {
  const text = unwrap(value ?? null);
  return text instanceof Str ? text.text : undefined;
}
