import { readFile } from "node:fs/promises";
import { dotOf } from "../../../../webview/src/export/dot.ts";
import { mermaidOf } from "../../../../webview/src/export/mermaid.ts";
import { shareable } from "../../../../webview/src/export/shareable.ts";
import type { HostMessage, PanelDocument } from "../../../../webview/src/messages.ts";
import { type PageAssets, pageHtml } from "../../../../webview/src/page.ts";
import { dagPicture } from "../../../../webview/src/picture/dag-picture.ts";
import { dependencyPicture } from "../../../../webview/src/picture/dependency-picture.ts";
import { type Picture, sideBySide } from "../../../../webview/src/picture/picture.ts";
import type { Dag } from "../../dag/model.ts";
import { cardFinding } from "../../features/graph-findings.ts";
import { neighbourhoodOf } from "./dependencies.ts";
import type { GraphOptions, Subject } from "./graph.ts";
import { workingDirectory } from "../inputs.ts";
import { UsageError } from "../usage-error.ts";

/** The formats that the panel exports, made by the panel's own code. */
export async function drawn(subject: Subject, options: GraphOptions): Promise<string> {
  if (subject.dags.length === 0) throw new UsageError("no DAGs found, so there is nothing to draw");
  const roots = [workingDirectory, ...subject.readings.map(({ file }) => subject.workspace.rootOf(file))];
  if (options.format === "html") return page(subject, options, roots);

  const picture = options.dependencies
    ? dependencyPicture(neighbourhoodOf(subject).dependencies)
    : sideBySide(shareable(subject.dags, roots).map((dag) => pictureOf(dag, options)));
  if (options.format === "mermaid") return mermaidOf(picture, options.direction);
  if (options.format === "dot") return dotOf(picture, options.direction);
  const { svgOf } = await import("../../../../webview/src/export/svg.tsx");
  const { layOut } = await import("../../../../webview/src/layout/layout.ts");
  return svgOf(picture, { layOut, direction: options.direction, scheme: options.theme });
}

function pictureOf(dag: Dag, { fold }: GraphOptions): Picture {
  return dagPicture(dag, { folded: new Set(fold ? dag.groups.map((group) => group.id) : []) });
}

async function page(subject: Subject, { dependencies }: GraphOptions, roots: readonly string[]): Promise<string> {
  const messages: HostMessage[] = [];
  let { dags } = subject;
  if (dependencies) {
    const { readings, findings } = neighbourhoodOf(subject);
    const files = readings.map(({ file, dagsFolder, dags: own }) => ({ file, dagsFolder, dags: own }));
    dags = readings.flatMap((reading) => reading.dags);
    messages.push({ type: "project", project: { files, findings } }, { type: "showDependencies" });
  }
  messages.unshift({ type: "document", document: documentOf(subject, dags) });

  // The path is relative to the bundle in `dist/cli`, not to this file.
  const assets = JSON.parse(await readFile(new URL("../webview/panel.json", import.meta.url), "utf8")) as PageAssets;
  const title = dependencies ? "DAG dependencies" : dags.length === 1 ? dags[0]?.id : undefined;
  return pageHtml(assets, title ?? "DAGs", shareable(messages, roots));
}

/** A page cannot change the code, so its findings have no fixes. */
function documentOf({ workspace }: Subject, dags: readonly Dag[]): PanelDocument {
  const byFile = Map.groupBy(dags, (dag) => dag.file);
  const findings = [...byFile].flatMap(([file, own]) =>
    workspace
      .findings(file)
      .filter(({ dagId }) => dagId === undefined || own.some((dag) => dag.id === dagId))
      .map((finding) => ({ ...cardFinding(finding), fixes: [] })),
  );
  const file = dags[0]?.file ?? "";
  return { file, path: file, dags, findings, gaps: [], hasSyntaxErrors: false };
}
