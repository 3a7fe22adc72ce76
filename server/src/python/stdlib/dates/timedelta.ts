import { padded } from "../../../text/calendar.ts";
import { isNumeric } from "../../core/comparison.ts";
import { asBigInt, asClass, asInt, asPayload, known, payloadOf } from "../../core/conversions.ts";
import { defineMembers, fn } from "../../core/natives.ts";
import type { Runtime } from "../../core/runtime.ts";
import { fail } from "../../core/signals.ts";
import { typeOf } from "../../core/types.ts";
import { type Class, Instance, type Known, Str, unwrap, type Value } from "../../core/values.ts";
import { Delta, divide, MICROSECONDS, PENDULUM_DURATION, TIMEDELTA } from "./classes.ts";
import { comparisons, membersFrom, operator, optional } from "./members.ts";

type Unit = keyof typeof MICROSECONDS;

/** In the order of `timedelta`'s parameters. */
const UNITS = ["days", "seconds", "microseconds", "milliseconds", "minutes", "hours", "weeks"] as const;

const MAX_DAYS = 999_999_999n;

export function deltaValue(microseconds: bigint, type: Class = TIMEDELTA): Value {
  const [days] = divide(microseconds, MICROSECONDS.days);
  if (days > MAX_DAYS || days < -MAX_DAYS) fail("OverflowError", "too many days");
  return new Instance(type, new Delta(microseconds));
}

/** The sum of amounts, each in the unit at its position. */
export function totalOf(py: Runtime, units: readonly Unit[], amounts: readonly (Value | undefined)[]): bigint {
  let [whole, fraction] = [0n, 0];
  for (const [index, unit] of units.entries()) {
    const amount = unwrap(known(py, amounts[index] ?? 0n));
    if (typeof amount !== "number") {
      whole += asBigInt(py, amount) * MICROSECONDS[unit];
      continue;
    }
    if (!Number.isFinite(amount)) fail("OverflowError", "not a finite amount of time");
    const rest = (amount % 1) * Number(MICROSECONDS[unit]);
    whole += BigInt(Math.trunc(amount)) * MICROSECONDS[unit] + BigInt(Math.trunc(rest));
    fraction += rest % 1;
  }
  return roundedQuotient(
    whole * FRACTION_SCALE + BigInt(Math.round(fraction * Number(FRACTION_SCALE))),
    FRACTION_SCALE,
  );
}

const FRACTION_SCALE = 2n ** 52n;

const length = (py: Runtime, self: Value): bigint => asPayload(py, self, Delta).microseconds;

/** Arithmetic keeps the class, but the months of a Pendulum duration are not followed through it. */
function like(py: Runtime, self: Value, microseconds: bigint): Value {
  if (asPayload(py, self, Delta).calendar?.months) py.giveUp("arithmetic on a duration of months");
  return deltaValue(microseconds, typeOf(known(py, self)).extends(PENDULUM_DURATION) ? PENDULUM_DURATION : TIMEDELTA);
}

function withOther(body: (py: Runtime, self: Known, own: bigint, other: bigint) => Value): Value {
  return operator((py, self, other) => {
    const theirs = payloadOf(other, Delta);
    return theirs && body(py, self, length(py, self), theirs.microseconds);
  });
}

const multiply = (): Value =>
  operator((py, self, factor) => {
    if (!isNumeric(factor)) return undefined;
    const [numerator, denominator] = ratioOf(factor);
    return like(py, self, roundedQuotient(length(py, self) * numerator, denominator));
  });

