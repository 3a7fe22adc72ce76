import type { Dag, Definition } from "../../dag/model.ts";
import { type Span, spanKey } from "../../text/span.ts";
import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { code, names } from "../../text/words.ts";
import { definitionPlace } from "../places.ts";
import type { Report, Rule, RuleContext } from "../rule.ts";

const TEST_FILE = /(?:^|\/)(?:tests?\/|(?:test_[^/]*|conftest)\.py$)/;

export const duplicateDagId: Rule = {
  id: "duplicate-dag-id",
  severity: "error",
  category: "Structure",
  docs: {
    summary: "Two files under one dags folder define the same DAG id.",
    why: `Airflow keeps one DAG for each id. With two files it runs whichever it parsed last, so the DAG's tasks change
from one minute to the next. The usual cause is a copied file.`,
    silentWhen: `- The files lie under different dags folders: they belong to separate projects. Without a dags folder, the
  project's root counts as one.
- The files lie in different folders outside the project's dags folders, as archives do.
- One is a test file (\`tests/\`, \`test/\`, \`test_*.py\`, \`conftest.py\`) outside a folder named \`dags\`.
- One file only imports the other's DAG.
- An id, or whether a DAG exists, rests on a value that cannot be known.`,
    bad: `# dags/sales_eu.py
from airflow.sdk import DAG

dag = DAG("sales")

# dags/sales_us.py
from airflow.sdk import DAG

dag = DAG("sales")
`,
    good: `# dags/sales_eu.py
from airflow.sdk import DAG

dag = DAG("sales_eu")

# dags/sales_us.py
from airflow.sdk import DAG

dag = DAG("sales_us")
`,
  },
  *check(context) {
    for (const dag of context.reading.dags.filter(surelyHasItsId)) {
      const rivals = rivalsOf(context, dag);
      if (rivals.length > 0) yield report(context, dag, rivals);
    }
  },
};

function surelyHasItsId(dag: Dag): boolean {
  return !dag.id.includes(UNKNOWN_PART) && !dag.gaps.some((gap) => gap.affects === "dag-id");
}

function rivalsOf(context: RuleContext, dag: Dag): Dag[] {
  const project = context.project();
  const sharesFolder = (other: Dag): boolean =>
    project?.all.find((reading) => reading.file === other.file)?.dagsFolder === context.reading.dagsFolder;
  // In a project that keeps its DAGs in dags folders, the files outside them are drafts or archives.
  const { dagsFolder } = context.reading;
  const isSetAside = (other: Dag): boolean =>
    folderOf(other.file) !== folderOf(dag.file) &&
    !dagsFolder.endsWith("/dags") &&
    (project?.all.some((reading) => reading.dags.length > 0 && reading.dagsFolder.startsWith(`${dagsFolder}/`)) ??
      false);
  // In a dags folder, Airflow loads a test file like any other.
  const isFixture = ({ file }: Dag): boolean =>
    !dagsFolder.endsWith("/dags") && TEST_FILE.test(file.slice(dagsFolder.length));
  const isRival = (other: Dag): boolean =>
    other.file !== dag.file &&
    originOf(other.definition) !== originOf(dag.definition) &&
    surelyHasItsId(other) &&
    ![dag, other].some(isFixture) &&
    sharesFolder(other) &&
    !isSetAside(other);
  return project?.withId(dag.id).filter(isRival) ?? [];
}

function folderOf(file: string): string {
  return file.slice(0, file.lastIndexOf("/"));
}

/** The same for a DAG in the file that makes it and in a file that imports it. */
function originOf({ callers, call }: Definition): string {
  return spanKey(callers[0] ?? call);
}

function report(context: RuleContext, dag: Dag, rivals: readonly Dag[]): Report {
  const placeOf = ({ definition }: Dag): Span =>
    definition.decorated && !definition.id && definition.callers.length === 0
      ? definition.decorated.name
      : definitionPlace(context, definition);
  const files = new Set(rivals.map(({ file }) => file.slice(context.reading.dagsFolder.length).replace(/^\//, "")));
  return {
    span: placeOf(dag),
    message: `The DAG ${code(dag.id)} is also defined in ${names(files)}, and Airflow keeps only one of them`,
    dagId: dag.id,
    related: rivals.map((rival) => ({ span: placeOf(rival), message: `Another ${code(dag.id)}` })),
  };
}
