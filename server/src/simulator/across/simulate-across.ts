import { type DagFile, DagIndex } from "../../dag/dag-index.ts";
import { deadlocksOf } from "../../dag/deadlocks.ts";
import { assetsOf, dagKey } from "../../dag/dependencies.ts";
import { isFixed } from "../../dag/ids.ts";
import { type Link, linksOf, type TriggerLink } from "../../dag/links.ts";
import type { AssetCondition, Dag } from "../../dag/model.ts";
import { constantDelta } from "../../dag/schedule/date-steps.ts";
import { dateProblemInWords, dateProblemOf, hasNoSchedule, isHopeless } from "../../dag/sensor-dates.ts";
import { code, names } from "../../text/words.ts";
import type { Scenario } from "../scenario.ts";
import { affectedBy } from "./affected.ts";
import type { DagOutcome } from "./outcome.ts";
import { PlayedRun } from "./played-run.ts";
import { inVain, type Verdict, verdictOn } from "./verdicts.ts";

/**
 * Plays a scenario in one DAG and follows it into the others: `dag` first, then each DAG that it affects.
 * Each has one run, in which every other task succeeds, as do sensors on DAGs that the scenario cannot reach.
 */
export function simulateAcross(files: readonly DagFile[], dag: Dag, scenario: Scenario): DagOutcome[] {
  // The caller's own copy of the DAG wins: it may be newer, or have a rule that is being tried out.
  const others = (file: DagFile): Dag[] => file.dags.filter(({ id }) => id !== dag.id);
  const own = files.find(({ file }) => file === dag.file) ?? { file: dag.file, dagsFolder: "", dags: [] };
  const index = new DagIndex([...files.filter((file) => file !== own), { ...own, dags: [...others(own), dag] }]);
  return new Play(index, dag, scenario).outcomes();
}

/** Every link starts out waiting. Answers then spread from run to run, and when nothing moves, a sensor times out. */
class Play {
  readonly #index: DagIndex;
  readonly #origin: Dag;
  readonly #affected: ReadonlySet<Dag>;
  readonly #callers: ReadonlySet<Dag>;
  readonly #runs = new Map<Dag, PlayedRun>();

