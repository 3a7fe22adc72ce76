import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../drawing/Icon.tsx";
import { Prose } from "./Prose.tsx";

interface BannerProps {
  readonly tone: "error" | "warning" | "info";
  readonly text: string;
  readonly children?: ComponentChildren;
}

/** One line under the bar, for what the picture alone would hide. */
export function Banner({ tone, text, children }: BannerProps): JSX.Element {
  return (
    <div class={`banner ${tone}`}>
      <Icon name={tone} />
      <p>
        <Prose text={text} />
      </p>
      {children}
    </div>
  );
}
