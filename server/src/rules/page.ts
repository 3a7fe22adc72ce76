import { exampleFiles } from "./examples.ts";
import type { Rule } from "./rule.ts";

/** A rule's page in Markdown, as it stands under docs/rules/. */
export function rulePage({ id, severity, category, docs }: Rule): string {
  const section = (title: string, body: string | undefined): string[] => (body ? [`## ${title}`, body.trim()] : []);
  const blocks = [
    `# ${id}`,
    docs.summary,
    `Level: **${severity}**. Group: ${category}.`,
    ...section("Why it matters", docs.why),
    ...section("Example", codeBlocks(docs.bad)),
    ...section("Use instead", codeBlocks(docs.good)),
    ...section("When it stays silent", docs.silentWhen),
    ...section("Fixes", docs.fixes),
    ...section(
      "Switching it off",
      `Put \`# dagsight: ignore[${id}]\` on the statement, or set \`${id} = "off"\` under \`[rules]\` in the\n[configuration](../configuration.md).`,
    ),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function codeBlocks(example: string): string {
  const files = [...exampleFiles(example)];
  const block = ([name, text]: [string, string]): string =>
    `\`\`\`python\n${files.length > 1 ? `# ${name}\n` : ""}${text.trim()}\n\`\`\``;
  return files.map(block).join("\n\n");
}
