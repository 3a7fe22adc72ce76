/** What follows the last dot: a task's id without its groups, or a name without its module. */
export function lastPart(dotted: string): string {
  return dotted.slice(dotted.lastIndexOf(".") + 1);
}
