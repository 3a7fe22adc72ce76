import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

// code-server is VS Code's own workbench and extension host behind a web page, and it installs from npm.

const VERSION = "4.139.1";
const HOME = join(homedir(), ".cache/dagsight", `code-server-${VERSION}`);
const ENTRY = join(HOME, "node_modules/code-server/out/node/entry.js");

const run = promisify(execFile);

/** Without a gallery it looks nothing up. The variables of a surrounding editor would make it talk to that one. */
const ENVIRONMENT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(VSCODE_|NODE_ENV$)/.test(name))),
  EXTENSIONS_GALLERY: "{}",
};

/** Takes a few minutes and 500 MB, once. It compiles modules that need the headers of Kerberos and libsecret. */
export async function installCodeServer(): Promise<void> {
  if (existsSync(ENTRY)) return;
  console.error(`Installing code-server ${VERSION} into ${HOME}`);
  // An install that is cut short must not look like a finished one.
  const draft = `${HOME}.${process.pid}.tmp`;
  mkdirSync(draft, { recursive: true });
  try {
    writeFileSync(join(draft, "package.json"), "{}");
    await run("npm", ["install", `code-server@${VERSION}`], {
      cwd: draft,
      env: {
        ...ENVIRONMENT,
        FORCE_NODE_VERSION: process.versions.node.split(".")[0],
        npm_config_legacy_peer_deps: "true",
      },
      maxBuffer: Infinity,
    });
    renameSync(draft, HOME);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** Starts an editor that has only this extension and these settings, and keeps all its state in `folder`. */
export async function startCodeServer(folder: string, vsix: string, settings: object) {
  await installCodeServer();
  const state = [
    `--user-data-dir=${join(folder, "data")}`,
    `--extensions-dir=${join(folder, "extensions")}`,
    `--config=${join(folder, "config.yaml")}`,
  ];
  mkdirSync(join(folder, "data/User"), { recursive: true });
  writeFileSync(join(folder, "data/User/settings.json"), JSON.stringify(settings));
  await run(process.execPath, [ENTRY, ...state, "--install-extension", vsix], { env: ENVIRONMENT });

  const options = ["--auth=none", "--bind-addr=127.0.0.1:0", "--disable-telemetry", "--disable-update-check"];
  // In a process group of its own, so that the extension host and the language server end with it.
  const server = spawn(process.execPath, [ENTRY, ...state, ...options], {
    env: ENVIRONMENT,
    stdio: ["ignore", "pipe", "ignore"],
    detached: true,
  });
  const exited = once(server, "exit");
  const kill = () => server.exitCode === null && process.kill(-server.pid!, "SIGKILL");
  process.once("exit", kill);

  for await (const line of createInterface(server.stdout)) {
    const url = /listening on (http:\S+)/.exec(line)?.[1];
    if (!url) continue;
    server.stdout.resume();
    const stop = async () => {
      process.off("exit", kill);
      kill();
      await exited;
    };
    return { url, stop };
  }
  throw new Error(`code-server ended before it listened. Its logs are in ${join(folder, "data")}.`);
}
