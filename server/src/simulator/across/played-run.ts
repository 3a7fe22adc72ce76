import { graphOf } from "../../dag/graph.ts";
import type { Link } from "../../dag/links.ts";
import type { Dag } from "../../dag/model.ts";
import { code } from "../../text/words.ts";
import { type Choice, withChoices } from "../choices.ts";
import type { Scenario } from "../scenario.ts";
import { simulate } from "../simulate.ts";
import type { Simulation } from "../simulation.ts";
import type { LinkOutcome } from "./outcome.ts";
import { stateAfter, type Verdict } from "./verdicts.ts";

/** One DAG's run, which gets further as its sensors and triggers get their answers. */
export class PlayedRun {
  /** Why it started: a sentence. */
  readonly reason: string;
  readonly #dag: Dag;
  readonly #given: Scenario;
  readonly #links: readonly Link[];
  readonly #verdicts = new Map<Link, Verdict>();
  #simulation: Simulation | undefined;
  #waiting: Link[] | undefined;

  /** `links` wait until they are decided. One that `given` fails or skips does just that. */
  constructor(dag: Dag, given: Scenario, links: readonly Link[], reason: string) {
    const pinned = new Set([...(given.fail ?? []), ...(given.skip ?? [])]);
    this.#dag = dag;
    this.#given = given;
    this.#links = links.filter((link) => !pinned.has(link.task.id));
    this.reason = reason;
  }

  get simulation(): Simulation {
    return (this.#simulation ??= this.#simulate());
  }

  /** The links that have started, and have no answer yet. */
  get waiting(): Link[] {
    return (this.#waiting ??= this.#links.filter((link) => !this.#verdicts.has(link) && this.hasStarted(link)));
  }

  hasStarted(link: Link): boolean {
    if (this.#verdicts.has(link)) return true;
    const isOpen = (id: string): boolean => this.simulation.tasks.get(id)?.state === "none";
    const { id, triggerRule } = link.task;
    const isReady =
      triggerRule === "always" ||
      !graphOf(this.#dag)
        .parents(id)
        .some((parent) => isOpen(parent.id));
    return this.#links.includes(link) && isOpen(id) && isReady;
  }

  decide(link: Link, verdict: Verdict): void {
    this.#verdicts.set(link, verdict);
    this.#simulation = this.#waiting = undefined;
  }

  get outcomes(): LinkOutcome[] {
    return this.#links.map((link) => {
      const { kind, task, targetId } = link;
      const common = { taskId: task.id, kind, targetId: targetId!.value };
      const verdict = this.#verdicts.get(link);
      if (verdict) return { ...common, ...describe(link, verdict) };
      const state = this.simulation.tasks.get(task.id)?.state ?? "none";
      const fate = state === "none" ? "never starts" : `does not run: it ends ${code(state)}`;
      return { ...common, outcome: "not-run", reason: `${code(task.id)} ${fate}.` };
    });
  }

  #simulate(): Simulation {
    const held = new Map<string, string>();
    const choices: Choice[] = [];
    for (const link of this.#links) {
      const verdict = this.#verdicts.get(link);
      const state = verdict && stateAfter(link, verdict);
      if (!state) held.set(link.task.id, `it waits for ${code(link.targetId!.value)}`);
      else if (state !== "success") choices.push({ kind: state === "failed" ? "fail" : "skip", id: link.task.id });
    }
    return simulate(this.#dag, withChoices(this.#given, choices), { held });
  }
}

const VERBS = { success: "succeeds", failed: "fails", skipped: "skips" } as const;

function describe(link: Link, verdict: Verdict): Pick<LinkOutcome, "outcome" | "reason"> {
  const state = stateAfter(link, verdict);
  const sentence = (action: string): string => `${code(link.task.id)} ${action}: ${verdict.because}.`;
  if (!state) return { outcome: "waiting", reason: sentence("waits for ever") };
  if (verdict.outcome === "timeout")
    return { outcome: "timeout", reason: sentence(`waits until its timeout, then ${VERBS[state]}`) };
  return { outcome: state, reason: sentence(VERBS[state]) };
}
