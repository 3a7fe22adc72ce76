import type { Host } from "../host.ts";
import type { ExportFormat } from "../messages.ts";
import { initialState, type PanelState } from "./state.ts";
import { receive } from "./transitions.ts";

/** Holds the state, feeds it the host's messages, and saves the part that survives a reload. */
export class Store {
  state: PanelState;
  onChange: (() => void) | undefined;
  /** Set by the screen that is showing. */
  onExport: ((format: ExportFormat) => void) | undefined;
  private readonly host: Host;

  constructor(host: Host) {
    this.host = host;
    this.state = initialState(host.recall());
    host.listen((message) => {
      this.update((state) => receive(state, message));
      // The screen may not have drawn the document that came just before.
      if (message.type === "export") setTimeout(() => this.onExport?.(message.format));
    });
  }

  update(change: (state: PanelState) => PanelState): void {
    const old = this.state;
    this.state = change(old);
    if (this.state.saved !== old.saved) this.host.remember(this.state.saved);
    if (this.state !== old) this.onChange?.();
  }
}
