import type { Runtime } from "../../python/core/runtime.ts";
import type { PyFunction } from "../../python/core/values.ts";
import type { Expression } from "../../python/syntax.ts";
import { walk } from "../../python/walk.ts";

/**
 * Whether a function tests one value several times in a way that the evaluator does not connect, as with
 * `day.weekday() < 5` and then `day.weekday() >= 5`. Some of the paths that it follows may then be impossible.
 */
export function repeatsTest(py: Runtime, { node }: PyFunction): boolean {
  const tests: Expression[] = [];
  const loopVariables = new Set<string>();
  walk([node], (each) => {
    for (const part of each.kind === "comprehension" ? each.clauses : [each]) {
      if (part.kind === "if" || part.kind === "conditional") tests.push(...simpleTests(part.test));
      if (part.kind === "for") {
        const targets = part.target.kind === "tuple" ? part.target.items : [part.target];
        for (const target of targets) if (target.kind === "name") loopVariables.add(target.id);
      }
    }
  });
  const isPicked = (test: Expression): boolean => picksItem(test, loopVariables);
  const subjects = tests.flatMap((test) => subjectOf(py, test) ?? []);
  return new Set(subjects).size < subjects.length || tests.some(isPicked);
}

function simpleTests(test: Expression): Expression[] {
  if (test.kind === "unary") return simpleTests(test.operand);
  return test.kind === "and" || test.kind === "or" ? [test.left, test.right].flatMap(simpleTests) : [test];
}

/** What the test asks about, as text. Nothing where the evaluator keeps its answers consistent. */
function subjectOf(py: Runtime, test: Expression): string | undefined {
  const subject = test.kind === "comparison" ? test.left : test;
  const link = test.kind === "comparison" ? test.links[0] : undefined;
  const text = py.files.textAt(subject);
  if (!link?.operator.endsWith("in")) return isReadAnew(subject) ? text : undefined;
  return subject.kind === "string" ? `${text} in ${py.files.textAt(link.right)}` : text;
}

/** `conf.get("region") == region`, in a loop over regions. */
function picksItem(test: Expression, loopVariables: ReadonlySet<string>): boolean {
  if (test.kind !== "comparison" || test.links[0]?.operator !== "==") return false;
  const sides = [test.left, test.links[0].right];
  return sides.some(isReadAnew) && sides.some((side) => side.kind === "name" && loopVariables.has(side.id));
}

function isReadAnew(value: Expression): boolean {
  return value.kind === "subscript" ? isReadAnew(value.object) : ["call", "attribute", "binary"].includes(value.kind);
}
