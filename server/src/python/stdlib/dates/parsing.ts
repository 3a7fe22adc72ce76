import { MONTH_NAMES } from "../../../text/calendar.ts";
import { UNKNOWN_PART } from "../../../text/unknown-part.ts";
import { parseOffset } from "../../../text/zones.ts";
import type { Runtime } from "../../core/runtime.ts";
import { fail } from "../../core/signals.ts";
import type { Moment } from "./classes.ts";
import { momentFrom } from "./moments.ts";
import { offsetZone } from "./timezones.ts";

/** The usual forms of ISO 8601. Each library accepts its own further forms, so another text is unknown, not an error. */
export function parseIso(py: Runtime, text: string): Moment {
  return momentOfGroups(ISO.exec(text)?.groups ?? py.giveUp("a date in this form"));
}

export function strptime(py: Runtime, text: string, format: string): Moment {
  const pieces = format.match(/%.|\s+|[^%\s]/gs) ?? [];
  const directives = pieces.filter((piece) => piece.startsWith("%"));
  const isPlain = new Set(directives).size === directives.length && !(text + format).includes(UNKNOWN_PART);
  if (!isPlain) py.giveUp("a date in this form");
  const pattern = pieces.map((piece) => {
    if (piece.startsWith("%")) return DIRECTIVES.get(piece) ?? py.giveUp(`\`${piece}\` in the format of a date`);
    return /\s/.test(piece) ? "\\s+" : piece.replace(/[^\w]/, "\\$&");
  });
  const match = new RegExp(`^${pattern.join("")}`, "i").exec(text);
  if (match?.[0] !== text) fail("ValueError", "time data does not match format");
  return momentOfGroups(match.groups ?? {});
}

const OFFSET = String.raw`(?<offset>Z|[+-]\d\d(?::?\d\d)?)`;

const ISO = new RegExp(
  String.raw`^(?<year>\d{4})(?<dash>-?)(?<month>\d\d)\k<dash>(?<day>\d\d)` +
    String.raw`(?:[T ](?<hour>\d\d)(?::?(?<minute>\d\d)(?::?(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?)?${OFFSET}?)?$`,
);

const DIRECTIVES = new Map([
  ["%Y", String.raw`(?<year>\d{4})`],
  ["%y", String.raw`(?<shortYear>\d\d)`],
  ["%m", "(?<month>1[0-2]|0?[1-9])"],
  ["%B", `(?<monthName>${MONTH_NAMES.join("|")})`],
  ["%b", `(?<shortMonthName>${MONTH_NAMES.map((name) => name.slice(0, 3)).join("|")})`],
  ["%d", String.raw`(?<day>3[01]|[12]\d|[0 ]?[1-9])`],
  ["%H", String.raw`(?<hour>2[0-3]|[01]?\d)`],
  ["%M", String.raw`(?<minute>[0-5]?\d)`],
  ["%S", String.raw`(?<second>[0-5]?\d)`],
  ["%f", String.raw`(?<fraction>\d{1,6})`],
  ["%z", OFFSET],
  ["%%", "%"],
]);

function momentOfGroups(groups: Readonly<Record<string, string | undefined>>): Moment {
  const { year, shortYear, month = 1, day = 1, hour = 0, minute = 0, second = 0, fraction = "", offset } = groups;
  const name = (groups["monthName"] ?? groups["shortMonthName"])?.toLowerCase();
  const century = Number(shortYear) <= 68 ? 2000 : 1900;
  const fields = {
    year: year ? Number(year) : century + Number(shortYear ?? 0),
    month: name ? MONTH_NAMES.findIndex((each) => each.toLowerCase().startsWith(name)) + 1 : Number(month),
    day: Number(day),
    hour: Number(hour),
    minute: Number(minute),
    second: Number(second),
    microsecond: Number(fraction.padEnd(6, "0").slice(0, 6)),
  };
  return momentFrom(fields, offset === undefined ? undefined : offsetZone(parseOffset(offset)));
}
