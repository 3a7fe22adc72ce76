import { classMethod, PROPERTY } from "../builtins/descriptors.ts";
import { flag, given, invoke, positional } from "../builtins/helpers.ts";
import { bind, getAttribute, markPartial } from "../core/attributes.ts";
import { call } from "../core/calls.ts";
import { asClass, asDict, asText, known, payloadOf } from "../core/conversions.ts";
import { collect } from "../core/iteration.ts";
import { dictOf, entriesOf, remove } from "../core/mappings.ts";
import { fn, nativeClass, variadic } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { DICT, EXCEPTIONS, typeOf } from "../core/types.ts";
import {
  type Args,
  Class,
  Dict,
  doubted,
  guessOf,
  Instance,
  Native,
  PyFunction,
  Str,
  Unknown,
  type Value,
} from "../core/values.ts";
import { deepCopy } from "./copy.ts";
import { documentText } from "./documents.ts";
import { parseJson } from "./json.ts";
import { coerce } from "./pydantic-types.ts";
import {
  bindFields,
  declareFields,
  type Field,
  fieldOptions,
  fieldsOf,
  namedValues,
  recordRepr,
  setFields,
  unfolded,
  valueMethods,
} from "./records.ts";

/** A method that pydantic calls on some fields' values or, without any, on the whole model. */
class Validator {
  readonly method: Value;
  readonly fields: readonly string[];
  readonly mode: string;

  constructor(method: Value, fields: readonly string[], mode: string) {
    this.method = method;
    this.fields = fields;
    this.mode = mode;
  }
}

/** The settings that are modelled, or that change no value. */
const UNDERSTOOD =
  /^(?:extra|frozen|title|arbitrary_types_allowed|populate_by_name|use_enum_values|validate_assignment|strict|json_.*|protected_namespaces|from_attributes|__\w+__)$/;
const VALIDATOR = nativeClass("Validator");

export function pydanticModule(): Record<string, Value> {
  const fromData = classMethod(fn(["cls", "obj"], validated));
  const dump = fn(["self", "exclude_none?", "exclude?"], (py, self, excludeNone, exclude) => {
    const isKept = ([, value]: [string, Value]): boolean => value !== null || !flag(py, excludeNone);
    const all = unfolded(py, self, (fields) => dictOf(fields.filter(isKept)));
    if (exclude instanceof Dict) py.giveUp("a nested `exclude`");
    for (const name of collect(py, given(py, exclude) ?? new Dict())) remove(py, asDict(py, all), name);
    return all;
  });
  const copy = fn(["self", "update?", "deep?"], (py, self, update, deep) => {
    const model = new Instance(typeOf(known(py, self)), undefined);
    for (const [name, value] of namedValues(py, self))
      model.attributes.set(name, flag(py, deep) ? deepCopy(py, value) : value);
    for (const [name, value] of keywordsOf(py, given(py, update) ?? new Dict())) model.attributes.set(name, value);
    return model;
  });
  const baseModel = nativeClass("BaseModel", {
    ...valueMethods({ isHashable: true }),
    __init_subclass__: new Native((py, args) => declareModel(py, asClass(py, positional(args, 0)))),
    __init__: new Native(initialise),
    __repr__: recordRepr(),
    __str__: fn(["self"], (py) => py.giveUp("the text of a pydantic model")),
    model_validate: fromData,
    parse_obj: fromData,
    model_validate_json: classMethod(
      fn(["cls", "json_data"], (py, cls, text) => validated(py, cls, parseJson(py, documentText(py, text)))),
    ),
    model_dump: dump,
    dict: dump,
    model_copy: copy,
    copy,
  });
  return {
    BaseModel: markPartial(baseModel),
    ConfigDict: DICT,
    Field: variadic(field),
    PrivateAttr: variadic(field),
    ValidationError: EXCEPTIONS.ValueError,
    computed_field: fn(["func"], (py, getter) =>
      getter instanceof PyFunction ? invoke(py, PROPERTY, getter) : getter,
    ),
    field_validator: validatorDecorator(),
    model_validator: validatorDecorator(),
    validator: validatorDecorator(),
  };
}

function field(_: Runtime, { positional: [first], keywords }: Args): Instance {
  const options = new Map(keywords);
  if (first !== undefined) options.set("default", first);
  const fallback = options.get("default");
  if (fallback instanceof Unknown && fallback.cause.description === "`...`") options.delete("default");
  const alias = options.get("validation_alias");
  return fieldOptions(alias === undefined ? options : options.set("alias", alias));
}