defineMembers(TIMEDELTA, {
  __new__: fn(["cls", ...optional(UNITS)], (py, type, ...amounts) =>
    deltaValue(totalOf(py, UNITS, amounts), asClass(py, type)),
  ),
  ...membersFrom(["days", "seconds", "microseconds"] as const, (part) => ({
    get: (py, self) => partsOf(length(py, self))[part],
  })),
  total_seconds: fn(["self"], (py, self) => Number(length(py, self)) / 1e6),
  ...comparisons((py, self, other) => payloadOf(other, Delta) && length(py, self) - length(py, other)),
  __hash__: fn(["self"], length),
  __bool__: fn(["self"], (py, self) => length(py, self) !== 0n),
  __neg__: fn(["self"], (py, self) => like(py, self, -length(py, self))),
  __pos__: fn(["self"], (_, self) => self),
  __abs__: fn(["self"], (py, self) => (length(py, self) < 0n ? like(py, self, -length(py, self)) : self)),
  __add__: withOther((py, self, own, other) => like(py, self, own + other)),
  __sub__: withOther((py, self, own, other) => like(py, self, own - other)),
  __mod__: withOther((py, self, own, other) => like(py, self, divide(own, nonZero(other))[1])),
  __mul__: multiply(),
  __rmul__: multiply(),
  __truediv__: operator((py, self, other) => {
    if (payloadOf(other, Delta)) return Number(length(py, self)) / Number(nonZero(length(py, other)));
    if (!isNumeric(other)) return undefined;
    const [numerator, denominator] = ratioOf(other);
    return like(py, self, roundedQuotient(length(py, self) * denominator, nonZero(numerator)));
  }),
  __floordiv__: operator((py, self, other) => {
    if (payloadOf(other, Delta)) return divide(length(py, self), nonZero(length(py, other)))[0];
    return typeof other === "bigint" ? like(py, self, divide(length(py, self), nonZero(other))[0]) : undefined;
  }),
  __str__: fn(["self"], (py, self) => {
    const { days, seconds, microseconds } = partsOf(length(py, self));
    const time = `${seconds / 3600n}:${padded(Number((seconds / 60n) % 60n))}:${padded(Number(seconds % 60n))}`;
    const prefix = days === 0n ? "" : `${days} day${days === 1n || days === -1n ? "" : "s"}, `;
    return new Str(prefix + time + (microseconds === 0n ? "" : `.${padded(Number(microseconds), 6)}`));
  }),
  __repr__: fn(["self"], (py, self) => {
    const parts = Object.entries(partsOf(length(py, self))).filter(([, amount]) => amount !== 0n);
    return new Str(`datetime.timedelta(${parts.map(([name, amount]) => `${name}=${amount}`).join(", ") || 0})`);
  }),
});

defineMembers(PENDULUM_DURATION, {
  __new__: fn(["cls", ...optional(UNITS), "years?", "months?"], (py, type, ...amounts) => {
    const [years, months] = [asInt(py, amounts[7] ?? 0n), asInt(py, amounts[8] ?? 0n)];
    const total = totalOf(py, UNITS, amounts);
    const days = totalOf(py, ["days", "weeks"], [amounts[0], amounts[6]]) / MICROSECONDS.days;
    const calendar = {
      months: years * 12 + months,
      days: Number(days),
      microseconds: total - days * MICROSECONDS.days,
    };
    return new Instance(
      asClass(py, type),
      new Delta(total + BigInt(years * 365 + months * 30) * MICROSECONDS.days, calendar),
    );
  }),
  ...Object.fromEntries(
    (["weeks", "days", "hours", "minutes", "seconds"] as const).flatMap((unit) => [
      [`in_${unit}`, fn(["self"], (py, self) => length(py, self) / MICROSECONDS[unit])],
      [`total_${unit}`, fn(["self"], (py, self) => Number(length(py, self)) / Number(MICROSECONDS[unit]))],
    ]),
  ),
  // Pendulum gives these the sign of the whole.
  seconds: { get: (py, self) => (length(py, self) % MICROSECONDS.days) / MICROSECONDS.seconds },
  microseconds: { get: (py, self) => length(py, self) % MICROSECONDS.seconds },
  ...membersFrom(["__str__", "__repr__"], () => fn(["self"], (py) => py.giveUp("a duration in words"))),
});

function partsOf(total: bigint): { days: bigint; seconds: bigint; microseconds: bigint } {
  const [days, rest] = divide(total, MICROSECONDS.days);
  const [seconds, microseconds] = divide(rest, MICROSECONDS.seconds);
  return { days, seconds, microseconds };
}

function nonZero(divisor: bigint): bigint {
  return divisor === 0n ? fail("ZeroDivisionError", "division by zero") : divisor;
}

function ratioOf(value: boolean | bigint | number): readonly [numerator: bigint, denominator: bigint] {
  if (typeof value !== "number") return [BigInt(value), 1n];
  if (!Number.isFinite(value)) fail("OverflowError", "not a finite number");
  let [scaled, denominator] = [value, 1n];
  while (!Number.isInteger(scaled)) [scaled, denominator] = [scaled * 2, denominator * 2n];
  return [BigInt(scaled), denominator];
}

/** A half goes to the even neighbour. */
function roundedQuotient(value: bigint, divisor: bigint): bigint {
  if (divisor < 0n) return roundedQuotient(-value, -divisor);
  const [quotient, remainder] = divide(value, divisor);
  const isUp = remainder * 2n > divisor || (remainder * 2n === divisor && quotient % 2n !== 0n);
  return isUp ? quotient + 1n : quotient;
}
