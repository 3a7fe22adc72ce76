import { distance } from "fastest-levenshtein";

// Tells a misspelt id from that of a sibling, such as `load_eu` beside `load_us`.

export interface Spelling {
  readonly words: readonly string[];
  /** Without case, separators, a file's ending or the word `dag`. */
  readonly essence: string;
}

export function spellingOf(id: string): Spelling {
  const words =
    id
      .toLowerCase()
      .replace(/\.py$/, "")
      .match(/\p{L}+|\p{N}+/gu) ?? [];
  return { words, essence: words.filter((word) => word !== "dag").join("") || id };
}

/** Another case or separator, a `dag` more or less, or at most two slips of the keys. */
export function isMisspelling({ words, essence }: Spelling, other: Spelling): boolean {
  if (essence === other.essence) return true;
  if (words.length !== other.words.length || words.length === 0) return false;
  const isAlike = words.every((word, place) => word === other.words[place] || isSlip(word, other.words[place]!));
  return isAlike && distance(words.join(), other.words.join()) <= 2;
}

/** Numbers and short words tell siblings apart, and so do two changed letters: `import` and `export`. */
function isSlip(word: string, other: string): boolean {
  const length = Math.max(word.length, other.length);
  const edits = distance(word, other);
  if (/\p{N}/u.test(word + other) || length < 3 || edits > 2) return false;
  const letters = (text: string): string => Array.from(text).sort().join("");
  if (letters(word) === letters(other)) return true;
  if (edits === 1) return length > 3 || word.length !== other.length;
  return length >= 8 && word.slice(0, 2) === other.slice(0, 2);
}
