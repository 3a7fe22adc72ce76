import { expect, test } from "vitest";
import { readProject } from "../../airflow/testing.ts";
import { timetableOf } from "../../dag/schedule/timetable.ts";
import { check, checkFix, fixTitles } from "../testing.ts";
import { BAD_RUN, dagFile, orders, report } from "./testing.ts";

const MISMATCH = "sensor-schedule-mismatch wait";

const at = (cron, zone = "UTC", more = "") =>
  `schedule="${cron}", start_date=pendulum.datetime(2025, 1, 1, tz="${zone}")${more}`;
const pair = (target, own, keywords) =>
  orders(target) + report(`${BAD_RUN}, mode="reschedule"${keywords ? `, ${keywords}` : ""}`, own);
const back = (amount) => `execution_delta=timedelta(${amount})`;

test.each([
  [
    at("0 10 * * *"),
    at("5 10 * * *"),
    "times out: the run of Wed 1 January 2025 10:05 looks for 10:05, but `orders` runs at 10:00 (UTC)",
  ],
  [
    at("0 6 * * 1-5"),
    at("0 6 * * *"),
    "on 104 of a year's 366 runs: the run of Sat 4 January 2025 06:00 looks for 06:00, but `orders` runs on Fri 3 January",
  ],
  [
    at("0 5 * * *"),
    at("0 6 * * *", "Europe/Paris"),
    "the run of Sun 30 March 2025 06:00 looks for 06:00, but `orders` runs at 07:00 (Europe/Paris)",
  ],
  [
    at("@daily", "UTC", ", end_date=datetime(2025, 3, 1)"),
    at("@daily"),
    "Sun 2 March 2025 00:00 looks for 00:00, but `orders` ends on Sat 1 March 2025 00:00",
  ],
  [
    'schedule="@daily", start_date=datetime(2025, 2, 1)',
    at("@daily", "UTC", ", catchup=True"),
    "but `orders` starts on Sat 1 February 2025",
  ],
  [at("*/10 * * * *"), at("*/5 * * * *"), "the run of Wed 1 January 2025 00:05 looks for 00:05"],
  [at("@once"), at("@daily"), "`orders` runs only once, on Wed 1 January 2025 00:00"],
  ['schedule=[Asset("s3://x")]', at("@daily"), "`orders` is started by assets"],
  [at("@daily"), 'schedule=[Asset("s3://x")]', "`report` is started by assets"],
  ["schedule=None", at("@daily"), "`orders` has no schedule"],
  ['schedule="0 1 * * *", start_date=pendulum.today("UTC")', at("0 2 * * *"), "runs at 01:00 (UTC)"],
  ['schedule="0 1 * * *", start_date=Variable.get("start")', at("20 1 * * *"), "looks for 01:20"],
])("%s against %s", async (target, own, words) => {
  const [finding] = await check(pair(target, own), MISMATCH);
  expect(finding.message).toContain(words);
});

test.each([
  ["zones that agree all year", at("0 6 * * *", "Europe/Paris"), at("0 5 * * *", "Europe/London")],
  ["a target that runs more often", at("@hourly"), at("0 6 * * 1-5")],
  ["yesterday's run, which the first run lacks", at("@daily"), at("@daily", "UTC", ", catchup=True"), back("days=1")],
  ["a later start without catch-up", 'schedule="@daily", start_date=datetime(2025, 2, 1)', at("@daily")],
  [
    "DAGs that end together",
    at("@daily", "UTC", ", end_date=datetime(2025, 3, 1)"),
    at("@daily", "UTC", ", end_date=datetime(2025, 3, 1)"),
  ],
  [
    "summer time that has been abolished",
    'schedule="0 3 * * *", start_date=datetime(2016, 1, 1)',
    'schedule="@daily", start_date=pendulum.datetime(2016, 1, 1, tz="America/Sao_Paulo")',
  ],
  ["a timedelta schedule", "schedule=timedelta(days=1)", at("0 6 * * *")],
  ["an unknown schedule", 'schedule=Variable.get("cron", "0 1 * * *")', at("0 6 * * *")],
  ["an unknown zone that could explain it", 'schedule="0 1 * * *", start_date=Variable.get("start")', at("0 6 * * *")],
  ["an unknown delta", at("@daily"), at("0 6 * * *"), back('hours=int(Variable.get("h"))')],
])("is silent for %s", (_, target, own, keywords) => check(pair(target, own, keywords)));

