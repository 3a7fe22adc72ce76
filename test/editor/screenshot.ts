// Takes the README's picture: a finding beside its simulated graph.
import { join } from "node:path";
import { ROOT } from "../../scripts/vsix.ts";
import { Editor } from "./editor.ts";

const SETTINGS = {
  "security.workspace.trust.enabled": false,
  "workbench.activityBar.location": "hidden",
  "breadcrumbs.enabled": false,
  "editor.fontSize": 13,
  "editor.lineHeight": 24,
  "editor.scrollBeyondLastLine": false,
};

const editor = await Editor.start(SETTINGS, 1.5);
try {
  // Tall enough for the whole chain of causes.
  await editor.page.setViewportSize({ width: 1560, height: 912 });
  await editor.command("View: Toggle Primary Side Bar Visibility");
  await editor.goTo("dags/orders.py", 'task_id="pub|lish"');
  await editor.quickFix("Show in graph");
  await editor.graph.locator("button.fix").first().waitFor();
  await editor.graph.locator('[data-task="publish"][data-state="skipped"]').waitFor();
  await editor.page.mouse.move(0, 0);
  await editor.page.locator(".codicon-gutter-lightbulb-auto-fix, .lightBulbWidget").first().waitFor();
  await editor.page
    .locator(".part.editor")
    .screenshot({ path: join(ROOT, "docs/images/finding.png"), animations: "disabled" });
} finally {
  await editor.close();
}
