import { UNKNOWN_PART } from "../../text/unknown-part.ts";
import { getAttribute } from "../core/attributes.ts";
import { getItem } from "../core/items.ts";
import type { Runtime } from "../core/runtime.ts";
import { fail } from "../core/signals.ts";
import { Str, type Value } from "../core/values.ts";
import { formatValue } from "./format.ts";
import { CONVERSIONS, joined } from "./repr.ts";

const PIECE = /[^{}]+|\{\{|\}\}|\{((?:[^{}]|\{[^{}]*\})*)\}|[{}]/g;
const FIELD = /^([^.[!:]*)((?:\.[^.[!:]+|\[[^\]]+\])*)(?:!([sra]))?(?::([^]*))?$/;
const ACCESSOR = /\.([^.[]+)|\[([^\]]+)\]/g;

/** `str.format`, with the arguments behind `argument`. */
export function formatTemplate(py: Runtime, template: string, argument: (key: string | number) => Value): string {
  let [automatic, isManual] = [0, false];
  const fill = (text: string): string => joined(py, text.matchAll(PIECE).map(piece), "");

  function piece([text, field]: RegExpExecArray): string {
    if (text === "{" || text === "}") fail("ValueError", `single '${text}' in a format string`);
    if (text === UNKNOWN_PART && py.assumption) return text;
    if (field === undefined) return text === "{{" || text === "}}" ? text.charAt(0) : text;
    const [, name = "", accessors = "", conversion, spec = ""] =
      FIELD.exec(field) ?? fail("ValueError", "invalid format field");
    const key = name === "" ? automatic++ : /^\d+$/.test(name) ? Number(name) : name;
    isManual ||= name !== "" && typeof key === "number";
    if (isManual && automatic > 0) fail("ValueError", "cannot mix numbered and unnumbered fields");
    let value = argument(key);
    for (const [, attribute, index = ""] of accessors.matchAll(ACCESSOR)) {
      value = attribute
        ? getAttribute(py, value, attribute)
        : getItem(py, value, /^\d{1,20}$/.test(index) ? BigInt(index) : new Str(index));
    }
    if (conversion === "s" || conversion === "r" || conversion === "a")
      value = new Str(CONVERSIONS[conversion](py, value));
    return formatValue(py, value, spec.includes("{") ? fill(spec) : spec);
  }

  return fill(template);
}
