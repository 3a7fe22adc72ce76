import { globSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";
import { parseSync } from "oxc-parser";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../..");

const BASE = ["collections", "text"];
const MODEL = [...BASE, "dag", "simulator"];
const READER = ["python", "airflow"];
const ANALYSIS = [...MODEL, ...READER, "rules", "workspace"];

/** Node's modules that only compute: they reach no file, process or network. */
const PURE_NODE = ["node:path", "node:path/posix", "node:util", "node:buffer", "node:crypto"];

/**
 * What each layer may import besides itself and ordinary libraries: layers, single files, modules of Node ("node" is
 * all of them), and the editor's and protocol's libraries. Of those under `types`, it may import types alone.
 */
const LAYERS = {
  collections: { uses: [] },
  text: { uses: ["collections"] },
  dag: { uses: BASE },
  simulator: { uses: [...BASE, "dag"] },
  python: { uses: [...BASE, ...PURE_NODE] },
  airflow: { uses: [...BASE, "dag", "python", ...PURE_NODE] },
  rules: { uses: [...MODEL, ...READER, ...PURE_NODE] },
  workspace: { uses: [...ANALYSIS, ...PURE_NODE] },
  features: { uses: [...ANALYSIS, ...PURE_NODE] },
  lsp: { uses: [...ANALYSIS, "features", "node", "protocol"], types: ["webview/src/messages.ts"] },
  cli: { uses: [...ANALYSIS, "features", "webview", "node"] },
  webview: { uses: MODEL, types: ["server/src/rules/rule.ts"] },
  client: {
    uses: [
      "vscode",
      "protocol",
      "node",
      "server/src/text/words.ts",
      "server/src/lsp/protocol.ts",
      "server/src/lsp/panel-protocol.ts",
      "webview/src/messages.ts",
      "webview/src/page.ts",
    ],
    types: ["server/src/rules/rule.ts"],
  },
};

/** The few files that hold a door open for their layer. */
const DOORS = {
  "server/src/python/parser/assets.ts": ["node"],
  "server/src/workspace/disk.ts": ["node"],
  "server/src/cli/main.ts": ["server/src/lsp/server.ts"],
};

const SOURCES = globSync("{client,server,webview}/src/**/*.{ts,tsx}", { cwd: ROOT })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => !/(\.test|\/testing)\.tsx?$/.test(file));

function layerOf(file) {
  const [top, , folder] = file.split("/");
  return top === "server" ? folder : top;
}

function importsOf(file, text) {
  const { staticImports, staticExports, dynamicImports } = parseSync(file, text).module;
  const onlyTypes = (entries) => entries.length > 0 && entries.every((entry) => entry.isType);
  return [
    ...staticImports.map(({ moduleRequest, entries }) => ({ name: moduleRequest.value, isType: onlyTypes(entries) })),
    ...staticExports
      .flatMap(({ entries }) => entries)
      .flatMap(({ moduleRequest, isType }) => (moduleRequest ? { name: moduleRequest.value, isType } : [])),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => ({ name: text.slice(start + 1, end - 1) })),
  ];
}

/** The names under which the tables can allow an import; none for what anyone may import. */
function namesOf(file, specifier) {
  if (isBuiltin(specifier)) return ["node", specifier];
  if (specifier === "vscode") return ["vscode"];
  if (/^vscode-(language|jsonrpc)/.test(specifier)) return ["protocol"];
  if (!specifier.startsWith(".")) return [];
  const target = posix.join(posix.dirname(file), specifier);
  return target === "package.json" ? [] : [layerOf(target), target];
}

function forbiddenImports(file, text) {
  const layer = layerOf(file);
  const { uses, types = [] } = LAYERS[layer];
  const allowed = [layer, ...uses, ...(DOORS[file] ?? [])];
  return importsOf(file, text)
    .filter(({ name, isType }) => {
      const names = namesOf(file, name);
      return names.length > 0 && !names.some((known) => allowed.includes(known) || (isType && types.includes(known)));
    })
    .map(({ name }) => `${file} imports ${name}`);
}

test("every folder of source is a layer", () => {
  expect(new Set(SOURCES.map(layerOf))).toEqual(new Set(Object.keys(LAYERS)));
});

test.each(Object.keys(LAYERS))("%s imports only what it may know", (layer) => {
  const files = SOURCES.filter((file) => layerOf(file) === layer);
  expect(files.flatMap((file) => forbiddenImports(file, readFileSync(join(ROOT, file), "utf8")))).toEqual([]);
});

test.each([
  ["server/src/python/a.ts", `import type { Dag } from "../dag/model.ts";`],
  ["server/src/airflow/a.ts", `import { readFileSync } from "fs";`],
  ["server/src/simulator/a.ts", `import { join } from "node:path";`],
  ["server/src/features/a.ts", `export { Range } from "vscode-languageserver";`],
  ["server/src/lsp/a.ts", `await import("../cli/main.ts");`],
  ["webview/src/a.ts", `import { value } from "../../server/src/rules/rule.ts";`],
  ["client/src/a.ts", `import "../../server/src/workspace/workspace.ts";`],
])("the tables would refuse %s: %s", (file, text) => {
  expect(forbiddenImports(file, text)).toHaveLength(1);
});
