import { countUpTo } from "../collections/sorted.ts";

/** Both count from 0; `character` is in UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

/** Converts between offsets and positions in one text. */
export class Lines {
  readonly text: string;
  private readonly starts: readonly number[];

  constructor(text: string) {
    this.text = text;
    this.starts = [0, ...text.matchAll(/\r\n?|\n/g).map((match) => match.index + match[0].length)];
  }

  get count(): number {
    return this.starts.length;
  }

  position(offset: number): Position {
    const line = Math.max(0, countUpTo(this.starts, offset) - 1);
    return { line, character: offset - this.start(line) };
  }

  offset({ line, character }: Position): number {
    return this.start(line) + Math.min(character, this.lineText(line).length);
  }

  start(line: number): number {
    return this.starts[line] ?? this.text.length;
  }

  /** Without its line end. */
  lineText(line: number): string {
    return this.text.slice(this.start(line), this.start(line + 1)).replace(/\r?\n?$/, "");
  }
}
