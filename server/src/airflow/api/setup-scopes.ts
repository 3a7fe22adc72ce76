import type { Authoring } from "../authoring.ts";
import type { TaskDraft } from "../drafts.ts";
import { relate } from "./edges.ts";

type Tasks = readonly TaskDraft[];

/** The tasks that fill one role in the innermost `with`, and those that they displaced. */
class Role {
  current: Tasks = [];
  private readonly displaced: Tasks[] = [];

  fill(tasks: Tasks): void {
    const isSame = tasks.length === this.current.length && tasks.every((task, index) => task === this.current[index]);
    if (this.current.length > 0 && !isSame) this.displaced.push(this.current);
    this.current = tasks;
  }

  /** Returns the inner tasks and the outer ones that take over again. */
  vacate(): readonly [inner: Tasks, outer: Tasks] {
    const inner = this.current;
    this.current = this.displaced.pop() ?? [];
    return [inner, this.current];
  }
}

/** `with setup() >> teardown():`, which puts the tasks made inside it between the two. */
export class SetupScopes {
  /** What a `with` was given, and what was found at the other end of it. */
  private readonly givenSetup = new Role();
  private readonly givenTeardown = new Role();
  private readonly foundSetups = new Role();
  private readonly foundTeardowns = new Role();
  private readonly work = new Map<Tasks, TaskDraft[]>();
  /** As in Airflow, leaving an inner block ends the gathering for the outer one too. */
  private isGathering = false;

  enter(tasks: Tasks): void {
    const [first] = tasks;
    this.isGathering = true;
    if (!first) return;
    if (first.isTeardown) {
      this.givenTeardown.fill(tasks);
      this.foundSetups.fill(nearest(first, [...first.upstream], (task) => task.isSetup));
    } else {
      this.givenSetup.fill(tasks);
      this.foundTeardowns.fill(nearest(first, [...first.downstream.keys()], (task) => task.isTeardown));
    }
  }

  note(task: TaskDraft): void {
    if (!this.isGathering) return;
    for (const { current } of [this.givenSetup, this.givenTeardown])
      this.work.set(current, [...(this.work.get(current) ?? []), task]);
  }

  leave(authoring: Authoring): void {
    const join = (parents: Tasks, children: Tasks): void => {
      for (const parent of parents) relate(authoring, parent, "down", children);
    };
    const [setup, teardown] = [this.givenSetup.current, this.givenTeardown.current];
    const afterSetup = this.workUnder(setup);
    if (afterSetup.length > 0) {
      join(setup, firstOf(afterSetup));
      join(teardown.length > 0 ? teardown : lastOf(afterSetup), this.foundTeardowns.current);
    }
    const beforeTeardown = this.workUnder(teardown);
    if (beforeTeardown.length > 0) {
      join(lastOf(beforeTeardown), teardown);
      join(this.foundSetups.current, setup.length > 0 ? setup : firstOf(beforeTeardown));
    }
    for (const role of [this.givenSetup, this.foundSetups]) {
      const [inner, outer] = role.vacate();
      join(outer, inner);
    }
    for (const role of [this.givenTeardown, this.foundTeardowns]) join(...role.vacate());
    this.work.delete(setup);
    this.work.delete(teardown);
    this.isGathering = false;
  }

  private workUnder(given: Tasks): Tasks {
    return given.length > 0 ? (this.work.get(given) ?? []).filter((task) => !task.isSetup && !task.isTeardown) : [];
  }
}

function firstOf(work: Tasks): Tasks {
  const roots = work.filter((task) => task.upstream.size === 0);
  return roots.length > 0 ? roots : work.slice(0, 1);
}

function lastOf(work: Tasks): Tasks {
  const leaves = work.filter((task) => task.downstream.size === 0);
  return leaves.length > 0 ? leaves : work.slice(-1);
}

/** The matching tasks in the first ring around `origin` that has any, along edges in either direction. */
function nearest(origin: TaskDraft, start: Tasks, matches: (task: TaskDraft) => boolean): Tasks {
  const seen = new Set([origin]);
  let ring = start;
  while (ring.length > 0 && !ring.some(matches)) {
    for (const task of ring) seen.add(task);
    ring = [...new Set(ring.flatMap((task) => [...task.downstream.keys(), ...task.upstream])).difference(seen)];
  }
  return ring.filter(matches);
}
