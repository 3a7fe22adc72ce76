import { invoke, orElse, positional, textList } from "../builtins/helpers.ts";
import { getAttribute, markPartial, setOwnAttribute } from "../core/attributes.ts";
import { asDict, asText, known } from "../core/conversions.ts";
import { collect } from "../core/iteration.ts";
import { dictOf, lookUp } from "../core/mappings.ts";
import { fn, type Members, nativeClass, variadic } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { DICT, EXCEPTIONS, FLOAT, INT } from "../core/types.ts";
import { type Class, Instance, List, Native, Str, Tuple, type Value } from "../core/values.ts";
import { checkDepth, documentText } from "./documents.ts";
import { asPath, exists, readText } from "./system/disk.ts";

// A parser keeps only the texts that it has read, as one attribute, so that the journal and doubts apply to it.

type Options = Map<string, string>;

const DEFAULT = "DEFAULT";
const TEXTS = "<texts>";
const ERROR = nativeClass("Error", {}, { bases: [EXCEPTIONS.Exception] });
const NO_SECTION = nativeClass("NoSectionError", {}, { bases: [ERROR] });
const NO_OPTION = nativeClass("NoOptionError", {}, { bases: [ERROR] });

const CONVERSIONS: Readonly<Record<string, (py: Runtime, text: Value) => Value>> = {
  get: (_, text) => text,
  getint: (py, text) => invoke(py, INT, text),
  getfloat: (py, text) => invoke(py, FLOAT, text),
  getboolean: (py, text) =>
    /^(?:1|yes|true|on)$/i.test(asText(py, text)) ||
    (/^(?:0|no|false|off)$/i.test(asText(py, text)) ? false : fail("ValueError", "not a boolean")),
};

export function configparserModule(): Record<string, Value> {
  const parser = parserClass("ConfigParser", true);
  return {
    ConfigParser: parser,
    SafeConfigParser: parser,
    RawConfigParser: parserClass("RawConfigParser", false),
    Error: ERROR,
    NoSectionError: NO_SECTION,
    NoOptionError: NO_OPTION,
  };
}

function parserClass(name: string, interpolates: boolean): Class {
  const section = sectionClass();
  const find = (py: Runtime, self: Value, title: Value): Instance | undefined => {
    const sections = sectionsOf(py, self);
    const own = sections.get(asText(py, known(py, title)));
    if (!own) return undefined;
    const options = new Map([...own, ...(sections.get(DEFAULT) ?? []), ...own]);
    const isRaw = getAttribute(py, self, "<raw>") === true;
    const value = (text: string): Value => py.settle(() => new Str(isRaw ? text : interpolated(py, text, options, 0)));
    const made = new Instance(section, dictOf([...options].map(([key, text]) => [key, value(text)])));
    made.attributes.values.set("name", title).set("parser", self);
    return made;
  };
  const need = (py: Runtime, self: Value, title: Value): Instance =>
    find(py, self, title) ?? fail(NO_SECTION, "no section");
  const getters = Object.keys(CONVERSIONS).map((method): [string, Native] => [
    method,
    fn(["self", "section", "option", "fallback?"], (py, self, title, option, fallback) => {
      const found = fallback === undefined ? need(py, self, title) : find(py, self, title);
      const text = found && optionOf(py, found, option);
      return text === undefined ? orElse(fallback, () => fail(NO_OPTION, "no option")) : converted(py, method, text);
    }),
  ]);
  const titles = (py: Runtime, self: Value): string[] => [...sectionsOf(py, self).keys()];
  const members: Members = {
    ...Object.fromEntries(getters),
    __init__: variadic((py, { positional: [self = null, ...rest], keywords }) => {
      const isPlain =
        rest.length === 0 && [...keywords].every(([key, value]) => key === "interpolation" && value === null);
      setOwnAttribute(py, known(py, self), "<raw>", !interpolates || keywords.has("interpolation"));
      append(py, self, () => (isPlain ? [] : py.giveUp(`the options of a \`${name}\``)), new Tuple([]));
      return null;
    }),
    read: fn(["self", "filenames", "encoding?"], (py, self, names) => {
      const paths = (): string[] =>
        (names instanceof List || names instanceof Tuple ? collect(py, names) : [names])
          .map((each) => asPath(py, each))
          .filter((path) => exists(py, path, "file"));
      append(py, self, () => paths().map((path) => readText(py, path)));
      return textList(py, paths());
    }),
    read_file: fn(["self", "f"], (py, self, file) => append(py, self, () => [documentText(py, file)])),
    read_string: fn(["self", "string"], (py, self, text) => append(py, self, () => [documentText(py, text)])),
    ...Object.fromEntries(
      ["set", "add_section", "remove_section", "remove_option", "read_dict", "__setitem__"].map((key) => [
        key,
        changing(),
      ]),
    ),
    sections: fn(["self"], (py, self) => textList(py, titles(py, self).slice(1))),
    options: fn(["self", "section"], (py, self, title) => new List(collect(py, need(py, self, title)))),
    items: fn(["self", "section?"], (py, self, title) => {
      if (title === undefined)
        return new List(titles(py, self).map((each) => new Tuple([new Str(each), need(py, self, new Str(each))])));
      // Here, unlike anywhere else, the defaults come first.
      const [found, defaults] = [need(py, self, title), need(py, self, new Str(DEFAULT))];
      const keys = new Set([defaults, found].flatMap((each) => collect(py, each).map((key) => asText(py, key))));
      return new List([...keys].map((key) => new Tuple([new Str(key), optionOf(py, found, new Str(key)) ?? null])));
    }),
    has_section: fn(["self", "section"], (py, self, title) => titles(py, self).indexOf(asText(py, title)) > 0),
    has_option: fn(["self", "section", "option"], (py, self, title, option) => {
      const found = find(py, self, title);
      return found !== undefined && optionOf(py, found, option) !== undefined;
    }),
    __getitem__: fn(["self", "key"], (py, self, title) => find(py, self, title) ?? fail("KeyError", "no section")),
    __iter__: fn(["self"], (py, self) => textList(py, titles(py, self))),
  };
  return markPartial(nativeClass(name, members));
}

