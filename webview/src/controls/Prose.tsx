import type { JSX } from "preact";
import { useShortIds } from "./short-ids.ts";

/** A message, with the names in its backticks set as code. */
export function Prose({ text }: { readonly text: string }): JSX.Element {
  const short = useShortIds();
  const name = (part: string, key: number): JSX.Element => (
    <code key={key} title={short(part) === part ? undefined : part}>
      {short(part)}
    </code>
  );
  return <>{text.split("`").map((part, index) => (index % 2 === 0 ? part : name(part, index)))}</>;
}
