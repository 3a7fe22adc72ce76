import type { BuildOptions } from "esbuild";

/** One folder of `dist/`. */
export interface Target {
  readonly folder: string;
  readonly bundles: readonly BuildOptions[];
  /** Files that lie beside the bundles as they are. */
  readonly assets: readonly string[];
}

/** The editor brings its own runtime: VS Code 1.105 has Node 22. */
const EDITOR_NODE = "node22";

/** Names stay, so that stack traces and profiles can be read. */
const NODE: BuildOptions = { platform: "node", mainFields: ["module", "main"], minifyIdentifiers: false };

/** CommonJS libraries still `require` Node's built-ins from inside an ES module. */
const NODE_MODULE: BuildOptions = {
  ...NODE,
  format: "esm",
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
};

const PARSER = [
  "node_modules/web-tree-sitter/web-tree-sitter.wasm",
  "node_modules/tree-sitter-python/tree-sitter-python.wasm",
];

export const TARGETS: readonly Target[] = [
  {
    folder: "cli",
    // Each `import()` becomes a chunk, so `check` loads neither the layout engine nor the protocol.
    bundles: [{ ...NODE_MODULE, entryPoints: { main: "server/src/cli/main.ts" }, target: "node26", splitting: true }],
    assets: PARSER,
  },
  {
    folder: "server",
    bundles: [{ ...NODE_MODULE, entryPoints: { main: "server/src/lsp/main.ts" }, target: EDITOR_NODE }],
    assets: PARSER,
  },
  {
    folder: "client",
    bundles: [
      {
        ...NODE,
        entryPoints: { extension: "client/src/extension.ts" },
        target: EDITOR_NODE,
        format: "cjs",
        outExtension: { ".js": ".cjs" },
        external: ["vscode"],
      },
    ],
    assets: [],
  },
  {
    folder: "webview",
    bundles: [
      {
        entryPoints: { main: "webview/src/main.tsx", worker: "webview/src/layout/worker.ts" },
        target: "es2024",
        format: "iife",
        loader: { ".svg": "text", ".ttf": "dataurl" },
      },
    ],
    assets: [],
  },
];
