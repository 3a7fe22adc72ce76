/** "2,000 tasks". Unlike a message, the panel groups the digits. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** One line with nothing that XML forbids, a terminal obeys, or that turns the text around it. */
export function printable(text: string): string {
  return text.toWellFormed().replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffe\uffff]/gu, "\ufffd");
}
