// Floats as Python writes and rounds them. JavaScript's own methods round a tie up, where Python rounds it to even.

export function floatRepr(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e16)) return withWideExponent(value.toExponential());
  return Number.isInteger(value) ? `${Object.is(value, -0) ? "-" : ""}${value}.0` : String(value);
}

/** `%.Nf`, without the sign. */
export function fixed(value: number, places: number): string {
  const digits = String(scaled(value, places)).padStart(places + 1, "0");
  return places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

/** `%.Ne`, without the sign. */
export function scientific(value: number, places: number): string {
  let exponent = Number(value.toExponential(20).split("e")[1]);
  let digits = String(scaled(value, places - exponent)).padStart(places + 1, "0");
  if (digits.length > places + 1) [digits, exponent] = [digits.slice(0, -1), exponent + 1];
  return withWideExponent(`${digits[0]}${places ? "." : ""}${digits.slice(1)}e${exponent < 0 ? "" : "+"}${exponent}`);
}

/** `|value| × 10^places`, rounded exactly. */
export function scaled(value: number, places: number): bigint {
  let [numerator, denominator] = [Math.abs(value), 1n];
  for (; !Number.isInteger(numerator); numerator *= 2) denominator *= 2n;
  const power = 10n ** BigInt(Math.abs(places));
  return places < 0
    ? roundedQuotient(BigInt(numerator), denominator * power)
    : roundedQuotient(BigInt(numerator) * power, denominator);
}

/** Neither may be negative. */
export function roundedQuotient(numerator: bigint, denominator: bigint): bigint {
  const [quotient, twiceRest] = [numerator / denominator, 2n * (numerator % denominator)];
  return twiceRest > denominator || (twiceRest === denominator && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

function withWideExponent(text: string): string {
  return text.replace(/(e[-+])(\d)$/, "$10$2");
}
