import {
  DidChangeConfigurationNotification,
  DidChangeWatchedFilesNotification,
  DidChangeWorkspaceFoldersNotification,
  MessageType,
} from "vscode-languageserver";
import { parseAirflowVersion } from "../workspace/airflow-version.ts";
import type { WorkspaceOptions } from "../workspace/workspace.ts";
import type { DiskWatcher } from "./disk-watcher.ts";
import type { Session } from "./session.ts";
import { onDisk } from "./uris.ts";

/**
 * Keeps the workspace in step with the editor's folders, their settings and the disk.
 * Call the function that it gives once the client is ready for requests.
 */
export function followFolders(session: Session, initialOptions: WorkspaceOptions, watcher: DiskWatcher): () => void {
  const { connection, workspace, settings } = session;
  const supports = session.capabilities.workspace ?? {};
  let options = initialOptions;
  let pushedSection: unknown;
  const refused = new Set<string>();

  const versionAt = (path: string | undefined): string | undefined => {
    const text = settings.at(path).airflowVersion;
    const version = parseAirflowVersion(text);
    if (text !== "" && !version && !refused.has(text)) {
      refused.add(text);
      const message = "the setting dagsight.airflowVersion is ignored, as it is not a version such as 2.10.";
      session.showMessage(MessageType.Warning, message);
    }
    return version;
  };

  const apply = (): void => {
    const next: WorkspaceOptions = {
      ...options,
      folders: session.folders.map(({ path }) => ({ path, airflowVersion: versionAt(path) })),
      airflowVersionOutside: versionAt(undefined),
    };
    // Starting afresh costs a whole index.
    if (JSON.stringify(next) !== JSON.stringify(options)) workspace.configure((options = next));
    session.changed({ isWide: true });
  };

  const loadSettings = async (): Promise<void> => {
    const asked = session.folders;
    const scopes = [undefined, ...asked.map(({ uri }) => uri)];
    const [general, ...own]: unknown[] = supports.configuration
      ? await connection.workspace.getConfiguration(scopes.map((scopeUri) => ({ scopeUri, section: "dagsight" })))
      : [pushedSection];
    settings.set(
      general,
      asked.map(({ path }, index) => [path, own[index] ?? general]),
    );
    apply();
  };

  connection.onDidChangeConfiguration((change) => {
    pushedSection = (change.settings as { dagsight?: unknown } | null)?.dagsight;
    session.tell(loadSettings());
  });
  const onDiskChange = (paths: readonly string[]): void => {
    const affected = workspace.filesChanged(paths);
    // Most events are about logs, caches and version control.
    if (affected.length > 0 || workspace.isIndexing) session.changed({ isWide: true });
  };
  connection.onDidChangeWatchedFiles(({ changes }) => onDiskChange(onDisk(changes).map(({ path }) => path)));
  if (!supports.didChangeWatchedFiles?.dynamicRegistration) watcher.start(onDiskChange);
  connection.onNotification(DidChangeWorkspaceFoldersNotification.type, ({ event: { added, removed } }) => {
    const gone = onDisk(removed).map(({ path }) => path);
    session.folders = [...session.folders.filter(({ path }) => !gone.includes(path)), ...onDisk(added)];
    apply();
    session.tell(loadSettings());
  });

  return () => {
    if (supports.didChangeConfiguration?.dynamicRegistration) {
      session.tell(connection.client.register(DidChangeConfigurationNotification.type, { section: "dagsight" }));
    }
    if (supports.didChangeWatchedFiles?.dynamicRegistration) {
      // A DAG can read any file, and a folder that is moved or deleted is reported only as itself.
      session.tell(
        connection.client.register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: "**/*" }] }),
      );
    }
    if (supports.configuration) session.tell(loadSettings());
  };
}
