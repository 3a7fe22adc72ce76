import type { Runtime } from "../../python/core/runtime.ts";
import { PyFunction } from "../../python/core/values.ts";
import type { Span } from "../../text/span.ts";
import { SKIP_EXCEPTION } from "../api/constants.ts";

// Bodies are most of a project's code, so only one whose text shows a sign of what rules ask about is evaluated.

const SIGNS = /xcom_pull|(?:Operator|Sensor)\(|AirflowSkipException/;

interface Signs {
  readonly hasAny: boolean;
  readonly hasSkip: boolean;
  /** The names that it calls. */
  readonly callees: readonly string[];
}

const known = new WeakMap<Span, Signs>();

/** In its own text, or for a skip in that of a function that it names. */
export function showsSign(py: Runtime, written: PyFunction): boolean {
  const { hasAny, callees } = signsOf(py, written);
  return (
    hasAny ||
    callees.some((name) => {
      const helper = written.closure.get(name);
      return helper instanceof PyFunction && signsOf(py, helper).hasSkip;
    })
  );
}

export function signsOf(py: Runtime, { node }: PyFunction): Signs {
  let signs = known.get(node);
  if (signs) return signs;
  const file = py.files.text(node.file);
  const text = typeof file === "string" ? file.slice(node.start, node.end) : "";
  const hasAny = SIGNS.test(text);
  signs = {
    hasAny,
    hasSkip: hasAny && text.includes(SKIP_EXCEPTION.name),
    callees: hasAny ? [] : [...new Set(text.match(/(?<![\w.])\w+(?=\()/g))],
  };
  known.set(node, signs);
  return signs;
}
