import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const MINUTE = 60_000;

/** What each project needs beyond Node is in its comment. */
const SUITES = {
  // The build
  built: ["test/cli/**", "test/lsp/**"],
  // The build and Chromium
  browser: ["test/browser/**"],
  // The .vsix, Chromium, code-server and Neovim
  editor: ["test/editor/**"],
  // The .vsix, git and pre-commit
  packages: ["test/packages/**"],
};

function suite(name: keyof typeof SUITES, timeout: number): TestProjectInlineConfiguration {
  const include = SUITES[name].map((folder) => `${folder}/*.test.ts`);
  return { test: { name, include, testTimeout: timeout, hookTimeout: timeout } };
}

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["{client,server,webview,syntaxes,scripts,bench,test}/**/*.test.{ts,tsx}"],
          exclude: Object.values(SUITES).flat(),
          testTimeout: MINUTE,
          hookTimeout: MINUTE,
        },
      },
      suite("built", MINUTE),
      suite("browser", MINUTE),
      suite("editor", 10 * MINUTE),
      suite("packages", 10 * MINUTE),
    ],
  },
});
