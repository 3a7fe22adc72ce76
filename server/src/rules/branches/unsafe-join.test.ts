import { describe, expect, test } from "vitest";
import { check, checkFix, dagOf, fixTitles } from "../testing.ts";

const JOIN = 'trigger_rule="none_failed_min_one_success"';

describe("fires", () => {
  test("once, at the join, with its branch, its run and what is lost below", async () => {
    const [finding] = await check(
      dagOf(`branch("pick", "a", "b") >> [op("a"), op("b")] >> op(«"join"») >> op("after")`),
      "unsafe-join join",
    );
    expect(finding.message).toBe(
      "`join` is skipped on every run: `pick` runs `a` or `b`, and `all_success` needs both",
    );
    expect(finding.scenario).toEqual({ dag: "example", choose: { pick: ["a"] } });
    expect(finding.related.map(({ message }) => message)).toEqual([
      "The branch `pick`",
      "It returns `a` here",
      "`after` is skipped with it",
    ]);
  });

  test.each(["all_success", "none_skipped", "all_done_min_one_success"])("on an own %s", (rule) =>
    check(
      dagOf(`branch("pick", "a", "b") >> [op("a"), op("b")] >> op("join", trigger_rule=«"${rule}"»)`),
      "unsafe-join join",
    ),
  );

  test("on each of two joins in a row", () =>
    check(
      dagOf(`
        chain(branch("p", "a", "b"), [op("a"), op("b")], op("j1"), branch("q", "c", "d"), [op("c"), op("d")], op("j2"))`),
      "unsafe-join j1",
      "unsafe-join j2",
    ));

  test("on the inner join of nested branches, and blames the inner branch", async () => {
    const [finding] = await check(
      dagOf(`
        inner, c = branch("inner", "a", "b"), op("c")
        branch("outer", "inner", "c") >> [inner, c]
        join = inner >> [op("a"), op("b")] >> op("join")
        [join, c] >> op("end", ${JOIN})`),
      "unsafe-join join",
    );
    expect(finding.message).toContain("`inner` runs `a` or `b`");
  });

  test("where each return runs only some of the parents", () =>
    check(
      dagOf(`branch("pick", ["a", "b"], ["b", "c"]) >> [op("a"), op("b"), op("c")] >> op("join")`),
      "unsafe-join join",
    ));

  test("where the limbs are groups", () =>
    check(
      dagOf(`
        with TaskGroup("x") as x:
            op("one") >> op("two")
        with TaskGroup("y") as y:
            [op("one"), op("two")]
        branch("pick", "x", "y") >> [x, y] >> op("join")`),
      "unsafe-join join",
    ));

  test("where the branch names a task below a limb that it skips", async () => {
    const [finding] = await check(
      dagOf(`
        a, b = op("a"), op("b")
        branch("pick", "a", "b") >> [a, b]
        a >> b`),
      "unsafe-join b",
    );
    expect(finding.message).toBe(
      "`b` is skipped even when `pick` chooses it: that skips `a` above it, and `all_success` passes the skip on",
    );
    expect(finding.scenario.choose).toEqual({ pick: ["b"] });
  });

  test("beside a misspelt target", () =>
    check(
      dagOf(`branch("pick", "ful", "delta") >> [op("full"), op("delta")] >> op("join")`),
      "unknown-branch-target pick",
      "unsafe-join join",
    ));

  test("beside an unknown loop that does not touch it", () =>
    check(
      dagOf(`
        branch("pick", "a", "b") >> [op("a"), op("b")] >> op("join")
        for region in Variable.get("regions", deserialize_json=True):
            op(f"load_{region}")`),
      "unsafe-join join",
    ));

  test.each([
    ["before the branch", `if Variable.get("x"):\n    op("first") >> pick`],
    ["after the join", `for x in Variable.get("x", deserialize_json=True):\n    join >> op(f"load_{x}")`],
  ])("with uncertain tasks %s", (_, more) =>
    check(
      dagOf(`pick = branch("pick", "a", "b")\njoin = pick >> [op("a"), op("b")] >> op("join")\n${more}`),
      "unsafe-join join",
    ),
  );

  test("as an info where the returns are unknown", () =>
    check(dagOf(`branch("pick", params["limb"]) >> [op("a"), op("b")] >> op("join")`), "unsafe-join join (info)"));

  test("and names the helper that builds the task", async () => {
    const [finding] = await check(
      dagOf(`
        def step(name):
            return op(name)
        branch("pick", "a", "b") >> [step("a"), step("b")] >> step(«"join"»)`),
      "unsafe-join join",
    );
    expect(finding.message).toMatch(/^`join` \(built by `step\(\)`\) is skipped/);
  });
});

