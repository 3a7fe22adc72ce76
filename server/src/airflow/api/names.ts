import { getAttribute } from "../../python/core/attributes.ts";
import { asText } from "../../python/core/conversions.ts";
import { permanently } from "../../python/core/journal.ts";
import { fn, nativeClass } from "../../python/core/natives.ts";
import { Instance, Native, type Value } from "../../python/core/values.ts";
import { DATE_MODULES, unknownMoment } from "../../python/stdlib/dates/index.ts";
import { importChain } from "../../python/stdlib/system/imports.ts";
import { lastPart } from "../../text/dotted.ts";
import { assetNames } from "./assets.ts";
import { constantNames } from "./constants.ts";
import { contextNames, dagClass, dagDecorator } from "./dags.ts";
import { taskGroupClass, taskGroupDecorator } from "./groups.ts";
import { helperNames } from "./helpers.ts";
import { inputNames } from "./inputs.ts";
import { operatorBases } from "./operators.ts";
import { PARAM } from "./params.ts";
import { scheduleNames } from "./schedules.ts";
import { xcomArgClass } from "./task-members.ts";
import { taskFlowNames } from "./taskflow.ts";
import { wiringFunctions } from "./wiring.ts";

/** Names that in these places are modules instead. Anywhere else under `airflow`, a name means the same thing. */
const MODULES = new Set([
  "airflow.models.dag",
  "airflow.sdk.definitions.dag",
  "airflow.utils.task_group",
  "airflow.task",
  "airflow.models.asset",
  "airflow.sdk.definitions.asset",
  "airflow.operators.datetime",
]);

let names: ReadonlyMap<string, Value> | undefined;

/** What a dotted name under `airflow` is, in any version. Operators are not here, as they are known by their names. */
export function airflowName(path: string): Value | undefined {
  names ??= permanently(() => new Map(Object.entries(buildNames())));
  const name = lastPart(path);
  // Before Airflow 3, the module had the methods of `conf` too.
  const conf = path === `airflow.configuration.${name}` ? names.get("conf") : undefined;
  if (conf instanceof Instance && name.startsWith("get") && conf.type.lookup(name)) return conf.type.lookup(name);
  return MODULES.has(path) ? undefined : names.get(name);
}

function buildNames(): Record<string, Value> {
  const pendulum = DATE_MODULES["pendulum"]?.() ?? {};
  return {
    ...wiringFunctions(),
    ...taskFlowNames(),
    ...assetNames(),
    ...scheduleNames(),
    ...constantNames(),
    ...inputNames(),
    ...helperNames(),
    ...contextNames(),
    Param: PARAM,
    DAG: dagClass(),
    dag: dagDecorator(),
    TaskGroup: taskGroupClass(),
    task_group: taskGroupDecorator(),
    XComArg: xcomArgClass(),
    ...operatorBases(),
    SkipMixin: nativeClass("SkipMixin"),
    LoggingMixin: nativeClass("LoggingMixin", { log: { get: (py) => py.importer.unknownModule("logging.Logger()") } }),
    apply_defaults: fn(["func"], (_, decorated) => decorated),
    import_string: fn(["dotted_path"], (py, path) => {
      const parts = asText(py, path).split(".");
      return getAttribute(py, importChain(py, parts.slice(0, -1)).at(-1) ?? null, parts.at(-1) ?? "");
    }),
    days_ago: new Native(unknownMoment),
    utcnow: new Native(unknownMoment),
    datetime: pendulum["datetime"] ?? null,
    utc: pendulum["UTC"] ?? null,
  };
}
