import * as fc from "fast-check";
import { expect, test } from "vitest";
import { graphOf } from "../dag/graph.ts";
import { choicePoints, withChoices } from "../simulator/choices.ts";
import { simulate } from "../simulator/simulate.ts";
import { checkScenario } from "../simulator/validate.ts";
import { isFailing } from "../workspace/analysis.ts";
import { checked, dagOf } from "./testing.ts";

/** Set `RUNS` for a longer search. */
const RUNS = Number(process.env.RUNS ?? 250);

const RULES = fc.oneof(
  { weight: 3, arbitrary: fc.constant("all_success") },
  {
    weight: 2,
    arbitrary: fc.constantFrom("none_failed", "none_failed_min_one_success", "one_success", "all_done", "one_failed"),
  },
);

const tasksOf = (rules, slips) =>
  fc.array(
    fc.record({
      kind: fc.constantFrom("plain", "plain", "plain", "taskflow", "empty", "branch", "branch", "gate"),
      rule: rules,
      parents: fc.array(fc.nat(3), { minLength: 1, maxLength: 3 }),
      returns: fc.array(fc.array(fc.nat(5), { maxLength: 2 }), { minLength: 1, maxLength: 3 }),
      slip: slips,
    }),
    { minLength: 4, maxLength: 9 },
  );

/** Each task hangs on some of the four before it. A branch returns its children, or by a slip something else. */
function sourceOf(tasks) {
  const id = (index) => `step_${"abcdefghi"[index].repeat(4)}`;
  const parentsOf = (index) =>
    [...new Set<number>(tasks[index].parents.map((back) => index - 1 - back))].filter((each) => each >= 0);
  const lines = tasks.map(({ kind, rule, returns, slip }, index) => {
    const options = `task_id="${id(index)}"${rule === "all_success" ? "" : `, trigger_rule="${rule}"`}`;
    const children = [...tasks.keys()].filter((other) => parentsOf(other).includes(index)).map(id);
    if (kind === "empty") return `t${index} = EmptyOperator(${options})`;
    if (kind === "gate")
      return `t${index} = ShortCircuitOperator(${options}, python_callable=lambda params: params["on"])`;
    if (kind === "taskflow") return `@task(${options})\ndef f${index}(): ...\nt${index} = f${index}()`;
    if (kind === "plain" || children.length === 0) return `t${index} = BashOperator(${options}, bash_command="run")`;
    const lists = returns.map((picks) => [...new Set(picks.map((pick) => children[pick % children.length]))]);
    if (slip) lists.push([slip === "typo" ? `${children[0]}x` : id(tasks.length - 1)]);
    const body = lists.map(
      (ids, number) => `${JSON.stringify(ids)}${number < lists.length - 1 ? ` if params["${number}"] else ` : ""}`,
    );
    return `t${index} = BranchPythonOperator(${options}, python_callable=lambda params: ${body.join("")})`;
  });
  const edges = tasks.flatMap((_, index) => parentsOf(index).map((parent) => `t${parent} >> t${index}`));
  return dagOf([...lines, ...edges].join("\n"));
}

/** Every way that the branches and short-circuits can go, one by one. */
function allRuns(dag) {
  const scenarios = choicePoints(dag).reduce(
    (known, { options }) => known.flatMap((scenario) => options.map((option) => withChoices(scenario, [option]))),
    [{}],
  );
  return scenarios.map((scenario) => simulate(dag, scenario));
}

const can = (run, id, state) => run.tasks.get(id).possible.includes(state);
const taskOf = (run, id) => graphOf(run.dag).task(id);
const forcedBy = (kind) => (run, id) =>
  [...run.tasks.get(id).instances, ...(run.races.get(id)?.endings ?? [])].some(({ cause }) => cause.kind === kind);

