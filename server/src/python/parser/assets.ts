import { createRequire } from "node:module";

/** The paths of tree-sitter's runtime and of its Python grammar. */
export function wasmFiles(): { runtime: string; grammar: string } {
  const require = createRequire(import.meta.url);
  return {
    runtime: require.resolve("web-tree-sitter/web-tree-sitter.wasm"),
    grammar: require.resolve("tree-sitter-python/tree-sitter-python.wasm"),
  };
}
