// The command line's grammar. Each command's code is loaded only when it runs, as start-up is most of a short check.

import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { EffortSpent } from "../collections/effort.ts";
import { parseAirflowVersion } from "../workspace/airflow-version.ts";
import { printError, safe } from "./terminal.ts";
import { EXIT, UsageError } from "./usage-error.ts";

const program = new Command("dagsight")
  .description("Finds the silent faults in Apache Airflow DAGs, without running them.")
  .version(manifest.version)
  .exitOverride()
  .configureOutput({
    outputError: (text) =>
      printError(
        text
          .trim()
          .replace(/^error: /, "")
          .replaceAll("\n", " "),
      ),
  })
  .addHelpText("after", examples(["check", "graph dags/shop.py", "simulate dags/shop.py --fail load", "diff main"]))
  .addHelpText("after", "\nExit status: 0 clean, 1 errors or warnings found, 2 the call or an input cannot be used.");

command("check", "report the faults in DAG files")
  .argument("[paths...]", "files or folders (default: the working directory)")
  .addOption(format("text", "json", "sarif", "github"))
  .option("--select <ids>", "report only these rules, separated by commas", list)
  .option("--ignore <ids>", "leave out these rules", list)
  .option("-q, --quiet", "report only errors and warnings")
  .option("--all-fixes", "list every fix of every finding, in JSON with its edits")
  .addOption(new Option("--fix", "apply each finding's preferred fix").conflicts("diff"))
  .option("--diff", "show what --fix would change, and change nothing")
  .option("--baseline <file>", "leave out the findings that this file lists")
  .addOption(
    new Option("--write-baseline <file>", "list today's findings in this file").conflicts(["baseline", "diff"]),
  )
  .option("--force-exclude", "pass over excluded and ignored files even if they are named")
  .addHelpText(
    "after",
    examples([
      "check dags/",
      "check --select unsafe-join,masked-failure --diff",
      "check --format sarif > dagsight.sarif",
      "check --write-baseline dagsight-baseline.json",
      "check --baseline dagsight-baseline.json --format github",
    ]),
  )
  .action(async (paths, options) => (await import("./check/check.ts")).check(paths, options));

command("graph", "print or draw the tasks of DAGs, or the dependencies between DAGs")
  .argument("[paths...]", "files or folders (default: the working directory)")
  .option("--dag <id>", "only this DAG; with --dependencies, only it and its neighbours")
  .addOption(format("text", "json", "svg", "html", "mermaid", "dot"))
  .option("--dependencies", "show the sensors, triggers and assets between DAGs")
  .addOption(
    new Option("--direction <way>", "the flow of svg, mermaid and dot").choices(["right", "down"]).default("right"),
  )
  .addOption(new Option("--theme <theme>", "the colours of svg").choices(["light", "dark"]).default("light"))
  .option("--fold", "draw each group as one box in svg, mermaid and dot")
  .addHelpText(
    "after",
    examples([
      "graph dags/shop.py",
      "graph dags/ --dag shop --format svg > shop.svg",
      "graph --dependencies --format html > dags.html",
    ]),
  )
  .action(async (paths, options) => (await import("./graph/graph.ts")).graph(paths, options));

const SCENARIO_FLAGS = ["choose", "stop", "fail", "skip", "expand"];

