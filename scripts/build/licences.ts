import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license: string;
  readonly repository?: string | { readonly url: string };
}

/** The licence of every package that one of `inputs` belongs to. */
export function licencesOf(inputs: readonly string[]): string {
  const packages = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []));
  const notices = [...packages].map(noticeOf).toSorted();
  return ["The files in this folder include the following software.\n", ...notices].join(`\n${"=".repeat(80)}\n`);
}

function noticeOf(folder: string): string {
  const { name, version, license, repository } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  ) as Manifest;
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice|third-?party)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  const source = typeof repository === "object" ? repository.url : repository;
  return [`${name} ${version} (${license})`, ...(source ? [`Source: ${source}`] : []), "", ...texts, ""].join("\n");
}
