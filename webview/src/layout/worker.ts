import type { Layout, Structure } from "./geometry.ts";
import { layOut } from "./layout.ts";

export type WorkerAnswer = { readonly layout: Layout } | { readonly error: string };

addEventListener("message", ({ data }: MessageEvent<Structure>) => {
  const answer = (message: WorkerAnswer): void => postMessage(message);
  layOut(data).then(
    (layout) => answer({ layout }),
    (error: unknown) => answer({ error: String(error) }),
  );
});
