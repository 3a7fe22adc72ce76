import * as fc from "fast-check";
import { expect, test } from "vitest";
import { choiceTable } from "../../simulator/choice-table.ts";
import { simulate } from "../../simulator/simulate.ts";
import { sketchDag } from "../../simulator/testing.ts";
import { behaviourChanges } from "./behaviour.ts";

const IDS = ["a", "b", "c", "d", "e", "f"];
const rule = fc.constantFrom(
  "all_success",
  "all_success",
  "all_done",
  "none_failed",
  "none_failed_min_one_success",
  "one_failed",
);
const task = fc.record({ rule, parents: fc.subarray(IDS), isBranch: fc.boolean() });

/** Two DAGs that differ in one task's rule. */
const pairs = fc
  .tuple(fc.array(task, { minLength: 6, maxLength: 6 }), fc.nat(5), rule)
  .map(([tasks, changed, newRule]) =>
    [tasks, tasks.with(changed, { ...tasks[changed], rule: newRule })].map((version) => {
      const sketches = version.map(({ rule, parents, isBranch }, index) => {
        const id = IDS[index];
        const children = IDS.filter((other, at) => other > id && version[at].parents.includes(id));
        const returns = isBranch && children.length > 1 ? children.map((child) => [child]) : undefined;
        return [id, { rule, returns, after: parents.filter((parent) => parent < id) }];
      });
      return sketchDag(Object.fromEntries(sketches));
    }),
  );

function ran(dag, scenario, id) {
  const { possible } = simulate(dag, scenario).tasks.get(id);
  return [...new Set(possible.map((state) => state === "success" || state === "failed"))].sort((a, b) => a - b);
}

test("each statement holds in its scenario, and no difference between runs goes untold", async () => {
  const seen = new Set();
  const property = fc.property(pairs, ([before, after]) => {
    const changes = behaviourChanges(before, after);
    for (const { kind, taskId, scenario } of changes) {
      seen.add(kind);
      if (kind.startsWith("task")) {
        const expected = { "task-stops-running": [false], "task-starts-running": [true], "task-races": [false, true] }[
          kind
        ];
        expect(ran(after, scenario, taskId)).toEqual(expected);
        expect(ran(before, scenario, taskId)).not.toEqual(expected);
      } else {
        const [green, red] = kind === "failure-hidden" ? [after, before] : [before, after];
        const hides = (dag) => simulate(dag, scenario).hiddenFailures.includes(taskId);
        expect([hides(green), hides(red)]).toEqual([true, false]);
      }
    }
    const differs = ({ scenario }) =>
      IDS.some((id) => ran(before, scenario, id).join() !== ran(after, scenario, id).join());
    if (choiceTable(after).rows.some(differs)) expect(changes).not.toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
  expect(seen.size).toBeGreaterThanOrEqual(4);
});
