import type { Runtime } from "../../core/runtime.ts";

/** Plain text, or what stands inside `{{ }}` or `{% %}`. */
export interface Piece {
  readonly kind: "text" | "field" | "tag";
  readonly text: string;
}

const CLOSERS: Readonly<Record<string, string>> = { "{": "}}", "%": "%}", "#": "#}" };

/** Splits a template, and drops its comments and the white space that its marks and options ask to. */
export function piecesOf(py: Runtime, source: string, trimsBlocks: boolean, stripsBlocks: boolean): Piece[] {
  const pieces: Piece[] = [];
  const opener = /\{([{%#])([-+]?)/g;
  const rawEnd = /\{(%)([-+]?)(?=\s*endraw\b)/g;
  py.step(source.length >> 4);
  for (let [at, next] = [0, opener]; ;) {
    next.lastIndex = at;
    const found = next.exec(source);
    let text = source.slice(at, found?.index);
    if (!found) return [...pieces, { kind: "text", text }];
    const [whole, mark = "", sign] = found;
    const line = text.lastIndexOf("\n") + 1;
    const startsLine = line > 0 || at === 0 || source[at - 1] === "\n";
    if (sign === "-") text = text.trimEnd();
    else if (stripsBlocks && mark !== "{" && !sign && startsLine && !text.slice(line).trim())
      text = text.slice(0, line);
    const end = source.indexOf(CLOSERS[mark]!, found.index + whole.length);
    if (end < 0) py.giveUp("a Jinja template that cannot be read");
    const inside = source.slice(found.index + whole.length, end);
    const code = inside.replace(/[-+]$/, "").trim();
    at = end + 2;
    if (inside.endsWith("-")) while (/\s/.test(source[at] ?? "")) at++;
    else if (trimsBlocks && mark !== "{" && code !== "raw" && !inside.endsWith("+") && source[at] === "\n") at++;
    pieces.push({ kind: "text", text });
    next = mark === "%" && code === "raw" ? rawEnd : opener;
    if (mark === "{") pieces.push({ kind: "field", text: code });
    else if (mark === "%" && code !== "raw" && code !== "endraw") pieces.push({ kind: "tag", text: code });
    py.step(4);
  }
}
