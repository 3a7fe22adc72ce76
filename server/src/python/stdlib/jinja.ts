import { orElse, positional } from "../builtins/helpers.ts";
import { update } from "../builtins/dict.ts";
import { joined, toStr } from "../builtins/repr.ts";
import { read } from "../builtins/str.ts";
import { findAttribute, getAttribute, markPartial } from "../core/attributes.ts";
import { asClass, asText, known } from "../core/conversions.ts";
import { collect } from "../core/iteration.ts";
import { lookUp } from "../core/mappings.ts";
import { fn, nativeClass, variadic } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { type Args, type Class, Dict, Instance, List, Str, type Value } from "../core/values.ts";
import { asPath, exists, joinPaths, readText } from "./system/disk.ts";

// Templates that only fill in names, as configuration files do. Any other gives an unknown text.

const FIELD = /\{\{ *([a-z_][\w.]*) *\}\}/i;

/** They change nothing in such a template. */
const HARMLESS_OPTIONS: ReadonlySet<string> = new Set(["loader", "undefined", "trim_blocks", "lstrip_blocks"]);

export function jinjaModule(): Record<string, Value> {
  const make = (py: Runtime, type: Class, source: Value, options: Args["keywords"] = new Map()): Instance => {
    if (!options.keys().every((name) => HARMLESS_OPTIONS.has(name))) py.giveUp("the options of a Jinja template");
    const made = new Instance(type, undefined);
    made.attributes.values.set("<source>", source);
    return made;
  };
  const holding = (name: string, parameter: string, members: Record<string, Value> = {}): Class => {
    const create = variadic((py, { positional: [type = null, first], keywords }) => {
      const options = new Map([...keywords].filter(([key]) => key !== parameter));
      return make(py, asClass(py, type), first ?? keywords.get(parameter) ?? null, options);
    });
    return markPartial(nativeClass(name, { __new__: create, ...members }));
  };
  const template = holding("Template", "source", { render: variadic(render) });
  const loader = holding("FileSystemLoader", "searchpath");
  const environment = holding("Environment", "loader", {
    from_string: fn(["self", "source"], (py, _, source) => make(py, template, source)),
    get_template: fn(["self", "name"], (py, self, name) => {
      const given = known(py, sourceOf(py, self));
      if (!(given instanceof Instance && given.type === loader)) py.giveUp("a Jinja loader");
      const folders = sourceOf(py, given);
      const paths = (folders instanceof List ? collect(py, folders) : [folders]).map((folder) =>
        joinPaths([asPath(py, folder), asText(py, name)]),
      );
      return make(py, template, new Str(readText(py, paths.find((path) => exists(py, path)) ?? paths[0] ?? "")));
    }),
  });
  return { Template: template, Environment: environment, FileSystemLoader: loader };
}

function sourceOf(py: Runtime, holder: Value): Value {
  return getAttribute(py, holder, "<source>");
}

function render(py: Runtime, args: Args): Value {
  const context = update(py, new Dict(), args);
  const pieces = read(py, sourceOf(py, positional(args, 0)))
    .replace(/\n$/, "")
    .split(FIELD);
  const rendered = pieces.map((piece, index) => {
    if (index % 2 === 0) return /\{[{%#]/.test(piece) ? py.giveUp("a Jinja template with logic") : piece;
    return toStr(
      py,
      piece.split(".").reduce((owner: Value, name) => memberOf(py, owner, name), context),
    );
  });
  return new Str(joined(py, rendered, ""));
}

function memberOf(py: Runtime, owner: Value, name: string): Value {
  const plain = known(py, owner);
  const member = plain instanceof Dict ? lookUp(py, plain, new Str(name)) : findAttribute(py, plain, name);
  return orElse(member, () => py.giveUp(`\`${name}\` in a Jinja template`));
}
