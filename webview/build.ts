import { build, type Metafile } from "esbuild";
import type { PageAssets } from "./src/page.ts";

/** Bundles the panel in memory. The metafile names the libraries in it, for their licences. */
export async function buildPanel(): Promise<{ assets: PageAssets; metafile: Metafile }> {
  const { outputFiles, metafile } = await build({
    entryPoints: {
      script: `${import.meta.dirname}/src/main.tsx`,
      style: `${import.meta.dirname}/src/styles/main.css`,
      worker: `${import.meta.dirname}/src/layout/worker.ts`,
    },
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2024",
    outdir: "panel",
    // Where ELK finds no `document` it takes over the worker's messages; ours calls it as a library.
    banner: { js: "globalThis.document ??= null;" },
    write: false,
    metafile: true,
  });
  const text = (name: string): string => outputFiles.find((file) => file.path.endsWith(name))?.text ?? "";
  return { assets: { script: text("script.js"), style: text("style.css"), worker: text("worker.js") }, metafile };
}
