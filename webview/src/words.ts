export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Messages put names in backticks, which are noise where there is no code font. */
export function withoutBackticks(text: string): string {
  return text.replaceAll("`", "");
}

/** One line with nothing that XML forbids, a terminal obeys, or that turns the text around it. */
export function printable(text: string): string {
  return text.toWellFormed().replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffe\uffff]/gu, "\ufffd");
}
