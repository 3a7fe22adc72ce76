import { join } from "node:path";
import manifest from "../package.json" with { type: "json" };

export const ROOT = join(import.meta.dirname, "..");

/** Where `npm run package` puts the extension. */
export const VSIX = join(ROOT, `${manifest.name}-${manifest.version}.vsix`);
