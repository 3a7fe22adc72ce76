import { asClass, asText } from "../../python/core/conversions.ts";
import { permanently } from "../../python/core/journal.ts";
import { fn, nativeClass } from "../../python/core/natives.ts";
import { EXCEPTIONS, STR, TYPE } from "../../python/core/types.ts";
import { type Class, Instance, Native, Str, Tuple, type Value } from "../../python/core/values.ts";
import { authoringOf } from "../authoring.ts";

// Airflow's enums and exceptions.

const AIRFLOW_EXCEPTION = nativeClass("AirflowException", {}, { bases: [EXCEPTIONS.Exception] });

const NOT_FOUND = nativeClass("AirflowNotFoundException", {}, { bases: [AIRFLOW_EXCEPTION] });

export const TASK_NOT_FOUND = nativeClass("TaskNotFound", {}, { bases: [NOT_FOUND] });

const STATE_SETS: ReadonlyMap<string, readonly string[]> = new Map([
  ["failed_states", ["failed", "upstream_failed"]],
  ["success_states", ["success", "skipped"]],
  ["finished", ["success", "failed", "skipped", "upstream_failed", "removed"]],
]);

export const SKIP_EXCEPTION = nativeClass(
  "AirflowSkipException",
  {
    __new__: new Native((py, { positional: [type = null] }) => {
      authoringOf(py).probe?.onSkip?.();
      return new Instance(asClass(py, type), undefined);
    }),
  },
  { bases: [AIRFLOW_EXCEPTION] },
);

export function constantNames(): Record<string, Value> {
  const failures = ["AirflowFailException", "AirflowConfigException", "AirflowSensorTimeout"];
  return {
    ...Object.fromEntries(
      ["TriggerRule", "State", "TaskInstanceState", "DagRunState"].map((name) => [name, stringEnum(name)]),
    ),
    ...Object.fromEntries(failures.map((name) => [name, nativeClass(name, {}, { bases: [AIRFLOW_EXCEPTION] })])),
    AirflowException: AIRFLOW_EXCEPTION,
    AirflowNotFoundException: NOT_FOUND,
    TaskNotFound: TASK_NOT_FOUND,
    AirflowSkipException: SKIP_EXCEPTION,
  };
}

/** Any name in capitals is a member, so that a misspelt one reaches the rules as the string that it would have been. */
function stringEnum(name: string): Class {
  const members = new Map<string, Instance>();
  const member = (value: string): Instance => {
    const found = members.get(value) ?? permanently(() => new Instance(type, new Str(value)));
    members.set(value, found);
    return found;
  };
  const type: Class = nativeClass(
    name,
    {
      __new__: fn(["cls", "value"], (py, _, value) => member(asText(py, value))),
      value: { get: (py, self) => new Str(asText(py, self)) },
      name: { get: (py, self) => new Str(asText(py, self).toUpperCase()) },
    },
    { bases: [STR] },
  );
  const byName = (): Native =>
    fn(["cls", "name"], (py, _, key) => {
      const text = asText(py, key);
      const states = STATE_SETS.get(text);
      if (states) return new Tuple(states.map(member));
      if (text !== text.toUpperCase()) py.giveUp(`\`${name}.${text}\``);
      return text === "NONE" ? null : member(text.toLowerCase());
    });
  const all = fn(["cls"], (py) => py.giveUp(`the members of \`${name}\`, which differ between versions`));
  type.metaclass = nativeClass(
    "EnumType",
    { __getattr__: byName(), __getitem__: byName(), __iter__: all },
    { bases: [TYPE] },
  );
  return type;
}
