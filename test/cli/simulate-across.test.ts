import { expect, test } from "vitest";
import { dagFile, orders, report } from "../../server/src/rules/across/testing.ts";
import { project } from "./project.ts";

const FILES = {
  "dags/orders.py": orders(),
  "dags/report.py": report('external_task_id="load", failed_states=["failed"]'),
  "dags/apart.py": dagFile("apart", 'op("a")'),
};

test("--across follows a failure into the DAGs of other files", () => {
  expect(project(FILES).run("simulate dags/orders.py --fail extract --across").stdout)
    .toBe(`orders (dags/orders.py): failed
  If \`extract\` fails.
  failed: extract
  upstream_failed: load

report (dags/report.py): failed
  It starts on its own schedule.
  \`wait\` waits until its timeout, then fails: \`load\` in \`orders\` ends \`upstream_failed\`, which none of its lists names.
  failed: wait
`);
});

test("its JSON has each sensor's outcome, and a scenario that replays the run", () => {
  const { across } = JSON.parse(
    project(FILES).run("simulate dags/orders.py --fail load --across --format json").stdout,
  );
  expect(across[1]).toMatchObject({
    file: "dags/report.py",
    scenario: { dag: "report", fail: ["wait"] },
    links: [{ taskId: "wait", targetId: "orders", outcome: "failed" }],
  });
});

test("it says so when nothing depends on the DAG", () => {
  expect(project(FILES).run("simulate dags/apart.py --across").stdout).toContain("No other DAG");
});
