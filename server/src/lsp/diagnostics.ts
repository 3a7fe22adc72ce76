import {
  type CancellationToken,
  type Diagnostic,
  DiagnosticSeverity,
  type DocumentDiagnosticParams,
  type DocumentDiagnosticReport,
  MessageType,
  type ServerCapabilities,
  type WorkspaceDiagnosticParams,
  type WorkspaceDiagnosticReport,
} from "vscode-languageserver";
import { linksOf } from "../dag/links.ts";
import type { Finding } from "../rules/rule.ts";
import { isWithin, nameOf } from "../workspace/paths.ts";
import type { Problem } from "../workspace/problem.ts";
import type { Steps } from "./background.ts";
import type { Change, Session } from "./session.ts";
import { findingDiagnostic, problemDiagnostic } from "./to-diagnostic.ts";

/** Closed files wait for a pause in the typing. Open ones wait for nothing. */
const PAUSE_MS = 250;

/** The client's pull for the edited document is on its way, and goes before the other open files. */
const PULL_FIRST_MS = 8;

interface Report {
  readonly uri: string;
  readonly resultId: string;
  readonly items: Diagnostic[];
}

export function serveDiagnostics(session: Session): ServerCapabilities {
  const { diagnostics } = session;
  const requests = session.connection.languages.diagnostics;
  requests.on(session.answer((params, token) => diagnostics.ofDocument(params, token), { kind: "full", items: [] }));
  requests.onWorkspace(session.answer((params, token) => diagnostics.ofWorkspace(params, token), { items: [] }));
  if (!diagnostics.arePulled) return {};
  return { diagnosticProvider: { identifier: "dagsight", interFileDependencies: true, workspaceDiagnostics: true } };
}

/** Those that the editor shows in a file. An excluded helper still shows what is wrong in the DAGs that use it. */
export function shownFindings({ workspace, documents }: Session, file: string): Finding[] {
  const findings = workspace.findingsIn(file);
  const isExcluded = findings.length > 0 && !documents.get(file)?.isUntitled && workspace.isExcluded(file);
  return isExcluded ? findings.filter(({ dagFile }) => dagFile !== file) : findings;
}

/** Keeps what the client shows equal to what the workspace finds, in open files first. */
export class Diagnostics {
  readonly arePulled: boolean;
  private readonly session: Session;
  /** The latest report of each file that has any diagnostics. */
  private readonly reports = new Map<string, Report>();
  /** Each is published even if nothing differs, so that the client knows that its text has been checked. */
  private readonly edited = new Set<string>();
  private readonly staleOpenFiles = new Set<string>();
  private readonly logged = new Set<string>();
  private configurationMessages = new Set<string>();
  private lastResultId = 0;
  private wantsClosedFiles: boolean;
  private sweep: PromiseWithResolvers<void> | undefined;

  constructor(session: Session) {
    this.session = session;
    this.arePulled = session.capabilities.textDocument?.diagnostic !== undefined;
    this.wantsClosedFiles = !this.arePulled;
  }

  update({ document, isWide }: Change): void {
    const { documents, background } = this.session;
    // A client that pulls asks for the edited document by itself.
    if (document !== undefined && !(this.arePulled && documents.get(document))) this.edited.add(document);
    for (const file of isWide ? documents.files : []) if (file !== document) this.staleOpenFiles.add(file);
    background.schedule("open files", this.checkOpenFiles(), this.arePulled ? PULL_FIRST_MS : 0);
    if (isWide || (document !== undefined && !this.isInFolders(document))) this.startSweep(PAUSE_MS);
  }

  async ofDocument(
    { textDocument, previousResultId }: DocumentDiagnosticParams,
    token: CancellationToken,
  ): Promise<DocumentDiagnosticReport> {
    const file = this.session.documents.fileOf(textDocument.uri);
    if (file !== undefined && this.mustAwaitIndex(file)) await this.session.whenIndexed(token);
    if (file !== undefined) this.check(file);
    const report = file === undefined ? undefined : this.reports.get(file);
    if (!report) return { kind: "full", items: [] };
    const { resultId, items } = report;
    return resultId === previousResultId ? { kind: "unchanged", resultId } : { kind: "full", resultId, items };
  }

  async ofWorkspace(
    { previousResultIds }: WorkspaceDiagnosticParams,
    token: CancellationToken,
  ): Promise<WorkspaceDiagnosticReport> {
    const { documents } = this.session;
    await this.session.whenChecked(token);
    const previous = new Map(previousResultIds.map((each) => [documents.fileOf(each.uri) ?? each.uri, each]));
    const versionOf = (file: string): number | null => documents.get(file)?.text.version ?? null;
    const items: WorkspaceDiagnosticReport["items"] = [...this.reports].map(([file, report]) => {
      const { uri, resultId } = report;
      const isKnown = previous.get(file)?.value === resultId;
      return {
        version: versionOf(file),
        ...(isKnown ? { kind: "unchanged", uri, resultId } : { kind: "full", ...report }),
      };
    });
    for (const [file, { uri }] of previous) {
      if (!this.reports.has(file)) items.push({ kind: "full", uri, version: versionOf(file), items: [] });
    }
    return { items };
  }

  /** A client that pulls only its open documents is spared the rest, until something asks for it here. */
  async finished(): Promise<void> {
    if (!this.wantsClosedFiles) this.startSweep(0);
    this.wantsClosedFiles = true;
    await this.sweep?.promise;
  }

