import { expect, test } from "vitest";
import { layOut } from "../layout/layout.ts";
import { type Card, type Picture, sideBySide } from "../picture/picture.ts";
import { dotOf } from "./dot.ts";
import { mermaidOf } from "./mermaid.ts";
import { shareable } from "./shareable.ts";
import { svgOf } from "./svg.tsx";

function card(title: string, more: Partial<Card> = {}): Card {
  return { key: title, kind: "task", id: title, title, subtitle: "@task", marks: [], taskIds: [title], ...more };
}

const PICTURE: Picture = {
  title: "shop",
  cards: [
    card("route", { marks: [{ icon: "branch", name: "branch" }] }),
    card("load", { kind: "frame" }),
    card("end", { parent: "load", rule: "none_failed", isUncertain: true }),
  ],
  arrows: [{ from: "route", to: "end", label: "daily", isFaulty: true, edges: [] }],
};

const HOSTILE = '"]\n<b>\\N&lt;`#%%\u001b\u202e';

function hostile(): Picture {
  const cards = [card(HOSTILE, { key: "frame", kind: "frame" }), card(HOSTILE, { parent: "frame" }), card("__init__")];
  return { title: HOSTILE, cards, arrows: [{ from: HOSTILE, to: "__init__", label: HOSTILE, edges: [] }] };
}

test("Mermaid", () => {
  expect(mermaidOf(PICTURE, "right")).toMatchInlineSnapshot(`
    "---
    title: "shop"
    ---
    flowchart LR
      n0{{"route<br>@task"}}
      subgraph n1["load"]
        n2("end<br>@task<br>none_failed"):::uncertain
      end
      n0 -->|"daily"| n2
      classDef uncertain stroke-dasharray:5 4
      linkStyle 0 stroke:#cf222e,stroke-width:2px
    "
  `);
  expect(mermaidOf(hostile(), "down")).toMatchInlineSnapshot(`
    "---
    title: "\\"]�<b>\\\\N&lt;\`#%%��"
    ---
    flowchart TB
      subgraph n0["#34;]#65533;#60;b#62;#92;N#38;lt#59;#96;#35;#37;#37;#65533;#65533;"]
        n1("#34;]#65533;#60;b#62;#92;N#38;lt#59;#96;#35;#37;#37;#65533;#65533;<br>@task")
      end
      n2("#95;#95;init#95;#95;<br>@task")
      n1 -->|"#34;]#65533;#60;b#62;#92;N#38;lt#59;#96;#35;#37;#37;#65533;#65533;"| n2
    "
  `);
});

test("DOT", () => {
  expect(dotOf(PICTURE, "right")).toMatchInlineSnapshot(`
    "digraph "shop" {
      graph [rankdir=LR, fontname=Helvetica, style=rounded, color="#8b949e"];
      node [shape=box, style=rounded, fontname=Helvetica, fontsize=11];
      edge [fontname=Helvetica, fontsize=10, color="#8b949e"];
      n0 [label="route\\n@task", shape=hexagon];
      subgraph cluster_n1 { label="load";
        n2 [label="end\\n@task\\nnone_failed", style="rounded,dashed"];
      }
      n0 -> n2 [label="daily", color="#cf222e"];
    }
    "
  `);
  expect(dotOf(hostile(), "down")).toMatchInlineSnapshot(`
    "digraph "\\"]�<b>\\\\N&amp;lt;\`#%%��" {
      graph [rankdir=TB, fontname=Helvetica, style=rounded, color="#8b949e"];
      node [shape=box, style=rounded, fontname=Helvetica, fontsize=11];
      edge [fontname=Helvetica, fontsize=10, color="#8b949e"];
      subgraph cluster_n0 { label="\\"]�<b>\\\\N&amp;lt;\`#%%��";
        n1 [label="\\"]�<b>\\\\N&amp;lt;\`#%%��\\n@task"];
      }
      n2 [label="__init__\\n@task"];
      n1 -> n2 [label="\\"]�<b>\\\\N&amp;lt;\`#%%��"];
    }
    "
  `);
});

test("an SVG holds no markup or control character of the user's, and no CSS variable", async () => {
  const svg = await svgOf(hostile(), { layOut, direction: "right", scheme: "light" });
  expect(svg).toContain("&lt;b>\\N&amp;lt;");
  for (const unwanted of ["<b>", "\u001b", "\u202e", "var("]) expect(svg).not.toContain(unwanted);
});

test("an SVG stays well-formed XML around `]]>`", async () => {
  const svg = await svgOf({ ...PICTURE, title: "a]]>b" }, { layOut, direction: "right", scheme: "light" });
  expect(svg).toContain("<title>a]]&gt;b</title>");
});

test("pictures side by side keep their cards apart, though they have the same names", () => {
  const lines = mermaidOf(sideBySide([PICTURE, { ...PICTURE, title: "other" }]), "right").split("\n");
  expect(lines.filter((line) => line.includes("-->"))).toEqual(['  n1 -->|"daily"| n3', '  n5 -->|"daily"| n7']);
});

test("shared data keeps no absolute path", () => {
  const data = {
    file: "/data/dags/a.py",
    dagsFolder: "/data",
    span: { file: "C:/elsewhere/lib.py" },
    description: "the file `/data/dags/a.json`",
    outlets: ["s3://bucket/data/orders"],
  };
  expect(shareable(data, ["/", "/data"])).toEqual({
    file: "dags/a.py",
    dagsFolder: ".",
    span: { file: "lib.py" },
    description: "the file `dags/a.json`",
    outlets: ["s3://bucket/data/orders"],
  });
});
