import { expect, test } from "vitest";
import { check, checkFix, dagOf, fixTitles } from "../testing.ts";

const deeper = (returned) =>
  dagOf(`
    build = op("build")
    branch("pick", ${returned}, "rest") >> [build, op("rest")]
    build >> op("deploy")`);

test("says what the return skips, and leaves the limb at that", async () => {
  const [finding] = await check(deeper('«"deploy"»'), "non-child-branch-target pick");
  expect(finding.message).toBe(
    "`pick` returns `deploy`, which is not its direct child: that skips `build`, and `deploy` is skipped too",
  );
});

test("names the child that leads there", () => checkFix(deeper('"deploy"'), "`build`", deeper('"build"')));

test("is silent when the child that leads there is returned too", () => check(deeper('["build", "deploy"]')));

test("adds the edge to a join that the branch means to jump to", () => {
  const body = `pick = branch("pick", "extra", "join")\njoin = op("join", trigger_rule="none_failed")\npick >> op("extra") >> join  # optional`;
  return checkFix(dagOf(body), "Make `join` a child of `pick`", dagOf(`${body}\npick >> join`));
});

test("finds a task that was never wired", () =>
  check(dagOf(`branch("pick", "a", «"b"») >> op("a")\nop("b")`), "non-child-branch-target pick"));

test("finds a group further down", () =>
  check(
    dagOf(`
      with TaskGroup("load") as load:
          op("orders")
      first = op("first")
      branch("pick", «"load"», "rest") >> [first, op("rest")]
      first >> load`),
    "non-child-branch-target pick",
  ));

test("is silent when the edge rests on an unknown condition", () =>
  check(dagOf(`pick, b = branch("pick", "a", "b"), op("b")\npick >> op("a")\nif Variable.get("on"):\n    pick >> b`)));

test("a child that was probably meant instead is not also unreachable", () =>
  check(
    dagOf(`a = op("a")\nbranch("pick", "a", "next") >> [a, op("b")]\na >> op("next")`),
    "non-child-branch-target pick",
  ));

test.each([
  ["", "* Make `b` a child of `pick`"],
  ['op("other") >> b', "Make `b` a child of `pick`"],
])("`--fix` adds the edge only to a task without parents: %j", async (wiring, title) => {
  const source = dagOf(`pick = branch("pick", "a", "b")\nb = op("b")\npick >> op("a")\n${wiring}`);
  expect(await fixTitles(source)).toEqual([title]);
});
