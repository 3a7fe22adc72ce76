/** `X.Y` or `X.Y.Z`. Without a patch number it stands for the last patch of that release. */
export type AirflowVersion = string;

/** What is assumed when only the major version is known. */
export const DEFAULT_VERSIONS = { 1: "1.10", 2: "2.11", 3: "3.1" } as const;

export function isAtLeast(version: AirflowVersion, wanted: AirflowVersion): boolean {
  const have = version.split(".");
  for (const [index, part] of wanted.split(".").entries()) {
    const difference = Number(have[index] ?? Infinity) - Number(part);
    if (difference !== 0) return difference > 0;
  }
  return true;
}
