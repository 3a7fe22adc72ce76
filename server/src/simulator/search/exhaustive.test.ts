// The fast searches, held against plain enumeration on small random DAGs.

import { describe, expect, test } from "vitest";
import { Dice, randomDag, randomScenario, toPython } from "../../../../test/recorded/tools/random-dags.ts";
import { type Choice, choicePoints, withChoices } from "../choices.ts";
import { ABSENT, RAN, stateOf } from "../engine/cells.ts";
import { type Move, Scheduler } from "../engine/scheduler.ts";
import { Script } from "../engine/script.ts";
import { explain } from "../explain.ts";
import { fateOf } from "../fate.ts";
import { canEnd, canRun, findScenario, maskedFailure } from "../questions.ts";
import { simulate } from "../simulate.ts";

const ROUNDS = Number(process.env.DAGSIGHT_ROUNDS ?? 1);
const VERSIONS = ["3.1", "3.1", "3.1", "2.9", "3.2", "3.3"];

/** The facts of each ending, by trying every move in every state. */
function everyEnding(dag, scenario, held?): Set<string>[] {
  const script = new Script(dag, scenario, held);
  const tellsRunningApart = script.plan.failsFast || script.plan.quirks.skipsSpareStarted;
  const states = new Map([["", new Scheduler(script)]]);
  const endings = [];
  for (const state of states.values()) {
    const moves: Move[] = [{ kind: "pass" }, { kind: "pass", isReversed: true }];
    for (const slot of state.started())
      moves.push({ kind: "finish", slot }, ...(tellsRunningApart ? [{ kind: "start", slot }] : []));
    const following = moves.map((move) => [state.fork(), move] as const).filter(([next, move]) => next.play(move));
    for (const [next] of following) states.set(`${next.isDeadlocked} ${next.cells.join()}`, next);
    if (following.length > 0) continue;
    const facts = script.slots.flatMap(({ id, label, node }) => {
      const cell = state.cells[id];
      if (cell === ABSENT) return [];
      return [`${label}=${stateOf(cell)}`, `${node.id} is ${stateOf(cell)}`, ...(cell & RAN ? [`${node.id} ran`] : [])];
    });
    endings.push(new Set([...facts, `run=${state.runState()}`]));
  }
  return endings;
}

function combinations(options: readonly (readonly Choice[])[]): Choice[][] {
  return options.reduce((all, each) => all.flatMap((some) => each.map((one) => [...some, one])), [[]]);
}

function* cases(count: number, maxTasks: number) {
  for (let seed = 0; seed < count * ROUNDS; seed++) {
    const dice = new Dice(seed);
    const dag = randomDag(dice, { id: `seed_${seed}`, maxTasks, version: VERSIONS[seed % VERSIONS.length] });
    yield { dice, dag, about: (detail) => `${JSON.stringify(detail)} on ${dag.version}\n${toPython(dag)}` };
  }
}

test("simulate finds exactly the states that some order of events reaches", () => {
  for (const { dice, dag, about } of cases(250, 9)) {
    for (let round = 0; round < 4; round++) {
      const scenario = randomScenario(dice, dag);
      const held = new Map(round === 3 ? [[dice.pick(dag.tasks).id, "it is held"]] : []);
      const facts = new Set(everyEnding(dag, scenario, held).flatMap((ending) => [...ending]));
      const simulation = simulate(dag, scenario, { held });
      const found = [
        ...simulation.possibleRunStates.map((state) => `run=${state}`),
        ...[...simulation.instances.values(), ...[...simulation.races.values()].flatMap(({ endings }) => endings)].map(
          ({ label, state }) => `${label}=${state}`,
        ),
      ];
      // An instance that exists only in some other orders, and always ends alike there, is not listed.
      const isListed = (label) => found.some((fact) => fact.startsWith(`${label}=`));
      const wanted = [...facts].filter((fact) => {
        const [label, state] = fact.split("=");
        return (
          state && (isListed(label) || [...facts].some((other) => other !== fact && other.startsWith(`${label}=`)))
        );
      });
      expect([...new Set(found)].sort(), about([scenario, [...held]])).toEqual(wanted.sort());
      for (const label of simulation.instances.keys())
        for (const { text } of explain(simulation, label).links) expect(text).not.toMatch(/undefined|: $| {2}/);
    }
  }
});

