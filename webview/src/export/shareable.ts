const PATH_FIELDS = new Set(["file", "path", "dagFile", "dagsFolder"]);

/**
 * A copy of plain data that says nothing about where it lies on this machine. Paths, even within a text, start
 * at the first of `roots` that holds them; a file outside all roots keeps only its name.
 */
export function shareable<Data>(data: Data, roots: readonly string[]): Data {
  const folders = [...new Set(roots)].filter((root) => /[^/:]\/*$/.test(root)).map((root) => root.replace(/\/*$/, "/"));
  const relative = (field: string, value: unknown): unknown => {
    if (typeof value !== "string" || !value.includes("/")) return value;
    if (folders.includes(`${value}/`)) return ".";
    const text = folders.reduce((rest, folder) => withoutFolder(rest, folder), value);
    return PATH_FIELDS.has(field) && /^(\w:)?\//.test(text) ? text.slice(text.lastIndexOf("/") + 1) : text;
  };
  return JSON.parse(JSON.stringify(data, relative)) as Data;
}

/** Only where a path starts: the root `/data/` is no part of `s3://bucket/data/`. */
function withoutFolder(text: string, folder: string): string {
  return text.replaceAll(folder, (found, at: number) => (/[\w./-]/.test(text.charAt(at - 1)) ? found : ""));
}