command("simulate", "show how Airflow would end a run, and why")
  .argument("<file>", "a DAG file")
  .option("--dag <id>", "the DAG, where the file has several")
  .option("--choose <task=ids>", "what a branch returns: ids with commas between, or nothing for None", repeated)
  .option("--stop <task>", "a short-circuit that returns a falsy value", list)
  .option("--fail <task>", "a task that fails; resize[1] is one instance of a mapped task", list)
  .option("--skip <task>", "a task that skips itself", list)
  .option("--expand <task=count>", "how many instances a mapped task or group gets", list)
  .option("--why <task>", "follow this task's state back to its cause", list)
  .option("--steps", "show the run step by step")
  .addOption(
    mode(
      "--all",
      "show every choice, when each task runs, and which failures stay green",
      "why",
      "steps",
      ...SCENARIO_FLAGS,
    ),
  )
  .addOption(mode("--across", "follow the run into the DAGs that wait for it or that it starts", "why", "steps"))
  .addOption(mode("--scenarios <file>", "simulate each line of a JSON Lines file (- for stdin)", ...SCENARIO_FLAGS))
  .option("--in-a-row", "with --scenarios: the lines are runs that follow one another")
  .addOption(mode("--runs <count>", "simulate runs in a row, of which the first has the failures").argParser(runCount))
  .addOption(
    mode(
      "--from-run <file>",
      "explain the output of `airflow tasks states-for-dag-run` or the REST API (- for stdin)",
      "steps",
      ...SCENARIO_FLAGS,
    ),
  )
  .addOption(
    mode("--clear <task>", "list what clearing a task or group reruns", "why", "steps", ...SCENARIO_FLAGS).argParser(
      list,
    ),
  )
  .option("--no-downstream", "with --clear: leave out the tasks below")
  .option("--upstream", "with --clear: add the tasks above")
  .addOption(format("text", "json"))
  .addHelpText(
    "after",
    examples([
      "simulate dags/shop.py --choose route=full_load --why publish",
      "simulate dags/shop.py --expand resize=3 --fail 'resize[1]'",
      "simulate dags/shop.py --all",
      "simulate dags/shop.py --fail load --across",
      "simulate dags/shop.py --fail load --runs 3",
      "simulate dags/shop.py --from-run states.txt",
    ]),
  )
  .action(async (file, options) => (await import("./simulate/simulate.ts")).simulateFile(file, options));

command("diff", "show how the DAGs' behaviour differs from a Git revision")
  .argument("<git-ref>", "a branch, tag or commit; `main...` for where this branch left main")
  .argument("[paths...]", "files or folders (default: the working directory)")
  .addOption(format("text", "json", "markdown"))
  .option("--exit-code", "exit with 1 if anything differs")
  .addHelpText("after", examples(["diff HEAD", "diff v1.4 dags/shop.py", "diff origin/main... --format markdown"]))
  .action(async (reference, paths, options) => (await import("./diff/diff.ts")).diff(reference, paths, options));

command("rule", "explain a rule, or list them all")
  .argument("[id]", "the rule's id")
  .addOption(format("text", "json"))
  .addHelpText("after", examples(["rule", "rule unsafe-join"]))
  .action(async (id, options) => (await import("./rule.ts")).rule(id, options));

command("lsp", "run the language server")
  .option("--stdio", "talk over standard input and output (the default)")
  .option("--clientProcessId <pid>", "end when this process does")
  .addHelpText("after", examples(["lsp --stdio"]))
  .action(async (options) => (await import("../lsp/server.ts")).startServer(options));

// A reader that has seen enough, such as `head`, is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE" && stream === process.stdout) printError(`cannot write the output: ${error.message}`);
    process.exit(error.code === "EPIPE" ? process.exitCode : EXIT.unusable);
  });
}

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.clean : EXIT.unusable;
  if (error instanceof UsageError) printError(error.message);
  else if (error instanceof EffortSpent) printError(`the answer lies past ${error.message}`);
  else if (!(error instanceof CommanderError)) printInternalError(error);
}

function command(name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option("--airflow-version <X.Y>", "read the DAGs for this version (default: the project's)", airflowVersion);
}

/** `--format`, whose first choice is its default. */
function format(...choices: string[]): Option {
  return new Option("--format <format>", "the form of the output").choices(choices).default(choices[0]);
}

function examples(calls: readonly string[]): string {
  return `\nExamples:\n${calls.map((call) => `  dagsight ${call}`).join("\n")}`;
}

/** For an option that takes several values, with commas or repeated. */
function list(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(",").map((item) => item.trim())];
}

function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

/** One of the things that `simulate` can do, which exclude each other. */
function mode(flags: string, description: string, ...conflicts: string[]): Option {
  const option = new Option(flags, description);
  const modes = ["all", "scenarios", "runs", "fromRun", "clear"].filter((name) => name !== option.attributeName());
  return option.conflicts([...modes, ...conflicts]);
}

function runCount(text: string): number {
  if (!/^[1-9]\d?$/.test(text)) throw new InvalidArgumentError("Expected a number from 1 to 99.");
  return Number(text);
}

function airflowVersion(text: string): string {
  const version = parseAirflowVersion(text);
  if (!version) throw new InvalidArgumentError("Expected a version such as 2.10 or 3.1.8.");
  return version;
}

function printInternalError(error: unknown): void {
  printError("an internal error stopped dagsight");
  const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
  console.error(detail.split("\n").map(safe).join("\n"));
}
