import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  CodeActionTriggerKind,
  type Command,
  type ServerCapabilities,
  type WorkspaceEdit,
} from "vscode-languageserver";
import { distinctBy } from "../collections/distinct.ts";
import { projectAround } from "../features/project-view.ts";
import { taskAt } from "../features/task-at.ts";
import type { Finding, Fix } from "../rules/rule.ts";
import { triggerRuleChoices } from "../rules/trigger-rule-choices.ts";
import { spanTouches } from "../text/span.ts";
import { shownFindings } from "./diagnostics.ts";
import type { Session } from "./session.ts";
import { findingDiagnostic } from "./to-diagnostic.ts";

// There is no `source.fixAll`: a fix changes what runs, so nothing may apply one on save.
const TRIGGER_RULE = `${CodeActionKind.RefactorRewrite}.dagsight.triggerRule`;

const APPLY_EDIT = "dagsight.applyEdit";

/** Each fix is tried before it is offered, and a selection can take in a whole file. */
const MAX_FINDINGS = 8;

export function serveCodeActions(session: Session): ServerCapabilities {
  const { connection, capabilities } = session;
  if (capabilities.textDocument?.codeAction?.codeActionLiteralSupport) {
    connection.onCodeAction(session.answer((params) => codeActions(session, params), []));
    return { codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, TRIGGER_RULE] } };
  }
  connection.onCodeAction(session.answer((params) => codeActions(session, params).map(asCommand), []));
  connection.onExecuteCommand(({ command, arguments: given }) => {
    const edit = command === APPLY_EDIT ? (given?.[0] as WorkspaceEdit | undefined) : undefined;
    if (edit && capabilities.workspace?.applyEdit) session.tell(connection.workspace.applyEdit(edit));
    return edit ?? null;
  });
  return { codeActionProvider: true, executeCommandProvider: { commands: [APPLY_EDIT] } };
}

/** The only form of action that every client knows. It keeps its edit, for one that cannot be asked to apply it. */
function asCommand({ command, ...action }: CodeAction): Command {
  return command ?? { ...action, command: APPLY_EDIT, arguments: [action.edit] };
}

function codeActions(session: Session, { textDocument, range, context }: CodeActionParams): CodeAction[] {
  const file = session.fileAt(textDocument.uri);
  if (file === undefined) return [];
  const [start, end] = [session.offset(file, range.start), session.offset(file, range.end)];
  const wants = (kind: string): boolean =>
    context.only?.some((only) => only === "" || `${kind}.`.startsWith(`${only}.`)) ?? true;
  // Some editors send the diagnostics of the cursor's whole line, and expect their fixes.
  const named = context.diagnostics.map((each) => `${each.code} ${session.offset(file, each.range.start)}`);
  const findings = (wants(CodeActionKind.QuickFix) ? shownFindings(session, file) : [])
    .filter(({ rule, span }) => (span.start <= end && start <= span.end) || named.includes(`${rule} ${span.start}`))
    .slice(0, MAX_FINDINGS);
  const isInvoked = context.triggerKind !== CodeActionTriggerKind.Automatic;
  const actions = [
    ...quickFixes(session, findings),
    ...(wants(TRIGGER_RULE) ? triggerRuleActions(session, file, start, isInvoked) : []),
  ];
  // A loop gives the same text several findings.
  return distinctBy(actions, ({ title, edit }) => JSON.stringify([title, edit]));
}

/** What mends a fault comes before what shows it, and what silences it comes last. */
function quickFixes(session: Session, findings: readonly Finding[]): CodeAction[] {
  const { workspace } = session;
  const marksPreferred = session.capabilities.textDocument?.codeAction?.isPreferredSupport;
  const about = (finding: Finding): Pick<CodeAction, "kind" | "diagnostics"> => ({
    kind: CodeActionKind.QuickFix,
    diagnostics: [findingDiagnostic(session, finding)],
  });
  const applying = (finding: Finding, { title, edits, preferred }: Fix): CodeAction => ({
    ...about(finding),
    title,
    edit: session.workspaceEdit(edits),
    isPreferred: marksPreferred && preferred ? true : undefined,
  });
  const showing = (finding: Finding): CodeAction | [] => {
    const { dagFile, dagId, taskId, scenario } = finding;
    if (dagId === undefined) return [];
    const command = session.command("Show in graph", "dagsight.showGraph", {
      uri: session.uriOf(dagFile),
      dagId,
      taskId,
      scenario,
    });
    return command ? { ...about(finding), title: command.title, command } : [];
  };
  return [
    ...findings.flatMap((finding) => workspace.fixes(finding).map((fix) => applying(finding, fix))),
    ...findings.flatMap(showing),
    ...findings.flatMap((finding) => workspace.suppressions(finding).map((fix) => applying(finding, fix))),
  ];
}

/** Unasked, it shows only on a rule that is written out: a light bulb on every task would be noise. */
function triggerRuleActions(session: Session, file: string, offset: number, isInvoked: boolean): CodeAction[] {
  const found = taskAt(projectAround(session.workspace, file), file, offset);
  const written = found?.task.arguments.trigger_rule?.span;
  if (!found || !(isInvoked || (written && spanTouches(written, file, offset)))) return [];
  const { dag, task } = found;
  const context = session.workspace.context(dag.file);
  const choices = (context ? triggerRuleChoices(context, dag, task) : []).flatMap(
    ({ rule, effect, isCurrent, edit }) => {
      if (isCurrent) return { rule, effect, edit: undefined };
      if (!edit) return [];
      const reach = edit.tasks.length > 1 ? ` (changes ${edit.tasks.length} tasks)` : "";
      return { rule, effect: effect + reach, edit: session.workspaceEdit(edit.edits) };
    },
  );
  if (!choices.some(({ edit }) => edit)) return [];

  const title = `Change the trigger rule of \`${task.id}\``;
  const command = session.command(title, "dagsight.changeTriggerRule", { title, choices });
  if (command) return [{ title: `${title}…`, kind: TRIGGER_RULE, command }];
  return choices.flatMap(({ rule, effect, edit }) =>
    edit ? { title: `Use \`${rule}\`: ${effect}`, kind: TRIGGER_RULE, edit } : [],
  );
}
