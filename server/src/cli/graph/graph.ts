import type { Dag, Reading } from "../../dag/model.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { dagsJson, dagsText } from "./listing.ts";
import { type CommonOptions, openInputs, readInputs, selectDags } from "../inputs.ts";
import { print, printJson } from "../terminal.ts";

export interface GraphOptions extends CommonOptions {
  readonly dag?: string;
  readonly format: "text" | "json" | "svg" | "html" | "mermaid" | "dot";
  readonly dependencies?: boolean;
  readonly direction: "right" | "down";
  readonly theme: "light" | "dark";
  readonly fold?: boolean;
}

/** What the arguments ask to see. */
export interface Subject {
  readonly workspace: Workspace;
  readonly readings: readonly Reading[];
  readonly dags: readonly Dag[];
}

/** The rules across DAGs, the drawing and the layout engine each load only for the calls that need them. */
export async function graph(paths: readonly string[], options: GraphOptions): Promise<void> {
  const inputs = await openInputs(paths, options);
  const readings = readInputs(inputs);
  const subject = { workspace: inputs.workspace, readings, dags: selectDags(readings, options.dag) };

  if (options.format !== "text" && options.format !== "json") {
    return print(await (await import("./drawing.ts")).drawn(subject, options));
  }
  if (options.dependencies) {
    const { dependenciesJson, dependenciesText } = await import("./dependencies.ts");
    return options.format === "json" ? printJson(dependenciesJson(subject)) : print(dependenciesText(subject));
  }
  return options.format === "json" ? printJson(dagsJson(subject)) : print(dagsText(subject));
}
