import { describeNode } from "../../../../webview/src/picture/dependency-picture.ts";
import { dagKey, type Dependencies, dependenciesOf, type TaskFinding } from "../../dag/dependencies.ts";
import type { Reading } from "../../dag/model.ts";
import { edgeFindings } from "../../features/graph-findings.ts";
import { placeJson } from "./listing.ts";
import type { Subject } from "./graph.ts";
import { shown } from "../inputs.ts";
import { paint, safe } from "../terminal.ts";

/** The DAGs that were asked for with all that they touch, and what that picture was made from. */
export interface Neighbourhood {
  readonly dependencies: Dependencies;
  readonly readings: readonly Reading[];
  readonly findings: readonly TaskFinding[];
}

/** One file's sensors point into the rest of its project, so that is read too. */
export function neighbourhoodOf({ workspace, readings: named, dags }: Subject): Neighbourhood {
  const projects = new Set(named.map(({ file }) => workspace.project(file)));
  const all = [...named, ...[...projects].flatMap((project) => project?.all ?? [])];
  const everything = [...new Map(all.map((reading) => [reading.file, reading])).values()];

  const asked = new Set(dags.map(dagKey));
  const near = around(dependenciesOf(everything), asked);
  const files = new Set(near.nodes.map((node) => node.file));
  const readings = everything.filter(({ file }) => files.has(file));
  const findings = edgeFindings(workspace, readings);
  return { dependencies: around(dependenciesOf(everything, findings), asked), readings, findings };
}

export function dependenciesJson(subject: Subject): object {
  const { nodes, edges } = neighbourhoodOf(subject).dependencies;
  // A node's own key holds an absolute path.
  const ids = new Map(nodes.map(({ key }, index) => [key, index]));
  return {
    nodes: nodes.map(({ kind, name, file, schedule }, id) => ({ id, kind, name, file: file && shown(file), schedule })),
    edges: edges.map(({ from, to, kind, taskId, label, span, faults }) => ({
      from: ids.get(from),
      to: ids.get(to),
      kind,
      taskId,
      label,
      ...placeJson(subject.workspace, span),
      faults,
    })),
  };
}

export function dependenciesText(subject: Subject): string {
  const { nodes, edges } = neighbourhoodOf(subject).dependencies;
  const names = new Map(nodes.map(({ key, name }) => [key, name]));
  const leaving = Map.groupBy(edges, (edge) => edge.from);
  const blocks = nodes.map((node) => {
    const { key, name, file } = node;
    const note = [file && shown(file), describeNode(node)].filter(Boolean).join(", ");
    const lines = (leaving.get(key) ?? []).flatMap((edge) => [
      `  → ${safe(names.get(edge.to) ?? "")}  ${paint("dim", safe(`${edge.kind}: ${edge.label}`))}`,
      ...edge.faults.map(
        ({ rule, severity, message }) =>
          `      ${paint(severity === "error" ? "red" : "yellow", rule)}: ${safe(message)}`,
      ),
    ]);
    return [`${paint("bold", safe(name))}  ${paint("dim", safe(note))}`, ...lines].join("\n");
  });
  return blocks.join("\n") || "No DAGs found.";
}

/** An asset is looked through, to the DAGs on its other side. */
function around({ nodes, edges }: Dependencies, asked: ReadonlySet<string>): Dependencies {
  const endsOf = (keys: ReadonlySet<string>): Set<string> =>
    new Set(edges.flatMap(({ from, to }) => (keys.has(from) || keys.has(to) ? [from, to] : [])));
  const touched = endsOf(asked);
  const assets = nodes.filter(({ key, kind }) => kind === "asset" && touched.has(key)).map(({ key }) => key);
  const centre = asked.union(new Set(assets));
  const kept = centre.union(endsOf(centre));
  return {
    nodes: nodes.filter(({ key }) => kept.has(key)),
    edges: edges.filter(({ from, to }) => centre.has(from) || centre.has(to)),
  };
}
