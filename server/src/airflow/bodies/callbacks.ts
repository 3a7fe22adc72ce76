import { distinctBy } from "../../collections/distinct.ts";
import type { CallbackPull } from "../../dag/model.ts";
import { type Args, List, Tuple, type Value } from "../../python/core/values.ts";
import type { Authoring } from "../authoring.ts";
import type { DagDraft, TaskDraft } from "../drafts.ts";
import { defaultsAsSettings, mergeDefaults } from "../settings.ts";
import { runAllArms } from "./probe.ts";
import { findsOtherRun, pullsInCall } from "./pulls.ts";
import { functionBehind, showsSign } from "./signs.ts";

/** Each takes a function of the context, or a list of them. */
const CALLBACKS: ReadonlySet<string> = new Set([
  "on_failure_callback",
  "on_success_callback",
  "on_retry_callback",
  "on_execute_callback",
  "on_skipped_callback",
  "pre_execute",
]);

const MAX_STEPS = 5000;

/** What the callbacks of a DAG and its tasks pull. One that serves many tasks is run once. */
export function callbackPullsOf(authoring: Authoring, dag: DagDraft): CallbackPull[] {
  const { py } = authoring;
  const [first] = dag.tasks.values();
  if (!first) return [];
  const pulls: CallbackPull[] = [];
  const seen = new Set<unknown>();
  const search = (callback: string, given: Value | undefined, owner?: TaskDraft): void => {
    if (!given) return;
    for (const callable of given instanceof List || given instanceof Tuple ? given.items : [given]) {
      const written = seen.has(callable) ? undefined : functionBehind(callable);
      const task = owner ?? first;
      seen.add(callable);
      if (!written || !showsSign(authoring, written, task.instance) || findsOtherRun(py, written)) continue;
      const onCall = (args: Args): void => {
        for (const pull of pullsInCall(py, args)) pulls.push({ ...pull, callback, ...(owner && { owner: owner.id }) });
      };
      runAllArms(authoring, task, { callable, written, isCallback: false }, MAX_STEPS, { onCall }, () => undefined);
    }
  };
  const defaults = mergeDefaults(py, dag.instance.attributes.get("default_args"));
  for (const { given } of [dag.settings, defaultsAsSettings(defaults, dag.definition.call, CALLBACKS)])
    for (const name of CALLBACKS) search(name, given.get(name)?.value);
  for (const task of dag.tasks.values())
    for (const name of CALLBACKS) search(name, task.instance.attributes.get(name), task);
  return distinctBy(pulls, ({ taskId, dagId }) => JSON.stringify([taskId, dagId]));
}
