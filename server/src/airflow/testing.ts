import type { Reading } from "../dag/model.ts";
import type { AirflowVersion } from "../dag/version.ts";
import { projectOf, TEST_ROOT } from "../python/testing.ts";
import { DagReader, type ReaderSettings } from "./reader.ts";

/** Reads the first of these files, by their paths from the project's root. */
export function readProject(
  files: Readonly<Record<string, string>>,
  version?: AirflowVersion,
  settings?: ReaderSettings,
): Reading {
  return new DagReader(projectOf(files), settings).read(`${TEST_ROOT}/${Object.keys(files)[0]}`, version);
}

export function readSource(text: string, version?: AirflowVersion): Reading {
  return readProject({ "dags/main.py": text }, version);
}
