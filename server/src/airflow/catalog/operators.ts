import type { TaskKind } from "../../dag/model.ts";

export interface OperatorFacts {
  readonly base?: string;
  readonly kind?: TaskKind;
  /** The fields, besides its base's, in which a task's output makes an edge and a template is rendered. */
  readonly templated?: readonly string[];
  /** It may have more templated fields than are listed. */
  readonly isOpen?: true;
  /** What it runs: a `python_callable`, a `bash_command`, a choice between two lists of ids, or a person's choice. */
  readonly runs?: "callable" | "bash" | "two-lists" | "options" | "all-or-none";
  readonly refusesGroups?: true;
  /** Its `ignore_downstream_trigger_rules` is `False` unless given. */
  readonly respectsRules?: true;
}

const CALLABLE_FIELDS = ["templates_dict", "op_args", "op_kwargs"];
const POD_FIELDS = ["image", "name", "cmds", "arguments", "env_vars", "labels", "annotations", "namespace"];

/** By class name, as each has had several import paths. A class that is not here is judged by `factsByName`. */
const OPERATORS: Readonly<Record<string, OperatorFacts>> = {
  BaseOperator: { kind: "task" },
  EmptyOperator: { kind: "empty" },
  ExternalTaskMarker: { base: "EmptyOperator", templated: ["external_dag_id", "external_task_id", "logical_date"] },
  BashOperator: { runs: "bash", templated: ["bash_command", "env", "cwd"] },
  PythonOperator: { runs: "callable", templated: CALLABLE_FIELDS },
  PythonVirtualenvOperator: { base: "PythonOperator", templated: ["requirements", "index_urls", "venv_cache_path"] },
  ExternalPythonOperator: { base: "PythonOperator", templated: ["python"] },
  DecoratedOperator: { runs: "callable", templated: CALLABLE_FIELDS },
  ShortCircuitOperator: { base: "PythonOperator", kind: "short-circuit" },
  BaseBranchOperator: { kind: "branch" },
  BranchPythonOperator: { base: "PythonOperator", kind: "branch" },
  BranchPythonVirtualenvOperator: { base: "PythonVirtualenvOperator", kind: "branch" },
  BranchExternalPythonOperator: { base: "ExternalPythonOperator", kind: "branch" },
  BranchDateTimeOperator: { base: "BaseBranchOperator", runs: "two-lists" },
  BranchDayOfWeekOperator: { base: "BaseBranchOperator", runs: "two-lists" },
  BranchSQLOperator: { base: "BaseSQLOperator", kind: "branch", runs: "two-lists", refusesGroups: true },
  LatestOnlyOperator: { base: "BaseBranchOperator", runs: "all-or-none" },
  HITLOperator: { templated: ["subject", "body"] },
  HITLEntryOperator: { base: "HITLOperator" },
  HITLBranchOperator: { base: "HITLOperator", kind: "branch", runs: "options" },
  ApprovalOperator: { base: "HITLOperator", kind: "short-circuit", respectsRules: true },
  TriggerDagRunOperator: {
    kind: "trigger",
    templated: [
      "trigger_dag_id",
      "trigger_run_id",
      "logical_date",
      "execution_date",
      "conf",
      "wait_for_completion",
      "skip_when_already_exists",
    ],
  },
  EmailOperator: { templated: ["to", "from_email", "subject", "html_content", "files", "cc", "bcc"] },
  BaseSQLOperator: { templated: ["conn_id", "database", "hook_params", "sql"], isOpen: true },
  SQLExecuteQueryOperator: { base: "BaseSQLOperator", templated: ["parameters"] },
  SQLColumnCheckOperator: { base: "BaseSQLOperator", templated: ["table", "partition_clause"] },
  SQLTableCheckOperator: { base: "BaseSQLOperator", templated: ["table", "partition_clause"] },
  SQLCheckOperator: { base: "BaseSQLOperator" },
  SQLThresholdCheckOperator: { base: "BaseSQLOperator", templated: ["min_threshold", "max_threshold"] },
  FileTransferOperator: { templated: ["src", "dst"] },
  GenericTransfer: { templated: ["sql", "destination_table", "preoperator", "insert_args"], isOpen: true },
  DockerOperator: { templated: ["image", "command", "environment", "env_file", "container_name"], isOpen: true },
  KubernetesPodOperator: { templated: POD_FIELDS, isOpen: true },
  GKEStartPodOperator: { base: "KubernetesPodOperator" },
  BaseSensorOperator: { kind: "sensor" },
  BashSensor: { base: "BaseSensorOperator", templated: ["bash_command", "env"] },
  PythonSensor: { base: "BaseSensorOperator", runs: "callable", templated: CALLABLE_FIELDS },
  DateTimeSensor: { base: "BaseSensorOperator", templated: ["target_time"] },
  DateTimeSensorAsync: { base: "DateTimeSensor" },
  FileSensor: { base: "BaseSensorOperator", templated: ["filepath"] },
  SqlSensor: { base: "BaseSensorOperator", templated: ["sql", "hook_params", "parameters"] },
  ExternalTaskSensor: {
    base: "BaseSensorOperator",
    kind: "external-sensor",
    templated: ["external_dag_id", "external_task_id", "external_task_ids", "external_task_group_id"],
  },
  _AssetMainOperator: { base: "PythonOperator" },
  "@task": { base: "DecoratedOperator" },
  "@task.virtualenv": { base: "PythonVirtualenvOperator" },
  "@task.external_python": { base: "ExternalPythonOperator" },
  "@task.branch": { base: "BranchPythonOperator" },
  "@task.branch_virtualenv": { base: "BranchPythonVirtualenvOperator" },
  "@task.branch_external_python": { base: "BranchExternalPythonOperator" },
  "@task.short_circuit": { base: "ShortCircuitOperator" },
  "@task.sensor": { base: "PythonSensor" },
  "@task.bash": { base: "DecoratedOperator", templated: ["env", "cwd"] },
};

const RENAMED: Readonly<Record<string, string>> = {
  DummyOperator: "EmptyOperator",
  BranchSqlOperator: "BranchSQLOperator",
  "@task.python": "@task",
};

/** `BaseOperator`'s own parameters that take containers. None is templated, in any operator. */
export const NEVER_TEMPLATED = new Set([
  "dag",
  "task_group",
  "default_args",
  "params",
  "executor_config",
  "inlets",
  "outlets",
]);

export function currentName(name: string): string {
  return (Object.hasOwn(RENAMED, name) ? RENAMED[name] : undefined) ?? name;
}

export function looksLikeOperator(name: string): boolean {
  return Object.hasOwn(OPERATORS, name) || /^[A-Z_]\w*(Operator|Sensor)(Async)?$/.test(name);
}

/** A class's own facts, without its base's. */
export function factsByName(name: string): OperatorFacts {
  const listed = Object.hasOwn(OPERATORS, name) ? OPERATORS[name] : undefined;
  if (listed) return listed;
  if (name.startsWith("@"))
    return { base: "DecoratedOperator", isOpen: true, ...(name.endsWith("branch") && { kind: "branch" }) };
  if (/Sensor(Async)?$/.test(name)) return { base: "BaseSensorOperator", isOpen: true };
  if (/^Branch[A-Z]|(?<!Create|Delete|Merge)BranchOperator$/.test(name))
    return { base: "BaseBranchOperator", isOpen: true };
  return { isOpen: true };
}
