import { type Inputs, useMemo } from "preact/hooks";
import { withinAnswerLimit } from "../../../server/src/simulator/answer-limit.ts";

/** A `useMemo` for what the simulator works out. Past its limit the panel says so, rather than freeze. */
export function useAnswer<T>(answer: () => T, inputs: Inputs): T {
  return useMemo(() => withinAnswerLimit(answer), inputs);
}
