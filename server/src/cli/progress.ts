/** Quick work shows nothing. */
const FIRST_DRAW_MS = 500;
const REDRAW_MS = 100;

/** Maps over files, with a counter on standard error if that is a terminal and the work is long. */
export function withProgress<Item, Result>(
  verb: string,
  items: readonly Item[],
  work: (item: Item) => Result,
): Result[] {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return items.map((item) => work(item));
  let due = performance.now() + FIRST_DRAW_MS;
  let isDrawn = false;
  try {
    return items.map((item, index) => {
      if (performance.now() >= due) {
        process.stderr.write(`\r${verb} ${index + 1}/${items.length} files\x1b[K`);
        [due, isDrawn] = [performance.now() + REDRAW_MS, true];
      }
      return work(item);
    });
  } finally {
    if (isDrawn) process.stderr.write("\r\x1b[K");
  }
}
