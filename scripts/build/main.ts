// Bundles everything into dist/.
//   npm run build -- [FOLDER...] [--debug] [--clean]
import { build, type BuildFailure } from "esbuild";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { licencesOf } from "./licences.ts";
import { writeFolder } from "./output.ts";
import { type Target, TARGETS } from "./targets.ts";

const { values: flags, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { debug: { type: "boolean", default: false }, clean: { type: "boolean", default: false } },
});

process.chdir(join(import.meta.dirname, "../.."));
if (flags.clean) rmSync("dist", { recursive: true, force: true });
await Promise.all((folders.length > 0 ? folders.map(targetNamed) : TARGETS).map(buildTarget));

function targetNamed(folder: string): Target {
  const target = TARGETS.find((candidate) => candidate.folder === folder);
  if (!target) throw new Error(`Choose from ${TARGETS.map((known) => known.folder).join(", ")}, not ${folder}.`);
  return target;
}

async function buildTarget({ folder, bundles, assets }: Target): Promise<void> {
  const outdir = join("dist", folder);
  const files = new Map<string, Uint8Array>(assets.map((path) => [basename(path), readFileSync(path)]));
  const inputs = [...assets];
  for (const options of bundles) {
    const entryPoints = Object.fromEntries(
      Object.entries(options.entryPoints ?? {}).filter(([, path]) => existsSync(path as string)),
    );
    const result = await build({
      bundle: true,
      minifyWhitespace: !flags.debug,
      minifySyntax: !flags.debug,
      minifyIdentifiers: !flags.debug,
      sourcemap: flags.debug,
      legalComments: "none",
      logLevel: "warning",
      ...options,
      entryPoints,
      outdir,
      write: false,
      metafile: true,
    }).catch((error: BuildFailure) => {
      // esbuild has printed its own errors. The other folders are still worth having.
      if (!error.errors) throw error;
      process.exitCode = 1;
    });
    if (!result) return;
    // Chunks before the entry points that name them.
    for (const { path, contents } of result.outputFiles.toReversed()) files.set(basename(path), contents);
    inputs.push(...Object.keys(result.metafile.inputs));
  }
  files.set("THIRD_PARTY_LICENSES.txt", Buffer.from(licencesOf(inputs)));
  writeFolder(outdir, files);
}
