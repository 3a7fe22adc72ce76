import { DAY, MINUTE } from "../../../text/calendar.ts";
import { fixedZone, formatOffset, offsetsAround, UTC, type Zone, zoneNamed } from "../../../text/zones.ts";
import { isNumeric } from "../../core/comparison.ts";
import { asInt, asNumber, asPayload, asText, known, payloadOf, truth } from "../../core/conversions.ts";
import { defineMembers, fn, type Members, nativeClass } from "../../core/natives.ts";
import type { Runtime } from "../../core/runtime.ts";
import { fail } from "../../core/signals.ts";
import { type Class, Instance, Str, type Value } from "../../core/values.ts";
import { Delta, Floating, Moment, TimeZone, toMilliseconds, type Tz, TZINFO } from "./classes.ts";
import { operator } from "./members.ts";
import { changed, inZone, withZone } from "./moments.ts";

const label = (py: Runtime, self: Value): Value => new Str(asPayload(py, self, TimeZone).label);

defineMembers(TZINFO, {
  __str__: fn(["self"], label),
  __eq__: operator((py, self, other) => {
    const [own, theirs] = [asPayload(py, self, TimeZone), payloadOf(other, TimeZone)];
    if (!theirs) return undefined;
    return self === other || (own.zone.name === theirs.zone.name && py.giveUp("whether two time zones are equal"));
  }),
});

export const TIMEZONE: Class = zoneClass("timezone", {
  __new__: fn(["cls", "offset", "name?"], (py, _, delta, name) => {
    const zone = zoneAtOffset(toMilliseconds(asPayload(py, delta, Delta).microseconds));
    const text = name === undefined ? `UTC${zone === UTC ? "" : zone.name}` : asText(py, name);
    return new Instance(TIMEZONE, new TimeZone(zone, text));
  }),
});

export const ZONE_INFO: Class = zoneClass("ZoneInfo", {
  __new__: fn(["cls", "key"], (py, _, key) => new Instance(ZONE_INFO, new TimeZone(namedZone(py, key)))),
  key: { get: label },
});

export const PENDULUM_TIMEZONE: Class = zoneClass("Timezone", {
  __new__: fn(["cls", "key"], (py, _, key) => pendulumZone(namedZone(py, key))),
  __str__: fn(["self"], (py, self) => {
    const { zone } = asPayload(py, self, TimeZone);
    return /^[+-]/.test(zone.name) ? py.giveUp("a fixed time zone as text") : new Str(zone.name);
  }),
  name: { get: label },
  key: { get: label },
  convert: fn(["self", "dt"], (py, self, date) =>
    changed(py, date, (when) => (when.tz ? inZone : withZone)(when, asTz(py, self)!)),
  ),
});

const PYTZ_ZONE = zoneClass("BaseTzInfo", {
  zone: { get: label },
  localize: fn(["self", "dt", "is_dst?"], (py, self, date, isSummer) =>
    changed(py, date, (when) => {
      const tz = asTz(py, self)!;
      if (when.tz) fail("ValueError", "Not naive datetime (tzinfo is already set)");
      if (when instanceof Floating) return withZone(when, tz);
      const { zone, label: text } = tz.payload;
      const offsets = offsetsAround(zone, toMilliseconds(when.wall));
      const offset = isSummer !== undefined && truth(py, isSummer) ? Math.max(...offsets) : Math.min(...offsets);
      return new Moment(when.wall, new Instance(tz.type, new TimeZone(zone, text, offset)));
    }),
  ),
  normalize: fn(["self", "dt"], (py, self, date) => changed(py, date, (when) => inZone(when, asTz(py, self)!))),
});

const DATEUTIL_ZONE = zoneClass("tzfile", { __str__: fn(["self"], (py) => py.giveUp("a time zone as text")) });

