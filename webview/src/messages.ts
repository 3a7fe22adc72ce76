import * as v from "valibot";
import type { DagFile } from "../../server/src/dag/dag-index.ts";
import type { TaskFinding } from "../../server/src/dag/dependencies.ts";
import type { Dag, GapCause } from "../../server/src/dag/model.ts";
import { TRIGGER_RULES } from "../../server/src/dag/trigger-rules.ts";
import type { Severity } from "../../server/src/rules/rule.ts";
import type { Scenario } from "../../server/src/simulator/scenario.ts";
import type { Span } from "../../server/src/text/span.ts";

/** What the panel shows of one DAG file. */
export interface PanelDocument {
  /** As in a `Span`. */
  readonly file: string;
  /** Relative to the project, for titles and for the `dagsight simulate` command. */
  readonly path: string;
  readonly dags: readonly Dag[];
  readonly findings: readonly PanelFinding[];
  /** Why whole DAGs may be missing. */
  readonly gaps: readonly GapCause[];
  /** The panel then keeps the last graph that it had of this file. */
  readonly hasSyntaxErrors: boolean;
}

/** What the dependency view is made from. */
export interface PanelProject {
  readonly files: readonly DagFile[];
  /** Those of the rules across DAGs. */
  readonly findings: readonly TaskFinding[];
}

export interface PanelFinding {
  readonly rule: string;
  readonly severity: Severity;
  readonly message: string;
  readonly span: Span;
  readonly dagId?: string;
  readonly taskId?: string;
  readonly scenario?: Scenario;
  /** The titles of its checked fixes, best first. */
  readonly fixes: readonly string[];
  /** The file is too large to try them unasked. The editor's light bulb does. */
  readonly hasUntriedFixes?: boolean;
}

export const EXPORT_FORMATS = ["svg", "png", "html", "mermaid", "dot"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const offset = v.pipe(v.number(), v.integer(), v.minValue(0));
const span = v.object({ file: v.string(), start: offset, end: offset });

/** The server's own data is checked in outline only: walking 2,000 tasks on each keystroke would cost a frame. */
function outline<Data>(entries: v.ObjectEntries): v.GenericSchema<Data> {
  const schema = v.object(entries);
  return v.custom<Data>((input) => v.is(schema, input));
}

const dags = v.array(v.object({ id: v.string(), file: v.string(), tasks: v.array(v.unknown()) }));
const findings = v.array(v.object({ rule: v.string(), message: v.string(), span, fixes: v.array(v.string()) }));

const hostMessage = v.variant("type", [
  // The answer to `ready`, and again whenever the file or the active editor changes.
  v.object({
    type: v.literal("document"),
    document: outline<PanelDocument>({ file: v.string(), path: v.string(), dags, findings }),
  }),
  v.object({
    type: v.literal("project"),
    project: outline<PanelProject>({ files: v.array(v.object({ dags })), findings: v.array(v.object({})) }),
  }),
  v.object({ type: v.literal("cursor"), file: v.string(), offset }),
  // Follows the `document` that holds the DAG.
  v.object({
    type: v.literal("show"),
    dagId: v.optional(v.string()),
    taskId: v.optional(v.string()),
    scenario: v.optional(outline<Scenario>({})),
  }),
  v.object({ type: v.literal("showDependencies") }),
  v.object({ type: v.literal("export"), format: v.picklist(EXPORT_FORMATS) }),
]);

const panelMessage = v.variant("type", [
  // The page has loaded, as it does each time its tab comes back into view. `file` is the one that it last showed.
  v.object({ type: v.literal("ready"), file: v.optional(v.string()) }),
  // While `wanted`, the host sends `project` now and after each change.
  v.object({ type: v.literal("watchProject"), wanted: v.boolean() }),
  // Without `focus`, the keyboard stays in the panel.
  v.object({ type: v.literal("reveal"), span, focus: v.boolean() }),
  // The host opens the DAG's file, then sends `document` and `show`; or says that the project has no such DAG.
  // `file` settles which is meant where several files define the id.
  v.object({
    type: v.literal("openDag"),
    dagId: v.string(),
    file: v.optional(v.string()),
    taskId: v.optional(v.string()),
  }),
  // `file` is the document's; the other fields pick one of its findings and one of that finding's fixes.
  v.object({
    type: v.literal("applyFix"),
    file: v.string(),
    rule: v.string(),
    span,
    dagId: v.optional(v.string()),
    taskId: v.optional(v.string()),
    title: v.string(),
  }),
  v.object({
    type: v.literal("setTriggerRule"),
    file: v.string(),
    dagId: v.string(),
    taskId: v.string(),
    rule: v.picklist(TRIGGER_RULES),
  }),
  v.object({ type: v.literal("copy"), text: v.string() }),
  // `name` is a bare file name to suggest.
  v.object({
    type: v.literal("save"),
    name: v.pipe(v.string(), v.regex(/^[^/\\]+$/)),
    content: v.string(),
    encoding: v.picklist(["utf8", "base64"]),
  }),
]);

export type HostMessage = v.InferOutput<typeof hostMessage>;
export type PanelMessage = v.InferOutput<typeof panelMessage>;

export function isHostMessage(data: unknown): data is HostMessage {
  return v.is(hostMessage, data);
}

export function isPanelMessage(data: unknown): data is PanelMessage {
  return v.is(panelMessage, data);
}
