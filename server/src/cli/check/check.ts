import { linksOf } from "../../dag/links.ts";
import { RULES } from "../../rules/index.ts";
import type { Finding } from "../../rules/rule.ts";
import { counted } from "../../text/words.ts";
import { isFailing } from "../../workspace/analysis.ts";
import { unknownName } from "../../workspace/configuration.ts";
import type { Problem } from "../../workspace/problem.ts";
import { type CommonOptions, type Inputs, openInputs, reportProblems } from "../inputs.ts";
import { withProgress } from "../progress.ts";
import { print, printNote } from "../terminal.ts";
import { EXIT, UsageError } from "../usage-error.ts";
import { distinct, type Report } from "./report.ts";

export interface CheckOptions extends CommonOptions {
  readonly format: keyof typeof FORMATS;
  readonly select?: readonly string[];
  readonly ignore?: readonly string[];
  readonly quiet?: boolean;
  readonly allFixes?: boolean;
  readonly fix?: boolean;
  readonly diff?: boolean;
  readonly baseline?: string;
  readonly writeBaseline?: string;
  readonly forceExclude?: boolean;
}

const FORMATS = {
  text: async () => (await import("./text.ts")).formatText,
  json: async () => (await import("./json.ts")).formatJson,
  sarif: async () => (await import("./sarif.ts")).formatSarif,
  github: async () => (await import("./github.ts")).formatGithub,
};

export async function check(paths: readonly string[], options: CheckOptions): Promise<void> {
  if (options.diff && options.format !== "text") throw new UsageError(`--diff prints a patch, not ${options.format}`);
  const isSelected = selection(options);
  const baseline =
    options.baseline === undefined ? undefined : (await import("./baseline.ts")).readBaseline(options.baseline);
  const opened = await openInputs(paths, { airflowVersion: options.airflowVersion, enabledRules: options.select });
  const { workspace } = opened;
  const inputs = {
    ...opened,
    files: opened.files.filter((file) => !options.forceExclude || !workspace.isExcluded(file)),
  };

  const dags = withProgress("Reading", inputs.files, (file) => workspace.reading(file)?.dags ?? []).flat();
  if (dags.some((dag) => linksOf(dag).length > 0))
    withProgress("Reading the project", workspace.unreadAround(inputs.files), (file) => workspace.reading(file));
  const scope = scopeOf(inputs);
  const selected = (file: string): Finding[] => scope.findings(file).filter(isSelected);
  const reported = (file: string): Finding[] => baseline?.unknownOf(selected(file)) ?? selected(file);
  const collect = (): Finding[] => distinct(withProgress("Checking", scope.files, reported).flat());
  const problems = (): Problem[] => [...inputs.problems, ...inputs.files.flatMap((file) => workspace.problems(file))];
  const finish = (findings: readonly Finding[], more: readonly Problem[] = []): void => {
    if (findings.some(isFailing)) process.exitCode = EXIT.findings;
    reportProblems(workspace, [...problems(), ...more]);
  };

  if (options.diff) {
    const findings = collect();
    const { previewFixes } = await import("./fix.ts");
    return finish(findings, previewFixes(workspace, scope.files, reported));
  }
  const fixing = options.fix ? (await import("./fix.ts")).writeFixes(workspace, scope.files, reported) : undefined;
  const findings = collect();

  if (options.writeBaseline !== undefined) {
    const listed = scope.files.flatMap(selected).filter((finding) => finding.severity !== "hint");
    (await import("./baseline.ts")).writeBaseline(options.writeBaseline, listed);
    printNote(`Wrote ${counted(listed.length, "finding")} to ${options.writeBaseline}.`);
    return finish([], fixing?.problems);
  }

  const dagCounts = inputs.files.map((file) => workspace.reading(file)?.dags.length ?? 0).filter(Boolean);
  const report: Report = {
    workspace,
    findings,
    // Read last, as trying the fixes can add to them.
    get problems() {
      return [
        ...new Map(
          [...problems(), ...(fixing?.problems ?? [])].map((each) => [each.file + each.message, each]),
        ).values(),
      ];
    },
    dags: dagCounts.reduce((sum, count) => sum + count, 0),
    dagFiles: dagCounts.length,
    fixed: fixing?.fixed ?? 0,
    known: baseline ? distinct(scope.files.flatMap(selected)).length - findings.length : 0,
    hasAllFixes: options.allFixes ?? false,
    versionFlag: options.airflowVersion ? ` --airflow-version ${options.airflowVersion}` : "",
  };
  const output = (await FORMATS[options.format]())(report);
  if (output) print(output);
  finish(findings, fixing?.problems);
}

function selection({ select, ignore = [], quiet }: CheckOptions): (finding: Finding) => boolean {
  const known = RULES.map((rule) => rule.id);
  const wrong = [...(select ?? []), ...ignore].find((id) => !known.includes(id));
  if (wrong !== undefined) throw new UsageError(unknownName("rule", wrong, known));
  return (finding) =>
    (select?.includes(finding.rule) ?? true) && !ignore.includes(finding.rule) && (!quiet || isFailing(finding));
}

/** The files asked for and the DAG files that use them. A user's findings count only where they lie in a file asked for. */
function scopeOf({ workspace, files }: Inputs): { files: string[]; findings(file: string): readonly Finding[] } {
  const asked = new Set(files);
  const users = files.flatMap((file) => workspace.dependents(file));
  return {
    files: [...new Set([...files, ...users])],
    findings: (file) => workspace.findings(file).filter(({ span }) => asked.has(file) || asked.has(span.file)),
  };
}
