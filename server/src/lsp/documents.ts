import type { Connection } from "vscode-languageserver";
import { TextDocument } from "vscode-languageserver-textdocument";
import { childOf, isPythonFile } from "../workspace/paths.ts";
import { fileUri, pathOf } from "./uris.ts";

export interface OpenDocument {
  readonly file: string;
  readonly text: TextDocument;
  /** Some editors send the byte order mark and count it in the first line. Offsets never do. */
  readonly hasBom: boolean;
  /** It has no file, and `file` is made up. */
  readonly isUntitled: boolean;
}

/** The editor's open documents, and the way between their URIs and paths. */
export class Documents {
  private readonly byFile = new Map<string, OpenDocument>();
  private readonly untitled = new Map<string, string>();
  private untitledCount = 0;

  /**
   * `home` is the folder where an untitled document pretends to be, so that it can import the project's modules.
   * `onChange` gets no text when the document is closed.
   */
  constructor(connection: Connection, home: () => string, onChange: (file: string, text: string | undefined) => void) {
    const keep = (file: string, text: TextDocument): void => {
      const isUntitled = this.untitled.has(text.uri);
      this.byFile.set(file, { file, text, isUntitled, hasBom: text.getText().startsWith("\uFEFF") });
      onChange(file, text.getText());
    };
    connection.onDidOpenTextDocument(({ textDocument: { uri, languageId, version, text } }) => {
      keep(this.fileOf(uri) ?? this.newUntitled(uri, home()), TextDocument.create(uri, languageId, version, text));
    });
    connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
      const open = this.get(this.fileOf(uri));
      if (open) keep(open.file, TextDocument.update(open.text, contentChanges, version));
    });
    connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
      const open = this.get(this.fileOf(uri));
      if (!open) return;
      this.byFile.delete(open.file);
      this.untitled.delete(uri);
      onChange(open.file, undefined);
    });
  }

  get files(): string[] {
    return [...this.byFile.keys()];
  }

  get(file: string | undefined): OpenDocument | undefined {
    return file === undefined ? undefined : this.byFile.get(file);
  }

  isPython(file: string): boolean {
    return isPythonFile(file) || this.get(file)?.text.languageId === "python";
  }

  fileOf(uri: string): string | undefined {
    return this.untitled.get(uri) ?? pathOf(uri);
  }

  /** An open document keeps the editor's own spelling, as editors differ in what they escape. */
  uriOf(file: string): string {
    return this.get(file)?.text.uri ?? fileUri(file);
  }

  private newUntitled(uri: string, home: string): string {
    const file = childOf(home, `.untitled/untitled_${++this.untitledCount}.py`);
    this.untitled.set(uri, file);
    return file;
  }
}
