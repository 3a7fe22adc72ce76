import { spend } from "../collections/effort.ts";
import { type Text } from "../dag/data.ts";
import { lastPart } from "../text/dotted.ts";
import { allNearest, nearest } from "../text/nearest.ts";
import { UNKNOWN_PART } from "../text/unknown-part.ts";
import { code, names } from "../text/words.ts";
import type { Sources } from "./edits/locate.ts";
import { replaceString } from "./edits/strings.ts";
import type { Fix } from "./rule.ts";
import { isMisspelling, spellingOf } from "./spelling.ts";

/** The ids that `id` was likely meant to be: the same name under another group prefix, or else a near miss. */
export function likelyIds(id: string, candidates: readonly string[]): string[] {
  spend(candidates.length);
  const known = candidates.filter((candidate) => !candidate.includes(UNKNOWN_PART));
  const prefixed = known.filter((candidate) => candidate.endsWith(`.${id}`));
  if (prefixed.length > 0) return prefixed;
  const namesakes = known.filter((candidate) => lastPart(candidate) === lastPart(id));
  const near = allNearest(id, namesakes.length > 0 ? namesakes : known);
  if (near.length > 0) return near;
  if (namesakes.length > 0) return namesakes;
  const nearName = nearest(lastPart(id), known.map(lastPart));
  return known.filter((candidate) => lastPart(candidate) === nearName);
}

/** The end of a message about an id that does not exist. */
export function suggestionWords(id: string, [likely, ...others]: readonly string[]): string {
  if (likely === undefined) return "";
  const lacksPrefix = likely.endsWith(`.${id}`);
  if (lacksPrefix) return `; with its group's prefix it is ${code(likely)}${others.length > 0 ? ", for example" : ""}`;
  return `; did you mean ${names([likely, ...others], "or")}?`;
}

/** One fix for each likely id. Only an id without rivals is preferred. */
export function replacementFixes(sources: Sources, text: Text, ids: readonly string[], verb: string): Fix[] {
  return ids.slice(0, 3).flatMap((id) => {
    const edits = replaceString(sources, text, id);
    return edits ? [{ title: `${verb} ${code(id)}`, edits, preferred: ids.length === 1 }] : [];
  });
}

/** The same for an id that does not exist. A similar one is not preferred if it may be a sibling, with other work. */
export function respellingFixes(sources: Sources, text: Text, ids: readonly string[], verb: string): Fix[] {
  const isSlip = (id: string): boolean => isMisspelling(spellingOf(lastPart(text.value)), spellingOf(lastPart(id)));
  const fixes = replacementFixes(sources, text, ids, verb);
  return ids.every(isSlip) ? fixes : fixes.map((fix) => ({ ...fix, preferred: false }));
}
