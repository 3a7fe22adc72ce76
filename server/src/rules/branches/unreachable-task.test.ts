import { expect, test } from "vitest";
import { check, dagOf } from "../testing.ts";

test("a child that no return names, once for its whole limb", async () => {
  const [finding] = await check(
    dagOf(`c = op(«"c"»)\nbranch("pick", "a", "b") >> [op("a"), op("b"), c]\nc >> op("d") >> op("e")`),
    "unreachable-task c",
  );
  expect(finding.message).toBe("`c` never runs: the branch `pick` only ever returns `a` or `b`");
  expect(finding.related.map(({ message }) => message)).toContain("`e` never runs either");
});

test("not the children of a branch that never runs itself", () =>
  check(
    dagOf(`inner = branch("inner", "x")\nbranch("outer", "a") >> [op("a"), inner]\ninner >> [op("x"), op("y")]`),
    "unreachable-task inner",
  ));

test("a task that needs both a success and the alert for its failure", async () => {
  const [finding] = await check(
    dagOf(`
      work = op("work")
      work >> [op("ok"), op("alert", trigger_rule="one_failed")] >> op(«"end"») >> op("after")`),
    "unreachable-task end",
  );
  expect(finding.message).toContain("`alert` runs only after a failure");
});

test.each([
  ["a return is unknown", `branch("pick", "a", params["other"]) >> [op("a"), op("b")]`],
  ["it lies below a chosen task", `a, b = op("a"), op("b")\nbranch("pick", "a", None) >> [a, b]\na >> b`],
  [
    "it is the branch's alert",
    `branch("pick", "a", "b") >> [op("a"), op("b"), op("alert", trigger_rule="one_failed")]`,
  ],
  [
    "it follows an alert",
    `work = op("work")\nwork >> op("ok")\n[work >> op("alert", trigger_rule="one_failed"), op("other")] >> op("ticket")`,
  ],
  [
    "an empty task stands in for the work",
    `work = EmptyOperator(task_id="work")\nwork >> op("ok")\n[work >> op("alert", trigger_rule="one_failed"), op("other")] >> op("ticket")`,
  ],
  [
    "the callable is half typed",
    `@task.branch\ndef pick(params):\n    if params["x"]:\n        return "a"\n    return "b\npick() >> [op("a"), op("b")]`,
  ],
])("is silent when %s", (_, body) => check(dagOf(body)));

test("is an info where a helper's argument sets the branch one way", () =>
  check(
    dagOf(`
      def maybe_check(wanted):
          @task.branch
          def pick(wanted):
              if wanted:
                  return "check"
              return "rest"
          pick(wanted) >> [op("check"), op("rest")]
      maybe_check(False)`),
    "unreachable-task check (info)",
  ));

test("is an info where a constant sets the branch one way", () =>
  check(
    dagOf(
      `FULL = True\nBranchPythonOperator(task_id="pick", python_callable=lambda: "a" if FULL else "b") >> [op("a"), op("b")]`,
    ),
    "unreachable-task b (info)",
  ));

test("a return that was copied and not changed is no switch", () =>
  check(
    dagOf(`
      CSV = "csv"
      @task.branch
      def pick(params):
          if params["kind"] == "pdf":
              return CSV
          return [CSV]
      pick() >> [op("csv"), op("pdf")]`),
    "unreachable-task pdf",
  ));

const looping = (round: string) =>
  dagOf(`
    @task.branch
    def pick(params):
        to, bad = "go", 0
        for row in params["rows"]:
            ${round.replaceAll("\n", "\n            ")}
        return to
    pick() >> [op("go"), op("stop")]`);

test.each([
  'bad += 1\nif bad > 3:\n    to = "stop"',
  'bad = bad + 1\nif bad > 3:\n    to = "stop"',
  'if bad:\n    to = "stop"\nbad = 1',
])("a later round of a loop may choose it: %s", (round) => check(looping(round)));

test("a loop whose rounds are independent hides nothing", () =>
  check(looping("size = row.size\nif size:\n    print(size)"), "unreachable-task stop"));
