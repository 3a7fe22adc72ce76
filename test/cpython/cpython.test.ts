import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Str } from "../../server/src/python/core/values.ts";
import { parse } from "../../server/src/python/parser/parse.ts";
import { evaluate } from "../../server/src/python/testing.ts";

// Each top-level expression of a snippet must give what CPython gave (see record.py). One that is marked `# unknown`
// is beyond the evaluator, which must say so. To try a larger recording, point SNIPPETS at its folder.
const FOLDER = process.env.SNIPPETS ?? import.meta.dirname;

function answersTo(source: string) {
  const questions = [];
  const statements = parse("/snippet.py", source).body.map(({ kind, start, end }) => {
    const code = source.slice(start, end);
    if (kind !== "expression") return code;
    const name = `answer${questions.length}`;
    questions.push({ code, name, isBeyond: source.startsWith("  # unknown", end) });
    return `try: ${name} = repr((${code}))\nexcept Exception as raised: ${name} = "raises " + type(raised).__name__`;
  });
  const { get } = evaluate(statements.join("\n"));
  return questions.map((question) => {
    const value = get(question.name);
    return { ...question, answer: value instanceof Str ? value.text : "unknown" };
  });
}

test.each(readdirSync(join(FOLDER, "snippets")))("%s evaluates as in CPython", (file) => {
  const recorded = readFileSync(join(FOLDER, "answers", file.replace(/py$/, "txt")), "utf8").split(/\r?\n/);
  const answers = answersTo(readFileSync(join(FOLDER, "snippets", file), "utf8"));
  const differences = answers.flatMap(({ code, answer, isBeyond }, index) => {
    const wanted = isBeyond ? "unknown" : recorded[index];
    return answer === wanted ? [] : [`${code} gives ${answer}, not ${wanted}`];
  });
  expect(differences).toEqual([]);
  expect(answers).toHaveLength(recorded.length - 1);
});
