import { expect, test } from "vitest";
import { BAD_RUN, dagFile, orders } from "../rules/across/testing.ts";
import { checked } from "../rules/testing.ts";
import { dependenciesOf } from "./dependencies.ts";

async function pictureOf(fixture) {
  const { workspace, files, findings } = await checked(fixture);
  const { nodes, edges } = dependenciesOf(
    [...files.keys()].map((file) => workspace.reading(file)),
    findings,
  );
  const name = (key) =>
    nodes
      .filter((node) => node.key === key)
      .map((node) => `${node.kind} ${node.name}`)
      .join();
  return {
    nodes,
    edges: edges.map(
      ({ from, to, kind, faults }) => `${name(from)} -${kind}-> ${name(to)}${faults.length > 0 ? " !" : ""}`,
    ),
  };
}

test("joins DAGs by sensors, triggers and assets, and marks every faulty edge of a loop", async () => {
  const body = `
    sensor("sound", "orders", ${BAD_RUN})
    for name in ["crm", "erp"]:
        sensor(name, name)
    trigger("go", "{{ params.next }}")
    op("publish", outlets=[Asset("sales")])`;
  const { edges } = await pictureOf(
    orders() + dagFile("hub", body) + dagFile("use", 'op("a")', 'schedule=[Asset("sales")]'),
  );
  expect(edges).toEqual([
    "dag orders -sensor-> dag hub",
    "outside crm -sensor-> dag hub !",
    "outside erp -sensor-> dag hub !",
    "dag hub -trigger-> unknown {{ params.next }}",
    "dag hub -outlet-> asset sales",
    "asset sales -schedule-> dag use",
  ]);
});

test.each([
  [
    '"0 9 * * 1-5", start_date=pendulum.datetime(2025, 1, 1, tz="Europe/Paris")',
    "At 09:00, Monday through Friday (Europe/Paris)",
  ],
  ['"@daily"', "At 00:00 (UTC)"],
  ['"61 * * * *"', "On the schedule 61 * * * *"],
  ["timedelta(hours=1)", "Every hour"],
  ["timedelta(minutes=90)", "Every 1 hour 30 minutes"],
  ["None", "Only when triggered"],
  ['Asset("a") & (Asset("b") | Asset("c"))', "On updates to a and (b or c)"],
])("puts schedule=%s in words", async (schedule, words) => {
  expect((await pictureOf(orders(`schedule=${schedule}`))).nodes[0].schedule).toBe(words);
});
