import type { Dag } from "../dag/model.ts";
import type { SourceFile, StringLiteral } from "../python/syntax.ts";
import { nodesAt } from "../python/walk.ts";
import { keywordOf, unpackedKeywords } from "../rules/edits/keywords.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import type { ProjectView } from "./project-view.ts";

/**
 * The pulls in code that the reader does not reach, such as a callback. They count only in a file that makes one DAG
 * and serves no other, where they can mean nothing else.
 */
export function loosePullsIn(project: ProjectView, dag: Dag): Mention[] {
  const isAlone = project.reading(dag.file)?.dags.length === 1 && project.usersOf(dag.file).length === 0;
  const source = isAlone ? project.source(dag.file) : undefined;
  if (!source) return [];
  const known = new Set(mentionsIn(dag).flatMap(({ text: { span } }) => (span.file === dag.file ? span.start : [])));
  return pulledStrings(source).flatMap(({ file, start, end, value, contentStart }): Mention | [] => {
    if (known.has(start) || contentStart === undefined) return [];
    const content = { file, start: contentStart, end: contentStart + value.length };
    return {
      role: "pull",
      names: "task",
      dag,
      targetDagId: dag.id,
      text: { value, span: { file, start, end }, content },
    };
  });
}

/** The text says where to look, so the other functions' bodies are never parsed. */
function pulledStrings({ text, body }: SourceFile): StringLiteral[] {
  return [...text.matchAll(/\.xcom_pull\(/g)].flatMap(({ index, 0: { length } }) => {
    const open = index + length - 1;
    const call = nodesAt(body, open).find((node) => node.kind === "call" && node.open === open);
    if (call?.kind !== "call" || keywordOf(call, "dag_id") || unpackedKeywords(call)) return [];
    const [first, second] = call.args.filter(({ kind }) => kind === "positional");
    const ids = second ? undefined : (keywordOf(call, "task_ids") ?? first)?.value;
    return (ids && "items" in ids ? ids.items : [ids]).filter((item) => item?.kind === "string");
  });
}
