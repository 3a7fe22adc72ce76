import { readFileSync } from "node:fs";
import type { Dag } from "../../dag/model.ts";
import { withinAnswerLimit } from "../../simulator/answer-limit.ts";
import { clearedBy } from "../../simulator/clear.ts";
import { type Scenario, ScenarioError } from "../../simulator/scenario.ts";
import { simulateSeries } from "../../simulator/series.ts";
import { simulate } from "../../simulator/simulate.ts";
import type { Simulation } from "../../simulator/simulation.ts";
import { checkLabel, checkScenario, parseScenario, suggestion } from "../../simulator/validate.ts";
import { code, names } from "../../text/words.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { type CommonOptions, openInputs, readArgumentFile, readInputs, shown } from "../inputs.ts";
import { printAcross } from "./across.ts";
import { allPathsJson, allPathsText } from "./all.ts";
import { realRunJson, simulationJson } from "./json.ts";
import { clearText, realRunText, seriesText, simulationText } from "./text.ts";
import { print, printError } from "../terminal.ts";
import { EXIT, UsageError } from "../usage-error.ts";

export interface SimulateOptions extends CommonOptions {
  readonly dag?: string;
  readonly choose?: readonly string[];
  readonly stop?: readonly string[];
  readonly fail?: readonly string[];
  readonly skip?: readonly string[];
  readonly expand?: readonly string[];
  readonly why?: readonly string[];
  readonly steps?: boolean;
  readonly scenarios?: string;
  readonly inARow?: boolean;
  readonly runs?: number;
  readonly all?: boolean;
  readonly across?: boolean;
  readonly fromRun?: string;
  readonly clear?: readonly string[];
  readonly downstream: boolean;
  readonly upstream?: boolean;
  readonly format: "text" | "json";
}

export async function simulateFile(file: string, options: SimulateOptions): Promise<void> {
  if (options.inARow && options.scenarios === undefined) throw new UsageError("--in-a-row needs --scenarios");
  if ((options.upstream || !options.downstream) && !options.clear) {
    throw new UsageError("--upstream and --no-downstream need --clear");
  }
  const inputs = await openInputs([file], options);
  const dags = readInputs(inputs).flatMap((reading) => reading.dags);
  if (dags.length === 0) throw new UsageError(`${file}: found no DAG`);
  try {
    if (options.scenarios !== undefined) return printScenarios(dags, options.scenarios, options);
    if (options.fromRun !== undefined) return await printRealRun(dags, options.fromRun, options);
    withinAnswerLimit(() => printAnswer(inputs.workspace, dags, options));
  } catch (error) {
    throw error instanceof ScenarioError ? new UsageError(error.message) : error;
  }
}

function printAnswer(workspace: Workspace, dags: readonly Dag[], options: SimulateOptions): void {
  const scenario = scenarioOfFlags(options);
  const dag = dagFor(dags, scenario, options);
  if (options.clear) return printClear(dag, options.clear, options);
  if (options.across) return printAcross(workspace.project(dag.file)?.all ?? [], dag, scenario, options.format);
  if (options.all) return print(options.format === "json" ? JSON.stringify(allPathsJson(dag)) : allPathsText(dag));
  if (options.runs === undefined) return printSimulation(simulate(dag, scenario), options);
  // The mishaps befall the first run. The others only make the same choices.
  const later = { choose: scenario.choose, expand: scenario.expand };
  printSeries(
    simulateSeries(
      dag,
      Array.from({ length: options.runs }, (_, run) => (run === 0 ? scenario : later)),
    ),
    options,
  );
}

function scenarioOfFlags({ dag, choose = [], expand = [], stop, fail, skip }: SimulateOptions): Scenario {
  const returns = new Map<string, string[]>();
  for (const [id, value] of choose.map((text) => splitPair(text, "--choose", "TASK=ID,..."))) {
    returns.set(id, [
      ...(returns.get(id) ?? []),
      ...value
        .split(",")
        .map((each) => each.trim())
        .filter(Boolean),
    ]);
  }
  const counts = expand.map((text) => splitPair(text, "--expand", "TASK=COUNT"));
  const fields = {
    dag,
    choose: returns.size > 0 ? Object.fromEntries(returns) : undefined,
    stop,
    fail,
    skip,
    expand: counts.length > 0 ? Object.fromEntries(counts.map(([id, count]) => [id, Number(count || NaN)])) : undefined,
  };
  return parseScenario(Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)));
}

