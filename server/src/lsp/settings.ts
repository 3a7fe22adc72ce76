import * as v from "valibot";
import { isWithin } from "../workspace/paths.ts";
import type { EditorSettings } from "./protocol.ts";

const DEFAULTS: EditorSettings = { airflowVersion: "", codeLens: true, inlayHints: true };

const SECTION = v.fallback(
  v.object({
    // A version that cannot be used is named to the user later, so whatever it is, it is kept as text.
    airflowVersion: v.pipe(v.nullish(v.unknown(), DEFAULTS.airflowVersion), v.transform(String)),
    codeLens: v.fallback(v.boolean(), DEFAULTS.codeLens),
    inlayHints: v.fallback(v.boolean(), DEFAULTS.inlayHints),
  }),
  DEFAULTS,
);

/** The editor's settings, for each of its folders. */
export class Settings {
  private general = DEFAULTS;
  private folders: readonly (readonly [path: string, settings: EditorSettings])[] = [];

  /** Takes the sections as the client sent them. */
  set(general: unknown, folders: readonly (readonly [path: string, section: unknown])[]): void {
    this.general = v.parse(SECTION, general);
    this.folders = folders
      .map(([path, section]) => [path, v.parse(SECTION, section)] as const)
      .sort(([a], [b]) => b.length - a.length);
  }

  at(path: string | undefined): EditorSettings {
    return this.folders.find(([folder]) => path !== undefined && isWithin(path, folder))?.[1] ?? this.general;
  }
}
