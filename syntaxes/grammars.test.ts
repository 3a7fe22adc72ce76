import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import magicPython from "tm-grammars/grammars/python.json" with { type: "json" };
import { beforeAll, describe, expect, test } from "vitest";
import oniguruma from "vscode-oniguruma";
import textmate from "vscode-textmate";
import manifest from "../package.json" with { type: "json" };
import { RENAMED_TRIGGER_RULES, TRIGGER_RULES } from "../server/src/dag/trigger-rules.ts";

const require = createRequire(import.meta.url);
const injections = manifest.contributes.grammars;
const grammars = new Map([
  // VS Code's own grammar for Python
  ["source.python", magicPython],
  ...injections.map(({ scopeName, path }) => [scopeName, require(`../${path}`)] as const),
]);

let plain, injected;

beforeAll(async () => {
  await oniguruma.loadWASM(readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm")));
  const python = (injected) =>
    new textmate.Registry({
      onigLib: Promise.resolve(oniguruma),
      loadGrammar: async (scope) => grammars.get(scope),
      getInjections: (scope) => injected.filter(({ injectTo }) => injectTo.includes(scope)).map((g) => g.scopeName),
    }).loadGrammar("source.python");
  [plain, injected] = await Promise.all([python([]), python(injections)]);
});

function tokens(grammar, source) {
  let state = textmate.INITIAL;
  return source.split("\n").flatMap((line) => {
    const result = grammar.tokenizeLine(line, state);
    state = result.ruleStack;
    return result.tokens.map(({ startIndex, endIndex, scopes }) => ({
      text: line.slice(startIndex, endIndex),
      scopes,
    }));
  });
}

/** The text of the tokens that have a scope starting with `prefix`. */
function scoped(source, prefix) {
  return tokens(injected, source)
    .filter(({ scopes }) => scopes.some((scope) => scope.startsWith(prefix)))
    .map(({ text }) => text);
}

describe("Jinja", () => {
  test.each([
    [`run(command="echo {{ ds }} done")`, "{{ ds }}"],
    [`x = '{{ti.xcom_pull(task_ids="load")}}'`, `{{ti.xcom_pull(task_ids="load")}}`],
    [String.raw`x = "{{ params[\"a\"] }}"`, String.raw`{{ params[\"a\"] }}`],
    [`x = "{{ own_macro('a', ds) }}"`, "{{ own_macro('a', ds) }}"],
    [`x = "{{ ds[:4] }}"`, "{{ ds[:4] }}"],
    [String.raw`x = r"grep \d {{ run_id }}"`, "{{ run_id }}"],
    [`sql = """\nselect {%- if params.all %} * {% endif %}\n{{ ds }}"""`, "{%- if params.all %}{% endif %}{{ ds }}"],
    [`x = "{% if a %}{{ ds }}{% endif %}"`, "{% if a %}{{ ds }}{% endif %}"],
  ])("is found in %s", (source, template) => {
    expect(scoped(source, "meta.template.expression.jinja").join("")).toBe(template);
  });

  test("tells the parts of a tag apart", () => {
    const source = `x = "{{ macros.ds_add(ds, 7) | replace('-', '') if true }} {# why #}"`;
    expect(scoped(source, "variable.other.jinja")).toEqual(["macros", "ds"]);
    expect(scoped(source, "entity.name.function.jinja")).toEqual(["ds_add"]);
    expect(scoped(source, "constant.numeric.jinja")).toEqual(["7"]);
    expect(scoped(source, "support.function.filter.jinja")).toEqual(["replace"]);
    expect(scoped(source, "string.quoted.jinja")).toEqual(["'-'", "''"]);
    expect(scoped(source, "keyword.control.jinja")).toEqual(["if"]);
    expect(scoped(source, "constant.language.jinja")).toEqual(["true"]);
    expect(scoped(source, "comment.block.jinja")).toEqual(["{# why #}"]);
  });
});

describe("trigger rules", () => {
  const RULE = "variable.other.enummember.trigger-rule";

  test.each([...TRIGGER_RULES, ...RENAMED_TRIGGER_RULES.keys()])("%s is coloured", (rule) => {
    expect(scoped(`Op(trigger_rule="${rule}")`, RULE)).toEqual([rule]);
    expect(scoped(`Op(trigger_rule=TriggerRule.${rule.toUpperCase()})`, RULE)).toEqual([rule.toUpperCase()]);
  });

  test.each([
    `@task(trigger_rule='all_done')`,
    `args = {"trigger_rule": "all_done"}`,
    `args["trigger_rule"] = "all_done"`,
    `join.trigger_rule = "all_done"`,
  ])("in %s", (source) => {
    expect(scoped(source, RULE)).toEqual(["all_done"]);
  });
});

test.each([
  `x = f"{{ ds }} {{{{ ds }}}} {name}"`,
  `x = f"""\n{{ ds }}\n"""`,
  `x = rf"{{ ds }}"`,
  `x = b"{{ ds }}"`,
  `x = "{{name}} is {0}".format(a)`,
  `x = "p {{ color: var }} {{ task: {0} }}".format(a)`,
  `x = '{{"task": {0}}}'.format(a)`,
  `x = "Hello {{ user.name }}"`,
  `x = "100{%d%}" % 3`,
  `def f():\n    """Fills in {{ ds }}."""`,
  `# {{ ds }} trigger_rule="always" TriggerRule.ALWAYS`,
  `x = "{{ ds"\ny = 1`,
  `x = "{{ ds" + '}}'\ny = 1`,
  `retry(when="always")`,
  `Op(trigger_rule="all_dnoe")`,
  `Op(trigger_rule="always on")`,
])("%s is left alone", (source) => {
  expect(tokens(injected, source)).toEqual(tokens(plain, source));
});
