// Ruff's WebAssembly build as a process: its AIR rules over every Python file of a folder.

import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const ruff = new Workspace({ preview: true, lint: { select: ["AIR"] } }, PositionEncoding.Utf16);
let findings = 0;
for (const entry of readdirSync(process.argv[2] ?? ".", { recursive: true, withFileTypes: true })) {
  if (!entry.isFile() || !entry.name.endsWith(".py")) continue;
  findings += (ruff.check(readFileSync(join(entry.parentPath, entry.name), "utf8")) as unknown[]).length;
}
console.log(findings);
