const MOST_NAMED = 4;

export function code(name: string): string {
  return `\`${name}\``;
}

/** "`a`, `b` and `c`". A long list ends in "3 more". */
export function names(all: Iterable<string>, conjunction: "and" | "or" = "and"): string {
  const codes = Array.from(all, code);
  const shown = MOST_NAMED - 1;
  return listed(
    codes.length > MOST_NAMED ? [...codes.slice(0, shown), `${codes.length - shown} more`] : codes,
    conjunction,
  );
}

export function listed(phrases: readonly string[], conjunction: "and" | "or"): string {
  if (phrases.length < 2) return phrases.join("");
  return `${phrases.slice(0, -1).join(", ")} ${conjunction} ${phrases.at(-1)}`;
}

/** What a branch returns, as the object of "returns". */
export function choiceWords(ids: readonly string[]): string {
  return ids.length === 0 ? code("None") : names(ids);
}
