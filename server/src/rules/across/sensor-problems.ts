import { type Argument, isTrue } from "../../dag/data.ts";
import { isFixed } from "../../dag/ids.ts";
import { given, type SensorLink, STATE_LISTS } from "../../dag/links.ts";
import type { Task, TaskArgumentName } from "../../dag/model.ts";
import { type AirflowVersion, isAtLeast } from "../../dag/version.ts";
import { nearest } from "../../text/nearest.ts";
import { code } from "../../text/words.ts";
import type { Fix, RuleContext } from "../rule.ts";
import { deltaTitle } from "./words.ts";
import type { Fault } from "./link-reports.ts";
import { removeArgument, renameArgument } from "./argument-fixes.ts";
import { fixedStringsIn, refusedStates } from "./state-lists.ts";
import { wrongKeywords } from "./wrong-keywords.ts";

/** The arguments that make a sensor raise, at import or when it first pokes. */
export function sensorProblems(context: RuleContext, sensor: SensorLink): Fault[] {
  const { task } = sensor;
  const refusal = `Airflow refuses ${code(task.id)}`;
  // Without the argument that was meant, the others may look wrong too.
  const keywords = wrongKeywords(context, sensor, refusal);
  if (keywords.length > 0) return keywords;
  return [
    ...EXCLUSIVE.flatMap((pair) => bothGiven(context, task, pair, refusal)).slice(0, 1),
    ...refusedStates(context, sensor, sensor.awaits.kind === "dag" ? "run" : "task", refusal),
    ...repeatedState(sensor, refusal),
    ...wrongMode(task, refusal),
    ...tooNew(sensor, { skipped_states: "2.6", external_task_group_id: "2.4" }, refusal),
    ...(task.hasOwnExecution ? [] : [...wrongTaskIds(context, task), ...wrongDates(context, task)]),
  ];
}

/** Arguments that this version of Airflow does not have yet. `default_args` passes on only what an operator takes. */
export function tooNew(
  { dag, task }: Pick<SensorLink, "dag" | "task">,
  introduced: { readonly [Name in TaskArgumentName]?: AirflowVersion },
  refusal: string,
): Fault[] {
  return Object.entries(introduced).flatMap(([name, version]) => {
    const argument = task.arguments[name as TaskArgumentName];
    if (argument?.origin !== "call" || isAtLeast(dag.version, version)) return [];
    return [
      {
        span: argument.span,
        message: `${refusal}: ${code(name)} needs Airflow ${version}, and this is ${dag.version}`,
      },
    ];
  });
}

const EXCLUSIVE = [
  ["external_task_id", "external_task_ids"],
  ["external_task_id", "external_task_group_id"],
  ["external_task_ids", "external_task_group_id"],
  ["execution_delta", "execution_date_fn"],
] as const;

/** What is unknown may be `None`, and an empty list counts as left out. */
function surelyGiven(task: Task, name: TaskArgumentName): Argument | undefined {
  const argument = given(task, name);
  const value = argument?.value;
  return value?.kind === "unknown" || (value?.kind === "list" && value.items.length === 0) ? undefined : argument;
}

function bothGiven(
  context: RuleContext,
  task: Task,
  [first, second]: (typeof EXCLUSIVE)[number],
  refusal: string,
): Fault[] {
  const [a, b] = [surelyGiven(task, first), surelyGiven(task, second)];
  if (!a || !b) return [];
  const ids = second === "external_task_ids" && b.value.kind === "list" ? [a.value, ...b.value.items] : [];
  const merged = ids.every((id) => id.kind === "string") ? [...new Set(ids.map((id) => id.value))] : [];
  const remove = (name: TaskArgumentName): Fix[] => removeArgument(context, task, name, `Remove ${code(name)}`);
  return [
    {
      span: (b.origin === "default_args" ? a : b).span,
      message: `${refusal}: it takes ${code(first)} or ${code(second)}, not both`,
      fixes: (set) => {
        const [removal] = remove(first);
        const merges = merged.length > 0 && removal ? set(second, merged, "Wait for all of these tasks") : [];
        return [
          ...merges.map((fix) => ({ ...fix, edits: [...fix.edits, ...removal!.edits] })),
          ...remove(second),
          ...remove(first),
        ];
      },
    },
  ];
}

