/** A DAG of Bash tasks and TaskFlow functions for a rule's page. `body` is written without its indentation. */
export function exampleDag(dagId: string, body: string): string {
  const indented = body.replaceAll(/^(?=.)/gm, "    ");
  const operator = body.includes("BashOperator")
    ? "from airflow.providers.standard.operators.bash import BashOperator\n"
    : "";
  return `${operator}from airflow.sdk import DAG${body.includes("@task") ? ", task" : ""}\n\nwith DAG("${dagId}"):\n${indented}\n`;
}

/** The files of an example. A line such as `# dags/orders.py` starts each; without one, the whole is one file. */
export function exampleFiles(example: string): Map<string, string> {
  const [first = "", ...rest] = example.split(/^# (\S+\.(?:py|toml|sh))\r?\n/m);
  const files = new Map(first.trim() === "" ? [] : [["dags/example.py", first]]);
  for (let index = 0; index < rest.length; index += 2) files.set(rest[index]!, rest[index + 1]!);
  return files;
}
