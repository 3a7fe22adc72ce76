import type { ButtonHTMLAttributes, JSX } from "preact";
import { Icon } from "../drawing/Icon.tsx";
import type { IconName } from "../drawing/icons.ts";

type IconButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & { readonly icon: IconName; readonly label: string };

export function IconButton({ icon, label, ...attributes }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="quiet" title={label} aria-label={label} {...attributes}>
      <Icon name={icon} />
    </button>
  );
}
