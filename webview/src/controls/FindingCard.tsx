import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../drawing/Icon.tsx";
import { type Badge, badgeOf } from "../drawing/paint.ts";
import { Prose } from "./Prose.tsx";

interface FindingCardProps {
  readonly finding: { readonly rule: string; readonly severity: string; readonly message: string };
  readonly children?: ComponentChildren;
}

export function FindingCard({ finding, children }: FindingCardProps): JSX.Element {
  return (
    <div class="finding">
      <SeverityIcon badge={badgeOf([finding]) ?? "info"} />
      <div class="stack">
        <p>
          <Prose text={finding.message} /> <small class="muted">{finding.rule}</small>
        </p>
        {children}
      </div>
    </div>
  );
}

export function SeverityIcon({ badge }: { readonly badge: Badge }): JSX.Element {
  return (
    <span class={`severity ${badge}`} role="img" aria-label={badge}>
      <Icon name={badge} />
    </span>
  );
}
