import type { Dag } from "../dag/model.ts";
import { code, names } from "../text/words.ts";
import { choicePointOf, withChoices } from "./choices.ts";
import { drops } from "./engine/acts.ts";
import { Causes } from "./engine/causes.ts";
import {
  ABSENT,
  BAD,
  type Cell,
  CELLS_OF_STATE,
  SCHEDULED,
  SKIPPED,
  UPSTREAM_FAILED,
  WAITING,
} from "./engine/cells.ts";
import { Judge, type Ruling } from "./engine/judge.ts";
import { isTeardown, type Plan, planOf } from "./engine/plan.ts";
import { isPlaceholder, Script, type Slot } from "./engine/script.ts";
import { reasonFor } from "./explain.ts";
import { recoverScenario, type States } from "./recover.ts";
import { instanceLabel, type Scenario, ScenarioError } from "./scenario.ts";
import { simulate } from "./simulate.ts";
import type { Cause, Instance, Label, Run, RunState, Simulation, TaskState } from "./simulation.ts";
import { type Listed, parseTaskListing } from "./task-listing.ts";
import { describeReturn } from "./wording.ts";

/** A run that Airflow reported, with the reason that today's code gives for each state. */
export interface RealRun extends Run {
  /** What the tasks must have done. */
  readonly scenario: Scenario;
  /** States that today's code cannot produce. Someone set them by hand, or the code has changed. */
  readonly impossible: readonly { readonly label: Label; readonly reason: string }[];
  /** In the run, but not in the code. */
  readonly unknownTasks: readonly Label[];
  /** In the code, but not in the run. */
  readonly missingTasks: readonly string[];
  /** Airflow's own word for each instance that has started and not ended, such as `up_for_retry`. Its state is `none`. */
  readonly unfinished: ReadonlyMap<Label, string>;
}

/** Throws a `ScenarioError` if the text lists no run of this DAG. */
export function explainRealRun(dag: Dag, pasted: string): RealRun {
  const plan = planOf(dag);
  const listed = ofDag(dag, parseTaskListing(pasted));
  const states = new Map(listed.map(({ taskId, index, state }) => [instanceLabel(taskId, index), state]));
  if (states.size < listed.length) throw new ScenarioError("A task is listed twice. Give the states of one run.");
  const script = new Script(dag, recoverScenario(plan, listed, states));
  const account = new Account(script, states);
  for (const node of plan.ordered) for (const slot of script.slotsOf(node)) account.explain(slot);

  const instances = new Map(
    script.slots.flatMap(({ label }) => (states.has(label) ? [[label, account.instances.get(label)!] as const] : [])),
  );
  const selfSkips = [...instances.values()].filter(({ state, cause }) => state === "skipped" && cause.kind === "ran");
  const taskIds = new Set(listed.map(({ taskId }) => taskId));
  return {
    dag,
    runState: runStateOf(plan, [...instances.values()]),
    instances,
    scenario: withChoices(
      script.scenario,
      selfSkips.map(({ label }) => ({ kind: "skip", id: label })),
    ),
    impossible: account.impossible,
    unknownTasks: [...states.keys()].filter((label) => !instances.has(label)),
    missingTasks: dag.tasks.map(({ id }) => id).filter((id) => !taskIds.has(id)),
    unfinished: new Map([...states].filter(([label, state]) => instances.has(label) && !isTaskState(state))),
  };
}

function ofDag(dag: Dag, listed: readonly Listed[]): Listed[] {
  const own = listed.filter(({ dagId = dag.id }) => dagId === dag.id);
  // A DAG whose id rests on a Variable has another in production.
  const isIdUnsure = dag.gaps.some(({ affects }) => affects === "dag-id");
  if (own.length > 0 || isIdUnsure) return own.length > 0 ? own : [...listed];
  const others = [...new Set(listed.map(({ dagId }) => dagId!))];
  throw new ScenarioError(`These are the states of ${names(others)}, not of ${code(dag.id)}.`);
}

/** Judges each instance against the real states of its parents, so that one odd state does not put all below it in doubt. */
class Account {
  readonly instances = new Map<Label, Instance>();
  readonly impossible: { label: Label; reason: string }[] = [];
  readonly #script: Script;
  readonly #states: States;
  readonly #causes: Causes;
  readonly #judge: Judge;
  #simulation?: Simulation;

  constructor(script: Script, states: States) {
    this.#script = script;
    this.#states = states;
    this.#causes = new Causes(script, ({ label }) => this.instances.get(label));
    const cells = Uint16Array.from(script.slots, ({ label }) => cellOf(states.get(label)));
    this.#judge = new Judge(script, cells, cells);
  }

