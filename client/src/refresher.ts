/**
 * Wraps work that brings a view up to date. Runs never overlap, so an old answer cannot overtake a new one, and all
 * calls made during one run share the next. Each call settles once a run that began after it has ended.
 */
export function refresher(refresh: () => Promise<void>): () => Promise<void> {
  let last = Promise.resolve();
  let waiting = false;

  function run(): Promise<void> {
    waiting = false;
    return refresh();
  }

  return () => {
    if (!waiting) last = last.then(run, run);
    waiting = true;
    return last;
  };
}
