import { joinPaths } from "../python/stdlib/system/disk.ts";
import type { Authoring } from "./authoring.ts";

const VARIABLE = "AIRFLOW__CORE__DEFAULT_TIMEZONE";

/** Where a project configures Airflow. The environment comes first, as it overrides `airflow.cfg`. */
const FILES = ["docker-compose.yaml", "docker-compose.yml", "Dockerfile", ".env", "airflow.cfg", "config/airflow.cfg"];

const SETTING = /^[ \t-]*(?:ENV +)?["']?(?:AIRFLOW__CORE__)?DEFAULT_TIMEZONE["']?[ =:]+["']?([^\s"']+)/im;

/** Airflow's `default_timezone`, unless that is UTC. It need not name a zone: `system` does not. */
export function defaultZoneOf({ py, layout }: Authoring): string | undefined {
  const zone =
    py.surroundings.environment.get(VARIABLE) ??
    FILES.values()
      .map((name) => py.files.text(joinPaths([layout.home, name])))
      .map((text) => (typeof text === "string" ? SETTING.exec(text)?.[1] : undefined))
      .find((found) => found !== undefined);
  return zone?.toUpperCase() === "UTC" ? undefined : zone;
}
