import { execFile, spawn } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { listFiles, PackageManager } from "@vscode/vsce";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createProtocolConnection } from "vscode-languageserver/node";
import manifest from "../../package.json" with { type: "json" };
import { ROOT, VSIX } from "../../scripts/vsix.ts";
import { RULES } from "../../server/src/rules/index.ts";

const scratch = mkdtempSync(join(tmpdir(), "dagsight-packages-"));
const repository = join(scratch, "repository");
const shop = join(scratch, "shop");
const tools = join(scratch, "tools");

/** A user's shell: nothing of this checkout's, and compilers that only fail. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(GIT_DIR|GIT_INDEX|NODE_ENV$)/.test(name))),
  PATH: [tools, ...process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(ROOT))].join(delimiter),
  PRE_COMMIT_HOME: join(scratch, "pre-commit"),
  npm_config_prefer_offline: "true",
};

/** Its exit status is `code`. */
function attempt(cwd, command, ...args) {
  return promisify(execFile)(command, args, { cwd, env, maxBuffer: Infinity }).then(
    (output) => ({ ...output, code: 0 }),
    (error) => error,
  );
}

async function run(cwd, command, ...args) {
  const result = await attempt(cwd, command, ...args);
  if (result.code !== 0) throw new Error(`${result.message}\n${result.stdout}`);
  return result.stdout.trim();
}

async function commitAll(folder) {
  await run(folder, "git", "init", "--quiet");
  await run(folder, "git", "add", "--all");
  await run(
    folder,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@localhost",
    "commit",
    "--quiet",
    "-m",
    "Start",
  );
  return run(folder, "git", "rev-parse", "HEAD");
}

async function install(name, source) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  await run(folder, "npm", "install", source);
  return join(folder, "node_modules");
}

let revision;

beforeAll(async () => {
  mkdirSync(tools);
  // pre-commit's nodeenv prefers this name to `node`, and a system may have an older Node under it.
  symlinkSync(process.execPath, join(tools, "nodejs"));
  for (const name of ["cc", "c++", "gcc", "g++", "clang", "make"]) {
    writeFileSync(join(tools, name), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
  }
  // The work tree as a commit, so that the test covers what is not committed yet.
  const files = await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  revision = await commitAll(repository);
  cpSync(join(ROOT, "examples"), shop, { recursive: true });
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe("the .vsix", () => {
  test("is under 4 MB", () => {
    expect(statSync(VSIX).size).toBeLessThan(4_000_000);
  });

  test("holds all that the manifest names, licences and rule pages, and no source or native code", async () => {
    const files = await listFiles({ cwd: ROOT, packageManager: PackageManager.None });
    const { grammars, snippets, walkthroughs } = manifest.contributes;
    const wanted = [
      manifest.main,
      manifest.icon,
      ...[...grammars, ...snippets].map(({ path }) => path),
      ...walkthroughs.flatMap(({ steps }) => steps.map(({ media }) => media.svg)),
      ...["client", "server", "webview"].map((folder) => `dist/${folder}/THIRD_PARTY_LICENSES.txt`),
      ...RULES.map(({ id }) => `docs/rules/${id}.md`),
      "CHANGELOG.md",
      "LICENSE",
    ];
    expect(files).toEqual(expect.arrayContaining(wanted.map((path) => path.replace("./", ""))));
    expect(files.filter((file) => /\.(tsx?|map|node)$|node_modules/.test(file))).toEqual([]);
  });
});

describe.each([
  [
    "npm pack",
    // It would build again, and this checkout's build is in use by other tests.
    async () => join(scratch, await run(ROOT, "npm", "pack", "--ignore-scripts", "--pack-destination", scratch)),
  ],
  ["a git URL", async () => `git+${pathToFileURL(repository).href}`],
])("the npm package from %s", (name, source) => {
  let modules, dagsight;

  beforeAll(async () => {
    modules = await install(name, await source());
    dagsight = join(modules, ".bin/dagsight");
  });

  test("brings no other package, and no source", () => {
    expect(readdirSync(modules).filter((entry) => !entry.startsWith("."))).toEqual(["dagsight"]);
    expect(readdirSync(join(modules, "dagsight")).toSorted()).toEqual([
      "CHANGELOG.md",
      "LICENSE",
      "README.md",
      "bin",
      "dist",
      "docs",
      "package.json",
    ]);
  });

  test("checks", async () => {
    const { code, stdout } = await attempt(shop, dagsight, "check", "--format", "json");
    expect(code).toBe(1);
    expect(JSON.parse(stdout).diagnostics).toContainEqual(
      expect.objectContaining({ rule: "unsafe-join", file: "dags/orders.py", taskId: "publish" }),
    );
  });

  test("draws graphs", async () => {
    expect(await run(shop, dagsight, "graph", "dags/orders.py", "--format", "svg")).toMatch(/<svg.*delta_load/s);
    expect(await run(shop, dagsight, "graph", "dags/orders.py", "--format", "html")).toMatch(/^<!doctype.*delta_load/s);
  });

  test("serves the protocol, with links to its own rule pages", async () => {
    using server = spawn(dagsight, ["lsp", "--stdio"], { cwd: shop, env });
    const connection = createProtocolConnection(server.stdout, server.stdin);
    connection.onRequest(() => null);
    connection.listen();
    const capabilities = {
      textDocument: {
        diagnostic: { codeDescriptionSupport: true },
        publishDiagnostics: { codeDescriptionSupport: true },
      },
    };
    await connection.sendRequest("initialize", { processId: null, rootUri: pathToFileURL(shop).href, capabilities });
    await connection.sendNotification("initialized", {});
    const textDocument = { uri: pathToFileURL(join(shop, "dags/orders.py")).href };
    const { items } = await connection.sendRequest("textDocument/diagnostic", { textDocument });
    connection.dispose();
    expect(items.map(({ code }) => code)).toEqual(["unsafe-join"]);
    expect(existsSync(new URL(items[0].codeDescription.href))).toBe(true);
  });
});

test("the pre-commit hook installs from a git URL, fails on a fault, and passes without", async () => {
  const team = join(scratch, "team");
  cpSync(shop, team, { recursive: true });
  const repos = [
    { repo: pathToFileURL(repository).href, rev: revision, hooks: [{ id: "dagsight", language_version: "system" }] },
  ];
  writeFileSync(join(team, ".pre-commit-config.yaml"), JSON.stringify({ repos }));
  await commitAll(team);

  const faulty = await attempt(team, "pre-commit", "run", "--all-files");
  expect(faulty.stdout).toContain("unsafe-join");
  expect(faulty.code).toBe(1);

  const files = ["orders", "refunds", "inventory", "revenue_report"].map((dag) => `dags/${dag}.py`);
  await run(team, "git", "rm", "--quiet", ...files);
  expect(await run(team, "pre-commit", "run", "--all-files")).toMatch(/dagsight\.+Passed/);
});
