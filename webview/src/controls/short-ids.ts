import { createContext } from "preact";
import { useContext } from "preact/hooks";

/** A shorter prefix is no burden to read. */
const LONGEST_PREFIX_KEPT = 20;

/** The groups around the task that a text is about, innermost first. */
export const KnownGroups = createContext<readonly string[]>([]);

/** Writes an id from the nearest of those groups, where the prefix would bury its name. */
export function useShortIds(): (id: string) => string {
  const groups = useContext(KnownGroups);
  return (id) => {
    const group = groups.find((each) => each.length > LONGEST_PREFIX_KEPT && id.startsWith(`${each}.`));
    return group === undefined ? id : `…${id.slice(group.length + 1)}`;
  };
}
