import type { Document, MappingNode, Node, ScalarNode } from "js-yaml";
import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { classMethod } from "../builtins/descriptors.ts";
import { invoke } from "../builtins/helpers.ts";
import { getAttribute, markPartial } from "../core/attributes.ts";
import { permanently } from "../core/journal.ts";
import { absorb, store } from "../core/mappings.ts";
import { fn, type Members, nativeClass } from "../core/natives.ts";
import { asClass, asText, known } from "../core/conversions.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { EXCEPTIONS } from "../core/types.ts";
import { Class, Dict, Instance, List, Native, Str, Stream, Tuple, Unknown, type Value } from "../core/values.ts";
import { checkDepth, documentText, isoMoment, refuse } from "./documents.ts";
import { loadYaml } from "./heavy.cjs";

/** For one text, and for all that are kept parsed. Parsing so much can take 300 MB. */
const MAX_YAML_LENGTH = 2_000_000;

/** What aliases may multiply a document to. */
const MAX_YAML_VALUES = 1_000_000;

/** Deeper than any key that a quoted string or a flow collection stands under. */
const DEEP_INDENT = " ".repeat(200);

/** Stands for an unknown part while a text is parsed, as its usual braces would open a mapping. */
const PLAIN_HOLE = "\ue000";

const YAML_ERROR = nativeClass("YAMLError", {}, { bases: [EXCEPTIONS.Exception] });

/** The patterns of plain scalars to which the code has given a meaning of its own, for whichever loader. */
const RESOLVERS = permanently(() => new List());
const ADD_RESOLVER = fn(["tag", "regexp", "first?", "Loader?"], (_, __, pattern) => {
  RESOLVERS.touch();
  RESOLVERS.items.push(pattern);
  return null;
});
/** Under this, followed by a tag, a loader's class holds the function that builds it. */
const CONSTRUCTOR = "<constructor>";

