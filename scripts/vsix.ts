import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "..");

/** Where `npm run package` puts the extension. */
export const VSIX = join(ROOT, "dagsight.vsix");
