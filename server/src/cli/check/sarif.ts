import { createHash } from "node:crypto";
import { pathToFileURL } from "node:url";
import type * as Sarif from "sarif";
import manifest from "../../../../package.json" with { type: "json" };
import { RULES } from "../../rules/index.ts";
import type { Finding, Fix, Rule, Severity } from "../../rules/rule.ts";
import { rulePage } from "../../rules/page.ts";
import { describeScenario } from "../../simulator/wording.ts";
import type { Span } from "../../text/span.ts";
import { childOf } from "../../workspace/paths.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import { shown, workingDirectory } from "../inputs.ts";
import { alike, locate, type Report } from "./report.ts";

const LEVELS: Record<Severity, Sarif.Result.level> = { error: "error", warning: "warning", info: "note", hint: "note" };

export function formatSarif(report: Report): string {
  const { workspace } = report;
  const fingerprintOf = fingerprints();
  const results = alike(report.findings).map(([finding]) => result(finding, fingerprintOf(finding), workspace));
  const notifications = report.problems.map(({ file, message }): Sarif.Notification => ({
    level: "error",
    message: plain(message),
    locations: [{ physicalLocation: { artifactLocation: artifact(file) } }],
  }));
  const log: Sarif.Log = {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "dagsight", semanticVersion: manifest.version, rules: RULES.map(descriptor) } },
        originalUriBaseIds: { SRCROOT: { uri: pathToFileURL(childOf(workingDirectory, "")).href } },
        columnKind: "utf16CodeUnits",
        invocations: [{ executionSuccessful: notifications.length === 0, toolExecutionNotifications: notifications }],
        results,
      },
    ],
  };
  return JSON.stringify(log, undefined, 2);
}

function descriptor(rule: Rule): Sarif.ReportingDescriptor {
  const why = rule.docs.why.replace(/(?<!\n)\n(?!\n)/g, " ");
  return {
    id: rule.id,
    shortDescription: { text: rule.docs.summary },
    fullDescription: { text: why },
    // Links to the manual's other pages lead nowhere from here.
    help: { text: why, markdown: rulePage(rule).replace(/\[([^\]]+)\]\([^):]+\)/g, "$1") },
    defaultConfiguration: { level: LEVELS[rule.severity] },
    properties: { tags: [rule.category] },
  };
}

function result(finding: Finding, fingerprint: string, workspace: Workspace): Sarif.Result {
  const { rule, severity, span, message, dagId, taskId, scenario, related = [] } = finding;
  const place = (at: Span): Sarif.PhysicalLocation => ({
    artifactLocation: artifact(at.file),
    region: region(at, workspace),
  });
  return {
    ruleId: rule,
    ruleIndex: RULES.findIndex(({ id }) => id === rule),
    level: LEVELS[severity],
    message: plain(scenario ? `${message}\nScenario: ${describeScenario(scenario)}` : message),
    locations: [{ physicalLocation: place(span) }],
    relatedLocations: related.map((each, id) => ({
      id,
      physicalLocation: place(each.span),
      message: plain(each.message),
    })),
    fixes: workspace.fixes(finding).map((each) => fix(each, workspace)),
    partialFingerprints: { "dagsight/v1": fingerprint },
    properties: { dagId, taskId, scenario },
  };
}

function fix({ title, edits }: Fix, workspace: Workspace): Sarif.Fix {
  return {
    description: plain(title),
    artifactChanges: Array.from(
      Map.groupBy(edits, (edit) => edit.span.file),
      ([file, own]) => ({
        artifactLocation: artifact(file),
        replacements: own.map(({ span, text }) => ({
          deletedRegion: region(span, workspace),
          insertedContent: { text },
        })),
      }),
    ),
  };
}

/** Names a finding by what it is about, so that it stays the same alert when lines move. */
function fingerprints(): (finding: Finding) => string {
  const seen = new Map<string, number>();
  return ({ rule, dagFile, dagId, taskId }) => {
    const key = JSON.stringify([rule, shown(dagFile), dagId, taskId]);
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${createHash("sha256").update(key).digest("hex").slice(0, 16)}:${seen.get(key)}`;
  };
}

function region(span: Span, workspace: Workspace): Sarif.Region {
  const { line, column, endLine, endColumn } = locate(workspace, span);
  return { startLine: line, startColumn: column, endLine, endColumn };
}

function artifact(file: string): Sarif.ArtifactLocation {
  const path = shown(file);
  if (path === file) return { uri: pathToFileURL(file).href };
  return { uri: path.split("/").map(encodeURIComponent).join("/"), uriBaseId: "SRCROOT" };
}

/** In a SARIF message, braces mark an argument and square brackets a link. */
function plain(text: string): Sarif.Message {
  return { text: text.replace(/[{}]/g, "$&$&").replace(/\[([^\]]*)\]\(/g, "\\[$1\\](") };
}