test.each([
  ["some return runs all its parents", `branch("pick", "a", ["a", "b"]) >> [op("a"), op("b")] >> op("join")`],
  [
    "it lies in one limb",
    `a = op("a")\nbranch("pick", "a", "b") >> [a, op("b")]\na >> [op("x"), op("y")] >> op("join")`,
  ],
  [
    "its branches are independent",
    `a, c = op("a"), op("c")\nbranch("p", "a", "b") >> [a, op("b")]\nbranch("q", "c", "d") >> [c, op("d")]\n[a, c] >> op("join")`,
  ],
  [
    "a task after the join also needs one limb",
    `a = op("a")\njoin = branch("pick", "a", "b") >> [a, op("b")] >> op("join", ${JOIN})\n[a, join] >> op("after")`,
  ],
  [
    "the branch can jump to a tolerant join",
    `extra, join = op("extra"), op("join", ${JOIN})\nbranch("pick", "extra", "join") >> [extra, join]\nextra >> join`,
  ],
  [
    "only one of its edges may exist",
    `a, b, join = op("a"), op("b"), op("join")\nbranch("pick", "a", "b") >> [a, b]\nif Variable.get("x"):\n    a >> join\nelse:\n    b >> join`,
  ],
  [
    "its rule cannot be known",
    `branch("pick", "a", "b") >> [op("a"), op("b")] >> op("join", trigger_rule=Variable.get("rule"))`,
  ],
  [
    "unknown arguments may hold its rule",
    `branch("pick", "a", "b") >> [op("a"), op("b")] >> op("join", **Variable.get("extra", deserialize_json=True))`,
  ],
  [
    "its rule is assigned later",
    `join = branch("pick", "a", "b") >> [op("a"), op("b")] >> op("join")\njoin.trigger_rule = "none_failed"`,
  ],
  ["a line is half typed", `join = branch("pick", "a", "b") >> [op("a"), op("b")] >> op("join")\njoin.trigger_rule = `],
])("is silent when %s", (_, body) => check(dagOf(body)));

describe("fixes", () => {
  test("set the rule", () =>
    checkFix(
      dagOf(`branch("pick", "a", "b") >> [op("a"), op("b")] >> op("join")`),
      "none_failed_min_one_success",
      dagOf(`branch("pick", "a", "b") >> [op("a"), op("b")] >> op("join", ${JOIN})`),
    ));

  test("say what will happen", async () => {
    expect(await fixTitles(dagOf(`branch("pick", "a", "b") >> [op("a"), op("b")] >> op("join")`))).toEqual([
      "* Use `none_failed_min_one_success`: run `join` once the chosen limbs have succeeded",
      "Use `none_failed`: run `join` even if every limb is skipped",
    ]);
  });

  test("leave out `none_failed_min_one_success` in a group mapped over a result", async () => {
    const source = dagOf(`
      @task
      def files(): ...
      @task_group
      def each(name):
          branch("pick", "each.a", "each.b") >> [op("a"), op("b")] >> op("join")
      each.expand(name=files())`);
    expect(await fixTitles(source)).toEqual(["* Use `none_failed`: run `each.join` even if every limb is skipped"]);
  });
});

test("a `@task_group` is not named as a helper", async () => {
  const [finding] = await check(
    dagOf(`@task_group\ndef g():\n    branch("pick", "g.a", "g.b") >> [op("a"), op("b")] >> op("join")\ng()`),
    "unsafe-join g.join",
  );
  expect(finding.message).toMatch(/^`g.join` is skipped/);
});

test("a join that a second branch never chooses is unreachable, as no rule would help it", () =>
  check(
    dagOf(`
      a, join = op("a"), op("join")
      branch("first", "a", None) >> [a, join]
      second = BranchPythonOperator(task_id="second", python_callable=lambda: None, trigger_rule="none_failed")
      a >> second >> join`),
    "unreachable-task join",
  ));

test("below a branch that runs only after a failure", async () => {
  const body = `op("work") >> [op("publish"), (alert := op("alert", trigger_rule="one_failed"))]
alert >> branch("pick", "a", "b") >> [op("a"), op("b")] >> op("join")`;
  const [finding] = await check(dagOf(body), "unsafe-join join");
  expect(finding.scenario.fail).toEqual(["work"]);
});

test("a fix in a loop is preferred only if every task that it changes is such a join", async () => {
  const inGroups = `for name in "xy":
    with TaskGroup(name):
        pick = BranchPythonOperator(task_id="pick", python_callable=lambda ds, name=name: f"{name}.a" if ds else f"{name}.b")
        pick >> [op("a"), op("b")] >> op("join")`;
  expect((await fixTitles(dagOf(inGroups)))[0]).toMatch(/^\* .*changes 2 tasks/);
  const withLimbs = `a, b, join = [op(name) for name in ["a", "b", "join"]]\nbranch("pick", "a", "b") >> [a, b] >> join`;
  expect((await fixTitles(dagOf(withLimbs)))[0]).toMatch(/^Use .*changes 3 tasks/);
});
