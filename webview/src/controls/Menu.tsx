import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { Icon } from "../drawing/Icon.tsx";
import type { IconName } from "../drawing/icons.ts";

export interface MenuItem {
  readonly label: string;
  /** Makes it one of a set of choices. */
  readonly isChecked?: boolean;
  readonly run: () => void;
}

interface MenuProps {
  readonly label: string;
  readonly icon: IconName;
  /** Shown on the button beside the icon. */
  readonly text?: string;
  /** Lines separate the sections. */
  readonly sections: readonly (readonly MenuItem[])[];
}

const STEPS = new Map([
  ["ArrowDown", 1],
  ["ArrowUp", -1],
]);

/** The browser's popover places the list, closes it, and hands the focus back. */
export function Menu({ label, icon, text, sections }: MenuProps): JSX.Element {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS.get(event.key);
    if (event.key === "Tab") list.current?.hidePopover();
    if (step === undefined) return;
    const items = [...(list.current?.querySelectorAll("button") ?? [])];
    items.at((items.findIndex((item) => item === document.activeElement) + step) % items.length)?.focus();
    event.preventDefault();
  };
  const filled = sections.filter((items) => items.length > 0);
  return (
    <>
      <button
        type="button"
        class="quiet menu-button"
        popovertarget={id}
        aria-haspopup="menu"
        aria-label={label}
        title={label}
      >
        <Icon name={icon} />
        {text !== undefined && <span>{text}</span>}
      </button>
      <div id={id} ref={list} class="menu floating" popover="auto" role="menu" aria-label={label} onKeyDown={onKeyDown}>
        {filled.map((items, section) => (
          <div key={section} role="group">
            {items.map((item, index) => (
              <Item key={item.label} item={item} isFirst={section === 0 && index === 0} menu={id} />
            ))}
          </div>
        ))}
      </div>
    </>
  );
}

function Item({ item, isFirst, menu }: { item: MenuItem; isFirst: boolean; menu: string }): JSX.Element {
  const role = item.isChecked === undefined ? "menuitem" : "menuitemcheckbox";
  return (
    <button
      type="button"
      role={role}
      aria-checked={item.isChecked}
      autofocus={isFirst}
      popovertarget={menu}
      onClick={item.run}
    >
      {item.label}
      {item.isChecked && <Icon name="success" />}
    </button>
  );
}