function splitPair(text: string, flag: string, form: string): [string, string] {
  const equals = text.indexOf("=");
  if (equals < 1) throw new UsageError(`${flag} takes ${form}, not ${code(text)}`);
  return [text.slice(0, equals), text.slice(equals + 1)];
}

/** The DAG that a scenario is for, once it is clear that the scenario and `--why` name only what that DAG has. */
function dagFor(dags: readonly Dag[], scenario: Scenario, options: SimulateOptions): Dag {
  const id = scenario.dag ?? options.dag;
  const ids = dags.map((dag) => dag.id);
  if (id === undefined && dags.length > 1) {
    throw new ScenarioError(`There are ${dags.length} DAGs. Name one with --dag: ${names(ids, "or")}.`);
  }
  // Of two with one id, Airflow keeps the later.
  const dag = dags.findLast((each) => each.id === (id ?? each.id));
  if (!dag) throw new ScenarioError(`No DAG has the id ${code(id!)}.${suggestion(id!, ids)}`);
  refuse([...checkScenario(dag, scenario), ...(options.why ?? []).map((label) => checkLabel(dag, label))]);
  return dag;
}

function refuse(problems: readonly (string | undefined)[]): void {
  const found = problems.filter((problem) => problem !== undefined);
  if (found.length > 0) throw new ScenarioError(found.join(" "));
}

/** A bad line gets an error in its place, so that the results stay in step with the lines. */
function printScenarios(dags: readonly Dag[], file: string, options: SimulateOptions): void {
  const series: { dag: Dag; scenario: Scenario }[] = [];
  for (const [index, line] of readInput(file).split("\n").entries()) {
    if (!line.trim()) continue;
    try {
      const scenario = parseScenario(parseLine(line));
      const dag = dagFor(dags, scenario, options);
      if (options.inARow && dag !== (series[0]?.dag ?? dag))
        throw new ScenarioError("Runs in a row must be of one DAG.");
      if (options.inARow) series.push({ dag, scenario });
      else withinAnswerLimit(() => printSimulation(simulate(dag, scenario), options, "\n\n"));
    } catch (error) {
      if (!(error instanceof ScenarioError)) throw error;
      const message = `${file === "-" ? "standard input" : file}:${index + 1}: ${error.message}`;
      if (options.inARow) throw new UsageError(message);
      printError(message);
      if (options.format === "json") print(JSON.stringify({ error: message }));
      process.exitCode = EXIT.unusable;
    }
  }
  const [first] = series;
  const scenarios = series.map(({ scenario }) => scenario);
  if (first) withinAnswerLimit(() => printSeries(simulateSeries(first.dag, scenarios), options));
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new ScenarioError(`The line is not JSON: ${(error as Error).message}`);
  }
}

function printSimulation(simulation: Simulation, options: SimulateOptions, ending: string = ""): void {
  print(
    options.format === "json"
      ? JSON.stringify(simulationJson(simulation, options))
      : simulationText(simulation, options) + ending,
  );
}

function printSeries(runs: readonly Simulation[], options: SimulateOptions): void {
  if (options.format === "text") print(seriesText(runs, options));
  else for (const run of runs) printSimulation(run, options);
}

function printClear(dag: Dag, named: readonly string[], options: SimulateOptions): void {
  const ids = [...dag.tasks, ...dag.groups].map(({ id }) => id);
  refuse(
    named.map((id) =>
      ids.includes(id) ? undefined : `${code(dag.id)} has no task or group ${code(id)}.${suggestion(id, ids)}`,
    ),
  );
  const cleared = clearedBy(dag, named, options);
  print(options.format === "json" ? JSON.stringify({ dagId: dag.id, cleared }) : clearText(dag, cleared));
}

/** Loaded late, as it brings in the YAML parser. */
async function printRealRun(dags: readonly Dag[], file: string, options: SimulateOptions): Promise<void> {
  const { explainRealRun } = await import("../../simulator/real-run.ts");
  const { parseTaskListing } = await import("../../simulator/task-listing.ts");
  const text = readInput(file);
  const listedId = dags.length > 1 ? parseTaskListing(text)[0]!.dagId : undefined;
  const run = explainRealRun(dagFor(dags, { dag: options.dag ?? listedId }, options), text);
  print(
    options.format === "json"
      ? JSON.stringify(realRunJson(run, options))
      : realRunText(run, shown(run.dag.file), options),
  );
}

function readInput(argument: string): string {
  return argument === "-" ? new TextDecoder().decode(readFileSync(0)) : readArgumentFile(argument);
}