  constructor(index: DagIndex, origin: Dag, scenario: Scenario) {
    this.#index = index;
    this.#origin = origin;
    ({ dags: this.#affected, callers: this.#callers } = affectedBy(index, origin));
    this.#start(origin, "The scenario is played here.", scenario);
  }

  outcomes(): DagOutcome[] {
    while (this.#startRuns() || this.#answerLinks() || this.#giveUpOne());
    return [...this.#affected].map((dag) => this.#outcomeOf(dag));
  }

  #start(dag: Dag, reason: string, scenario: Scenario = {}): void {
    const links = linksOf(dag).filter((link) => this.#targetOf(link));
    this.#runs.set(dag, new PlayedRun(dag, scenario, links, reason));
  }

  #targetOf(link: Link): Dag | undefined {
    const target = this.#index.targetOf(link);
    return target && this.#affected.has(target) ? target : undefined;
  }

  #startRuns(): boolean {
    const before = this.#runs.size;
    for (const dag of this.#affected) {
      const reason = this.#runs.has(dag) ? undefined : this.#reasonToStart(dag);
      if (reason) this.#start(dag, reason);
    }
    return this.#runs.size > before;
  }

  #reasonToStart(dag: Dag): string | undefined {
    const triggers = this.#triggersOf(dag);
    const trigger = triggers.find((link) => this.#runs.get(link.dag)?.hasStarted(link));
    if (trigger) return `${code(trigger.task.id)} in ${code(trigger.dag.id)} starts it.`;

    const assets = this.#assetUpdates(dag);
    if (dag.schedule.kind === "assets" && isMet(dag.schedule.condition, assets)) {
      const updated = [...assets.keys()].filter((name) => assets.get(name));
      const rest = [...assetsOf(dag)].filter((name) => !assets.has(name));
      const needsRest = !isMet(
        dag.schedule.condition,
        new Map([...assets, ...rest.map((name) => [name, false] as const)]),
      );
      return `The update of ${names(updated)} starts it${needsRest ? `, given an update of ${names(rest)} from elsewhere` : ""}.`;
    }
    const isWaiting =
      this.#callers.has(dag) || linksOf(dag).some((link) => link.kind === "sensor" && this.#targetOf(link));
    if (isOnTheClock(dag)) return isWaiting ? "It starts on its own schedule." : undefined;
    return triggers.length === 0 && assets.size === 0
      ? "Something outside the scenario is taken to start it."
      : undefined;
  }

  #triggersOf(dag: Dag): TriggerLink[] {
    return this.#index
      .triggersOf(dag)
      .filter((link) => link.dag !== dag && this.#affected.has(link.dag) && this.#targetOf(link));
  }

  /** For each of a DAG's assets that the scenario can reach, whether it has been updated. */
  #assetUpdates(dag: Dag): Map<string, boolean> {
    const [wanted, updates] = [assetsOf(dag), new Map<string, boolean>()];
    for (const producer of wanted.size > 0 ? this.#affected : []) {
      for (const { id, outlets } of this.#index.areDeployedTogether(dag, producer) ? producer.tasks : []) {
        for (const name of outlets.filter((each) => wanted.has(each) && isFixed(each))) {
          const instances = this.#runs.get(producer)?.simulation.tasks.get(id)?.instances ?? [];
          updates.set(name, updates.get(name) === true || instances.some(({ state }) => state === "success"));
        }
      }
    }
    return updates;
  }

  #waitingLinks(): Link[] {
    return [...this.#runs.values()].flatMap((run) => run.waiting);
  }

  #answerLinks(): boolean {
    const answers = this.#waitingLinks().flatMap((link) => {
      const verdict = this.#answer(link, this.#targetOf(link)!);
      return verdict ? [{ link, verdict }] : [];
    });
    for (const { link, verdict } of answers) this.#runs.get(link.dag)!.decide(link, verdict);
    return answers.length > 0;
  }

  #answer(link: Link, target: Dag): Verdict | undefined {
    const passes = (because: string): Verdict => ({ outcome: "success", because });
    if (link.kind === "trigger") {
      if (!link.waits) return passes(`it starts ${code(target.id)} and does not wait`);
      const isAnotherRun = (target === this.#origin && !this.#callers.has(link.dag)) || target === link.dag;
      if (isAnotherRun && !this.#isDeadlocked(link))
        return passes(`its new run of ${code(target.id)} is taken to succeed`);
    } else {
      const problem = dateProblemOf(this.#index, link, target);
      if (problem && isHopeless(link, problem)) return inVain(link, dateProblemInWords(link, target, problem));
      const isOwnDate = link.dates?.some((steps) => constantDelta(steps) === 0);
      const looksBack = target === link.dag || (link.dag === this.#origin && this.#triggersOf(target).length === 0);
      if (looksBack && !isOwnDate && !this.#isDeadlocked(link)) {
        return passes(`it looks at another run of ${code(target.id)}, which is taken to succeed`);
      }
    }
    const run = this.#runs.get(target);
    return run && verdictOn(link, run.simulation);
  }

  #isDeadlocked(link: Link): boolean {
    return deadlocksOf(this.#index, link.dag).some((circle) => circle.includes(link));
  }

  /** The first to give up is one whose end can still give the others their answers. */
  #giveUpOne(): boolean {
    const waiting = this.#waitingLinks();
    const sensors = waiting.filter((link) => link.kind === "sensor");
    const isLast = (link: Link): boolean => !waiting.some((other) => other.dag === this.#targetOf(link));
    const link = sensors.find((each) => this.#isDeadlocked(each)) ?? waiting.find(isLast) ?? sensors[0] ?? waiting[0];
    if (!link) return false;
    const target = this.#targetOf(link)!;
    const name = code(target.id);
    const stuck = this.#isDeadlocked(link) ? `${name} waits for it in turn` : `${name} is itself still waiting`;
    const unstarted: Verdict =
      link.kind === "sensor" && isOnTheClock(target)
        ? { outcome: "success", because: `the scheduled run of ${name} is taken to succeed` }
        : inVain(link, `${name} does not start`);
    this.#runs.get(link.dag)!.decide(link, this.#runs.has(target) ? inVain(link, stuck) : unstarted);
    return true;
  }

  #outcomeOf(dag: Dag): DagOutcome {
    const names = { key: dagKey(dag), dagId: dag.id, file: dag.file };
    const run = this.#runs.get(dag);
    if (!run) return { ...names, state: "not-started", reason: this.#reasonNotToStart(dag), links: [] };
    const { runState, scenario, instances } = run.simulation;
    const ended = [...instances.values()].filter(({ state }) => state !== "none");
    return {
      ...names,
      state: runState === "running" ? "waiting" : runState,
      reason: run.reason,
      scenario: { ...scenario, dag: dag.id },
      states: Object.fromEntries(ended.map(({ label, state }) => [label, state])),
      links: run.outcomes,
    };
  }

  #reasonNotToStart(dag: Dag): string {
    const stale = [...this.#assetUpdates(dag)].flatMap(([name, isUpdated]) => (isUpdated ? [] : [name]));
    const causes = this.#triggersOf(dag).map(
      (link) => `${code(link.task.id)} in ${code(link.dag.id)} does not start it`,
    );
    if (stale.length > 0) causes.push(`${names(stale)} ${stale.length === 1 ? "is" : "are"} not updated`);
    return `${names(causes, "and", String)}.`;
  }
}

function isOnTheClock(dag: Dag): boolean {
  return dag.schedule.kind === "assets" ? dag.schedule.orTime !== undefined : !hasNoSchedule(dag);
}

/** An asset that the scenario cannot reach neither starts a DAG nor holds it back: it gives `undefined`. */
function isMet(condition: AssetCondition, updates: ReadonlyMap<string, boolean>): boolean | undefined {
  if (typeof condition === "string") return updates.get(condition);
  const parts = condition.of.map((part) => isMet(part, updates)).filter((part) => part !== undefined);
  if (parts.length === 0) return undefined;
  return condition.needs === "all" ? parts.every(Boolean) : parts.some(Boolean);
}
