import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";

/** A shorter prefix is no burden to read. */
const LONGEST_PREFIX_KEPT = 20;

/** The groups around the task that the text is about, innermost first. Ids in them are written from there. */
export const KnownGroups = createContext<readonly string[]>([]);

/** A message, with the names in its backticks set as code. */
export function Prose({ text }: { readonly text: string }): JSX.Element {
  return <>{text.split("`").map((part, index) => (index % 2 === 0 ? part : <Name key={index} name={part} />))}</>;
}

function Name({ name }: { readonly name: string }): JSX.Element {
  const group = useContext(KnownGroups).find((id) => id.length > LONGEST_PREFIX_KEPT && name.startsWith(`${id}.`));
  return group === undefined ? <code>{name}</code> : <code title={name}>…{name.slice(group.length + 1)}</code>;
}
