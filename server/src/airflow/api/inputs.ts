import { asText, truth } from "../../python/core/conversions.ts";
import { dictOf } from "../../python/core/mappings.ts";
import { nativeClass } from "../../python/core/natives.ts";
import type { Runtime } from "../../python/core/runtime.ts";
import { guessOf, Instance, List, Native, Str, type Value } from "../../python/core/values.ts";
import { textOr, withDefault } from "../../python/stdlib/system/os.ts";
import { argumentOf, authoringOf } from "../authoring.ts";
import { exportedVariable } from "../exported-variables.ts";

// What a DAG file can ask of the Airflow that imports it.

export function inputNames(): Record<string, Value> {
  const option = (): Native =>
    new Native((py, args) => {
      const [section, key] = [argumentOf(args, "section", 0), argumentOf(args, "key", 1)].map((part) =>
        asText(py, part ?? null).toLowerCase(),
      );
      if (section === "core" && key === "dags_folder") return new Str(authoringOf(py).layout.dagsFolder);
      return withDefault(py.cause("outside", `Airflow's option \`${section}.${key}\``), args.keywords.get("fallback"));
    });
  const options = { get: option(), getint: option(), getboolean: option(), getfloat: option() };
  return {
    Variable: nativeClass("Variable", {}, { statics: { get: readVariable(), setdefault: readVariable() } }),
    get_airflow_home: new Native((py) => new Str(authoringOf(py).layout.home)),
    // The DAG processor imports a file for no DAG or task in particular.
    get_parsing_context: new Native(
      () => new Instance(nativeClass("ParsingContext", { dag_id: null, task_id: null }), undefined),
    ),
    conf: new Instance(nativeClass("conf", {}, { statics: options }), undefined),
  };
}

function readVariable(): Native {
  return new Native((py, args) => {
    const key = py.settle(() => new Str(asText(py, argumentOf(args, "key", 0) ?? null)));
    const name = key instanceof Str ? key.text : undefined;
    const authoring = authoringOf(py);
    const supplied = name === undefined ? undefined : authoring.variables.get(name);
    const asJson = argumentOf(args, "deserialize_json", 2) ?? false;
    if (supplied !== undefined) return suppliedValue(py, supplied, asJson);
    const cause =
      name === undefined ? py.cause("variable", "a Variable") : py.cause("variable", `the Variable \`${name}\``, name);
    let fallback = args.keywords.has("default") ? args.keywords.get("default") : argumentOf(args, "default_var", 1);
    if (fallback === undefined) {
      py.risk = cause;
      const exported = name === undefined || authoring.probe ? undefined : exportedVariable(authoring, name);
      if (exported !== undefined) fallback = guessOf(py.settle(() => suppliedValue(py, exported, asJson)));
    }
    return asJson === false ? textOr(cause, fallback) : withDefault(cause, fallback);
  });
}

/** Airflow stores each Variable as text. The configuration may give JSON either so or as data. */
function suppliedValue(py: Runtime, supplied: unknown, asJson: Value): Value {
  const text = typeof supplied === "string" ? supplied : JSON.stringify(supplied);
  py.step(text.length >> 6);
  if (!truth(py, asJson)) return new Str(text);
  try {
    return fromJson(JSON.parse(text));
  } catch {
    return py.giveUp("a Variable in the configuration that is not JSON");
  }
}

function fromJson(data: unknown): Value {
  if (typeof data === "string") return new Str(data);
  if (typeof data === "number") return Number.isInteger(data) ? BigInt(data) : data;
  if (typeof data !== "object" || data === null) return data === null ? null : data === true;
  if (Array.isArray(data)) return new List(data.map(fromJson));
  return dictOf(Object.entries(data).map(([key, value]) => [key, fromJson(value)]));
}
