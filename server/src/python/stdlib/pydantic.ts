import { classMethod, PROPERTY } from "../builtins/descriptors.ts";
import { flag, given, invoke, positional } from "../builtins/helpers.ts";
import { bind, getAttribute, markPartial } from "../core/attributes.ts";
import { call } from "../core/calls.ts";
import { contains } from "../core/comparison.ts";
import { asClass, asDict, asText, known, payloadOf } from "../core/conversions.ts";
import { dictOf, entriesOf } from "../core/mappings.ts";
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
  List,
  Method,
  Native,
  PyFunction,
  Str,
  Tuple,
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
import { asPath, readText } from "./system/disk.ts";

/** A method that pydantic calls on some fields' values or, without any, on the whole model. */
class Validator {
  readonly method: Value;
  readonly fields: readonly string[];
  readonly mode: string;
  /** It is also called on a field's default. */
  readonly isAlways: boolean;
  readonly isLegacy: boolean;

  constructor(method: Value, fields: readonly string[], mode: string, { isAlways = false, isLegacy = false } = {}) {
    this.isAlways = isAlways;
    this.isLegacy = isLegacy;
    this.method = method;
    this.fields = fields;
    this.mode = mode;
  }
}

/** The settings that are modelled, or that change no value. */
const UNDERSTOOD =
  /^(?:extra|frozen|title|arbitrary_types_allowed|populate_by_name|use_enum_values|validate_assignment|strict|json_.*|protected_namespaces|from_attributes|__\w+__)$/;
const VALIDATOR = nativeClass("Validator");
const VALIDATION_INFO = nativeClass("ValidationInfo");

/** For each model, the values of the fields that it was not given. */
const DEFAULTS = new WeakMap<Instance, ReadonlyMap<string, Value>>();

export function pydanticModule(): Record<string, Value> {
  const fromData = classMethod(fn(["cls", "obj"], validated));
  const fromJson = classMethod(
    fn(["cls", "json_data"], (py, cls, text) => validated(py, cls, parseJson(py, documentText(py, text)))),
  );
  const dump = fn(["self", "exclude_none?", "exclude_unset?", "by_alias?", "exclude?", "include?", "mode?"], dumped);
  const copy = fn(["self", "update?", "deep?"], (py, self, update, deep) => {
    const model = new Instance(typeOf(known(py, self)), undefined);
    for (const [name, value] of namedValues(py, self))
      model.attributes.set(name, flag(py, deep) ? deepCopy(py, value) : value);
    const changes = keywordsOf(py, given(py, update) ?? new Dict());
    for (const [name, value] of changes) model.attributes.set(name, value);
    if (self instanceof Instance && DEFAULTS.has(self)) {
      const unset = [...model.attributes.values].filter(([name]) => !changes.has(name) && isUnset(py, self, name));
      DEFAULTS.set(model, new Map(unset));
    }
    return model;
  });
  const baseModel = nativeClass("BaseModel", {
    ...valueMethods({ isHashable: true }),
    __init_subclass__: new Native((py, args) => declareModel(py, asClass(py, positional(args, 0)))),
    __init__: new Native(initialise),
    __repr__: recordRepr(),
    __str__: fn(["self"], (py) => py.giveUp("the text of a pydantic model")),
    __iter__: fn(["self"], (py, self) => {
      if (self instanceof Instance && self.attributes.values.size > namedValues(py, self).length)
        py.giveUp("the extra fields of a model");
      const fields = namedValues(py, self).filter(([name]) => !name.startsWith("_"));
      return new List(fields.map(([name, value]) => new Tuple([new Str(name), value])));
    }),
    model_validate: fromData,
    parse_obj: fromData,
    model_validate_json: fromJson,
    parse_raw: fromJson,
    parse_file: classMethod(
      fn(["cls", "path"], (py, cls, path) => validated(py, cls, parseJson(py, readText(py, asPath(py, path))))),
    ),
    model_dump: dump,
    dict: dump,
    model_copy: copy,
    copy,
  });
  return {
    BaseModel: markPartial(baseModel, ["keys"]),
    ConfigDict: DICT,
    Field: variadic(field),
    PrivateAttr: variadic(field),
    ValidationError: EXCEPTIONS.ValueError,
    computed_field: fn(["func"], (py, getter) =>
      getter instanceof PyFunction ? invoke(py, PROPERTY, getter) : getter,
    ),
    field_validator: validatorDecorator(),
    model_validator: validatorDecorator(),
    validator: validatorDecorator(true),
  };
}