describe("questions over all scenarios", () => {
  /** A yes must be borne out by its scenario, and a no by every scenario. Gives whether it was answered. */
  function holds(answer, dag, endings, isWanted, detail) {
    if (answer.kind === "no") expect(endings.some(isWanted), detail).toBe(false);
    if (answer.kind === "yes") {
      const shown = everyEnding(dag, answer.scenario);
      expect(answer.isCertain ? shown.every(isWanted) : shown.some(isWanted), detail + JSON.stringify(answer)).toBe(
        true,
      );
    }
    return answer.kind !== "unknown";
  }

  test("agree with trying every choice", () => {
    const answered = [];
    for (const { dice, dag, about } of cases(100, 7)) {
      const points = choicePoints(dag);
      const scenarios = combinations(points.map(({ options }) => options)).map((choices) => withChoices({}, choices));
      if (scenarios.length > 64) continue;
      const endings = scenarios.flatMap((scenario) => everyEnding(dag, scenario));
      const freedom = { skips: true };
      for (const { id } of dag.tasks) {
        const other = dice.pick(dag.tasks).id;
        const ran = (ending) => ending.has(`${id} ran`);
        const failing = scenarios.flatMap((scenario) =>
          everyEnding(dag, withChoices(scenario, [{ kind: "fail", id }])),
        );
        answered.push(
          holds(canRun(dag, id, freedom), dag, endings, ran, about(["run", id])),
          holds(
            canEnd(dag, id, ["skipped"], freedom),
            dag,
            endings,
            (e) => e.has(`${id} is skipped`),
            about(["skip", id]),
          ),
          holds(
            findScenario(
              dag,
              [id, other].map((taskId) => ({ taskId, is: "ran" })),
              freedom,
            ),
            dag,
            endings,
            (e) => ran(e) && e.has(`${other} ran`),
            about([id, other]),
          ),
          holds(
            maskedFailure(dag, id, freedom),
            dag,
            failing,
            (e) => e.has(`${id} is failed`) && e.has("run=success"),
            about(["mask", id]),
          ),
        );
        if (fateOf(dag, id).kind === "always") expect(endings.every(ran), about(["always", id])).toBe(true);
      }
    }
    expect(answered.filter(Boolean).length / answered.length).toBeGreaterThan(0.99);
  });

  test("agree with trying every set of failures", () => {
    const answered = [];
    for (const { dag, about } of cases(100, 5)) {
      const points = new Map(
        choicePoints(dag).map((point) => [`${point.kind === "mapping"} ${point.id}`, point.options]),
      );
      for (const { id } of dag.tasks) {
        points.set(`false ${id}`, [...(points.get(`false ${id}`) ?? [{ kind: "succeed", id }]), { kind: "fail", id }]);
      }
      const endings = combinations([...points.values()]).flatMap((choices) =>
        everyEnding(dag, withChoices({}, choices)),
      );
      const freedom = { skips: true, failures: true };
      for (const { id } of dag.tasks) {
        const ran = (ending) => ending.has(`${id} ran`);
        const isUpstreamFailed = (ending) => ending.has(`${id} is upstream_failed`);
        answered.push(
          holds(canRun(dag, id, freedom), dag, endings, ran, about(["run", id])),
          holds(
            canEnd(dag, id, ["upstream_failed"], freedom),
            dag,
            endings,
            isUpstreamFailed,
            about(["upstream_failed", id]),
          ),
        );
        if (fateOf(dag, id).kind === "never") expect(endings.some(ran), about(["never", id])).toBe(false);
      }
    }
    expect(answered.filter(Boolean).length / answered.length).toBeGreaterThan(0.9);
  });
});
