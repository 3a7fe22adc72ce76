import { type AirflowVersion, DEFAULT_VERSIONS } from "../dag/version.ts";
import type { ProjectFiles } from "../python/files.ts";
import { childOf, nameOf, parentOf, relativeTo } from "./paths.ts";

export interface VersionSource {
  readonly version: AirflowVersion;
  /** A noun phrase: "requirements.txt", "the file's imports". */
  readonly origin: string;
  /** The file of the project that names it. */
  readonly file?: string;
}

/** Reads `2`, `2.10` or `2.10.5`. */
export function parseAirflowVersion(text: string): AirflowVersion | undefined {
  const match = /^([123])(\.\d{1,3}){0,2}$/.exec(text.trim());
  return match ? (match[2] ? match[0] : DEFAULT_VERSIONS[Number(match[1]) as 1 | 2 | 3]) : undefined;
}

export function canNameVersion(path: string): boolean {
  return MANIFESTS.some(({ names }) => names.test(nameOf(path))) || nameOf(parentOf(path)) === "requirements";
}

/** The version that the manifests in one folder name. Exact ones come before ranges, and lock files before all. */
export function versionIn(folder: string, files: ProjectFiles): VersionSource | undefined {
  const paths = ["", "docker", "requirements"].flatMap((name) => {
    const place = name ? childOf(folder, name) : folder;
    return (files.list(place) ?? []).map((entry) => childOf(place, entry));
  });
  let range: VersionSource | undefined;
  for (const { names, read } of MANIFESTS) {
    const matching = paths.filter((path) => names.test(relativeTo(folder, path).replace(/^docker\//, "")));
    // The shortest name is the main one: requirements.txt before requirements-dev.txt.
    for (const file of matching.sort((a, b) => a.length - b.length)) {
      const text = files.text(file);
      const found = typeof text === "string" ? read(text.replace(/(?<!\S)#.*/g, "")) : undefined;
      if (!found) continue;
      const source = { version: found.version, origin: relativeTo(files.root, file), file };
      if (found.isExact) return source;
      range ??= source;
    }
  }
  return range;
}

interface Found {
  readonly version: AirflowVersion;
  readonly isExact: boolean;
}

const MANIFESTS: readonly { names: RegExp; read: (text: string) => Found | undefined }[] = [
  { names: /^((uv|poetry|pdm|Pipfile)\.lock|pylock(\.[^/]+)?\.toml)$/, read: lockedVersion },
  {
    names: /^(requirements\/)?[^/]*(requirements|constraints)[^/]*\.(txt|in)$|^requirements\/.*\.txt$/,
    read: requiredVersion,
  },
  { names: /^(pyproject\.toml|Pipfile|setup\.cfg|environment\.ya?ml)$/, read: requiredVersion },
  { names: /^([^/]+\.)?(Dockerfile|Containerfile)([.-][^/]+)?$/, read: imageVersion },
  { names: /^\.env$/, read: imageVersion },
  { names: /^(docker-)?compose[^/]*\.ya?ml$/, read: imageVersion },
];

/** The Airflow release in each major version of Astro Runtime. From Airflow 3 on, its tags name the release. */
const ASTRO_RUNTIMES = new Map(
  Object.entries({
    4: "2.2",
    5: "2.3",
    6: "2.4",
    7: "2.5",
    8: "2.6",
    9: "2.7",
    10: "2.8",
    11: "2.9",
    12: "2.10",
    13: "2.11",
  }),
);

/** The last minor release of each major version that has ended. */
const LAST_MINORS = new Map([
  [1, 10],
  [2, 11],
]);

function exact(text: string | undefined): Found | undefined {
  const version = parseAirflowVersion(text ?? "");
  return version ? { version, isExact: true } : undefined;
}

function lockedVersion(text: string): Found | undefined {
  const inToml = /^name = "apache-airflow"\r?\nversion = "([\d.]*\d)/m;
  const inJson = /"apache-airflow": \{[^}]*"version": "==([\d.]*\d)/;
  return exact((inToml.exec(text) ?? inJson.exec(text))?.[1]);
}

/** A requirement in pip's form, or a key as Poetry and Pipenv write it. */
function requiredVersion(text: string): Found | undefined {
  const name = /(?<![\w./-])apache[-_]airflow(?:[-_]core)?(?![\w-])(?: ?\[[^\]]{0,500}\])?/gi;
  for (const match of text.matchAll(name)) {
    const rest = text.slice(match.index + match[0].length, match.index + match[0].length + 500);
    const specifier =
      /^"? *= *(?:\{[^}]*?version *= *)?["']([^"']*)/.exec(rest)?.[1] ?? /^ *\(?([=<>~!][^"';\r\n]*)/.exec(rest)?.[1];
    const found = specifier === undefined ? undefined : newestAllowed(specifier);
    if (found) return found;
  }
  return exact(/\/constraints-([\d.]+)\/constraints/.exec(text)?.[1]);
}

/** What an installer would pick. A range that is open above says nothing, unless it already demands the newest major. */
function newestAllowed(specifier: string): Found | undefined {
  const bounds = [...specifier.matchAll(/([=<>~!^]*) *(\d+(?:\.\d+){0,2})[^,\s]*/g)].map(([, operator, version]) => ({
    operator: operator!,
    version: version!,
    parts: version!.split(".").map(Number) as [number, number?, number?],
  }));
  const pinned = bounds.find(({ operator }) => /^=*$/.test(operator));
  if (pinned) return exact(pinned.version);

  const ranged = (text: string): Found | undefined => exact(text) && { ...exact(text)!, isExact: false };
  for (const { operator, version, parts } of bounds) {
    const [major, minor = 0, patch] = parts;
    if (operator === "<=") return ranged(version);
    if (operator === "~" || (operator === "~=" && patch !== undefined)) return ranged(parts.slice(0, 2).join("."));
    if (operator !== "<") continue;
    if (patch) return ranged(`${major}.${minor}.${patch - 1}`);
    if (minor > 0) return ranged(`${major}.${minor - 1}`);
    if (LAST_MINORS.has(major - 1)) return ranged(String(major - 1));
  }
  const lower = bounds.find(({ operator }) => /^(>=?|\^|~=)$/.test(operator));
  if (!lower) return undefined;
  const [major, minor = 0] = lower.parts;
  if (LAST_MINORS.has(major)) return lower.operator.startsWith(">") ? undefined : ranged(String(major));
  const newest = parseAirflowVersion(String(major));
  return newest === undefined ? undefined : ranged(minor > Number(newest.split(".")[1]) ? `${major}.${minor}` : newest);
}

function imageVersion(text: string): Found | undefined {
  const astro = /(?:astro-runtime|(?:azurecr|astronomer\.cloud)[\w./-]{0,40}\/runtime):(\d+)\.(\d+)/.exec(text);
  if (astro) return exact(astro[1] === "3" ? `3.${astro[2]}` : ASTRO_RUNTIMES.get(astro[1]!));
  const image =
    /(?:\/(?:ap-|docker-)?airflow:(?:slim-)?(?:\$\{\w+:?-)?|composer-\d[\d.]*-airflow-)(\d+(?:\.\d+){0,2})/.exec(text);
  const variable = /(?<!\w)AIRFLOW_VERSION(?: *[=:]-? *| +)["']?(\d+(?:\.\d+){1,2})/.exec(text);
  return exact(image?.[1]) ?? exact(variable?.[1]) ?? requiredVersion(text);
}