test("an unset schedule is a timedelta on Airflow 2, and none on Airflow 3", async () => {
  await check(`# Airflow 2.10\n${pair("catchup=False", at("@daily"))}`);
  await check(pair("catchup=False", at("@daily")), MISMATCH);
});

test("a trigger timetable's interval moves its logical dates", async () => {
  const timetable = 'schedule=CronTriggerTimetable("0 6 * * *", timezone="Asia/Tokyo", interval=timedelta(hours=1))';
  const fixture = (cron) =>
    pair(timetable, at(cron)).replace("import pendulum", "from airflow.timetables.trigger import CronTriggerTimetable");
  await check(fixture("0 20 * * *"));
  await check(fixture("0 21 * * *"), MISMATCH);
});

test.each([
  ["lambda date: date - timedelta(hours=4, minutes=30)", true],
  ["lambda date: date - timedelta(hours=4)", false],
  ["lambda date, **context: date.replace(hour=2, minute=0)", true],
  ["lambda date: date.replace(hour=2)", false],
  ['lambda date: date.start_of("day").add(hours=2)', true],
  ['lambda date: date.subtract(months=1).start_of("month")', false],
  ["lambda date: datetime(date.year, date.month, date.day, 2, tzinfo=pendulum.UTC)", true],
  ["lambda date: datetime(date.year, date.month, date.day, 3, tzinfo=pendulum.UTC)", false],
  ['lambda date: date.in_timezone("Asia/Tokyo").at(11)', true],
  ['lambda date: date.in_timezone("Europe/Paris").at(3)', false],
  ["lambda date: [date.at(2).subtract(days=n) for n in range(7)]", true],
  ["lambda date: [date.at(2), date.at(3)]", false],
  ["lambda date, hours=3: date.at(hours)", false],
  ["lambda date: date if date.weekday() else date.at(2)", true],
  ["lambda date, data_interval_end=None: data_interval_end or date", true],
  ['lambda date, **context: context.get("data_interval_end", date)', true],
])("execution_date_fn=%s passes: %s", (callable, passes) =>
  check(pair(at("0 2 * * *"), at("30 6 * * *"), `execution_date_fn=${callable}`), ...(passes ? [] : [MISMATCH])),
);

test.each([
  ['logical_date="{{ logical_date }}", ', "0 6 * * *", undefined],
  ['logical_date="{{ ds }}", ', "@daily", undefined],
  ['logical_date="{{ ds }}", ', "0 6 * * *", "`ds`, which drops the time of day"],
  ["", "@daily", "`go` starts `orders` with the current time"],
])("a trigger with %s on %s", async (date, cron, words) => {
  const body = `trigger("go", "orders", ${date}reset_dag_run=True) >> sensor("wait", "orders", ${BAD_RUN})`;
  const findings = await check(
    orders("schedule=None") + dagFile("report", body, at(cron)),
    ...(words ? [MISMATCH] : []),
  );
  if (words) expect(findings[0].message).toContain(words);
});

test("is only an info where the sensor may be spared those runs, or is started by hand", async () => {
  const body = `@task.short_circuit\ndef weekday(logical_date): return logical_date.weekday() < 5\nweekday() >> sensor("wait", "orders", ${BAD_RUN})`;
  await check(orders(at("0 0 * * 1-5")) + dagFile("report", body, at("@daily")), `${MISMATCH} (info)`);
  await check(orders(at("0 1 * * *")) + dagFile("report", body, at("@daily")), MISMATCH);
  await check(pair(at("@daily"), "schedule=None"), `${MISMATCH} (info)`);
});

test.each([
  ["0 2 * * *", "0 20 * * *", "", back("hours=18")],
  ["0 3 * * *", "0 11 * * *", back("hours=-8"), back("hours=8")],
  ["0 3 * * *", "20 3 * * *", back("days=1"), back("days=1, minutes=20")],
  ["0 3 * * 5", "0 3 * * 1", "", back("days=3")],
  ["@daily", "@daily", back("hours=1"), ""],
  ["0 3 * * *", "0 4 * * *", "execution_date_fn=lambda date: date", back("hours=1")],
])("lines %s up with %s", (target, own, before, after) =>
  checkFix(pair(at(target), at(own), before), "Look", pair(at(target), at(own), after)),
);

