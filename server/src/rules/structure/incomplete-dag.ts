import { spend } from "../../collections/effort.ts";
import type { Gap, GapCause } from "../../dag/model.ts";
import { sameSpan, type Span, spanContains, spanKey } from "../../text/span.ts";
import { code, names } from "../../text/words.ts";
import type { Report, Rule } from "../rule.ts";

/** One cause can leave several gaps, and its hint tells of the widest. */
const BREADTH: readonly Gap["affects"][] = ["anything", "wiring", "rule", "task-id", "dag-id"];

export const incompleteDag: Rule = {
  id: "incomplete-dag",
  severity: "hint",
  category: "Structure",
  docs: {
    summary: "Part of a DAG cannot be known without running its code.",
    why: `dagsight runs none of your code. Where a task's id, an edge or a trigger rule rests on a Variable, the
environment, a network call or an unread library, the graph shows what is known and the other rules speak only where
the gap cannot change their verdict. This hint names the value, so that you can supply it in the
[configuration](../configuration.md) and have the whole DAG checked.`,
    silentWhen: `- The unknown value does not shape the graph, as in a command or a connection id.
- The cause is a syntax error, which your Python tools report.`,
    bad: `from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG, Variable

with DAG("regions"):
    for region in Variable.get("regions", deserialize_json=True):
        BashOperator(task_id=f"load_{region}", bash_command=f"load {region}")
`,
    good: `from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG

with DAG("regions"):
    for region in ["eu", "us"]:
        BashOperator(task_id=f"load_{region}", bash_command=f"load {region}")
`,
  },
  *check({ reading }) {
    // A fault that stops the import leaves a gap, and has a finding of its own.
    const isFault = ({ kind, span }: GapCause): boolean => {
      if (kind !== "error") return false;
      spend(reading.faults.length >> 3);
      return reading.faults.some((fault) => spanContains(span, fault.span) || spanContains(fault.span, span));
    };
    const reported = new Set<string>();
    const isNew = (cause: GapCause): boolean => {
      const key = spanKey(cause.span);
      if (cause.kind === "syntax" || reported.has(key) || isFault(cause)) return false;
      reported.add(key);
      return true;
    };
    for (const dag of reading.dags) {
      for (const gap of dag.gaps.toSorted((a, b) => BREADTH.indexOf(a.affects) - BREADTH.indexOf(b.affects))) {
        if (isNew(gap.cause)) yield { ...report(gap.span, unknownPart(gap, dag.id), gap.cause), dagId: dag.id };
      }
    }
    for (const cause of reading.gaps) {
      if (isNew(cause)) yield report(cause.span, "This file may define more DAGs", cause);
    }
  },
};

function report(span: Span, unknown: string, cause: GapCause): Report {
  return {
    span,
    message: `${unknown}, because of ${cause.description}${remedyFor(cause)}`,
    related: sameSpan(span, cause.span) ? [] : [{ span: cause.span, message: "The unknown value comes from here" }],
  };
}

function unknownPart({ affects, taskIds }: Gap, dagId: string): string {
  if (affects === "dag-id") return `The id of the DAG ${code(dagId)} is uncertain`;
  if (affects === "anything" || taskIds.length === 0) return `${code(dagId)} may have more tasks or edges`;
  if (affects === "wiring") return `The tasks and edges around ${names(taskIds)} are uncertain`;
  const what = affects === "rule" ? "trigger rule" : "id";
  return taskIds.length === 1
    ? `The ${what} of ${names(taskIds)} is uncertain`
    : `The ${what}s of ${names(taskIds)} are uncertain`;
}

function remedyFor({ kind, name }: GapCause): string {
  if (name === undefined) return "";
  if (kind === "variable") return `; give ${code(name)} a value under \`[variables]\` in dagsight.toml`;
  if (kind === "environment") return `; give ${code(name)} a value under \`[environment]\` in dagsight.toml`;
  if (kind !== "library") return "";
  return `; if its source is in the project, add its folder to \`import-roots\` in dagsight.toml, or if it makes no tasks, list ${code(name)} under \`inert-libraries\``;
}
