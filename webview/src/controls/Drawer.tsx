import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "./IconButton.tsx";

interface DrawerProps {
  /** The body starts afresh, at its top, when this changes. By default it is the title. */
  readonly subject?: string;
  readonly title: string;
  readonly actions?: ComponentChildren;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Beside the graph, or below it in a narrow pane. */
export function Drawer({ title, subject = title, actions, onClose, children }: DrawerProps): JSX.Element {
  const close = (): void => {
    onClose();
    focusGraph();
  };
  return (
    <section class="drawer" aria-labelledby="drawer-title">
      <header>
        <h2 id="drawer-title">{title}</h2>
        {actions}
        <IconButton icon="failed" label="Close" onClick={close} />
      </header>
      <div class="drawer-body" key={subject} tabIndex={0}>
        {children}
      </div>
    </section>
  );
}

export function Section({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="stack">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

/** For a control that is about to go, so that the keyboard is not left nowhere. */
export function focusGraph(): void {
  document.querySelector<HTMLElement>(".viewport")?.focus();
}
