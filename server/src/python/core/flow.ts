import type { Span } from "../../text/span.ts";
import type { Question } from "./forks.ts";
import { mergeValues } from "./merging.ts";
import type { Doubt, Value } from "./values.ts";

/** How a statement ends. `undefined` is the usual way: on to the next. */
export type Flow = Exit | undefined;

/** After an undecided condition, several of these can hold at once. */
export interface Exit {
  readonly breaks?: boolean | undefined;
  readonly continues?: boolean | undefined;
  readonly returns?: { readonly value: Value; readonly span: Span } | undefined;
  /** Set if it may also go on as usual. */
  readonly goesOn?: Question | undefined;
}

export function mergeFlows(doubt: Doubt, likelier: Flow, other: Flow): Flow {
  if (!likelier && !other) return undefined;
  const [a, b] = [likelier?.returns, other?.returns];
  const goesOn = !likelier || !other || likelier.goesOn !== undefined || other.goesOn !== undefined;
  const expected = likelier ? (likelier.goesOn ? likelier.goesOn.expected : false) : true;
  const isClearCut = !(likelier && other) && !(likelier ?? other)?.goesOn;
  const resumes = isClearCut ? ({ fork: doubt, arm: likelier ? 1 : 0 } as const) : undefined;
  return {
    breaks: likelier?.breaks ?? other?.breaks,
    continues: likelier?.continues ?? other?.continues,
    returns: a && b ? { span: a.span, value: mergeValues(doubt, a.value, b.value) } : (a ?? b),
    goesOn: goesOn ? { cause: doubt.cause, expected: doubt.assumed ? expected : undefined, resumes } : undefined,
  };
}

/** The ways out alone. */
export function leaving(exit: Exit): Exit {
  return { ...exit, goesOn: undefined };
}
