import { render } from "preact";
import { App } from "./App.tsx";
import { pageMeasure } from "./canvas/measure.ts";
import { THEMED_PALETTE } from "./drawing/palette.ts";
import { drawingCss, stateColours } from "./drawing/style.ts";
import { connect, pageText } from "./host.ts";
import { LayoutWorker } from "./layout/layout-worker.ts";
import { PAGE_IDS } from "./page.ts";
import { type Panel, PanelContext } from "./state/context.ts";
import { Store } from "./state/store.ts";

const colours = Object.entries(THEMED_PALETTE).map(([name, colour]) => `--${name}:${colour}`);
const states = Object.entries(stateColours(THEMED_PALETTE)).map(
  ([state, colour]) => `.state.${state}{color:${colour}}`,
);
const sheet = new CSSStyleSheet();
sheet.replaceSync(`body{${colours.join(";")}}${states.join("")}${drawingCss(THEMED_PALETTE)}`);
document.adoptedStyleSheets = [sheet];

const host = connect();
const panel: Panel = {
  host,
  store: new Store(host),
  layouts: new LayoutWorker(JSON.parse(pageText("worker")) as string),
  measure: pageMeasure(),
};

render(
  <PanelContext value={panel}>
    <App />
  </PanelContext>,
  document.getElementById(PAGE_IDS.root) ?? document.body,
);
host.send({ type: "ready", file: panel.store.state.saved.file });
