import type { Import, ImportFrom } from "../syntax.ts";
import { unpack } from "./arguments.ts";
import { findAttribute } from "./attributes.ts";
import type { Runtime } from "./runtime.ts";
import type { Scope } from "./scope.ts";
import { fail } from "./signals.ts";
import { Module, Str, Unknown, type Value } from "./values.ts";

export function executeImport(py: Runtime, node: Import, scope: Scope): void {
  for (const imported of node.names) {
    const { name, alias } = imported;
    py.site = imported;
    const parts = name.split(".");
    const chain = py.importer.importAbsolute(parts);
    scope.set(alias ?? parts[0] ?? name, (alias === undefined ? chain[0] : chain.at(-1)) ?? null);
  }
}

export function executeImportFrom(py: Runtime, node: ImportFrom, scope: Scope): void {
  const parts = node.module === "" ? [] : node.module.split(".");
  py.site = node;
  const source =
    node.level > 0
      ? py.importer.importRelative(node.file, node.level, parts)
      : (py.importer.importAbsolute(parts, node.names[0]?.name).at(-1) ?? null);
  for (const imported of node.names) {
    const { name, alias = name } = imported;
    py.site = imported;
    if (name === "*") importAll(py, source, scope);
    else scope.set(alias, py.settle(importName, source, name));
  }
}

function importName(py: Runtime, source: Value, name: string): Value {
  const found = findAttribute(py, source, name);
  return found === undefined ? fail("ImportError", `cannot import name '${name}'`) : found;
}

function importAll(py: Runtime, source: Value, scope: Scope): void {
  const add = (library: Unknown): void => {
    const { unknownNames } = scope.module;
    if (!unknownNames.some(({ path }) => path === library.path)) unknownNames.push(library);
  };
  if (source instanceof Unknown) add(source);
  if (!(source instanceof Module)) return;
  py.importer.noteUse(source);
  for (const library of source.isNative ? [py.importer.unknownModule(source.name)] : source.unknownNames) add(library);
  const listed = source.attributes.get("__all__");
  const names =
    listed === undefined
      ? [...source.attributes.values.keys()].filter((name) => !name.startsWith("_"))
      : unpack(py, listed).values.flatMap((name) => (name instanceof Str ? [name.text] : []));
  for (const name of names) scope.set(name, py.settle(importName, source, name));
}
