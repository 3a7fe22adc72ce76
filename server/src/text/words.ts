/** Longer lists end in "and 3 more". */
export const MAX_LISTED = 4;

type Conjunction = "and" | "or";

/** Messages put names in backticks, which editors and Markdown show as code. */
export function code(name: string): string {
  return `\`${name}\``;
}

/** For where there is no code font, and backticks are noise. */
export function withoutBackticks(text: string): string {
  return text.replaceAll("`", "");
}

/** "`a`, `b` and `c`". A long list ends in "3 more". */
export function names(
  all: Iterable<string>,
  conjunction: Conjunction = "and",
  show: (name: string) => string = code,
): string {
  const items = [...all];
  const isLong = items.length > MAX_LISTED;
  const phrases = (isLong ? items.slice(0, MAX_LISTED - 1) : items).map((name) => show(name));
  if (isLong) phrases.push(`${items.length - phrases.length} more`);
  return listed(phrases, conjunction);
}

/** Joins phrases as they are, and leaves none out. */
export function listed(phrases: readonly string[], conjunction: Conjunction): string {
  if (phrases.length < 2) return phrases.join("");
  return `${phrases.slice(0, -1).join(", ")} ${conjunction} ${phrases.at(-1)}`;
}

/** "1 file", "2 files". */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}