/** Methods of a loader, and constructors for a standard or an unknown tag, that change how untagged nodes are read. */
const READS_UNTAGGED =
  /^(?:construct_(?:scalar|sequence|mapping|pairs|object|document)$|(?:compose|get|check|flatten|scan|parse|fetch)_|resolve$|yaml_|<constructor>(?:tag:|\{))/;

/** A node holds what it would be without its tag. */
const NODES = { scalar: "ScalarNode", sequence: "SequenceNode", mapping: "MappingNode" } as const;
const NODE_CLASSES = new Map(Object.values(NODES).map((name) => [name, nativeClass(name)]));

const LOADERS = ["Loader", "SafeLoader", "FullLoader", "UnsafeLoader", "CLoader", "CSafeLoader", "CFullLoader"].map(
  (name) => markPartial(nativeClass(name, loaderMembers(), { statics: { add_implicit_resolver: ADD_RESOLVER } })),
);

// PyYAML's reading of plain scalars. Unlike YAML 1.1 it has no `y` and `n`, and unlike 1.2 no `1e3`.
const NULL = /^(?:~|null|Null|NULL|)$/;
const TRUE = /^(?:yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const INTEGER = /^[-+]?(?:0b_*[01][01_]*|0[0-7_]*|0x_*[\da-fA-F][\da-fA-F_]*|[1-9][\d_]*(?::[0-5]?\d)*)$/;
const FLOAT = /^(?:(?:[-+]?\d[\d_]*\.[\d_]*|\.\d[\d_]*)(?:[eE][-+]\d+)?|[-+]?\d[\d_]*(?::[0-5]?\d)+\.[\d_]*)$/;
const TIMESTAMP =
  /^\d{4}-(?:\d\d-\d\d$|\d\d?-\d\d?(?:[Tt]|[ \t]+)\d\d?:\d\d:\d\d(?:\.\d*)?(?:[ \t]*(?:Z|[-+]\d\d?(?::\d\d)?))?$)/;

/** Each keystroke reads the same configuration again. The trees are never changed. */
const parsed = new Map<string, readonly Document[]>();
let parsedLength = 0;

export function yamlModule(): Record<string, Value> {
  const loaders = yamlLoaders();
  const readers = (prefix: string, usual: Value | undefined): Record<string, Value> => ({
    [`${prefix}load`]: fn(["stream", "Loader?"], (py, source, loader = usual) => {
      const [first = null, second] = readDocuments(py, source, loader);
      return second === undefined ? first : fail(YAML_ERROR, "expected a single document in the stream");
    }),
    [`${prefix}load_all`]: fn(
      ["stream", "Loader?"],
      (py, source, loader = usual) => new Stream(readDocuments(py, source, loader)),
    ),
  });
  return {
    ...readers("", loaders["FullLoader"]),
    ...readers("safe_", loaders["SafeLoader"]),
    ...readers("full_", loaders["FullLoader"]),
    ...readers("unsafe_", loaders["UnsafeLoader"]),
    ...Object.fromEntries(NODE_CLASSES),
    add_constructor: fn(["tag", "constructor", "Loader?"], (py, tag, build, loader) => {
      const usual = LOADERS.filter(({ name }) => /^(?:Full|Unsafe)?Loader$/.test(name));
      for (const each of loader ? [loader] : usual) addConstructor(py, each, tag, build);
      return null;
    }),
    ...loaders,
    add_implicit_resolver: ADD_RESOLVER,
    YAMLError: YAML_ERROR,
  };
}

export function yamlLoaders(): Record<string, Value> {
  return Object.fromEntries(LOADERS.map((type) => [type.name, type]));
}

function loaderMembers(): Members {
  const content = (): Native => fn(["self", "node", "deep?"], (py, _, node) => getAttribute(py, node, "<content>"));
  return {
    __init__: fn(["self", "stream"], () => null),
    add_constructor: classMethod(fn(["cls", "tag", "constructor"], addConstructor)),
    construct_scalar: content(),
    construct_sequence: content(),
    construct_mapping: content(),
  };
}

function addConstructor(py: Runtime, loader: Value, tag: Value, build: Value): null {
  asClass(py, loader).attributes.set(CONSTRUCTOR + asText(py, tag), new Tuple([build]));
  return null;
}

function readDocuments(py: Runtime, source: Value, loader: Value | undefined): Value[] {
  const type = known(py, loader ?? null);
  if (!(type instanceof Class && LOADERS.some((base) => type.extends(base))))
    py.giveUp("a YAML loader of the project's own");
  const instance = invoke(py, type, source);
  const members = type.mro.flatMap(({ attributes }) => [...attributes.values]);
  // Most such loaders only keep the order of keys, or refuse a repeated one.
  if (members.some(([name, member]) => !(member instanceof Native) && READS_UNTAGGED.test(name)))
    py.assume({ cause: py.cause("outside", "a YAML loader of the project's own"), assumed: true });
  const written = documentText(py, source);
  const text = py.assumption ? written.replaceAll(UNKNOWN_PART, PLAIN_HOLE) : written;
  if (text.length > MAX_YAML_LENGTH)
    refuse(py, `the limit of ${MAX_YAML_LENGTH.toLocaleString("en")} characters of YAML`);
  py.step(text.length >> 3);
  return (parsed.get(text) ?? keepParsed(text, parseDocuments(py, text))).map(({ contents }) =>
    new Builder(py, type, instance).build(contents, 0),
  );
}

function parseDocuments(py: Runtime, text: string): Document[] {
  const { eventsToAst, FAILSAFE_SCHEMA, parseEvents, YAMLException } = loadYaml();
  for (let source = text; ; py.step(source.length >> 3)) {
    try {
      return eventsToAst(parseEvents(source, {}), { source, schema: FAILSAFE_SCHEMA });
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      if (error.reason !== "deficient indentation" || !error.mark)
        py.giveUp(`YAML that cannot be read (${error.reason})`);
      // Between quotes or brackets PyYAML ignores indentation, so more of it changes nothing.
      const lineStart = error.mark.position - error.mark.column;
      source = source.slice(0, lineStart) + DEEP_INDENT + source.slice(lineStart);
    }
  }
}

function keepParsed(text: string, documents: readonly Document[]): readonly Document[] {
  if ((parsedLength += text.length) > MAX_YAML_LENGTH) {
    parsed.clear();
    parsedLength = text.length;
  }
  parsed.set(text, documents);
  return documents;
}

class Builder {
  private readonly py: Runtime;
  private readonly loader: Class;
  private readonly instance: Value;
  private readonly anchors = new Map<string, { readonly value: Value; readonly size: number }>();
  /** The nodes so far, with each alias counted as all that it stands for. */
  private size = 0;

  constructor(py: Runtime, loader: Class, instance: Value) {
    this.py = py;
    this.instance = instance;
    this.loader = loader;
  }

  build(node: Node | null, depth: number): Value {
    const { py } = this;
    if (!node) return null;
    checkDepth(py, depth);
    if (node.kind === "alias") {
      const { value, size } = this.anchors.get(node.anchor) ?? py.giveUp(`the YAML alias \`*${node.anchor}\``);
      if ((this.size += size) > MAX_YAML_VALUES)
        refuse(py, `the limit of ${MAX_YAML_VALUES.toLocaleString("en")} values from YAML aliases`);
      return value;
    }
    const before = this.size++;
    const plain =
      node.kind === "mapping"
        ? this.mapping(node, depth + 1)
        : node.kind === "sequence"
          ? new List(node.items.map((item) => this.build(item, depth + 1)))
          : scalar(py, node);
    const isForeign = node.tagged && !/^!!(?:str|map|seq)$/.test(node.tag);
    const value = isForeign ? this.construct(node.tag, NODES[node.kind], plain) : plain;
    if (node.anchor) this.anchors.set(node.anchor, { value, size: this.size - before });
    return value;
  }

  private construct(tag: string, kind: (typeof NODES)[keyof typeof NODES], content: Value): Value {
    const { py, loader } = this;
    const held = loader.lookup(CONSTRUCTOR + tag);
    if (!(held instanceof Tuple)) return new Unknown(py.cause("outside", `the YAML tag \`${tag}\``));
    const node = new Instance(NODE_CLASSES.get(kind)!, undefined);
    node.attributes.values.set("tag", new Str(tag)).set("<content>", content);
    if (kind === "ScalarNode") node.attributes.values.set("value", content);
    return invoke(py, held.items[0] ?? null, this.instance, node);
  }

  private mapping(node: MappingNode, depth: number): Dict {
    const { py } = this;
    const merged: Value[] = [];
    const own: [Value, Value][] = [];
    for (const pair of node.items) {
      const [key, value] = [this.build(pair.key, depth), this.build(pair.value, depth)];
      if (!isPlain(pair.key) || !(key instanceof Str) || key.text !== "<<") own.push([key, value]);
      else for (const source of value instanceof List ? value.items.toReversed() : [value]) merged.push(source);
    }
    const dict = new Dict();
    for (const source of merged) {
      if (!(source instanceof Dict || source instanceof Unknown)) fail(YAML_ERROR, "expected a mapping for merging");
      absorb(py, dict, source);
    }
    for (const [key, value] of own) store(py, dict, key, value);
    return dict;
  }
}

/** A scalar without quotes or a tag, whose type its text decides. */
function isPlain(node: Node): boolean {
  return node.kind === "scalar" && !node.tagged && node.style === loadYaml().SCALAR_STYLE.PLAIN;
}

function scalar(py: Runtime, node: ScalarNode): Value {
  const text = py.assumption ? node.value.replaceAll(PLAIN_HOLE, UNKNOWN_PART) : node.value;
  if (!isPlain(node)) return new Str(text);
  if (RESOLVERS.items.some((pattern) => invoke(py, getAttribute(py, pattern, "match"), new Str(text)) !== null))
    return new Unknown(py.cause("outside", "a YAML resolver of the project's own"));
  if (NULL.test(text)) return null;
  if (TRUE.test(text) || FALSE.test(text)) return TRUE.test(text);
  if (TIMESTAMP.test(text)) return isoMoment(py, text);
  if (/^[-+]?\.(?:inf|Inf|INF)$/.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  if (/^\.(?:nan|NaN|NAN)$/.test(text)) return Number.NaN;
  if (!INTEGER.test(text) && !FLOAT.test(text)) return new Str(text);
  if (text.length > 1000) py.giveUp("so long a number");
  // `1:30` is 90.
  const places = text.replaceAll(/^[-+]|_/g, "").split(":");
  const size = FLOAT.test(text)
    ? places.reduce((sum, place) => sum * 60 + Number(place), 0)
    : places.reduce(
        (sum, place, index) => sum * 60n + BigInt(index === 0 ? place.replace(/^0(?=\d)/, "0o") : place),
        0n,
      );
  return text.startsWith("-") ? -size : size;
}
