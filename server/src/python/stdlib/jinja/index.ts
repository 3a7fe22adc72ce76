import { update } from "../../builtins/dict.ts";
import { flag, positional } from "../../builtins/helpers.ts";
import { joined } from "../../builtins/repr.ts";
import { read } from "../../builtins/str.ts";
import { getAttribute, markPartial } from "../../core/attributes.ts";
import { asClass, asDict, asText, known } from "../../core/conversions.ts";
import { collect } from "../../core/iteration.ts";
import { absorb, dictOf, entriesOf, lookUp } from "../../core/mappings.ts";
import { fn, type Members, nativeClass, variadic } from "../../core/natives.ts";
import type { Runtime } from "../../core/runtime.ts";
import { type Args, Class, Dict, Instance, List, Str, type Value } from "../../core/values.ts";
import { asPath, exists, joinPaths, readText } from "../system/disk.ts";
import { piecesOf } from "./pieces.ts";
import { parseTemplate } from "./statements.ts";

// Templates as configuration files use them: fields, loops and conditions. Any other gives an unknown text.

const OPTIONS: ReadonlySet<string> = new Set([
  "loader",
  "undefined",
  "trim_blocks",
  "lstrip_blocks",
  "keep_trailing_newline",
]);

export function jinjaModule(): Record<string, Value> {
  const make = (py: Runtime, type: Class, source: Value, options: Value): Instance => {
    if (!entriesOf(py, asDict(py, options)).every(({ key }) => OPTIONS.has(asText(py, key))))
      py.giveUp("the options of a Jinja template");
    const made = new Instance(type, undefined);
    made.attributes.values.set("<source>", source).set("<options>", options);
    return made;
  };
  const holding = (name: string, parameter: string, members: Members = {}): Class => {
    const create = variadic((py, { positional: [type = null, first], keywords }) => {
      const options = dictOf([...keywords].filter(([key]) => key !== parameter));
      const made = make(py, asClass(py, type), first ?? keywords.get(parameter) ?? null, options);
      made.attributes.values.set("filters", new Dict()).set("globals", new Dict());
      return made;
    });
    return markPartial(nativeClass(name, { __new__: create, ...members }));
  };
  const templateOf = (py: Runtime, environment: Value, source: Value): Instance => {
    const made = make(py, template, source, getAttribute(py, environment, "<options>"));
    for (const name of ["filters", "globals"]) made.attributes.values.set(name, getAttribute(py, environment, name));
    return made;
  };
  const template = holding("Template", "source", { render: variadic(render) });
  const loader = holding("FileSystemLoader", "searchpath");
  const environment = holding("Environment", "loader", {
    from_string: fn(["self", "source"], templateOf),
    get_template: fn(["self", "name"], (py, self, name) => {
      const given = known(py, sourceOf(py, self));
      if (!(given instanceof Instance && given.type === loader)) py.giveUp("a Jinja loader");
      const folders = sourceOf(py, given);
      const paths = (folders instanceof List ? collect(py, folders) : [folders]).map((folder) =>
        joinPaths([asPath(py, folder), asText(py, name)]),
      );
      return templateOf(py, self, new Str(readText(py, paths.find((path) => exists(py, path)) ?? paths[0] ?? "")));
    }),
  });
  return { Template: template, Environment: environment, FileSystemLoader: loader };
}

function sourceOf(py: Runtime, holder: Value): Value {
  return getAttribute(py, holder, "<source>");
}

function render(py: Runtime, args: Args): Value {
  const part = (name: string): Dict => asDict(py, getAttribute(py, positional(args, 0), name));
  const isOn = (option: string): boolean => flag(py, lookUp(py, part("<options>"), new Str(option)));
  const variables = new Dict();
  absorb(py, variables, part("globals"));
  update(py, variables, args);
  const source = read(py, sourceOf(py, positional(args, 0))).replaceAll(/\r\n?/g, "\n");
  const text = isOn("keep_trailing_newline") ? source : source.replace(/\n$/, "");
  const pieces = piecesOf(py, text, isOn("trim_blocks"), isOn("lstrip_blocks"));
  const isLenient = lookUp(py, part("<options>"), new Str("undefined")) === undefined;
  const output: string[] = [];
  parseTemplate(py, pieces)(
    { py, filters: part("filters"), isLenient, find: (name) => lookUp(py, variables, new Str(name)) },
    output,
  );
  return new Str(joined(py, output, ""));
}
