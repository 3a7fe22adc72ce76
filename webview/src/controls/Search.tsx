import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { focusGraph } from "./Drawer.tsx";
import { IconButton } from "./IconButton.tsx";

export interface Findable {
  readonly key: string;
  readonly name: string;
  readonly detail: string;
}

const MAX_LISTED = 50;

interface SearchProps {
  readonly label: string;
  readonly items: readonly Findable[];
  readonly onPick: (item: Findable) => void;
}

/** A button that opens a search box; so do `/` and Ctrl+F. */
export function Search({ label, items, onPick }: SearchProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
      if (event.ctrlKey || event.metaKey ? event.key !== "f" || event.shiftKey : event.key !== "/" || isTyping) return;
      event.preventDefault();
      setOpen(true);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
  return (
    <>
      <IconButton icon="search" label={label} aria-expanded={isOpen} onClick={() => setOpen(true)} />
      {isOpen && <SearchBox label={label} items={items} onPick={onPick} onClose={() => setOpen(false)} />}
    </>
  );
}

function SearchBox({ label, items, onPick, onClose }: SearchProps & { readonly onClose: () => void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const opener = useRef(document.activeElement as HTMLElement | null);
  const [query, setQuery] = useState("");
  const [position, setPosition] = useState(0);
  useLayoutEffect(() => input.current?.focus(), []);
  useLayoutEffect(() => {
    document.getElementById(`match-${position}`)?.scrollIntoView({ block: "nearest" });
  }, [position]);

  const matches = matching(items, query);
  const listed = matches.slice(0, MAX_LISTED);
  const finish = (item: Findable | undefined): void => {
    if (item) focusGraph();
    else opener.current?.focus();
    onClose();
    if (item) onPick(item);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "ArrowDown") setPosition(Math.min(position + 1, listed.length - 1));
    else if (event.key === "ArrowUp") setPosition(Math.max(position - 1, 0));
    else if (event.key === "Enter") finish(listed[position]);
    else if (event.key === "Escape") finish(undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <div class="search floating" onMouseDown={(event) => event.target === input.current || event.preventDefault()}>
      <input
        ref={input}
        type="text"
        role="combobox"
        aria-label={label}
        aria-expanded={listed.length > 0}
        aria-controls="matches"
        aria-activedescendant={listed.length > 0 ? `match-${position}` : undefined}
        placeholder={label}
        spellcheck={false}
        value={query}
        onInput={({ currentTarget }) => (setQuery(currentTarget.value), setPosition(0))}
        onKeyDown={onKeyDown}
        onBlur={onClose}
      />
      <ul id="matches" role="listbox" aria-label="Matches" hidden={listed.length === 0}>
        {listed.map((item, index) => (
          <li
            key={item.key}
            id={`match-${index}`}
            role="option"
            aria-selected={index === position}
            onClick={() => finish(item)}
          >
            <span>{item.name}</span>
            <small>{item.detail}</small>
          </li>
        ))}
      </ul>
      <p class="muted" role="status">
        {matches.length === 0 && "Nothing matches."}
        {matches.length > listed.length && `${matches.length - listed.length} more: type to narrow them down.`}
      </p>
    </div>
  );
}

/** Every word must occur. An exact name comes first, then names that hold the query. */
function matching(items: readonly Findable[], query: string): Findable[] {
  const wanted = query.trim().toLowerCase();
  const words = wanted.split(/\s+/);
  const rank = ({ name }: Findable): number =>
    Number(name.toLowerCase() === wanted) + Number(name.toLowerCase().includes(wanted));
  return items
    .filter(({ name, detail }) => words.every((word) => `${name} ${detail}`.toLowerCase().includes(word)))
    .sort((a, b) => rank(b) - rank(a));
}
