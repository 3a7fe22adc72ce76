import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readProject } from "../../server/src/airflow/testing.ts";

// A graph that is called complete while the environment is unknown must be the graph under every environment.

const HEAD = `
import os
from contextlib import nullcontext
from airflow.sdk import DAG, TaskGroup, chain, task
from airflow.operators.bash import BashOperator as Op
x, y = os.getenv("X", "a"), os.environ["Y"]
@task
def make(*inputs, **named): ...
with DAG("d") as dag:
  a, b, last = Op(task_id="a"), Op(task_id="b"), make()
  some, others, options, rules = [b], [b], {}, {}
  with TaskGroup("g") as group: Op(task_id="inner")
`;

const GRAMMAR = {
  test: ['x == "a"', 'x != "b"', "y", 'y == "b"', 'f"{y}"', 'f"_{y}"', "x is None", "<list>", "<dict>"],
  node: ["a", "b", "last", "group", "make()", "make(<list>)", "(a if <test> else last)", '{"a": a, "b": b}[y]'],
  list: ["some", "others", "[a]", "dag.leaves", "(some if <test> else others)", '{"a": some, "b": others}[x]'],
  dict: ["options", "rules", "{}", "(options if <test> else rules)", '{"a": options, "b": rules}[y]'],
  simple: [
    "<node> >> <node>",
    "chain(last, *<list>)",
    "last = <node>",
    "<list>.append(<node>)",
    '<dict>["trigger_rule"] = "all_done"',
    "make.override(**<dict>)()",
    '<node>.trigger_rule = "one_done"',
  ],
  statement: [
    "<simple>",
    "<simple>",
    "if <test>: <simple>",
    "if <test>: <simple>\n  else: <simple>",
    "with group if <test> else nullcontext(): <simple>",
  ],
};

function expand(text, choose) {
  return text.replaceAll(/<(\w+)>/g, (_, name) => expand(GRAMMAR[name][choose() % GRAMMAR[name].length], choose));
}

function completeGraph(source, environment) {
  const [dag] = readProject({ "dags/d.py": source }, "3.1", { environment }).dags;
  if (dag.gaps.length > 0) return undefined;
  return dag.tasks.map((task) => [task.id, task.triggerRule, ...task.downstream.toSorted()].join(" ")).sort();
}

test("no complete graph depends on the environment", async () => {
  let compared = 0;
  const series = fc.array(fc.noBias(fc.nat()), { minLength: 40, maxLength: 40 });
  for (const choices of await fc.sample(series, { seed: 1, numRuns: 600 })) {
    const source = HEAD + expand("  <statement>\n  <statement>\n", () => choices.pop() ?? 0);
    const promised = completeGraph(source, {});
    if (!promised) continue;
    for (const [X, Y] of ["ab", "ba", ["b", ""]]) {
      const graph = completeGraph(source, { X, Y });
      if (!graph) continue;
      expect(graph, `${source}X=${X} Y=${Y}`).toEqual(promised);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(300);
}, 60_000);