function dumped(
  py: Runtime,
  self: Value,
  ...[excludeNone, excludeUnset, byAlias, exclude, include, mode]: (Value | undefined)[]
): Value {
  if (exclude instanceof Dict || include instanceof Dict) py.giveUp("a nested `exclude` or `include`");
  if (mode !== undefined && asText(py, mode) !== "python")
    py.assume({ cause: py.cause("outside", "how pydantic turns values into JSON"), assumed: true });
  const lists = (names: Value | undefined, name: string): boolean | undefined =>
    names === undefined || names === null ? undefined : contains(py, names, new Str(name));
  return unfolded(py, self, (values, model) => {
    const isDropped = ([name, value]: [string, Value]): boolean =>
      (value === null && flag(py, excludeNone)) ||
      (flag(py, excludeUnset) && isUnset(py, model, name)) ||
      (model === guessOf(self) && (lists(exclude, name) === true || lists(include, name) === false));
    const keyOf = (name: string): string => {
      const declared = flag(py, byAlias) ? fieldsOf(model.type)?.find((each) => each.name === name) : undefined;
      if (declared?.options.keys().some((option) => option.endsWith("_alias"))) py.giveUp("a one-way alias");
      return declared?.parameter ?? name;
    };
    return dictOf(values.filter((each) => !isDropped(each)).map(([name, value]) => [keyOf(name), value]));
  });
}

function isUnset(py: Runtime, model: Instance, name: string): boolean {
  const defaults = DEFAULTS.get(model) ?? py.giveUp("which fields a copied model was given");
  return defaults.get(name) === model.attributes.get(name);
}

function field(_: Runtime, { positional: [first], keywords }: Args): Instance {
  const options = new Map(keywords);
  if (first !== undefined) options.set("default", first);
  const fallback = options.get("default");
  if (fallback instanceof Unknown && fallback.cause.description === "`...`") options.delete("default");
  const alias = options.get("validation_alias");
  return fieldOptions(alias === undefined ? options : options.set("alias", alias));
}

function validatorDecorator(isLegacy = false): Native {
  return variadic((py, { positional: names, keywords }) => {
    const mode = flag(py, keywords.get("pre")) ? "before" : asText(py, keywords.get("mode") ?? new Str("after"));
    const isPlain = keywords.keys().every((name) => /^(?:mode|pre|always|allow_reuse|check_fields)$/.test(name));
    return fn(
      ["method"],
      (py, method) =>
        new Instance(
          VALIDATOR,
          new Validator(
            method,
            names.map((name) => asText(py, name)),
            isPlain ? mode : "other",
            { isAlways: flag(py, keywords.get("always")), isLegacy },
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
  const done = new Map<string, Value>();
  const run = (mode: string, name: string | undefined, value: Value): Value =>
    validators
      .filter(
        (each) =>
          each.mode === mode &&
          (name === undefined ? each.fields.length === 0 : each.fields.includes(name) || each.fields.includes("*")),
      )
      .reduce(
        (result, each) =>
          runValidator(py, each, type, result, name === undefined && mode === "after", infoOf(name, done)),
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
  const defaults = new Map<string, Value>();
  for (const [each, raw] of bindFields(py, named, { ...args, keywords }, true)) {
    const convert = (value: Value): Value =>
      py.settle(() => coerce(py, each.annotation, value, flag(py, settings.get("use_enum_values"))));
    const isValidated =
      isPassed(each) ||
      flag(py, each.options.get("validate_default")) ||
      validators.some(({ isAlways, fields: names }) => isAlways && (names.includes(each.name) || names.includes("*")));
    const start = isPassed(each) ? raw : deepCopy(py, raw);
    const result = isValidated ? run("after", each.name, convert(run("before", each.name, start))) : start;
    const value = doubt ? doubted(result, doubt) : result;
    self.attributes.set(each.name, value);
    done.set(each.name, value);
    if (!isPassed(each)) defaults.set(each.name, value);
  }
  DEFAULTS.set(self, defaults);
  if (type.lookup("model_post_init") !== undefined) invoke(py, getAttribute(py, self, "model_post_init"), null);
  run("after", undefined, self);
  return null;
}

/** What a validator of a field is told. */
function infoOf(field: string | undefined, done: ReadonlyMap<string, Value>): Instance {
  const info = new Instance(VALIDATION_INFO, undefined);
  if (field !== undefined) info.attributes.values.set("field_name", new Str(field)).set("data", dictOf(done));
  return info;
}

function runValidator(
  py: Runtime,
  { method, isLegacy }: Validator,
  type: Class,
  value: Value,
  takesModel: boolean,
  info: Instance,
): Value {
  const callable = bind(py, method, undefined, type);
  const positional = method instanceof PyFunction && !takesModel ? [type, value] : [value];
  const inner = callable instanceof Method ? callable.callable : callable;
  const taken = positional.length + (callable instanceof Method ? 1 : 0);
  const next = inner instanceof PyFunction ? inner.node.parameters[taken] : undefined;
  const keywords = new Map<string, Value>();
  // `@validator` passes the other fields by name, and the newer decorators pass `info` by position.
  if (isLegacy && next?.name === "values") keywords.set("values", getAttribute(py, info, "data"));
  else if (!isLegacy && next && !next.default && !next.kind.startsWith("*")) positional.push(info);
  const morePositional = { cause: py.cause("outside", "what pydantic gives a validator"), assumed: false };
  return call(py, callable, { positional, keywords, morePositional });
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
