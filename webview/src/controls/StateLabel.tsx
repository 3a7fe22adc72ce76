import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../drawing/Icon.tsx";
import type { ShownState } from "../drawing/paint.ts";

interface StateLabelProps {
  readonly state: ShownState;
  /** In place of the state's name. */
  readonly children?: ComponentChildren;
}

/** A state by colour, icon and word. */
export function StateLabel({ state, children }: StateLabelProps): JSX.Element {
  return (
    <span class={`state ${state}`}>
      <Icon name={state} />
      {children ?? (state === "none" ? "no state" : state)}
    </span>
  );
}
