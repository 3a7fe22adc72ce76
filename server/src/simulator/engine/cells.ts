import type { TaskState } from "../simulation.ts";

/** The state of one instance, as one bit, so that a set of states is a number too. */
export type Cell = number;
export type Cells = number;

// The first five are all that a trigger rule tells apart. `Profiles` relies on their being the lowest bits.
export const SUCCESS = 1;
export const SKIPPED = 2;
export const FAILED = 4;
export const UPSTREAM_FAILED = 8;
export const WAITING = 16;
export const REMOVED = 32;
/** It ran, and skipped itself. */
export const QUIT = 64;
/** It succeeded and was then overwritten with `skipped`. Its XComs remain. */
export const OVERRULED = 128;
export const SCHEDULED = 256;
export const RUNNING = 512;
/** No such row: an instance before its task expands, or the placeholder after. */
export const ABSENT = 1024;

export const BAD = FAILED | UPSTREAM_FAILED;
export const RAN = SUCCESS | FAILED | QUIT;
export const PRODUCED = SUCCESS | OVERRULED;
export const STARTED = SCHEDULED | RUNNING;
export const UNFINISHED = WAITING | STARTED;

export const CELLS_OF_STATE: Readonly<Record<TaskState, Cells>> = {
  failed: FAILED,
  none: UNFINISHED,
  removed: REMOVED,
  skipped: SKIPPED | QUIT | OVERRULED,
  success: SUCCESS,
  upstream_failed: UPSTREAM_FAILED,
};

const TASK_STATES = Object.keys(CELLS_OF_STATE) as readonly TaskState[];

export function stateOf(cell: Cell): TaskState {
  return TASK_STATES.find((state) => CELLS_OF_STATE[state] & cell) ?? "none";
}

/** How states look to the tasks below. */
export function shown(cells: Cells): Cells {
  return swap(swap(cells, QUIT | OVERRULED, SKIPPED), STARTED | ABSENT, WAITING);
}

export function swap(cells: Cells, from: Cells, to: Cells): Cells {
  return cells & from ? (cells & ~from) | to : cells;
}

export function isWithin(cells: Cells, allowed: Cells): boolean {
  return (cells & ~allowed) === 0;
}

export function isSingle(cells: Cells): boolean {
  return (cells & (cells - 1)) === 0;
}

export function bitsOf(bits: number): number[] {
  const each: number[] = [];
  for (let rest = bits; rest !== 0; rest ^= rest & -rest) each.push(rest & -rest);
  return each;
}
