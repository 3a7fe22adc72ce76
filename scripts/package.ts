// Packs the build into one .vsix for every platform. .vscodeignore lists what goes in.
import { createVSIX } from "@vscode/vsce";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../package.json" with { type: "json" };
import { ROOT, VSIX } from "./vsix.ts";

const README = "dist/README.md";

const readme = readFileSync(join(ROOT, "README.md"), "utf8");
// An extension's page shows only absolute links and images. vsce makes them from `repository`, if there is one.
writeFileSync(join(ROOT, README), "repository" in manifest ? readme : withoutRelativeLinks(readme));
await createVSIX({
  cwd: ROOT,
  packagePath: VSIX,
  readmePath: README,
  dependencies: false,
  allowMissingRepository: true,
});

function withoutRelativeLinks(markdown: string): string {
  return markdown
    .replaceAll(/!\[[^\]]*\]\((?!https:)[^)]*\)\n*/g, "")
    .replaceAll(/\[([^\]]*)\]\((?!https?:|#)[^)]*\)/g, "$1");
}
