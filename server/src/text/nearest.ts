import { distance } from "fastest-levenshtein";

/** The candidate that `word` most likely misspells, if one is within `tolerance` edits. */
export function nearest(
  word: string,
  candidates: Iterable<string>,
  tolerance: number = Math.max(2, Math.floor(word.length / 3)),
): string | undefined {
  let best: string | undefined;
  let least = tolerance + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) >= least) continue;
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < least) [best, least] = [candidate, edits];
  }
  return best;
}
