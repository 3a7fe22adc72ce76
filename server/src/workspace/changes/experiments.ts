import { graphOf } from "../../dag/graph.ts";
import type { Dag } from "../../dag/model.ts";
import { type Choice, choicePoints, choicesIn, withChoices } from "../../simulator/choices.ts";
import { canRun } from "../../simulator/questions.ts";
import type { Scenario } from "../../simulator/scenario.ts";

/** Up to here every combination of choices is tried. Past it, each choice is tried in one run that reaches it. */
const MAX_COMBINATIONS = 128;
/** Each run costs two simulations, so a large DAG gets fewer: those nearest to what changed. */
const MAX_RUNS = 256;
const MAX_TASK_RUNS = 64_000;

/** The runs on which two versions of a DAG are compared. */
export class Experiments {
  private readonly dags: readonly Dag[];
  /** For each version, the keys of the choices that its code allows. */
  private readonly allowed: ReadonlyMap<Dag, ReadonlySet<string>>;
  /** For each place where runs can differ, the choices that every version with that place allows. */
  private readonly options: readonly (readonly Choice[])[];

  constructor(before: Dag, after: Dag) {
    this.dags = [after, before];
    const points = this.dags.map(choicePoints);
    this.allowed = new Map(
      this.dags.map((dag, side) => [dag, new Set(points[side]!.flatMap((point) => point.options.map(keyOf)))]),
    );
    const places = Map.groupBy(points.flat(), ({ id, kind }) => `${kind} ${id}`);
    this.options = Array.from(places.values(), ([first, second = first]) => {
      const others = new Set(second!.options.map(keyOf));
      return first!.options.filter((option) => others.has(keyOf(option)));
    }).filter((options) => options.length > 0);
  }

  /** First those where nothing fails, then those where one task does. */
  runs(): Choice[][] {
    const size = Math.max(...this.dags.map((dag) => dag.tasks.length));
    const limit = Math.ceil(Math.min(MAX_RUNS, MAX_TASK_RUNS / size));
    const distances = new Map(Array.from(this.nearChanges(), (id, index) => [id, index]));
    const distance = ({ id }: Choice): number => distances.get(id) ?? distances.size;
    const nearest = (choices: Choice[]): Choice[][] =>
      choices
        .sort((a, b) => distance(a) - distance(b))
        .slice(0, limit)
        .map((choice) => this.reaching(choice));

    const count = this.options.reduce((product, options) => product * options.length, 1);
    const varied =
      count <= Math.min(limit, MAX_COMBINATIONS) ? combinations(this.options) : nearest(this.options.flat());
    return [...varied, ...nearest(this.telling().map((id) => ({ kind: "fail", id })))];
  }

  /** A version leaves out what only the other's code can do, such as skip itself. */
  scenario(dag: Dag, choices: readonly Choice[]): Scenario {
    const isAllowed = (choice: Choice): boolean =>
      this.allowed.get(dag)!.has(keyOf(choice)) || (choice.kind === "fail" && !choice.returned);
    return withChoices({}, choices.filter(isAllowed));
  }

  /** The choices of a run that are made above a task. */
  above(taskId: string, choices: readonly Choice[]): Choice[] {
    const isAbove = ({ id, kind }: Choice, dag: Dag): boolean => {
      const graph = graphOf(dag);
      const ids = graph.task(id) ? [id] : graph.members(id).map((task) => task.id);
      return ids.some((each) => graph.ancestors(taskId).has(each) || (each === taskId && kind === "expand"));
    };
    return choices.filter((choice) => this.dags.some((dag) => isAbove(choice, dag)));
  }

  /** As few of the choices as still keep a task from running, whatever else happens; `undefined` if all do not. */
  blocking(dag: Dag, taskId: string, choices: readonly Choice[]): Choice[] | undefined {
    const blocks = (some: readonly Choice[]): boolean =>
      canRun(dag, taskId, { given: this.scenario(dag, some) }).kind === "no";
    let needed = this.above(taskId, choices);
    if (!blocks(needed)) return undefined;
    for (const choice of needed.toReversed()) {
      const rest = needed.filter((other) => other !== choice);
      if (blocks(rest)) needed = rest;
    }
    const failure = needed.find(({ kind }) => kind === "fail");
    return needed.filter((choice) => !failure || !this.isOnlyWayTo(failure.id, choice, dag));
  }

  /** Whether a task answers to failures above it in some other way than by not running. */
  mindsFailures(taskId: string): boolean {
    return this.dags.some((dag) => (graphOf(dag).task(taskId)?.triggerRule ?? "all_success") !== "all_success");
  }

  /** That a task fails already says that the run came to it. */
  private isOnlyWayTo(taskId: string, choice: Choice, dag: Dag): boolean {
    const others = this.options.find((options) => options.includes(choice))?.filter((option) => option !== choice);
    const leadsThere = (other: Choice): boolean =>
      canRun(dag, taskId, { given: this.scenario(dag, [other]) }).kind !== "no";
    return choice.id !== taskId && !!others?.length && !others.some(leadsThere);
  }

  /** The tasks whose rule or parents changed, then those above them, then those below, nearest first. */
  private nearChanges(): Set<string> {
    const wiring = (dag: Dag, id: string): string => {
      const task = graphOf(dag).task(id);
      return JSON.stringify([task?.triggerRule, task?.kind, task?.upstream.toSorted()]);
    };
    const changed = this.dags[0]!.tasks.map((task) => task.id).filter(
      (id) => new Set(this.dags.map((dag) => wiring(dag, id))).size > 1,
    );
    const around = (direction: "upstream" | "downstream"): string[] =>
      this.dags.flatMap((dag) => [...graphOf(dag).reach(changed, direction)]);
    return new Set([...changed, ...around("upstream"), ...around("downstream")]);
  }

  /** The tasks whose failure could show a difference that the edges alone do not. */
  private telling(): string[] {
    const above = this.dags.flatMap((dag) => {
      const minding = dag.tasks.map((task) => task.id).filter((id) => this.mindsFailures(id));
      return [...graphOf(dag).reach(minding, "upstream")];
    });
    const canFail = (id: string): boolean =>
      this.dags.every((dag) => (graphOf(dag).task(id)?.kind ?? "empty") !== "empty");
    return [...new Set(above)].filter(canFail);
  }

  /** The usual choices, changed so that the run comes to this one. */
  private reaching(choice: Choice): Choice[] {
    const dag = this.dags.find((each) => graphOf(each).task(choice.id));
    const answer = dag && canRun(dag, choice.id, {});
    const way = new Set(answer?.kind === "yes" ? choicesIn(answer.scenario).map(keyOf) : []);
    const usual = this.options.map((options) => options.find((option) => way.has(keyOf(option))) ?? options[0]!);
    const isReplaced = (other: Choice): boolean =>
      other.id === choice.id && (other.kind === "expand") === (choice.kind === "expand");
    return [...usual.filter((other) => !isReplaced(other)), choice];
  }
}

function combinations(places: readonly (readonly Choice[])[]): Choice[][] {
  return places.reduce<Choice[][]>(
    (runs, options) => runs.flatMap((run) => options.map((option) => [...run, option])),
    [[]],
  );
}

function keyOf(choice: Choice): string {
  const detail = choice.kind === "choose" ? choice.ids.toSorted() : choice.kind === "expand" ? choice.count : undefined;
  return JSON.stringify([choice.kind, choice.id, detail]);
}
