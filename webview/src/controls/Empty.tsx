import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../drawing/Icon.tsx";

export function Empty({
  title,
  children,
}: {
  readonly title: string;
  readonly children?: ComponentChildren;
}): JSX.Element {
  return (
    <main class="empty">
      <Icon name="dag" />
      <h1>{title}</h1>
      {children}
    </main>
  );
}
