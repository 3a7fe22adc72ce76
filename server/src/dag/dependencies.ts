import type { Span } from "../text/span.ts";
import { UNKNOWN_PART } from "../text/unknown-part.ts";
import { type DagFile, DagIndex } from "./dag-index.ts";
import { isFixed } from "./ids.ts";
import { type Link, linksOf } from "./links.ts";
import type { AssetCondition, Dag, Task } from "./model.ts";
import { scheduleInWords } from "./schedule/words.ts";

/** The picture of a project: its DAGs and assets, and what joins them. Plain data, in a stable order. */
export interface Dependencies {
  readonly nodes: readonly DependencyNode[];
  readonly edges: readonly DependencyEdge[];
}

export interface DependencyNode {
  /** Unique, even where two files define one DAG id. */
  readonly key: string;
  /** `outside` is a DAG that the project does not define; `unknown` one whose id is a template or cannot be known. */
  readonly kind: "dag" | "asset" | "outside" | "unknown";
  /** The DAG's id or the asset's name. */
  readonly name: string;
  /** These three are for a DAG of the project. */
  readonly file?: string;
  readonly span?: Span;
  readonly schedule?: string;
}

/** It points the way that work flows: from the awaited DAG to the sensor's, from the trigger's DAG to its target. */
export interface DependencyEdge {
  readonly from: string;
  readonly to: string;
  /** `outlet` runs from a DAG to an asset that it updates, `schedule` from an asset to a DAG that it starts. */
  readonly kind: "sensor" | "trigger" | "outlet" | "schedule";
  /** The sensor, the trigger or the task with the outlet. */
  readonly taskId?: string;
  /** Plain text: "wait_for_stock waits for save_volumes". */
  readonly label: string;
  readonly span: Span;
  readonly faults: readonly EdgeFault[];
}

export interface EdgeFault {
  readonly rule: string;
  readonly severity: string;
  readonly message: string;
}

/** What is needed of a finding to put it on its edge. */
export interface TaskFinding extends EdgeFault {
  readonly dagFile: string;
  readonly dagId?: string;
  readonly taskId?: string;
  /** The other tasks that the same text makes, with the same fault. */
  readonly twins?: readonly { readonly dagFile?: string; readonly dagId: string; readonly taskId: string }[];
}

/** `findings` are those of the "Across DAGs" rules. Their errors and warnings mark edges as faulty. */
export function dependenciesOf(readings: readonly DagFile[], findings: readonly TaskFinding[] = []): Dependencies {
  const index = new DagIndex(readings.toSorted((a, b) => (a.file < b.file ? -1 : 1)));
  const faults = Map.groupBy(
    findings
      .filter(({ severity }) => severity === "error" || severity === "warning")
      .flatMap((finding) => [finding, ...(finding.twins ?? []).map((twin) => ({ ...finding, ...twin }))]),
    ({ dagFile, dagId, taskId }) => JSON.stringify([dagFile, dagId, taskId]),
  );
  const nodes = new Map(index.dags.map((dag) => [dagKey(dag), dagNode(dag)]));
  const edges: DependencyEdge[] = [];

  /** What has no fixed name is not shared, as two such may well differ. */
  const otherNode = (kind: DependencyNode["kind"], name: string, owner: Dag): string => {
    const key = isFixed(name) ? `${kind}:${name}` : `${kind}:${name}:${dagKey(owner)}`;
    nodes.set(key, { key, kind, name });
    return key;
  };

  for (const dag of index.dags) {
    const own = dagKey(dag);
    for (const link of linksOf(dag)) {
      const name = link.targetId?.value ?? UNKNOWN_PART;
      const targets = index.targetsOf(link).map(dagKey);
      if (targets.length === 0) targets.push(otherNode(isFixed(name) ? "outside" : "unknown", name, dag));
      const found = faults.get(JSON.stringify([dag.file, dag.id, link.task.id])) ?? [];
      for (const target of targets) {
        const [from, to] = link.kind === "sensor" ? [target, own] : [own, target];
        const marks = found.map(({ rule, severity, message }) => ({ rule, severity, message }));
        edges.push({ from, to, kind: link.kind, ...taskPart(link.task, actionOf(link)), faults: marks });
      }
    }
    for (const task of dag.tasks) {
      for (const name of new Set(task.outlets)) {
        const to = otherNode("asset", name, dag);
        edges.push({ from: own, to, kind: "outlet", ...taskPart(task, `updates ${name}`), faults: [] });
      }
    }
    for (const name of assetsOf(dag)) {
      const [from, span] = [otherNode("asset", name, dag), dag.schedule.span ?? dag.definition.call];
      edges.push({ from, to: own, kind: "schedule", label: `${name} schedules ${dag.id}`, span, faults: [] });
    }
  }
  return { nodes: [...nodes.values()], edges };
}

/** The key of a DAG's node. */
export function dagKey(dag: Pick<Dag, "id" | "file">): string {
  return `dag:${dag.id}:${dag.file}`;
}

/** The assets in a DAG's schedule. */
export function assetsOf({ schedule }: Dag): ReadonlySet<string> {
  const namesIn = (condition: AssetCondition): string[] =>
    typeof condition === "string" ? [condition] : condition.of.flatMap(namesIn);
  return new Set(schedule.kind === "assets" ? namesIn(schedule.condition) : []);
}

function dagNode(dag: Dag): DependencyNode {
  const { id: name, file, definition } = dag;
  return { key: dagKey(dag), kind: "dag", name, file, span: definition.call, schedule: scheduleInWords(dag) };
}

function taskPart(task: Task, action: string): Pick<DependencyEdge, "taskId" | "label" | "span"> {
  return { taskId: task.id, label: `${task.id} ${action}`, span: task.definition.call };
}

function actionOf(link: Link): string {
  if (link.kind === "trigger") return link.waits ? "starts a run and waits for it" : "starts a run";
  const { awaits } = link;
  if (awaits.kind === "group") return `waits for the group ${awaits.id.value}`;
  if (awaits.kind !== "tasks") return awaits.kind === "dag" ? "waits for the whole run" : "waits";
  return `waits for ${[...awaits.ids.map((id) => id.value), ...(awaits.isPartial ? [UNKNOWN_PART] : [])].join(", ")}`;
}
