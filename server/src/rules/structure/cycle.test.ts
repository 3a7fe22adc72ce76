import { expect, test } from "vitest";
import { check, dagOf } from "../testing.ts";

test("lists the cycle, at the edge that closes it", async () => {
  const [finding] = await check(dagOf(`a, c = op("a"), op("c")\na >> op("b") >> c\n«c >> a»`), "cycle c");
  expect(finding.message).toMatch(/`a` → `b` → `c` → `a`$/);
});

test("a task that follows itself", () => check(dagOf(`a = op("a")\na >> a`), "cycle a"));

test("no other rule judges a DAG with a cycle", () =>
  check(dagOf(`pick = branch("pick", "a", "b")\npick >> [op("a"), op("b")] >> op("join") >> pick`), "cycle join"));

test("is silent where only one of two edges exists", () =>
  check(dagOf(`a, b = op("a"), op("b")\nif Variable.get("x"):\n    a >> b\nelse:\n    b >> a`)));

test("is silent where a half-typed line may have rebound a name", () =>
  check(dagOf(`a = op("a")\nlast = a\nlast = BashOperator(task_id=\na >> last`)));
