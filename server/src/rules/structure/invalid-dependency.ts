import type { ImportFault, Reading } from "../../dag/model.ts";
import { isAtLeast } from "../../dag/version.ts";
import { spanKey } from "../../text/span.ts";
import { code, names } from "../../text/words.ts";
import { crossDownstream } from "../edits/cross-downstream.ts";
import type { Fix, Report, Rule, RuleContext } from "../rule.ts";

export const invalidDependency: Rule = {
  id: "invalid-dependency",
  severity: "error",
  category: "Structure",
  docs: {
    summary: "A dependency joins things that Airflow cannot join.",
    why: `Each of these raises while the file is imported, so none of its DAGs appear:

- \`[a, b] >> [c, d]\`: Python's lists have no \`>>\`.
- \`extract() >> load\`, where \`load\` is a \`@task\` or \`@task_group\` function: only calling it makes a task.
- \`chain([a, b, c], [d, e])\`: \`chain\` pairs neighbouring lists item by item, so their lengths must agree.
- \`start >> build_loads()\`, where the helper returns \`None\`; or an id, a plain function, a nested list, a set or a
  generator in place of a task or a list of tasks.
- An edge between tasks of two DAGs.`,
    fixes: `- Join every task of one list to every task of the other with \`cross_downstream\`.
- Call the function, if it needs no arguments.`,
    bad: `from airflow.sdk import dag, task

@dag
def orders():
    @task
    def extract(): ...

    @task
    def load(): ...

    extract() >> load

orders()
`,
    good: `from airflow.sdk import dag, task

@dag
def orders():
    @task
    def extract(): ...

    @task
    def load(): ...

    extract() >> load()

orders()
`,
  },
  check(context) {
    const faults = context.reading.faults
      .filter((fault) => fault.kind !== "duplicate-task-id")
      .filter((fault) => fault.kind !== "no-task" || isSurelyRefused(context.reading, fault));
    // A loop repeats the fault on every pass.
    const byPlace = Map.groupBy(faults, (fault) => spanKey(fault.span));
    return byPlace.values().flatMap(([fault]) => (fault ? [report(context, fault)] : []));
  },
};

type WiringFault = Exclude<ImportFault, { kind: "duplicate-task-id" }>;

/** Airflow 1 took any iterable of tasks, and code that was not read may have put a task in place of a `None`. */
function isSurelyRefused({ version, dags }: Reading, { dagId }: WiringFault): boolean {
  const hasUnreadCode = dags.some(
    ({ id, gaps }) =>
      id === dagId && gaps.some(({ affects, cause }) => affects === "anything" && cause.kind !== "error"),
  );
  return isAtLeast(version, "2.0") && !hasUnreadCode;
}

function report(context: RuleContext, fault: WiringFault): Report {
  return {
    span: fault.span,
    message: `The file fails to import: ${reasonFor(fault)}`,
    dagId: fault.dagId,
    fixes: () => fixesFor(context, fault),
  };
}

const MISFITS: Readonly<Record<string, string>> = {
  NoneType: "`None`",
  list: "a list within a list",
  OperatorPartial: "a `partial` without its `expand`",
};

function reasonFor(fault: WiringFault): string {
  switch (fault.kind) {
    case "list-to-list":
      return `${code(fault.operator)} cannot join two lists`;
    case "uncalled-function":
      return `${code(fault.name)} is a function, and makes no task until it is called`;
    case "unequal-chain":
      return `\`chain\` pairs neighbouring lists item by item, and these have ${fault.lengths.join(" and ")} items`;
    case "no-task":
      return `a task or a flat list of tasks is needed here, not ${MISFITS[fault.type] ?? `a ${code(fault.type)}`}`;
    case "two-dags":
      return `an edge cannot join tasks of two DAGs, ${names(fault.dagIds)}`;
  }
}

function fixesFor(context: RuleContext, fault: WiringFault): Fix[] {
  if (fault.kind === "list-to-list") {
    const edits = crossDownstream(context, fault.span);
    const title = "Use `cross_downstream`: each task waits for all of the other list";
    return edits ? [{ title, edits, preferred: true }] : [];
  }
  if (fault.kind !== "uncalled-function" || fault.needsArguments) return [];
  const span = { ...fault.span, start: fault.span.end };
  // Each call would make a task of its own, where the author means one.
  const isOnlyUse = context.reading.faults.every(
    (other) => other.kind !== fault.kind || other.name !== fault.name || other === fault,
  );
  return [{ title: `Call ${code(fault.name)} to make its task`, edits: [{ span, text: "()" }], preferred: isOnlyUse }];
}
