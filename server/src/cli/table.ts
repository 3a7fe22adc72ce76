import { stripVTControlCharacters } from "node:util";

/** Lines up rows in columns, two spaces apart. Cells may be painted, and must already be `safe`. */
export function table(rows: readonly (readonly string[])[], indentation: string = ""): string {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, displayWidth(cell));
  }
  // The last cell can be a list of thousands, to which no other row need be padded.
  const pad = (cell: string, column: number): string =>
    column === widths.length - 1 ? cell : cell + " ".repeat(widths[column]! - displayWidth(cell));
  return rows.map((row) => (indentation + row.map(pad).join("  ")).trimEnd()).join("\n");
}

/** The columns that text takes in a terminal: two for East Asian letters and emoji, none for marks and colours. */
export function displayWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  const visible = stripVTControlCharacters(text).replace(/[\p{Mn}\p{Me}\p{Cf}]/gu, "");
  const wide =
    /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\u{20000}-\u{3ffff}\p{Emoji_Presentation}]/gu;
  return visible.replace(wide, "..").replace(/[^]/gu, ".").length;
}
