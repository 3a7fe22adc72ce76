import type { Document, ParsedNode, Scalar, YAMLMap } from "yaml";
import { store } from "../core/mappings.ts";
import { fn, nativeClass } from "../core/natives.ts";
import { known } from "../core/conversions.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { EXCEPTIONS } from "../core/types.ts";
import { Class, Dict, List, Str, Stream, type Value } from "../core/values.ts";
import { checkDepth, documentText, isoMoment, refuse } from "./documents.ts";
import { loadYaml } from "./heavy.cjs";

/** Parsing takes about a second and 200 MB for this much. */
const MAX_YAML_LENGTH = 1_000_000;

const YAML_ERROR = nativeClass("YAMLError", {}, { bases: [EXCEPTIONS.Exception] });
const LOADERS = ["Loader", "SafeLoader", "FullLoader", "UnsafeLoader", "CLoader", "CSafeLoader", "CFullLoader"].map(
  (name) => nativeClass(name),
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
const parsed = new Map<string, readonly Document.Parsed[]>();
let parsedLength = 0;

export function yamlModule(): Record<string, Value> {
  const load = fn(["stream", "Loader?"], (py, source, loader) => {
    const [first = null, second] = readDocuments(py, source, loader);
    return second === undefined ? first : fail(YAML_ERROR, "expected a single document in the stream");
  });
  const loadAll = fn(["stream", "Loader?"], (py, source, loader) => new Stream(readDocuments(py, source, loader)));
  return {
    ...Object.fromEntries(
      ["", "safe_", "full_", "unsafe_"].flatMap((kind) => [
        [`${kind}load`, load],
        [`${kind}load_all`, loadAll],
      ]),
    ),
    ...yamlLoaders(),
    YAMLError: YAML_ERROR,
  };
}

export function yamlLoaders(): Record<string, Value> {
  return Object.fromEntries(LOADERS.map((type) => [type.name, type]));
}

function readDocuments(py: Runtime, source: Value, loader: Value | undefined): Value[] {
  const type = loader === undefined ? undefined : known(py, loader);
  if (type && !(type instanceof Class && LOADERS.includes(type))) py.giveUp("a YAML loader of the project's own");
  const text = documentText(py, source);
  if (text.length > MAX_YAML_LENGTH)
    refuse(py, `the limit of ${MAX_YAML_LENGTH.toLocaleString("en")} characters of YAML`);
  py.step(text.length);
  return parseDocuments(text).map(({ contents, errors: [error] }) => {
    // PyYAML may well accept it.
    if (error) py.giveUp(`YAML that cannot be read (${error.message})`);
    return new Builder(py).build(contents, 0);
  });
}

function parseDocuments(text: string): readonly Document.Parsed[] {
  let documents = parsed.get(text);
  if (documents) return documents;
  documents = loadYaml().parseAllDocuments(text, { schema: "failsafe", uniqueKeys: false, prettyErrors: false });
  if ((parsedLength += text.length) > MAX_YAML_LENGTH) {
    parsed.clear();
    parsedLength = text.length;
  }
  parsed.set(text, documents);
  return documents;
}

class Builder {
  private readonly py: Runtime;
  private readonly anchors = new Map<string, { readonly value: Value; readonly size: number }>();
  /** The nodes so far, with each alias counted as all that it stands for. */
  private size = 0;

  constructor(py: Runtime) {
    this.py = py;
  }

  build(node: ParsedNode | null, depth: number): Value {
    const { py } = this;
    const { isAlias, isMap, isSeq } = loadYaml();
    if (!node) return null;
    checkDepth(py, depth);
    if (isAlias(node)) {
      const { value, size } = this.anchors.get(node.source) ?? py.giveUp(`the YAML alias \`*${node.source}\``);
      if ((this.size += size) > MAX_YAML_LENGTH)
        refuse(py, `the limit of ${MAX_YAML_LENGTH.toLocaleString("en")} values from YAML aliases`);
      return value;
    }
    if (node.tag && !/^tag:yaml\.org,2002:(?:str|map|seq)$/.test(node.tag)) py.giveUp(`the YAML tag \`${node.tag}\``);
    const before = this.size++;
    const value = isMap(node)
      ? this.mapping(node, depth + 1)
      : isSeq(node)
        ? new List(node.items.map((item) => this.build(item, depth + 1)))
        : scalar(py, node);
    if (node.anchor) this.anchors.set(node.anchor, { value, size: this.size - before });
    return value;
  }

  private mapping(node: YAMLMap.Parsed, depth: number): Dict {
    const { py } = this;
    const merged: Value[] = [];
    const own: [Value, Value][] = [];
    for (const pair of node.items) {
      const [key, value] = [this.build(pair.key, depth), this.build(pair.value, depth)];
      if (!loadYaml().isScalar(pair.key) || pair.key.type !== "PLAIN" || pair.key.source !== "<<")
        own.push([key, value]);
      else for (const source of value instanceof List ? value.items.toReversed() : [value]) merged.push(source);
    }
    const dict = new Dict();
    for (const source of merged) {
      if (!(source instanceof Dict)) fail(YAML_ERROR, "expected a mapping for merging");
      for (const { key, value } of source.entries.values()) store(py, dict, key, value);
    }
    for (const [key, value] of own) store(py, dict, key, value);
    return dict;
  }
}

function scalar(py: Runtime, { source: text, type, tag }: Scalar.Parsed): Value {
  if (type !== "PLAIN" || tag) return new Str(text);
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
