import type { Finding, Fix, Severity } from "../../rules/rule.ts";
import { describeScenario, simulateCommand } from "../../simulator/wording.ts";
import { counted, names } from "../../text/words.ts";
import { byPlace, MAX_AT_ONE_PLACE } from "../../workspace/analysis.ts";
import { describePlace, shown } from "../inputs.ts";
import { paint, safe, type Style } from "../terminal.ts";
import { excerpt, type Mark } from "./excerpt.ts";
import { alike, listedFixes, type Report } from "./report.ts";

const STYLES: Record<Severity, Style> = {
  error: ["red", "bold"],
  warning: ["yellow", "bold"],
  info: ["cyan", "bold"],
  hint: "dim",
};

/** The tasks lost below a join can be dozens. */
const MAX_RELATED = 4;

export function formatText(report: Report): string {
  const groups = alike(report.findings);
  const findings = groups.map(([first]) => first);
  // Hints get a line each, and come first so that what matters ends up in view.
  const hints = findings.filter(isHint).map((hint) => hintLine(hint, report));
  const places = byPlace(findings);
  const folded = new Set(places.flatMap((alike) => alike.slice(MAX_AT_ONE_PLACE)));
  const moreAfter = new Map(places.map((alike) => [alike[MAX_AT_ONE_PLACE - 1], alike.length - MAX_AT_ONE_PLACE]));
  const loud = groups.filter(([first]) => !isHint(first) && !folded.has(first));
  // The end of a long listing is what stays in view.
  const fixes = listedFixes(report, loud.map(([first]) => first).reverse()).reverse();
  const blocks = loud.map((group, index) => block(group, fixes[index] ?? [], moreAfter.get(group[0]) ?? 0, report));
  const ending = [summary(findings, report), report.fixed === 0 && offer(fixes)].filter(Boolean).join(" ");
  return [hints.join("\n"), ...blocks, ending].filter(Boolean).join("\n\n");
}

function isHint({ severity }: Finding): boolean {
  return severity === "hint";
}

function hintLine({ rule, span, message }: Finding, { workspace }: Report): string {
  return `${paint(STYLES.hint, `hint[${rule}]`)} ${safe(`${describePlace(workspace, span.file, span.start)}: ${message}`)}`;
}

function block(group: readonly [Finding, ...Finding[]], fixes: readonly Fix[], more: number, report: Report): string {
  const { workspace } = report;
  const [{ rule, severity, span, message, related = [] }] = group;
  const marks: Mark[] = [
    { span, label: "", symbol: "^", style: STYLES[severity] },
    ...related
      .slice(0, MAX_RELATED)
      .map((each): Mark => ({ span: each.span, label: each.message, symbol: "-", style: "blue" })),
  ];
  const width = Math.max(
    ...marks.map(({ span: { file, start } }) => String(workspace.lines(file).position(start).line + 1).length),
  );
  const margin = " ".repeat(width);
  const excerpts = [...Map.groupBy(marks, (mark) => mark.span.file)].flatMap(([file, own], index) => [
    `${margin}${paint("blue", index === 0 ? "-->" : ":::")} ${safe(describePlace(workspace, file, own[0]!.span.start))}`,
    ...excerpt(workspace.lines(file), own, width),
  ]);
  const notes = [
    ...notesOf(group, report),
    ...(more > 0 ? [["note", `this place has ${more} more like it, which --format json lists`]] : []),
    ...fixes.map(({ title }, index) => [index === 0 ? "fix" : "or", title] as const),
  ].map(([label, text]) => `${margin} ${paint("blue", "=")} ${paint("bold", label)}: ${safe(text)}`);
  return [
    `${paint(STYLES[severity], `${severity}[${rule}]`)}: ${paint("bold", safe(message))}`,
    ...excerpts,
    ...notes,
  ].join("\n");
}

function notesOf(group: readonly [Finding, ...Finding[]], { workspace, versionFlag }: Report): [string, string][] {
  const [finding] = group;
  const { dagFile, dagId, span, scenario, related = [] } = finding;
  const notes: [string, string][] = [];
  if (related.length > MAX_RELATED)
    notes.push(["note", `${counted(related.length - MAX_RELATED, "more place")} not shown`]);

  const dagIds = new Set(group.flatMap((each) => each.dagId ?? []));
  if (dagIds.size > 1) notes.push(["DAGs", names(dagIds)]);
  else if (dagId !== undefined && span.file !== dagFile) notes.push(["DAG", `${names(dagIds)} of ${shown(dagFile)}`]);

  if (scenario) {
    const hasSeveralDags = (workspace.reading(dagFile)?.dags.length ?? 0) > 1;
    const command = simulateCommand(shown(dagFile), {
      ...scenario,
      dag: hasSeveralDags ? (scenario.dag ?? dagId) : undefined,
    });
    notes.push(["scenario", describeScenario(scenario)], ["see it", command + versionFlag]);
  }
  return notes;
}

function summary(findings: readonly Finding[], { dags, dagFiles, fixed, known, problems }: Report): string {
  const counts = Object.entries(STYLES).flatMap(([severity, style]) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? paint(style, counted(count, severity)) : [];
  });
  const unread = new Set(problems.map((problem) => problem.file)).size;
  const clean = unread > 0 ? "no findings" : paint("green", known > 0 ? "no new findings" : "no findings");
  return [
    fixed > 0 && `Applied ${counted(fixed, "fix", "fixes")}.`,
    dags === 0 && counts.length === 0
      ? "Found no DAGs."
      : `Checked ${counted(dags, "DAG")} in ${counted(dagFiles, "file")}: ${counts.join(", ") || clean}.`,
    known > 0 && `The baseline leaves out ${known}.`,
    unread > 0 && `${counted(unread, "file")} could not be dealt with in full.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function offer(fixes: readonly (readonly Fix[] | undefined)[]): string {
  const count = fixes.filter((own) => own?.[0]?.preferred).length;
  return count > 0 ? `--fix mends ${fixes.includes(undefined) ? "at least " : ""}${count}; --diff shows how.` : "";
}
