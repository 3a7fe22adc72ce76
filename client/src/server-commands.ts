import { commands, window } from "vscode";
import type { ClientCommands } from "../../server/src/lsp/protocol.ts";
import { withoutBackticks } from "../../server/src/text/words.ts";
import type { Server } from "./server.ts";

// Commands that the server puts in its lenses and code actions.

export async function showReferences(
  { convert }: Server,
  { uri, position, locations }: ClientCommands["dagsight.showReferences"],
): Promise<void> {
  await commands.executeCommand(
    "editor.action.showReferences",
    convert.asUri(uri),
    convert.asPosition(position),
    locations.map((location) => convert.asLocation(location)),
  );
}

export async function changeTriggerRule(
  server: Server,
  { title, choices }: ClientCommands["dagsight.changeTriggerRule"],
): Promise<void> {
  const items = choices.map(({ rule, effect, edit }) => ({
    label: rule,
    description: edit ? "" : "current",
    detail: withoutBackticks(effect),
    edit,
  }));
  const picked = await window.showQuickPick(items, { title, matchOnDetail: true });
  if (!picked?.edit || (await server.applyEdit(picked.edit))) return;
  void window.showWarningMessage("The code has changed meanwhile, so the trigger rule was left as it is.");
}
