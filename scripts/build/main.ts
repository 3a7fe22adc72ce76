// Bundles everything into dist/, or only the folders named:
//   npm run build -- [cli] [server] [client] [webview] [--debug] [--clean]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { licencesOf } from "./licences.ts";
import { writeFolder } from "./output.ts";
import { TARGETS } from "./targets.ts";

/** A command that is still running may yet load a chunk of the build before. */
const KEEP_OLD_FILES_MS = 10 * 60_000;

const { values: flags, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { debug: { type: "boolean", default: false }, clean: { type: "boolean", default: false } },
});

process.chdir(join(import.meta.dirname, "../.."));
await Promise.all((folders.length > 0 ? folders : [...TARGETS.keys()]).map(buildFolder));

/** A folder that fails leaves the others to be built. */
async function buildFolder(folder: string): Promise<void> {
  try {
    const target = TARGETS.get(folder);
    if (!target) throw new Error(`The folders are ${[...TARGETS.keys()].join(", ")}.`);
    const { files, inputs } = await target(flags.debug);
    files.set("THIRD_PARTY_LICENSES.txt", Buffer.from(licencesOf(inputs)));
    writeFolder(join("dist", folder), files, flags.clean ? -Infinity : KEEP_OLD_FILES_MS);
  } catch (error) {
    console.error(`dist/${folder} was not built. ${String(error).split("\n")[0]}`);
    process.exitCode = 1;
  }
}