  explain(slot: Slot): void {
    const { label, node } = slot;
    const real = this.#states.get(label);
    if (real === undefined) return;
    const state = isTaskState(real) ? real : "none";
    const cause = isTaskState(real)
      ? this.#causeOf(slot, state)
      : ({ kind: "outside", reason: `it is ${code(real)}` } as const);
    this.instances.set(label, { label, taskId: node.id, state, cause });
    const { choice } = slot.act;
    if (choice?.kind !== "choose" || state !== "success") return;
    const { options, isOpen } = choicePointOf(this.#script.plan.dag, node.task)!;
    if (isOpen || options.some((option) => option.kind === "choose" && option.ids.join() === choice.ids.join())) return;
    this.impossible.push({
      label,
      reason: `it followed ${describeReturn(choice.ids, "no task")}, which today's code never returns`,
    });
  }

  #causeOf(slot: Slot, state: TaskState): Cause {
    if (state === "none") return this.#causes.ofWaiting(slot);
    if (state === "removed") return { kind: "outside", reason: "the run no longer needed it" };
    const { isMet, rulings } = this.#rulingsOn(slot);
    const ruling = rulings.find(({ cell }) => cell === cellOf(state));
    if (ruling) return this.#causes.ofRuling(slot, ruling);
    const isAble = state === "success" || (state !== "upstream_failed" && slot.node.task.kind !== "empty");
    if (isMet && rulings.every(({ reason }) => reason === "fail-fast") && isAble && !isPlaceholder(slot)) {
      const after = this.#causes.deciding(slot, SCHEDULED);
      return state === "success" ? this.#causes.ofRunning(slot, after) : { kind: "ran", after };
    }

    // A parent can have had another state at the time, and been overwritten since.
    const { instances, races } = (this.#simulation ??= simulate(this.#script.plan.dag, this.#script.scenario));
    const endings = races.get(slot.label)?.endings ?? [instances.get(slot.label)];
    const simulated = endings.find((ending) => ending?.label === slot.label && ending.state === state);
    if (simulated) return simulated.cause;
    this.impossible.push({
      label: slot.label,
      reason: `it is ${code(state)}, but ${this.#expectation(slot, isMet, rulings[0])}`,
    });
    return { kind: "outside", reason: "today's code cannot produce that" };
  }

  /** Every ruling that some order of events could have brought, the most forceful first. */
  #rulingsOn(slot: Slot): { isMet: boolean; rulings: Ruling[] } {
    const { node, index } = slot;
    const { slots, plan } = this.#script;
    const { isMet } = this.#judge.judge(slot);
    const hasEnded = (other: Slot, state: TaskState): boolean => this.instances.get(other.label)?.state === state;
    const rulings: Ruling[] = [];
    const isAbove = (other: Slot): boolean =>
      other.act.cuts === true && plan.graph.descendants(other.node.id).has(node.id);
    const forcers = index < 0 && !isTeardown(node) ? slots.filter(isAbove) : [];
    forcers.push(
      ...node.deciders
        .flatMap((each) => this.#script.deciderFor(slot, each) ?? [])
        .filter(({ act }) => drops(act, node)),
    );
    const by = forcers.find((other) => hasEnded(other, "success"));
    if (by) rulings.push({ cell: SKIPPED, reason: "forced", by });
    rulings.push(...this.#judge.separateRulings(slot));
    if (node.rule === "all_success" && this.#causes.deciding(slot, SKIPPED).length > 0)
      rulings.push({ cell: SKIPPED, reason: "rule" });
    if (isMet && isPlaceholder(slot)) {
      const count = this.#judge.countOf(node);
      if (!count)
        rulings.push(
          count === 0 ? { cell: SKIPPED, reason: "empty-list" } : { cell: UPSTREAM_FAILED, reason: "missing-list" },
        );
    }
    const failure =
      plan.failsFast &&
      !isTeardown(node) &&
      slots.find((other) => other.node !== node && this.#states.get(other.label) === "failed");
    if (failure) {
      // It can come later in the graph, and so not be explained yet.
      if (!this.instances.has(failure.label)) {
        this.instances.set(failure.label, {
          label: failure.label,
          taskId: failure.node.id,
          state: "failed",
          cause: { kind: "ran", after: [] },
        });
      }
      rulings.push({ cell: SKIPPED, reason: "fail-fast", by: failure });
    }
    return { isMet, rulings };
  }

  #expectation(slot: Slot, isMet: boolean, ruling: Ruling | undefined): string {
    const { label, node } = slot;
    if (!ruling && isMet)
      return isPlaceholder(slot)
        ? "today it would have instances"
        : `today it would ${node.task.kind === "empty" ? "succeed" : "run"}`;
    const state = !ruling ? "none" : ruling.cell === SKIPPED ? "skipped" : "upstream_failed";
    const cause = ruling ? this.#causes.ofRuling(slot, ruling) : this.#causes.ofWaiting(slot);
    const reason = reasonFor({ dag: this.#script.plan.dag }, { label, taskId: node.id, state, cause });
    return `today it would ${ruling ? `be ${code(state)}` : "not start"} (${reason})`;
  }
}

function isTaskState(state: string): state is TaskState {
  return Object.hasOwn(CELLS_OF_STATE, state);
}

function cellOf(state: string | undefined): Cell {
  if (state === undefined) return ABSENT;
  if (state === "skipped") return SKIPPED;
  return isTaskState(state) && state !== "none" ? CELLS_OF_STATE[state] : WAITING;
}

function runStateOf({ leaves }: Plan, instances: readonly Instance[]): RunState {
  if (instances.some(({ state }) => state === "none")) return "running";
  const ids = new Set(leaves.map(({ id }) => id));
  return instances.some(({ taskId, state }) => ids.has(taskId) && cellOf(state) & BAD) ? "failed" : "success";
}
