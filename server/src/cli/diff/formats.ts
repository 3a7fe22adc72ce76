import { counted } from "../../text/words.ts";
import { type Change, CHANGE_KINDS, type DagChanges } from "../../workspace/changes/change.ts";
import { shown } from "../inputs.ts";
import { paint, safe, type Style } from "../terminal.ts";

export interface Comparison {
  readonly reference: string;
  readonly commit: string;
  readonly dags: readonly DagChanges[];
  readonly unchanged: number;
  /** The files that one side could not read in full, whose DAGs are left out. */
  readonly unread: readonly string[];
}

export const DIFF_FORMATS = { text: asText, json: asJson, markdown: asMarkdown };

const INCOMPLETE = "Part of this DAG cannot be known without running it, so more may have changed.";

const SIGN_STYLES: Record<string, Style> = { "+": "green", "-": "red", "~": "cyan", "!": ["yellow", "bold"] };

/** GitHub refuses a comment of more than 65,536 characters. */
const MAX_MARKDOWN = 60_000;
const MAX_ITEMS = 40;
/** Longer lists of tasks and edges are folded away, as the text diff shows them too. */
const MAX_UNFOLDED = 8;

function asText(comparison: Comparison): string {
  const blocks = comparison.dags.map(({ dagId, file, status, complete, changes }) => {
    const lines = [`${paint("bold", safe(dagId))} ${status} ${paint("dim", `(${safe(shown(file))})`)}`];
    for (const [heading, own] of sections(changes)) {
      lines.push(`  ${heading}`);
      for (const change of own) {
        const sign = CHANGE_KINDS[change.kind][1];
        lines.push(`    ${paint(SIGN_STYLES[sign]!, sign)} ${safe(sentence(change))}`);
      }
    }
    if (!complete && status === "changed") lines.push(paint("dim", `  ${INCOMPLETE}`));
    return lines.join("\n");
  });
  return [...blocks, safe(summary(comparison))].join("\n\n");
}

function asJson({ reference, commit, dags, unchanged, unread }: Comparison): string {
  const listed = dags.map((dag) => ({ ...dag, file: shown(dag.file) }));
  return JSON.stringify({ reference, commit, dags: listed, unchanged, unread: unread.map(shown) }, undefined, 2);
}

function asMarkdown(comparison: Comparison): string {
  let text = `## What this change does to the DAGs\n\n${markdown(summary(comparison))}`;
  for (const [index, dag] of comparison.dags.entries()) {
    const block = markdownBlock(dag);
    if (text.length + block.length > MAX_MARKDOWN)
      return `${text}\n\n${counted(comparison.dags.length - index, "more DAG")} did not fit.`;
    text += `\n\n${block}`;
  }
  return text;
}

function markdownBlock({ dagId, file, status, complete, changes }: DagChanges): string {
  const parts = [`### ${markdown(`\`${dagId}\` ${status}`)}`, markdown(`\`${shown(file)}\``)];
  for (const [heading, own] of sections(changes)) {
    const items = own.slice(0, MAX_ITEMS).map((change) => {
      const lead = { "+": "Added ", "-": change.rule ? "" : "Removed ", "~": "", "!": "⚠️ " }[
        CHANGE_KINDS[change.kind][1]
      ];
      return `- ${lead}${markdown(sentence(change))}`;
    });
    if (own.length > MAX_ITEMS) items.push(`- and ${own.length - MAX_ITEMS} more`);
    const isFolded = heading === "Structure" && own.length > MAX_UNFOLDED;
    if (isFolded) parts.push(`<details><summary>${heading} (${own.length})</summary>`, items.join("\n"), "</details>");
    else parts.push(`**${heading}**`, items.join("\n"));
  }
  if (!complete && status === "changed") parts.push(`_${INCOMPLETE}_`);
  return parts.join("\n\n");
}

function sections(changes: readonly Change[]): Map<string, Change[]> {
  return Map.groupBy(changes, (change) => CHANGE_KINDS[change.kind][0]);
}

function sentence({ kind, rule, message }: Change): string {
  return rule ? `${kind === "finding-added" ? "new" : "resolved"} ${rule}: ${message}` : message;
}

function summary({ reference, dags, unchanged, unread }: Comparison): string {
  const counts = Array.from(
    Map.groupBy(dags, (dag) => dag.status),
    ([status, own]) => `${counted(own.length, "DAG")} ${status}`,
  );
  const result =
    counts.length > 0
      ? `${counts.sort().join(", ")}, ${unchanged} unchanged`
      : `no change in ${counted(unchanged, "DAG")}`;
  return `Since \`${reference}\`: ${result}.${unread.length > 0 ? ` ${counted(unread.length, "file")} could not be compared.` : ""}`;
}

/** Names in backticks stay code. All else is escaped, so that no id can make a link, an image, a tag or a mention. */
function markdown(text: string): string {
  return safe(text).replace(/(?<!`)`[^`]+`(?!`)|[\\`*_[\]<>&~|!#@$]|:(?=\/)/g, (found) => {
    if (found.length > 1) return found;
    return found === "@" ? "@\u200b" : `\\${found}`;
  });
}
