import type { MarkupContent, MarkupKind } from "vscode-languageserver";
import type { Prose } from "../features/prose.ts";

/** In the first of the client's formats; plain text if it names none. */
export function toMarkup(prose: Prose, formats: readonly MarkupKind[] | undefined): MarkupContent {
  const kind = formats?.[0] === "markdown" ? "markdown" : "plaintext";
  const line = (text: string): string => {
    const flat = text.replaceAll(/\s+/g, " ").trim();
    return kind === "markdown" ? escapeMarkdown(flat) : flat;
  };
  const blocks = prose.map((block) =>
    typeof block === "string" ? line(block) : block.map((item) => `- ${line(item)}`).join("\n"),
  );
  return { kind, value: blocks.filter((block) => block !== "").join("\n\n") };
}

/**
 * Keeps each pair of backticks as code and disarms the rest. A name with a backtick of its own shifts the pairs, but
 * still ends up as code or as escaped text. Only what can start markup is escaped, as some editors show the backslashes.
 */
function escapeMarkdown(text: string): string {
  return text.replaceAll(
    /((?<!`)`[^`]+`(?!`))|[\\`*_[\]<&~|$@]|^[#>+-]|:(?=\/\/)|(?<=^\d+|\bwww)[.)]/g,
    (match, code) => (code ? match : `\\${match}`),
  );
}