export const STANDARD_UTC: Tz = new Instance(TIMEZONE, new TimeZone(UTC));
export const PENDULUM_UTC: Tz = pendulumZone(UTC);
const PYTZ_UTC: Tz = new Instance(PYTZ_ZONE, new TimeZone(UTC));
const DATEUTIL_UTC: Tz = new Instance(DATEUTIL_ZONE, new TimeZone(UTC));

defineMembers(TIMEZONE, {}, { utc: STANDARD_UTC });

/** A `tzinfo` argument. */
export function asTz(py: Runtime, value: Value | undefined): Tz | undefined {
  const plain = value === undefined ? null : known(py, value);
  if (plain === null) return undefined;
  return payloadOf(plain, TimeZone) ? (plain as Tz) : py.giveUp("a time zone of the project's own");
}

/** Pendulum also takes a name, or an offset in hours. */
export function asPendulumTz(py: Runtime, value: Value): Tz | undefined {
  const plain = known(py, value);
  if (plain instanceof Str) return pendulumZone(plain.text.toLowerCase() === "utc" ? UTC : namedZone(py, plain));
  if (isNumeric(plain)) return pendulumZone(zoneAtOffset(Math.round(asNumber(py, plain) * 60) * MINUTE));
  const tz = asTz(py, plain);
  return tz && pendulumZone(tz.payload.zone);
}

export function pendulumZone(zone: Zone): Tz {
  return new Instance(PENDULUM_TIMEZONE, new TimeZone(zone));
}

export function offsetZone(offset: number): Tz {
  return offset === 0
    ? STANDARD_UTC
    : new Instance(TIMEZONE, new TimeZone(zoneAtOffset(offset), `UTC${formatOffset(offset)}`));
}

export function zoneAtOffset(offset: number): Zone {
  if (Math.abs(offset) >= DAY) fail("ValueError", "offset must be less than a day");
  return offset === 0 ? UTC : fixedZone(offset);
}

export function pytzModule(): Readonly<Record<string, Value>> {
  return {
    utc: PYTZ_UTC,
    UTC: PYTZ_UTC,
    timezone: fn(["zone"], (py, name) => {
      const zone = asText(py, name).toUpperCase() === "UTC" ? UTC : namedZone(py, name);
      if (zone === UTC) return PYTZ_UTC;
      const localMeanTime = Math.round(zone.offsetAt(BEFORE_STANDARD_TIME) / MINUTE) * MINUTE;
      return new Instance(PYTZ_ZONE, new TimeZone(zone, zone.name, localMeanTime));
    }),
    FixedOffset: fn(
      ["offset"],
      (py, minutes) => new Instance(PYTZ_ZONE, new TimeZone(zoneAtOffset(asInt(py, minutes) * MINUTE))),
    ),
  };
}

export function dateutilTzModule(): Readonly<Record<string, Value>> {
  return {
    UTC: DATEUTIL_UTC,
    tzutc: fn([], () => DATEUTIL_UTC),
    gettz: fn(
      ["name?"],
      (py, name) => new Instance(DATEUTIL_ZONE, new TimeZone(namedZone(py, name ?? new Str("local")))),
    ),
    tzoffset: fn(["name", "offset"], (py, _, offset) => {
      const delta = payloadOf(known(py, offset), Delta);
      const zone = zoneAtOffset(delta ? toMilliseconds(delta.microseconds) : asInt(py, offset) * 1000);
      return new Instance(DATEUTIL_ZONE, new TimeZone(zone));
    }),
  };
}

/** Given straight to `tzinfo=`, a `pytz` zone has the first offset in its history. */
const BEFORE_STANDARD_TIME = Date.UTC(1800, 0);

function namedZone(py: Runtime, name: Value): Zone {
  const text = asText(py, name);
  if (text === "local") return py.giveUp("the machine's time zone");
  return zoneNamed(text) ?? py.giveUp(`the time zone \`${text}\``);
}

function zoneClass(name: string, members: Members): Class {
  return nativeClass(name, members, { bases: [TZINFO] });
}
