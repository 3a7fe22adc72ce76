import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Measure } from "../drawing/metrics.ts";
import type { Host } from "../host.ts";
import type { LayoutWorker } from "../layout/layout-worker.ts";
import type { Store } from "./store.ts";

/** What every part of the panel may use. None of it changes while the page lives. */
export interface Panel {
  readonly host: Host;
  readonly store: Store;
  readonly layouts: LayoutWorker;
  readonly measure: Measure;
}

export const PanelContext = createContext<Panel | undefined>(undefined);

export function usePanel(): Panel {
  const panel = useContext(PanelContext);
  if (!panel) throw new Error("This component must be inside the panel.");
  return panel;
}