/** What each rule's scenario must show of the finding's task, and must no longer show after a fix. */
const SHOWS = {
  "unsafe-join": (run, id) => can(run, id, "skipped"),
  "unknown-branch-target": (run, id) => run.tasks.get(id).instances[0].cause.kind === "bad-return",
  "non-child-branch-target": (run, id) =>
    run.scenario.choose[id].some((target) => !taskOf(run, id).downstream.includes(target)),
  "unreachable-task": (run, id) => !can(run, id, "success"),
  "early-join": (run, id) =>
    taskOf(run, id).triggerRule === "one_success" &&
    can(run, id, "success") &&
    taskOf(run, id).upstream.filter((parent) => can(run, parent, "success") || can(run, parent, "failed")).length > 1,
  "branch-leak": (run, id) =>
    can(run, id, "success") && taskOf(run, id).upstream.every((parent) => can(run, parent, "skipped")),
  "branch-overrides-rule": forcedBy("branch"),
  "short-circuit-overrides-rule": forcedBy("short-circuit"),
  "masked-failure": (run) => run.hiddenFailures.length > 0 && !run.possibleRunStates.includes("failed"),
};

test("every scenario shows its fault, and every fix ends it", async () => {
  const seen = new Set();
  const slips = fc.constantFrom(undefined, undefined, undefined, undefined, undefined, "typo", "far");
  const property = fc.asyncProperty(tasksOf(RULES, slips).map(sourceOf), async (source) => {
    const { workspace, files, findings } = await checked(source);
    const [file] = files.keys();
    const [dag] = workspace.reading(file).dags;
    expect(dag.gaps).toEqual([]);
    for (const finding of findings) {
      const { rule, taskId, scenario } = finding;
      if (!scenario) continue;
      seen.add(rule);
      if (rule !== "unknown-branch-target") expect(checkScenario(dag, scenario)).toEqual([]);
      expect(SHOWS[rule](simulate(dag, scenario), taskId), `${rule} ${taskId} in ${JSON.stringify(scenario)}`).toBe(
        true,
      );

      for (const fix of workspace.fixes(finding)) {
        seen.add(`${rule} fix`);
        const trial = workspace.trying(file, fix.edits);
        const [fixed] = trial.reading(file).dags;
        const others = trial.analysis(file).findings.filter(isFailing);
        const isStillShown = (run) => SHOWS[rule](run, taskId);
        if (rule.endsWith("branch-target")) {
          // A scenario's choice is taken as given, so the run to try is that of the return as it now stands.
          const { returns } = graphOf(fixed).task(taskId).branch;
          const index = graphOf(dag)
            .task(taskId)
            .branch.returns.findIndex(({ ids }) => ids.some(({ span }) => span.start === finding.span.start));
          const choose = { ...scenario.choose, [taskId]: (returns[index] ?? returns[0]).ids.map(({ value }) => value) };
          expect(isStillShown(simulate(fixed, { ...scenario, choose })), fix.title).toBe(false);
        } else if (!others.some((other) => graphOf(fixed).ancestors(taskId).has(other.taskId))) {
          const run = simulate(
            fixed,
            fix.title.includes("watcher") ? { ...scenario, fail: [...scenario.fail, "watcher"] } : scenario,
          );
          expect(isStillShown(run), `${fix.title} for ${rule} in ${JSON.stringify(scenario)}`).toBe(false);
        }
      }
    }
  });
  await fc.assert(property, { seed: 5, numRuns: RUNS });
  const fixable = Object.keys(SHOWS).filter((rule) => !["unreachable-task", "branch-overrides-rule"].includes(rule));
  expect(seen).toEqual(new Set([...Object.keys(SHOWS), ...fixable.map((rule) => `${rule} fix`)]));
});

test("what is said never to run never does, and whatever never runs has a finding at or above it", async () => {
  const rules = fc.constantFrom(
    "all_success",
    "all_success",
    "all_success",
    "none_failed_min_one_success",
    "none_failed",
  );
  const property = fc.asyncProperty(tasksOf(rules, fc.constant(undefined)).map(sourceOf), async (source) => {
    const { workspace, files, findings } = await checked(source);
    const [dag] = workspace.reading([...files.keys()][0]).dags;
    const runs = allRuns(dag);
    const dead = dag.tasks.map(({ id }) => id).filter((id) => !runs.some((run) => can(run, id, "success")));
    const claims = findings.filter(({ message }) => /never runs:|skipped on every run/.test(message));
    expect(dead).toEqual(expect.arrayContaining(claims.map(({ taskId }) => taskId)));
    const isExplained = (id) => findings.some(({ taskId }) => taskId === id || graphOf(dag).ancestors(id).has(taskId));
    expect(dead.filter((id) => !isExplained(id))).toEqual([]);
  });
  await fc.assert(property, { seed: 5, numRuns: RUNS });
});
