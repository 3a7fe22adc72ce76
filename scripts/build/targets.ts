import { build, type BuildOptions, type Plugin } from "esbuild";
import { readFileSync } from "node:fs";
import { basename, relative } from "node:path";
import { wasmFiles } from "../../server/src/python/parser/assets.ts";
import { buildPanel } from "../../webview/build.ts";

/** What goes into one folder of `dist/`, by name, and the files that it was made from. */
export interface Output {
  readonly files: Map<string, Uint8Array>;
  readonly inputs: readonly string[];
}

/** The editor brings its own runtime: VS Code 1.105 has Node 22. */
const EDITOR_NODE = "node22";

export const TARGETS = new Map<string, (debug: boolean) => Promise<Output>>([
  // Each `import()` becomes a chunk, so `check` loads neither the layout engine nor the protocol.
  ["cli", (debug) => analyser(debug, { entryPoints: ["server/src/cli/main.ts"], target: "node26", splitting: true })],
  ["server", (debug) => analyser(debug, { entryPoints: ["server/src/lsp/main.ts"], target: EDITOR_NODE })],
  ["client", extension],
  ["webview", panel],
]);

/** A program that parses Python, with the parser's WebAssembly beside it. */
async function analyser(debug: boolean, options: BuildOptions): Promise<Output> {
  const parser = wasmFiles();
  const { files, inputs } = await forNode(debug, {
    ...options,
    format: "esm",
    // CommonJS libraries still `require` Node's built-ins from inside an ES module.
    banner: { js: 'var require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
    plugins: [parserBesideBundle(parser)],
  });
  const assets = Object.values(parser).map((path) => relative(".", path));
  for (const path of assets) files.set(basename(path), readFileSync(path));
  return { files, inputs: [...inputs, ...assets] };
}

function parserBesideBundle(parser: Record<string, string>): Plugin {
  const paths = Object.entries(parser).map(([key, path]) => `${key}: import.meta.dirname + "/${basename(path)}"`);
  const contents = `export const wasmFiles = () => ({ ${paths.join(", ")} });`;
  return {
    name: "parser-beside-bundle",
    setup: (bundler) => bundler.onLoad({ filter: /python.parser.assets\.ts$/ }, () => ({ contents })),
  };
}

function extension(debug: boolean): Promise<Output> {
  return forNode(debug, {
    entryPoints: ["client/src/extension.ts"],
    target: EDITOR_NODE,
    format: "cjs",
    outExtension: { ".js": ".cjs" },
    external: ["vscode"],
  });
}

async function panel(): Promise<Output> {
  const { assets, metafile } = await buildPanel();
  const files = new Map([["panel.json", Buffer.from(JSON.stringify(assets))]]);
  return { files, inputs: Object.keys(metafile.inputs) };
}

async function forNode(debug: boolean, options: BuildOptions): Promise<Output> {
  const { outputFiles, metafile } = await build({
    ...options,
    bundle: true,
    platform: "node",
    mainFields: ["module", "main"],
    // Names stay, so that stack traces and profiles can be read.
    minifyWhitespace: !debug,
    minifySyntax: !debug,
    sourcemap: debug,
    legalComments: "none",
    logLevel: "warning",
    // Only its depth matters, for the paths in source maps.
    outdir: "dist/folder",
    write: false,
    metafile: true,
  });
  // Reversed, so that a chunk is written before the entry point that names it.
  const files = new Map(outputFiles.toReversed().map(({ path, contents }) => [basename(path), contents]));
  return { files, inputs: Object.keys(metafile.inputs) };
}
