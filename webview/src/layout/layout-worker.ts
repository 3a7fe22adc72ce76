import type { Layout, Structure } from "./geometry.ts";
import type { WorkerAnswer } from "./worker.ts";

/** Enough for folding and unfolding, or going to another file and back, to be instant. */
const REMEMBERED_LAYOUTS = 24;
/** Starting a worker costs about this much, so a layout that has run for less is left to finish. */
const PATIENCE_MS = 400;

interface Job {
  readonly key: string;
  readonly structure: Structure;
  /** Work for the screen, which is of no use once the screen has moved on. */
  readonly signal?: AbortSignal;
  resolve(layout: Layout): void;
  reject(error: Error): void;
}

/** Lays out off the main thread, one structure at a time, and no structure twice. */
export class LayoutWorker {
  private readonly url: string;
  private readonly layouts = new Map<string, Layout>();
  private readonly waiting: Job[] = [];
  private running: Job | undefined;
  private worker: Worker;

  constructor(source: string) {
    this.url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    this.worker = this.start();
  }

  known(structure: Structure): Layout | undefined {
    return this.layouts.get(JSON.stringify(structure));
  }

  /** Once `signal` aborts, the promise may never settle. */
  layOut(structure: Structure, signal?: AbortSignal): Promise<Layout> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ key: JSON.stringify(structure), structure, signal, resolve, reject });
      this.runNext();
      const running = this.running;
      if (running?.signal?.aborted) setTimeout(() => this.abandon(running), PATIENCE_MS);
    });
  }

  private runNext(): void {
    while (!this.running) {
      const job = this.waiting.shift();
      if (!job) return;
      const known = this.layouts.get(job.key);
      if (known) job.resolve(known);
      if (known || job.signal?.aborted) continue;
      this.running = job;
      this.worker.postMessage(job.structure);
    }
  }

  private abandon(job: Job): void {
    // An edit that leaves the structure alone asks again for what is under way.
    if (this.running !== job || this.waiting.some(({ key, signal }) => key === job.key && !signal?.aborted)) return;
    this.worker.terminate();
    this.worker = this.start();
    this.running = undefined;
    this.runNext();
  }

  private start(): Worker {
    const worker = new Worker(this.url);
    worker.addEventListener("message", ({ data }: MessageEvent<WorkerAnswer>) => this.finish(data));
    worker.addEventListener("error", ({ message }) => this.finish({ error: message }));
    return worker;
  }

  private finish(answer: WorkerAnswer): void {
    const job = this.running;
    this.running = undefined;
    if ("error" in answer) job?.reject(new Error(answer.error));
    else if (job) {
      this.layouts.set(job.key, answer.layout);
      const [oldest = ""] = this.layouts.keys();
      if (this.layouts.size > REMEMBERED_LAYOUTS) this.layouts.delete(oldest);
      job.resolve(answer.layout);
    }
    this.runNext();
  }
}
