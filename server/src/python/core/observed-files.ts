import type { Span } from "../../text/span.ts";
import type { ProjectFiles, Unreadable } from "../files.ts";
import type { NameIndex } from "../name-index.ts";
import type { SourceFile } from "../syntax.ts";
import { nodesAround, type SyntaxNode } from "../walk.ts";

/** Notes each look at the disk, so that a result can be kept until one of those paths changes. */
export class ObservedFiles implements ProjectFiles {
  readonly root: string;
  /** Its looks are not noted, or each result would rest on every folder. It tells when its answers change. */
  readonly index: NameIndex;
  observations = new Set<string>();
  /** How many looks there have been, repeats included. */
  looks = 0;
  private readonly files: ProjectFiles;

  constructor(files: ProjectFiles) {
    this.files = files;
    this.root = files.root;
    this.index = files.index;
  }

  kind(path: string): "file" | "folder" | undefined {
    return this.files.kind(this.note(path));
  }

  list(path: string): readonly string[] | undefined {
    return this.files.list(this.note(path));
  }

  text(path: string): string | Unreadable | undefined {
    return this.files.text(this.note(path));
  }

  source(path: string): SourceFile | Unreadable | undefined {
    return this.files.source(this.note(path));
  }

  /** Empty if the file cannot be read. */
  textAt({ file, start, end }: Span): string {
    const text = this.text(file);
    return typeof text === "string" ? text.slice(start, end) : "";
  }

  /** The nodes that hold the whole of a span, outermost first. */
  nodesAround(span: Span): SyntaxNode[] {
    const source = this.source(span.file);
    return source && "body" in source ? nodesAround(source.body, span) : [];
  }

  /** Takes over what was seen on another's behalf. */
  adopt(observations: ReadonlySet<string>): void {
    for (const path of observations) this.observations.add(path);
  }

  private note(path: string): string {
    this.looks++;
    this.observations.add(path);
    return path;
  }
}