function repeatedState({ task, states }: SensorLink, refusal: string): Fault[] {
  const allowed = given(task, "allowed_states")?.value;
  const isDefault = allowed ? allowed.kind === "list" && allowed.items.length === 0 : !task.hasUnknownArguments;
  const owners = new Map<string, string>(isDefault ? [["success", "the default `allowed_states`"]] : []);
  for (const name of STATE_LISTS) {
    const argument = given(task, name);
    for (const { value: state } of fixedStringsIn(argument?.value)) {
      const owner = owners.get(state);
      owners.set(state, code(name));
      if (!argument || owner === undefined) continue;
      const isTwice = owner === code(name);
      const rest = states && [...new Set(states[name])].filter((each) => isTwice || each !== state);
      const where = isTwice ? `twice in ${owner}` : `in both ${owner} and ${code(name)}`;
      return [
        {
          span: argument.span,
          message: `${refusal}: ${code(state)} is ${where}`,
          fixes: (set) =>
            rest ? set(name, rest, `Take ${isTwice ? "the repeat" : code(state)} out of ${code(name)}`, isTwice) : [],
        },
      ];
    }
  }
  return [];
}

const MODES = ["poke", "reschedule"];

function wrongMode(task: Task, refusal: string): Fault[] {
  const { mode, soft_fail: softFail, never_fail: neverFail } = task.arguments;
  if (neverFail && isTrue(neverFail) && isTrue(softFail)) {
    return [{ span: neverFail.span, message: `${refusal}: it takes \`soft_fail\` or \`never_fail\`, not both` }];
  }
  if (mode?.value.kind !== "string" || !isFixed(mode.value.value) || MODES.includes(mode.value.value)) return [];
  const likely = nearest(mode.value.value, MODES);
  return [
    {
      span: mode.span,
      message: `${refusal}: \`mode\` is \`poke\` or \`reschedule\`, not ${code(mode.value.value)}`,
      fixes: (set) => (likely ? set("mode", likely, `Change it to ${code(likely)}`) : []),
    },
  ];
}

function wrongTaskIds(context: RuleContext, task: Task): Fault[] {
  const [one, several] = [given(task, "external_task_id"), given(task, "external_task_ids")];
  if (one?.value.kind === "list") {
    return [
      {
        span: one.span,
        message: `${code(task.id)} fails: \`external_task_id\` takes one id, and a list goes in \`external_task_ids\``,
        fixes: () => renameArgument(context, task, "external_task_id", "external_task_ids", "Use `external_task_ids`"),
      },
    ];
  }
  if (several?.value.kind === "string" && /^[\w.-]{2,}$/.test(several.value.value)) {
    const id = several.value.value;
    const message = `${code(task.id)} never succeeds: \`external_task_ids\` must be a list, and a string is read letter by letter`;
    return [{ span: several.span, message, fixes: (set) => set("external_task_ids", [id], "Make it a list") }];
  }
  const ids = fixedStringsIn(several?.value).map(({ value }) => value);
  const repeated = ids.find((id, index) => ids.indexOf(id) < index);
  if (!several || repeated === undefined) return [];
  const isWhole = several.value.kind === "list" && several.value.items.length === ids.length;
  const message = `${code(task.id)} fails: ${code(repeated)} is twice in \`external_task_ids\``;
  return [
    {
      span: several.span,
      message,
      fixes: (set) => (isWhole ? set("external_task_ids", [...new Set(ids)], "List each task once") : []),
    },
  ];
}

function wrongDates(context: RuleContext, task: Task): Fault[] {
  const [delta, callable] = [given(task, "execution_delta"), given(task, "execution_date_fn")];
  if (delta && callable) return [];
  const kind = delta?.value.kind;
  const isFalsy = delta?.value.kind === "number" && delta.value.value === 0;
  if (delta && !isFalsy && (kind === "number" || kind === "string" || kind === "datetime" || kind === "list")) {
    return [
      {
        span: delta.span,
        message: `${code(task.id)} fails: \`execution_delta\` must be a \`timedelta\`, not a ${kind}`,
      },
    ];
  }
  const notCallable = callable?.value.kind;
  if (callable && (notCallable === "string" || notCallable === "datetime")) {
    const message = `${code(task.id)} fails: \`execution_date_fn\` must be a function, not a ${notCallable}`;
    return [{ span: callable.span, message }];
  }
  const result = callable?.value.kind === "timedelta" ? callable.value : task.dateFunction;
  if (!callable || result?.kind !== "timedelta") return [];
  const { seconds } = result;
  return [
    {
      span: callable.span,
      message: `${code(task.id)} fails: \`execution_date_fn\` must return the date to look for, not a \`timedelta\``,
      fixes: () =>
        seconds === undefined
          ? []
          : renameArgument(context, task, "execution_date_fn", "execution_delta", deltaTitle(seconds), { seconds }),
    },
  ];
}