function validatorDecorator(): Native {
  return variadic((py, { positional: names, keywords }) => {
    const mode = flag(py, keywords.get("pre")) ? "before" : asText(py, keywords.get("mode") ?? new Str("after"));
    const isPlain = keywords.keys().every((name) => ["mode", "pre", "allow_reuse", "check_fields"].includes(name));
    return fn(
      ["method"],
      (py, method) =>
        new Instance(
          VALIDATOR,
          new Validator(
            method,
            names.map((name) => asText(py, name)),
            isPlain ? mode : "other",
          ),
        ),
    );
  });
}

function declareModel(py: Runtime, type: Class): null {
  setFields(
    type,
    declareFields(py, type, [["kw_only", true]])
      .filter(({ name }) => name !== "model_config")
      .map((each) =>
        each.name.startsWith("_") ? { ...each, options: new Map([...each.options, ["init", false]]) } : each,
      ),
  );
  return null;
}

function validated(py: Runtime, cls: Value, data: Value): Value {
  const isModel = typeOf(known(py, data)).extends(asClass(py, cls));
  return isModel ? data : call(py, cls, { positional: [], keywords: keywordsOf(py, data) });
}

function initialise(py: Runtime, args: Args): null {
  const self = known(py, positional(args, 0));
  if (!(self instanceof Instance)) return fail("TypeError", "expected a model");
  const { type } = self;
  const [settings, validators, fields] = [settingsOf(py, type), validatorsOf(type), fieldsOf(type) ?? []];
  const run = (mode: string, name: string | undefined, value: Value): Value =>
    validators
      .filter(
        (each) =>
          each.mode === mode &&
          (name === undefined ? each.fields.length === 0 : each.fields.includes(name) || each.fields.includes("*")),
      )
      .reduce(
        (result, { method }) => runValidator(py, method, type, result, name === undefined && mode === "after"),
        value,
      );

  const keywords = keywordsOf(py, run("before", undefined, dictOf(args.keywords)));
  const isPassed = ({ name, parameter }: Field): boolean => keywords.has(parameter) || keywords.has(name);
  const named = fields.map((each) =>
    keywords.has(each.parameter) || !keywords.has(each.name) ? each : { ...each, parameter: each.name },
  );
  const isUnderstood =
    settings.keys().every((name) => UNDERSTOOD.test(name)) &&
    validators.every(({ mode }) => /^(?:before|after)$/.test(mode));
  const doubt = isUnderstood
    ? undefined
    : { cause: py.cause("outside", `how pydantic validates \`${type.name}\``), assumed: true };
  const extra = guessOf(settings.get("extra"));
  if (extra instanceof Str && extra.text === "allow")
    for (const [name, value] of keywords) self.attributes.set(name, value);
  for (const [each, raw] of bindFields(py, named, { ...args, keywords }, true)) {
    const convert = (value: Value): Value =>
      py.settle(() => coerce(py, each.annotation, value, flag(py, settings.get("use_enum_values"))));
    const value = isPassed(each) ? run("after", each.name, convert(run("before", each.name, raw))) : deepCopy(py, raw);
    self.attributes.set(each.name, doubt ? doubted(value, doubt) : value);
  }
  if (type.lookup("model_post_init") !== undefined) invoke(py, getAttribute(py, self, "model_post_init"), null);
  run("after", undefined, self);
  return null;
}

function runValidator(py: Runtime, method: Value, type: Class, value: Value, takesModel: boolean): Value {
  const callable = bind(py, method, undefined, type);
  const first = method instanceof PyFunction && !takesModel ? [type, value] : [value];
  // It may also ask for the other fields.
  const morePositional = { cause: py.cause("outside", "what pydantic gives a validator"), assumed: false };
  return call(py, callable, { positional: first, keywords: new Map(), morePositional });
}

/** An unknown member, such as one under `root_validator`, counts as a validator that is not understood. */
function validatorsOf(type: Class): Validator[] {
  const members = new Map(type.mro.toReversed().flatMap((ancestor) => [...ancestor.attributes.values]));
  return [...members.values()].flatMap((member) => {
    const isForeign = member instanceof Unknown && /^pydantic.*validator/.test(member.path ?? "");
    return payloadOf(member, Validator) ?? (isForeign ? new Validator(member, [], "other") : []);
  });
}

function settingsOf(py: Runtime, type: Class): Map<string, Value> {
  return new Map(
    type.mro.toReversed().flatMap(({ attributes }) => {
      const [legacy, current] = [attributes.get("Config"), attributes.get("model_config")];
      return [
        ...(legacy instanceof Class ? legacy.attributes.values : []),
        ...(current === undefined ? [] : keywordsOf(py, current)),
      ];
    }),
  );
}

function keywordsOf(py: Runtime, mapping: Value): Map<string, Value> {
  return new Map(entriesOf(py, asDict(py, mapping)).map(({ key, value }) => [asText(py, key), value]));
}
