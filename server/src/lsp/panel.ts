import type { CancellationToken } from "vscode-languageserver";
import type { PanelProject } from "../../../webview/src/messages.ts";
import { DagIndex } from "../dag/dag-index.ts";
import type { Dag } from "../dag/model.ts";
import { edgeFindings } from "../features/graph-findings.ts";
import type { Span } from "../text/span.ts";
import { fixEdits, panelDocument, triggerRuleEdits } from "./panel-document.ts";
import { CHANGED, type DagSummary, type FileSummary, type ViewRequests } from "./panel-protocol.ts";
import type { Session } from "./session.ts";

/** The views hear of an edit this much later, so that they never hold up its diagnostics and completions. */
const NOTICE_DELAY_MS = 60;

/** Answers the extension's own views: the graph, the list of DAGs and the status item. */
export function servePanel(session: Session): void {
  const { connection, workspace } = session;
  let hasViews = false;
  let notice: NodeJS.Timeout | undefined;

  session.onChange(() => {
    if (!hasViews) return;
    notice ??= setTimeout(() => {
      notice = undefined;
      session.tell(connection.sendNotification(CHANGED, {}));
    }, NOTICE_DELAY_MS).unref();
  });

  function serve<Method extends keyof ViewRequests>(
    method: Method,
    handler: (params: ViewRequests[Method][0]) => ViewRequests[Method][1] | Promise<ViewRequests[Method][1]>,
  ): void {
    const answer = session.answer<ViewRequests[Method][0], unknown>(handler, null);
    connection.onRequest(method, (params: ViewRequests[Method][0], token: CancellationToken) => {
      hasViews = true;
      return answer(params, token);
    });
  }

  serve("dagsight/file", ({ uri }) => fileSummary(session, uri));
  serve("dagsight/dags", ({ withFindings }) => dagSummaries(session, withFindings));
  serve("dagsight/document", ({ file }) => panelDocument(workspace, file));
  serve("dagsight/project", ({ file }) => panelProject(session, file));
  serve("dagsight/locate", ({ span }) => session.location(span));
  serve("dagsight/findDag", async ({ file, dagId }) => {
    const dag = await findDag(session, file, dagId);
    return dag ? { file: dag.file, location: session.location(placeOf(dag)) } : null;
  });
  serve("dagsight/fix", (asked) => {
    const edits = fixEdits(workspace, asked);
    return edits ? session.workspaceEdit(edits) : null;
  });
  serve("dagsight/triggerRule", (asked) => {
    const change = triggerRuleEdits(workspace, asked);
    return change ? { edit: session.workspaceEdit(change.edits), taskCount: change.taskCount } : null;
  });
}

function fileSummary(session: Session, uri: string): FileSummary | null {
  const file = session.fileAt(uri);
  if (file === undefined) return null;
  const source = session.workspace.reading(file)?.dags.length ? session.workspace.version(file) : undefined;
  return { file, airflow: source && { version: source.version, origin: source.origin } };
}

async function dagSummaries(session: Session, withFindings: boolean): Promise<DagSummary[]> {
  await session.whenIndexed();
  if (withFindings) await session.whenChecked();
  const readings = session.workspace.allProjects().flatMap((project) => project.all);
  const summaries = readings.flatMap(({ file, dags }) => {
    const findings = Map.groupBy(withFindings ? session.workspace.findings(file) : [], ({ dagId }) => dagId);
    return dags.map((dag) => ({
      id: dag.id,
      uri: session.uriOf(file),
      location: session.location(placeOf(dag)),
      // A fault that belongs to no DAG breaks the import of them all.
      findings: [...(findings.get(undefined) ?? []), ...(findings.get(dag.id) ?? [])].map(
        ({ rule, severity, message, span, taskId, scenario }) => {
          return { rule, severity, message, location: session.location(span), taskId, scenario };
        },
      ),
    }));
  });
  const { compare } = new Intl.Collator("en", { numeric: true });
  return summaries.sort((a, b) => compare(a.id, b.id) || compare(a.uri, b.uri));
}

async function panelProject(session: Session, file: string): Promise<PanelProject | null> {
  await session.whenIndexed();
  await session.whenChecked();
  const readings = session.workspace.project(file)?.all;
  if (!readings) return null;
  return {
    files: readings.map(({ file, dagsFolder, dags }) => ({ file, dagsFolder, dags })),
    findings: edgeFindings(session.workspace, readings),
  };
}

async function findDag(session: Session, file: string, dagId: string): Promise<Dag | undefined> {
  await session.whenIndexed();
  const own = session.workspace.reading(file)?.dags ?? [];
  const index = new DagIndex(session.workspace.project(file)?.all ?? []);
  return own.find(({ id }) => id === dagId) ?? (own[0] && index.named(dagId, own[0])[0]);
}

/** Where the DAG's own file makes it. The call itself can be in a helper that makes many. */
function placeOf({ file, definition: { call, callers, decorated } }: Dag): Span {
  const start = [decorated?.name, call, ...callers.toReversed()].find((span) => span?.file === file)?.start ?? 0;
  return { file, start, end: start };
}