test("imports timedelta", () => {
  const without = (fixture) => fixture.replace(/(report\.py\nfrom datetime import datetime), timedelta/, "$1");
  const [target, own] = [at("0 3 * * *"), at("0 4 * * *")];
  return checkFix(without(pair(target, own)), "Look", pair(target, own, back("hours=1")));
});

test("offers both neighbours of a target that runs later, and nothing where no delta works", async () => {
  expect(await fixTitles(pair(at("0 3 * * *"), at("0 2 * * *")))).toEqual([
    "* Look 1 hour ahead with `execution_delta`",
    "Look 23 hours back with `execution_delta`",
  ]);
  expect(await fixTitles(pair(at("0 6 * * 1-5"), at("0 6 * * *")))).toEqual([]);
});

test("blames the call that gives a helper the wrong hours, and does not overwrite the parameter unasked", async () => {
  const helper = `def wait(dag_id, hours):\n    sensor("wait", dag_id, ${back("hours=hours")}, ${BAD_RUN}, timeout=9)`;
  const fixture = orders(at("0 3 * * *")) + dagFile("report", `${helper}\n«wait»("orders", 2)`, at("0 4 * * *"));
  await check(fixture, MISMATCH);
  expect((await fixTitles(fixture))[0]).toBe("Look 1 hour back with `execution_delta`");
});

test("finds the first run after an end long past, and only mentions one that is years away", async () => {
  const since2020 = (end) =>
    `schedule="@daily", start_date=datetime(2020, 1, 1)${end ? `, end_date=datetime(${end}, 6, 1)` : ""}`;
  const [past] = await check(pair(since2020(2023), since2020()), MISMATCH);
  expect(past.message).toContain("the run of Fri 2 June 2023 00:00");
  await check(pair(since2020(2028), since2020()), `${MISMATCH} (info)`);
  await check(pair(since2020(2099), since2020()));
  await check(pair(since2020(2028), since2020(2028)));
});

test("is silent where a task starts the other DAG in its own code", () =>
  check(
    orders("schedule=None") +
      dagFile(
        "report",
        `op("start", env={"RUN": "airflow dags trigger orders -l {{ ts }}"}) >> sensor("wait", "orders", ${BAD_RUN})`,
      ),
  ));

test("is silent where `pre_execute` may change the sensor", () =>
  check(pair(at("0 3 * * *"), at("0 4 * * *"), "pre_execute=lambda context: None")));

test.each([
  ["airflow.cfg", "[core]\n# default_timezone = utc\ndefault_timezone = Asia/Seoul\n"],
  ["docker-compose.yaml", "environment:\n  AIRFLOW__CORE__DEFAULT_TIMEZONE: 'Asia/Seoul'\n"],
  ["Dockerfile", "ENV AIRFLOW__CORE__DEFAULT_TIMEZONE=Asia/Seoul\n"],
])("a naive date is in the zone that %s sets", (name, text) => {
  const dag =
    'from airflow import DAG\nfrom datetime import datetime\nd = DAG("d", schedule="@daily", start_date=datetime(2025, 1, 1))';
  expect(timetableOf(readProject({ "dags/d.py": dag, [name]: text }).dags[0])).toMatchObject({
    zone: "Asia/Seoul",
    start: Date.parse("2025-01-01T00:00+09:00"),
  });
});

test("`soft_fail` spares the sensor no run", () =>
  check(pair(at("0 0 * * 1-5"), at("@daily"), "soft_fail=True"), MISMATCH));

test("no date picked by hand meets a run that a trigger dates itself", async () => {
  const body = `trigger("go", "orders") >> sensor("wait", "orders", ${BAD_RUN})`;
  const [finding] = await check(orders("schedule=None") + dagFile("report", body, "schedule=None"), MISMATCH);
  expect(finding.message).toContain("`go` starts `orders` with the current time");
});
