// Checks the examples in the terminal, then opens them in VS Code with the extension loaded.
import { spawnSync } from "node:child_process";
import { ROOT, VSIX } from "./vsix.ts";

const FINDINGS = 1;

console.log("\n$ dagsight check examples\n");
const check = spawnSync(process.execPath, ["bin/dagsight.js", "check", "examples"], { cwd: ROOT, stdio: "inherit" });
// The examples have faults on purpose.
if (check.status !== FINDINGS) process.exit(check.status ?? 2);

// Through a shell, because `code` is a batch file on Windows. A development window installs nothing.
const editor = spawnSync(`code "--extensionDevelopmentPath=${ROOT}" examples examples/dags/orders.py`, {
  cwd: ROOT,
  shell: true,
  stdio: "ignore",
});
console.log(
  editor.status === 0
    ? "\nThe examples are opening in VS Code, with dagsight loaded for that window."
    : "\nThe `code` command is not on PATH or did not start, so VS Code was not opened.",
);
console.log(`To install the extension, run "Extensions: Install from VSIX…" in VS Code and pick ${VSIX}`);
