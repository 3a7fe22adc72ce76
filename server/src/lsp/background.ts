/** Work in small steps. Each `yield` is a point where a request can be answered. */
export type Steps = Iterator<void, void>;

/** In the order of their urgency. */
const QUEUES = ["open files", "index", "closed files"] as const;

export type Queue = (typeof QUEUES)[number];

/** How long one turn of work lasts, besides its last step. */
const SLICE_MS = 2;

/** A message seldom comes alone: a keystroke brings a change and then several requests. */
const GIVE_WAY_MS = 8;

/** However busy the editor is, the work gets a turn this often. */
const LONGEST_WAIT_MS = 100;

/** The messages that tell of a person at the keyboard. */
const BY_HAND = /^textDocument\/(?:didChange|hover|completion|codeAction)$/;

/** Longer than the gaps between keys. */
const TYPING_PAUSE_MS = 200;

/** Typing that never pauses must not starve the work: after each hold, it may run between the keys for a moment. */
const HOLD_MS = 2000;
const RELEASE_MS = 200;

/** Runs the server's own work on its one thread, between the editor's messages. */
export class Background {
  private readonly onError: (error: unknown) => void;
  private readonly jobs = new Map<Queue, { steps: Steps; notBefore: number }>();
  private timer: NodeJS.Timeout | undefined;
  private lastMessage = -Infinity;
  private lastAction = -Infinity;
  private heldSince = -Infinity;
  private lastTurn = -Infinity;
  private isStopped = false;

  constructor(onError: (error: unknown) => void) {
    this.onError = onError;
  }

  /** Takes the place of what the queue held. */
  schedule(queue: Queue, steps: Steps, delayMs = 0): void {
    this.jobs.set(queue, { steps, notBefore: performance.now() + delayMs });
    this.wakeIn(0);
  }

  /** Call it for each message that comes. One that a person caused is likely to have others after it. */
  giveWay(method: string | undefined): void {
    const now = performance.now();
    this.lastMessage = now;
    if (method !== undefined && BY_HAND.test(method)) this.lastAction = now;
  }

  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
  }

  /** A timer, unlike `setImmediate`, leaves a message the several turns of the event loop that it takes to arrive. */
  private wakeIn(delayMs: number): void {
    clearTimeout(this.timer);
    if (!this.isStopped) this.timer = setTimeout(() => this.takeTurn(), delayMs);
  }

  private takeTurn(): void {
    const start = performance.now();
    const freeFrom = Math.max(
      Math.min(this.lastMessage + GIVE_WAY_MS, this.lastTurn + LONGEST_WAIT_MS),
      this.afterTyping(start),
    );
    for (const queue of QUEUES) {
      const job = this.jobs.get(queue);
      if (!job) continue;
      const wait = Math.max(job.notBefore, queue === "open files" ? 0 : freeFrom) - start;
      if (wait > 0) return this.wakeIn(wait);
      if (queue !== "open files") this.lastTurn = start;
      if (this.runUntil(job.steps, start + SLICE_MS) && this.jobs.get(queue) === job) this.jobs.delete(queue);
      return this.wakeIn(0);
    }
  }

  /** A step cannot be interrupted, and one file can take long. So the work waits for a pause, or until it is overdue. */
  private afterTyping(now: number): number {
    const pause = this.lastAction + TYPING_PAUSE_MS;
    if (now >= pause) return now;
    if (now > this.heldSince + HOLD_MS + RELEASE_MS) this.heldSince = now;
    return Math.min(pause, this.heldSince + HOLD_MS);
  }

  /** Says whether the steps are over. */
  private runUntil(steps: Steps, deadline: number): boolean {
    try {
      while (!steps.next().done) if (performance.now() > deadline) return false;
    } catch (error) {
      this.onError(error);
    }
    return true;
  }
}