  /** A client that cannot be told to ask again would never see the faults of a file's sensors and triggers. */
  private mustAwaitIndex(file: string): boolean {
    const { capabilities, documents, workspace } = this.session;
    if (capabilities.workspace?.diagnostics?.refreshSupport || !documents.isPython(file)) return false;
    return !workspace.project(file) && !!workspace.reading(file)?.dags.some((dag) => linksOf(dag).length > 0);
  }

  private *checkOpenFiles(): Steps {
    for (const files of [this.edited, this.staleOpenFiles]) {
      for (const file of files) yield this.recheck(file);
    }
  }

  /** Checks a file that the client has not asked for, and tells it to ask if it would get something new. */
  private recheck(file: string): void {
    const { connection, capabilities, documents } = this.session;
    const isNews = this.check(file) && this.arePulled && documents.get(file) !== undefined;
    if (isNews && capabilities.workspace?.diagnostics?.refreshSupport) {
      this.session.tell(connection.languages.diagnostics.refresh());
    }
  }

  private startSweep(delayMs: number): void {
    this.sweep ??= Promise.withResolvers();
    this.session.background.schedule("closed files", this.checkAllFiles(), delayMs);
  }

  private *checkAllFiles(): Steps {
    const { workspace } = this.session;
    try {
      const files = new Set([...this.reports.keys(), ...this.announceConfigurationProblems()]);
      for (const { file } of this.wantsClosedFiles ? workspace.allProjects().flatMap(({ all }) => all) : []) {
        if (!this.isInFolders(file)) continue;
        for (const { span } of workspace.findings(file)) files.add(span.file);
        if (workspace.problems(file).length > 0) files.add(file);
        yield;
      }
      if (this.wantsClosedFiles) {
        for (const file of [...workspace.failedFiles(), ...this.reportedFromOutside()]) files.add(file);
      }
      for (const file of files) yield this.recheck(file);
    } finally {
      this.sweep?.resolve();
      this.sweep = undefined;
    }
  }

  /** Brings a file's report up to date, pushes it where that is how the client gets it, and says if it differs. */
  private check(file: string): boolean {
    const { connection, documents, capabilities } = this.session;
    const wasEdited = this.edited.delete(file) && documents.get(file) !== undefined;
    this.staleOpenFiles.delete(file);
    const [before, items] = [this.reports.get(file), this.diagnose(file)];
    const differs = JSON.stringify(items) !== JSON.stringify(before?.items ?? []);
    // An untitled document that is closed has no other URI than the one that it was reported under.
    const uri = documents.get(file)?.text.uri ?? before?.uri ?? documents.uriOf(file);
    if (items.length === 0) this.reports.delete(file);
    else if (differs) this.reports.set(file, { uri, resultId: String(++this.lastResultId), items });
    if (!this.arePulled && (differs || wasEdited)) {
      const hasVersions = capabilities.textDocument?.publishDiagnostics?.versionSupport;
      const version = hasVersions ? documents.get(file)?.text.version : undefined;
      this.session.tell(connection.sendDiagnostics({ uri, version, diagnostics: items }));
    }
    this.session.resumeIndexing();
    return differs;
  }

  private diagnose(file: string): Diagnostic[] {
    const { session } = this;
    const { workspace, documents } = session;
    const isOpen = documents.get(file) !== undefined;
    const isChecked =
      documents.isPython(file) && (isOpen || this.isInFolders(file) || this.reportedFromOutside().includes(file));
    const findings = isChecked ? shownFindings(session, file) : [];
    const problems = [
      // Syntax errors are for Python's own tools to show.
      ...(isChecked ? workspace.problems(file).filter(({ kind }) => kind !== "syntax") : []),
      ...workspace.configurationProblems().filter((problem) => problem.file === file),
    ];
    for (const problem of problems) this.log(problem);
    return [
      ...problems.map((problem) => problemDiagnostic(session, file, problem)),
      ...findings.map((finding) => findingDiagnostic(session, finding)),
      // A hint is only dots under the text, which nobody sees in a closed file.
    ].filter(({ severity }) => isOpen || severity !== DiagnosticSeverity.Hint);
  }

  /** Settings that silently do not apply are worth a pop-up, once. Gives the files that they are in. */
  private announceConfigurationProblems(): string[] {
    const problems = this.session.workspace.configurationProblems();
    const messages = new Set(problems.map(({ file, message }) => `${nameOf(file)}: ${message}`));
    const [message] = messages.difference(this.configurationMessages);
    this.configurationMessages = messages;
    if (message) this.session.showMessage(MessageType.Error, message);
    return problems.map(({ file }) => file);
  }

  private log({ file, detail }: Problem): void {
    if (detail === undefined || this.logged.has(detail)) return;
    this.logged.add(detail);
    this.session.connection.console.error(`${file}: ${detail}`);
  }

  /** Where the findings of open files lie that are in no folder. Their closed helpers are all of that project to show. */
  private reportedFromOutside(): string[] {
    const { documents, workspace } = this.session;
    const outside = documents.files.filter((file) => documents.isPython(file) && !this.isInFolders(file));
    return outside.flatMap((file) => workspace.findings(file).map(({ span }) => span.file));
  }

  private isInFolders(file: string): boolean {
    return this.session.folders.some(({ path }) => isWithin(file, path));
  }
}
