import { distance } from "fastest-levenshtein";

/** The candidate that `word` most likely misspells, if one is within `tolerance` edits. */
export function nearest(word: string, candidates: Iterable<string>, tolerance?: number): string | undefined {
  return allNearest(word, candidates, tolerance)[0];
}

/** The same, with every candidate that is as near. */
export function allNearest(
  word: string,
  candidates: Iterable<string>,
  tolerance: number = toleranceFor(word),
): string[] {
  let best: string[] = [];
  let least = tolerance;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) > least) continue;
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < least) [best, least] = [[], edits];
    if (edits === least) best.push(candidate);
  }
  return best;
}

/** Two slips, or a third of a long word, but never most of a short one. */
function toleranceFor({ length }: string): number {
  return Math.min(Math.max(2, Math.floor(length / 3)), Math.floor(length / 2));
}
