import { expect, test } from "vitest";
import { parseAirflowVersion } from "./airflow-version.ts";
import { testPath, testWorkspace } from "./testing.ts";

async function versionWith(files, options) {
  const { workspace } = await testWorkspace({ "dags/a.py": "", ...files }, options);
  const source = workspace.version(testPath("dags/a.py"));
  return source && `${source.version} from ${source.origin}`;
}

test.each([
  [
    "requirements.txt",
    "apache-airflow-providers-http==4.1.0\r\napache-airflow[celery,google]==2.10.5 \\\r\n",
    "2.10.5",
  ],
  ["requirements.txt", "# apache-airflow==2.2.0\nApache_Airflow == 2.9.* ; python_version >= '3.9'", "2.9"],
  ["requirements.txt", "apache-airflow>=2.4,<2.8", "2.7"],
  ["requirements.txt", "apache-airflow>=2.4,<3.0.0", "2.11"],
  ["requirements.txt", "apache-airflow~=2.6.1", "2.6"],
  ["requirements.txt", "apache-airflow~=2.6", "2.11"],
  ["requirements.txt", "apache-airflow>=3.0.2", "3.1"],
  ["requirements.txt", "apache-airflow>=3.2,<4", "3.2"],
  ["requirements.txt", "apache-airflow>=2.4", undefined],
  ["requirements.txt", "apache-airflow\nrequests==2.3.0", undefined],
  ["requirements.txt", "apache-airflow==3.0.0rc1", "3.0.0"],
  ["requirements.txt", '--constraint "https://example.com/airflow/constraints-2.7.2/constraints-3.11.txt"', "2.7.2"],
  ["requirements/base.txt", "apache-airflow==2.5.1", "2.5.1"],
  ["pyproject.toml", '[project]\ndependencies = ["apache-airflow[amazon]==2.10.5", "boto3==1.2"]', "2.10.5"],
  ["pyproject.toml", '[tool.poetry.dependencies]\napache-airflow = { extras = ["a"], version = "2.8.1" }', "2.8.1"],
  ["pyproject.toml", '[tool.poetry.dependencies]\napache-airflow = "^2.8"', "2.11"],
  ["Pipfile", '[packages]\napache-airflow = "==3.2.1"', "3.2.1"],
  ["Pipfile.lock", '{"default": {"apache-airflow": {"hashes": ["sha256:00"], "version": "==2.9.3"}}}', "2.9.3"],
  ["uv.lock", '[[package]]\r\nname = "apache-airflow"\r\nversion = "3.0.6"\r\n', "3.0.6"],
  ["Dockerfile", "FROM apache/airflow:slim-2.10.5-python3.12", "2.10.5"],
  ["Dockerfile", "ARG AIRFLOW_VERSION=2.7.3\nFROM apache/airflow:${AIRFLOW_VERSION}", "2.7.3"],
  ["Dockerfile", "FROM python:3.12\nRUN pip install 'apache-airflow==2.9.1'", "2.9.1"],
  ["Dockerfile", "FROM apache/airflow:latest", undefined],
  ["docker/Dockerfile.prod", "FROM example.com/astronomer/astro-runtime:11.3.0-base", "2.9"],
  ["Dockerfile", "FROM astrocrpublic.azurecr.io/runtime:3.0-2", "3.0"],
  ["compose.yaml", "# Default: apache/airflow:2.0.0\n  image: ${AIRFLOW_IMAGE_NAME:-apache/airflow:2.6.2}", "2.6.2"],
  ["docker-compose.yml", "min_airflow_version=2.2.0", undefined],
])("%s with %j names %s", async (name, text, version) => {
  expect(await versionWith({ [name]: text })).toBe(version && `${version} from ${name}`);
});

test("a lock file beats a pin, and a pin beats a range", async () => {
  const files = { "pyproject.toml": 'dependencies = ["apache-airflow<3"]', Dockerfile: "FROM apache/airflow:2.9.2" };
  expect(await versionWith(files)).toBe("2.9.2 from Dockerfile");
  const lock = 'name = "apache-airflow"\nversion = "2.9.3"';
  expect(await versionWith({ ...files, "poetry.lock": lock })).toBe("2.9.3 from poetry.lock");
});

test("the nearest manifest decides", async () => {
  const files = { "requirements.txt": "apache-airflow==3.0.1", "dags/requirements.txt": "apache-airflow==2.4.2" };
  expect(await versionWith(files)).toBe("2.4.2 from dags/requirements.txt");
});

test("the flag beats the editor, which beats the configuration, which beats the manifests", async () => {
  const files = { "requirements.txt": "apache-airflow==2.1.0", "dagsight.toml": 'airflow-version = "2.2"' };
  const folders = [{ path: "/project", airflowVersion: "2.3" }];
  expect(await versionWith(files)).toBe("2.2 from dagsight.toml");
  expect(await versionWith(files, { folders })).toBe("2.3 from the editor's settings");
  expect(await versionWith(files, { folders, airflowVersion: "2.4" })).toBe("2.4 from --airflow-version");
});

test("without a manifest, the file's imports decide", async () => {
  expect(await versionWith({ "dags/a.py": 'from airflow.sdk import DAG\ndag = DAG("a")' })).toBe(
    "3.1 from the file's imports",
  );
});

test("a version has a known major and only digits", () => {
  expect(["2", " 3.1.8 ", "4.0", "2.x", "2.", ""].map(parseAirflowVersion)).toEqual(["2.11", "3.1.8", ...Array(4)]);
});
