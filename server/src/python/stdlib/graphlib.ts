import { remember } from "../../collections/remember.ts";
import { given, invoke, pairOf, positional } from "../builtins/helpers.ts";
import { getAttribute, markPartial, setOwnAttribute } from "../core/attributes.ts";
import { known } from "../core/conversions.ts";
import { collect } from "../core/iteration.ts";
import { hashKey } from "../core/mappings.ts";
import { fn, nativeClass, variadic } from "../core/natives.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { EXCEPTIONS } from "../core/types.ts";
import { type HashKey, Stream, Tuple, type Value } from "../core/values.ts";

// A sorter keeps only what was added, as one attribute, so that the journal and doubts apply to it.

/** Each is a node, followed by its predecessors. */
const ROWS = "<rows>";
const CYCLE_ERROR = nativeClass("CycleError", {}, { bases: [EXCEPTIONS.ValueError] });

export function graphlibModule(): Record<string, Value> {
  const rowsOf = (py: Runtime, self: Value): Value[] => collect(py, getAttribute(py, self, ROWS));
  const keep = (py: Runtime, self: Value, rows: () => Value[]): null => {
    setOwnAttribute(
      py,
      known(py, self),
      ROWS,
      py.settle(() => new Tuple(rows())),
    );
    return null;
  };
  const sorter = nativeClass("TopologicalSorter", {
    __init__: fn(["self", "graph?"], (py, self, graph) =>
      keep(py, self, () => {
        const mapping = given(py, graph);
        const pairs = mapping === undefined ? [] : collect(py, invoke(py, getAttribute(py, mapping, "items")));
        return pairs.map((pair) => pairOf(py, pair)).map(([node, before]) => new Tuple([node, ...collect(py, before)]));
      }),
    ),
    add: variadic((py, args) => {
      const self = positional(args, 0);
      return keep(py, self, () => {
        if (args.morePositional) py.giveUp("the predecessors of a node");
        return [...rowsOf(py, self), new Tuple(args.positional.slice(1))];
      });
    }),
    static_order: fn(["self"], (py, self) => new Stream(sorted(py, rowsOf(py, self)).values())),
  });
  return { TopologicalSorter: markPartial(sorter), CycleError: CYCLE_ERROR };
}

interface Node {
  readonly value: Value;
  readonly successors: Node[];
  waitsFor: number;
}

function sorted(py: Runtime, rows: readonly Value[]): Value[] {
  const nodes = new Map<HashKey, Node>();
  const nodeOf = (value: Value): Node =>
    remember(nodes, hashKey(py, value), () => ({ value, successors: [], waitsFor: 0 }));
  for (const row of rows) {
    const [node, ...before] = collect(py, row).map(nodeOf);
    node!.waitsFor += before.length;
    for (const each of before) each.successors.push(node!);
  }
  const order = [...nodes.values()].filter(({ waitsFor }) => waitsFor === 0);
  for (const { successors } of order) order.push(...successors.filter((each) => --each.waitsFor === 0));
  return order.length < nodes.size ? fail(CYCLE_ERROR, "nodes are in a cycle") : order.map(({ value }) => value);
}
