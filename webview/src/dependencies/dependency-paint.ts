import type { Dependencies } from "../../../server/src/dag/dependencies.ts";
import type { DagOutcome } from "../../../server/src/simulator/across/outcome.ts";
import { badgeOf, type Paint } from "../drawing/paint.ts";
import { OUTCOME_LOOKS } from "../tools/OtherDags.tsx";

export function dependencyPaint(
  { edges }: Dependencies,
  outcomes: readonly DagOutcome[],
  selected: string | undefined,
): Paint {
  const looks = new Map(outcomes.map(({ key, state }) => [key, OUTCOME_LOOKS[state]]));
  // A fault lies in the DAG that holds the sensor or trigger.
  const owned = Map.groupBy(edges, ({ kind, from, to }) => (kind === "sensor" ? to : from));
  return {
    card: ({ key }) => {
      const look = looks.get(key);
      return {
        states: look ? [look.state] : [],
        chip: look?.state === "success" ? undefined : look?.word,
        badge: badgeOf(owned.get(key)?.flatMap((edge) => edge.faults) ?? []),
        emphasis: key === selected ? "selected" : undefined,
      };
    },
    arrow: ({ from, to, isFaulty }) => (isFaulty ? "faulty" : from === selected || to === selected ? "lit" : "plain"),
  };
}
