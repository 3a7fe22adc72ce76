import { Language, Parser, type TreeCursor } from "web-tree-sitter";
import { wasmFiles } from "./assets.ts";
import { InvalidSyntax, MAX_TREE_DEPTH } from "./limits.ts";
import { regroup, swapBitwise } from "./regroup.ts";

/** A node of tree-sitter's tree, copied out of WebAssembly. Its offsets count from the start of the snippet. */
export interface Concrete {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  /** Without brackets, dots and commas. Keywords and operators are here, with no offsets. */
  readonly children: readonly Concrete[];
  readonly hasComma: boolean;
}

/** About what two thousand real files come to, so a keystroke parses one line at most. */
const CACHED_CHARACTERS = 200_000;

const DROPPED = new Set(["(", ")", "[", "]", "{", "}", "."]);
const LEAVES = new Set(["identifier", "integer", "true", "false", "none", "string"]);
const NO_CHILDREN: readonly Concrete[] = [];

interface NodeType {
  readonly name: string;
  readonly role: "dropped" | "comma" | "token" | "leaf" | "branch";
  readonly token: Concrete;
}

let loading: Promise<void> | undefined;
let parser: Parser | undefined;
let nodeTypes: readonly NodeType[] = [];
let recent = new Map<string, Concrete | InvalidSyntax>();
let older = new Map<string, Concrete | InvalidSyntax>();
let recentCharacters = 0;

export function loadParser(): Promise<void> {
  return (loading ??= load());
}

/** The tree of a snippet. Trees do not depend on where the snippet stands, so they are shared between edits and files. */
export function parseSnippet(snippet: string): Concrete {
  let tree = recent.get(snippet);
  if (!tree) {
    tree = older.get(snippet) ?? parseAfresh(snippet);
    if (recentCharacters > CACHED_CHARACTERS) [older, recent, recentCharacters] = [recent, new Map(), 0];
    recent.set(snippet, tree);
    recentCharacters += snippet.length;
  }
  if (tree instanceof InvalidSyntax) throw tree;
  return tree;
}

export function child(node: Concrete, index: number): Concrete {
  const found = node.children.at(index);
  if (!found) throw new InvalidSyntax();
  return found;
}

export function childOfType(node: Concrete, type: string): Concrete | undefined {
  return node.children.find((each) => each.type === type);
}

export function childAfter(node: Concrete, token: string): Concrete | undefined {
  const index = node.children.findIndex((each) => each.type === token);
  return index < 0 ? undefined : node.children[index + 1];
}

export function namedChildren(node: Concrete): Concrete[] {
  return node.children.filter((each) => each.start >= 0);
}

async function load(): Promise<void> {
  const { runtime, grammar } = wasmFiles();
  await Parser.init({ locateFile: () => runtime });
  const language = await Language.load(grammar);
  nodeTypes = Array.from({ length: language.nodeTypeCount }, (_, id) => {
    const name = language.nodeTypeForId(id) ?? "";
    const token = { type: swapBitwise(name), start: -1, end: -1, children: NO_CHILDREN, hasComma: false };
    return { name, role: roleOf(name, language.nodeTypeIsNamed(id)), token };
  });
  parser = new Parser().setLanguage(language);
}

function roleOf(name: string, isNamed: boolean): NodeType["role"] {
  if (DROPPED.has(name)) return "dropped";
  if (!isNamed) return name === "," ? "comma" : "token";
  return LEAVES.has(name) ? "leaf" : "branch";
}

function parseAfresh(snippet: string): Concrete | InvalidSyntax {
  if (!parser) throw new Error("loadParser() must finish before anything is parsed");
  // Repairing a tree is slow and its result is of no use here, so parsing stops at the first error.
  const tree = parser.parse(snippet, null, { progressCallback: (state) => state.hasError });
  if (!tree) {
    parser.reset();
    return new InvalidSyntax();
  }
  const root = tree.rootNode;
  const cursor = root.walk();
  try {
    return root.hasError ? new InvalidSyntax() : copyBranch(cursor, "module", 0, 0);
  } catch (error) {
    if (error instanceof InvalidSyntax) return error;
    throw error;
  } finally {
    cursor.delete();
    tree.delete();
  }
}

/** Each use of the cursor is a call into WebAssembly, so nothing is asked that the node's type already tells. */
function copyBranch(cursor: TreeCursor, type: string, start: number, depth: number): Concrete {
  if (depth > MAX_TREE_DEPTH) throw new InvalidSyntax(`an expression is nested over the limit of ${MAX_TREE_DEPTH}`);
  const end = cursor.endIndex;
  if (!cursor.gotoFirstChild()) return { type, start, end, children: NO_CHILDREN, hasComma: false };
  const children: Concrete[] = [];
  let hasComma = false;
  do {
    const next = nodeTypes[cursor.nodeTypeId];
    if (!next) throw new InvalidSyntax();
    if (next.role === "comma") hasComma = true;
    else if (next.role === "token") children.push(next.token);
    else if (next.role !== "dropped") {
      const from = cursor.startIndex;
      children.push(
        next.role === "leaf"
          ? { type: next.name, start: from, end: cursor.endIndex, children: NO_CHILDREN, hasComma: false }
          : copyBranch(cursor, next.name, from, depth + 1),
      );
    }
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  return regroup({ type, start, end, children, hasComma });
}
