/** A stretch of a file. Offsets count UTF-16 units in the text as saved (line ends kept), after any BOM. */
export interface Span {
  /** Absolute, with `/` on every platform. */
  readonly file: string;
  readonly start: number;
  readonly end: number;
}

export interface TextEdit {
  readonly span: Span;
  readonly text: string;
}

/** A syntax node is a span too. This leaves its tree behind, for data that outlives it or is sent elsewhere. */
export function plainSpan({ file, start, end }: Span): Span {
  return { file, start, end };
}

/** The end counts as inside, as a cursor after the last character still touches the text. */
export function spanTouches(span: Span, file: string, offset: number): boolean {
  return span.file === file && span.start <= offset && offset <= span.end;
}

export function spanContains(outer: Span, inner: Span): boolean {
  return outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
}

export function sameSpan(a: Span, b: Span): boolean {
  return a.file === b.file && a.start === b.start && a.end === b.end;
}

export function spanKey(span: Span): string {
  return `${span.file}:${span.start}:${span.end}`;
}

/** Applies edits of one file, which must not overlap. Insertions at one place keep their order. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = "";
  let position = 0;
  for (const edit of edits.toSorted((a, b) => a.span.start - b.span.start || a.span.end - b.span.end)) {
    result += text.slice(position, edit.span.start) + edit.text;
    position = edit.span.end;
  }
  return result + text.slice(position);
}
