import { test } from "vitest";
import { check, dagOf } from "../testing.ts";

const inTask = (body) => dagOf(`@task\ndef run(**context):\n    ${body}\nrun() >> run()`);

test("is one finding, however many tasks share the body", () => check(inTask('op("inner")'), "operator-in-task run"));

test("is silent on an operator that is executed", () => check(inTask('op("inner").execute(context)')));
