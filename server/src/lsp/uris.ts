import nativePaths from "node:path";
import type { InitializeParams } from "vscode-languageserver";
import { URI } from "vscode-uri";
import { toPath } from "../workspace/paths.ts";

/** `undefined` for what is not on the disk, such as an untitled document. */
export function pathOf(uri: string, platform: typeof nativePaths = nativePaths): string | undefined {
  const { scheme, fsPath } = URI.parse(uri);
  return scheme === "file" ? toPath(fsPath, ".", platform) : undefined;
}

export function fileUri(path: string): string {
  return URI.file(path).toString();
}

export interface Folder {
  readonly uri: string;
  readonly path: string;
}

export function foldersOf({ workspaceFolders, rootUri, rootPath }: InitializeParams): Folder[] {
  if (workspaceFolders?.length) return onDisk(workspaceFolders);
  const uri = rootUri || (rootPath && fileUri(rootPath));
  return onDisk(uri ? [{ uri }] : []);
}

export function onDisk(items: readonly { readonly uri: string }[]): Folder[] {
  return items.flatMap(({ uri }) => {
    const path = pathOf(uri);
    return path === undefined ? [] : { uri, path };
  });
}
