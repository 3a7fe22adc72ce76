import { useLayoutEffect } from "preact/hooks";
import { focusGraph } from "./Drawer.tsx";

/** Escape closes something; if the keyboard was in it, the graph takes over. */
export function useEscape(close: () => void): void {
  useLayoutEffect(() => {
    const onKeyDown = ({ key }: KeyboardEvent): void => {
      if (key !== "Escape" || document.querySelector(":popover-open")) return;
      if (document.activeElement?.closest(".drawer, .anchored")) focusGraph();
      close();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
