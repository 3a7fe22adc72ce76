/** One line of the benchmark's table: a measurement against another of the same run. */
export interface Figure {
  readonly work: string;
  readonly own: string;
  readonly against: string;
  readonly ratio: number;
  readonly target?: { readonly atLeast: number } | { readonly atMost: number };
}

export function isMet({ ratio, target }: Figure): boolean {
  return !target || ("atLeast" in target ? ratio >= target.atLeast : ratio <= target.atMost);
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? NaN;
}

export function milliseconds(time: number): string {
  return `${time.toLocaleString("en", { maximumSignificantDigits: 3 })} ms`;
}

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6)} MB`;
}
