// Undo for the evaluator's heap. It lets both arms of an unknown condition run from one state, a callable be replayed
// along each of its paths, and a helper module serve many files without one file's changes reaching the next.

/** Who made an object: the file being read, or the import of one module. */
export class Owner {
  /** Its objects outlive the file being read. */
  isShared: boolean;
  /** It did something that a second import would have to do again. */
  hasEffects = false;

  constructor(isShared: boolean) {
    this.isShared = isShared;
  }
}

/** The state of each changed object. */
export type States = Map<Mutable, unknown>;

export interface Frame {
  readonly id: number;
  readonly parent: Frame | undefined;
  readonly before: States;
}

const PERMANENT = new Owner(true);
let lastId = 0;
let frame: Frame | undefined;
let owner = PERMANENT;
let sharedChanges = 0;

export abstract class Mutable<State = unknown> {
  readonly born = lastId;
  readonly owner = owner;

  /** A copy that later changes leave alone. */
  abstract save(): State;
  abstract restore(state: State): void;

  /** Call before every change. */
  touch(): void {
    if (!frame) return;
    if (this.owner !== owner) {
      markEffect();
      if (this.owner.isShared) sharedChanges++;
    }
    if (needsSaving(this, frame)) frame.before.set(this, this.save());
  }
}

/** Calls `listener` before each change to this one object. */
export function watched<T extends Mutable>(object: T, listener: () => void): T {
  const touch = object.touch.bind(object);
  object.touch = (): void => {
    touch();
    listener();
  };
  return object;
}

export function openFrame(): Frame {
  frame = { id: ++lastId, parent: frame, before: new Map() };
  return frame;
}

/** Closes the frame and takes its changes back. Returns the states that they had led to. */
export function undo(closed: Frame): States {
  frame = closed.parent;
  const after: States = new Map();
  for (const [object, state] of closed.before) {
    after.set(object, object.save());
    object.restore(state);
  }
  return after;
}

/** Runs something and takes back all that it changed. */
export function withoutTrace<T>(run: () => T): T {
  const opened = openFrame();
  try {
    return run();
  } finally {
    frame = opened.parent;
    opened.before.forEach((state, object) => object.restore(state));
  }
}

export function ownedBy<T>(next: Owner, run: () => T): T {
  const previous = owner;
  owner = next;
  try {
    return run();
  } finally {
    owner = previous;
  }
}

/** For values that are built on first use and then serve every file. */
export function permanently<T>(build: () => T): T {
  return ownedBy(PERMANENT, build);
}

/** Keeps the module being imported from being shared. */
export function markEffect(): void {
  owner.hasEffects = true;
}

/** Grows whenever an object that serves many files is changed. */
export function sharedChangeCount(): number {
  return sharedChanges;
}

function needsSaving(object: Mutable, within: Frame): boolean {
  return (object.born < within.id || object.owner !== owner) && !within.before.has(object);
}
