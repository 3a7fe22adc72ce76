import { expect, test } from "vitest";
import { check, checkFix, dagOf, fixTitles } from "../testing.ts";

const gate = (id = "gate", extra = "") =>
  `ShortCircuitOperator(task_id="${id}", python_callable=lambda params: params["on"]${extra})`;
const RESPECT = ", ignore_downstream_trigger_rules=False";
const REPORT = 'op("report", trigger_rule="none_failed")';

test("the first task that would have run, and not those after it", async () => {
  const [finding] = await check(
    dagOf(
      `${gate()} >> op("load") >> op("report", trigger_rule=«"none_failed"») >> op("mail", trigger_rule="none_failed")`,
    ),
    "short-circuit-overrides-rule report",
  );
  expect(finding.scenario).toEqual({ dag: "example", stop: ["gate"] });
});

test("a join that another path feeds", () =>
  check(
    dagOf(`[${gate()} >> op("a"), op("b")] >> op("join", trigger_rule="none_failed_min_one_success")`),
    "short-circuit-overrides-rule join",
  ));

test("the join of a branch, with the short-circuit in one limb", () =>
  check(
    dagOf(`gate, b = ${gate()}, op("b")\nbranch("pick", "gate", "b") >> [gate, b]\n[gate >> op("a"), b] >> ${REPORT}`),
    "short-circuit-overrides-rule report",
  ));

test("a direct child is skipped whatever the setting, so that is no fix", async () => {
  const source = dagOf(`${gate("gate", RESPECT)} >> [op("load"), op("tidy", trigger_rule="all_done")]`);
  await check(source, "short-circuit-overrides-rule tidy");
  expect(await fixTitles(source)).toEqual(["* Make `tidy` a teardown: it runs even after a stop"]);
});

test("the fix changes every short-circuit above the task", () => {
  const source = (extra) => dagOf(`${gate("one", extra)} >> ${gate("two", extra)} >> op("load") >> ${REPORT}`);
  return checkFix(source(""), "on `one` and `two`", source(RESPECT));
});

test.each([
  ["it is a teardown", `${gate()} >> op("load") >> op("tidy").as_teardown()`],
  [
    "its own rule would skip it",
    `${gate()} >> [op("a"), op("b")] >> op("j", trigger_rule="none_failed_min_one_success")`,
  ],
  ["it is an alert", `${gate()} >> op("load") >> [op("ok"), op("alert", trigger_rule="one_failed")]`],
  [
    "the setting is unknown",
    `${gate("gate", ', ignore_downstream_trigger_rules=Variable.get("x")')} >> op("a") >> ${REPORT}`,
  ],
])("is silent when %s", (_, body) => check(dagOf(body)));

test("an alert is lost for a failure beside the short-circuit, but not for one above it", async () => {
  const source = (edge) =>
    dagOf(`
      gate = ShortCircuitOperator(task_id="gate", python_callable=lambda params: params["go"])
      load, other = op("load"), op("other")
      gate >> load
      ${edge}
      [load, other] >> BashOperator(task_id="alert", bash_command="exit 1", trigger_rule="one_failed")`);
  const [finding] = await check(source(""), "short-circuit-overrides-rule alert");
  expect(finding.scenario).toMatchObject({ stop: ["gate"], fail: ["other"] });
  await check(source("other >> gate"));
});

test("an explicit `True` is not turned round unasked", async () => {
  const gate = 'ShortCircuitOperator(task_id="gate", python_callable=bool, ignore_downstream_trigger_rules=True)';
  const titles = await fixTitles(dagOf(`${gate} >> op("a") >> op("b", trigger_rule="none_failed")`));
  expect(titles).toEqual([expect.stringMatching(/^Set `ignore_downstream_trigger_rules=False`/)]);
});

const DELETE = 'op("delete_cluster", trigger_rule="all_done")';
const CLEAN_UP = `op("work") >> [op("publish"), ${DELETE}]`;

test.each([
  [`op("count") >> ${gate()} >> op("create_cluster") >> ${CLEAN_UP}`, false],
  [`${gate()} >> ${CLEAN_UP}`, true],
  [`${gate()} >> op("create_report") >> ${CLEAN_UP}`, true],
  [`op("create_cluster") >> ${gate()} >> ${CLEAN_UP}`, true],
  [`op("lock") >> ${gate()} >> ${CLEAN_UP}`, true],
  [`${gate()} >> op("load", skip_on_exit_code=3) >> ${REPORT}`, false],
  [`${gate()} >> branch("pick", "a", "b") >> [op("a"), op("b")] >> ${REPORT}`, false],
])("warns of %s, and `--fix` mends it unless the skip may be wanted", async (body, isMended) => {
  await check(dagOf(body), `short-circuit-overrides-rule ${body.endsWith(REPORT) ? "report" : "delete_cluster"}`);
  expect((await fixTitles(dagOf(body))).some((title) => title.startsWith("*"))).toBe(isMended);
});

test("a short-circuit that never stops gives an info, and yields to one that does", async () => {
  const stub = 'ShortCircuitOperator(task_id="stub", python_callable=lambda: True)';
  await check(dagOf(`${stub} >> op("load") >> ${REPORT}`), "short-circuit-overrides-rule report (info)");
  const source = dagOf(`${stub} >> ${gate()} >> op("load") >> ${REPORT}`);
  const [finding] = await check(source, "short-circuit-overrides-rule report");
  expect(finding.scenario?.stop).toEqual(["gate"]);
});
