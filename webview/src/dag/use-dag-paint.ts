import { useMemo } from "preact/hooks";
import { explain } from "../../../server/src/simulator/explain.ts";
import type { Paint } from "../drawing/paint.ts";
import { clearedIn } from "../tools/Clear.tsx";
import { stepOf } from "../tools/Steps.tsx";
import { dagPaint } from "./dag-paint.ts";
import { looksAfter, looksAtEnd } from "./looks.ts";
import type { Session } from "./use-session.ts";

/** The run's states as the open tool wants them seen. `withSelection: false` is for an export. */
export function paintOf(session: Session, withSelection: boolean): Paint {
  const { run, simulation, findings, tool, task, view } = session;
  const step = stepOf(session);
  const lookOf = step === undefined ? looksAtEnd(run) : looksAfter(simulation.steps.slice(0, step));
  if (!withSelection) return dagPaint({ lookOf, findings });

  const basics = { lookOf, findings, selected: view.selected };
  if (!task || step !== undefined) return dagPaint(basics);
  if (tool === "clear") {
    const spotlight = new Set(clearedIn(session).map(({ taskId }) => taskId));
    return dagPaint({ ...basics, spotlight, lookOf: (id) => (spotlight.has(id) ? RERUNS : lookOf(id)) });
  }
  const { edges: path = [], links = [] } = explain(run, task.id) ?? {};
  // Only where there is a story to tell: a task that simply succeeded dims nothing.
  const isTold =
    tool !== undefined &&
    path.length > 0 &&
    lookOf(task.id).states.some((state) => state !== "success" && state !== "failed");
  const involved = [...links.map((link) => link.taskId), ...path.flatMap(({ from, to }) => [from, to])];
  return dagPaint({ ...basics, path, spotlight: isTold ? new Set(involved) : undefined });
}

export function useDagPaint(session: Session): Paint {
  const { run, findings, tool, view } = session;
  return useMemo(() => paintOf(session, true), [run, findings, tool, view.selected, view.step, view.clear]);
}

const RERUNS = { states: ["running"], chip: "runs again" } as const;