function sectionClass(): Class {
  const getters = Object.keys(CONVERSIONS).map((method): [string, Native] => [
    method,
    fn(["self", "option", "fallback?"], (py, self, option, fallback = null) => {
      const text = optionOf(py, self, option);
      return text === undefined ? fallback : converted(py, method, text);
    }),
  ]);
  const members = {
    ...Object.fromEntries(getters),
    __getitem__: fn(["self", "key"], (py, self, key) => optionOf(py, self, key) ?? fail("KeyError", "no option")),
    __contains__: fn(["self", "key"], (py, self, key) => optionOf(py, self, key) !== undefined),
    __setitem__: new Native((py, args) =>
      changing().run(py, { ...args, positional: [getAttribute(py, positional(args, 0), "parser")] }),
    ),
  };
  return nativeClass("SectionProxy", members, { bases: [DICT] });
}

function changing(): Native {
  return new Native((py, args) =>
    append(py, positional(args, 0), () => py.giveUp("a configuration that the code changes")),
  );
}

function append(py: Runtime, self: Value, more: () => string[], before = getAttribute(py, self, TEXTS)): null {
  const texts = py.settle(() => new Tuple([...collect(py, known(py, before)), ...more().map((text) => new Str(text))]));
  setOwnAttribute(py, known(py, self), TEXTS, texts);
  return null;
}

function optionOf(py: Runtime, section: Value, option: Value): Value | undefined {
  const parser = getAttribute(py, section, "parser");
  return lookUp(py, asDict(py, section), new Str(spelling(py, parser)(asText(py, known(py, option)))));
}

function converted(py: Runtime, method: string, text: Value): Value {
  return CONVERSIONS[method]?.(py, text) ?? null;
}

/** Options are in lower case, unless the code has set `optionxform`. */
function spelling(py: Runtime, parser: Value): (option: string) => string {
  const self = known(py, parser);
  const isOwn = self instanceof Instance && (self.attributes.get("optionxform") ?? self.type.lookup("optionxform"));
  if (!isOwn) return (option) => option.toLowerCase();
  return (option) => asText(py, invoke(py, getAttribute(py, self, "optionxform"), new Str(option)));
}

/** `DEFAULT` first. */
function sectionsOf(py: Runtime, parser: Value): Map<string, Options> {
  const sections = new Map<string, Options>([[DEFAULT, new Map()]]);
  const spell = spelling(py, parser);
  for (const text of collect(py, known(py, getAttribute(py, parser, TEXTS)))) {
    let options: Options | undefined;
    let open: { key: string; indent: number } | undefined;
    for (const line of asText(py, text).split("\n")) {
      py.step();
      const [content, indent] = [line.trim(), line.search(/\S/)];
      if (/^[#;]/.test(content)) continue;
      if (options && open && (content === "" || indent > open.indent)) {
        options.set(open.key, `${options.get(open.key)}\n${content}`);
      } else if (/^\[.+\]/.test(content)) {
        const title = content.slice(1, content.lastIndexOf("]"));
        [options, open] = [sections.get(title) ?? new Map(), undefined];
        sections.set(title, options);
      } else if (content !== "") {
        const cut = content.search(/[=:]/);
        if (!options || cut < 1) fail(ERROR, "a line that is no option");
        open = { key: spell(content.slice(0, cut).trimEnd()), indent };
        options.set(open.key, content.slice(cut + 1).trimStart());
      }
    }
  }
  for (const options of sections.values()) for (const [key, text] of options) options.set(key, text.trimEnd());
  return sections;
}

function interpolated(py: Runtime, text: string, options: Options, depth: number): string {
  checkDepth(py, depth);
  const result = text.replaceAll(/%(?:%|\(([^)]+)\)s|)/g, (found, name?: string) => {
    if (found === "%%") return "%";
    const other = options.get(name?.toLowerCase() ?? "") ?? py.giveUp(`\`${found}\` in a configuration file`);
    return interpolated(py, other, options, depth + 1);
  });
  py.allocate(result.length, "characters");
  return result;
}
