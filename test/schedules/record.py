"""Records the logical dates that Airflow's timetables give. Run it with the Python of an Airflow 3 installation:

    python test/schedules/record.py > test/schedules/logical-dates.jsonl
"""

import json
from datetime import timedelta
from itertools import groupby, pairwise, product

import pendulum
from airflow.timetables.base import TimeRestriction
from airflow.timetables.interval import CronDataIntervalTimetable
from airflow.timetables.trigger import CronTriggerTimetable, MultipleCronTriggerTimetable

YEAR = ("2025-01-01T00:00", "2025-12-31T23:59")

# The calendar, which no time zone affects.
CALENDAR = [
    "@hourly", "@daily", "@weekly", "@monthly", "@quarterly", "@yearly", "@annually", "@midnight",
    "45 08 * * *", "0 9 * * MON-FRI", "0 0 * * 7", "0 0 * * sat,sun", "0 0 31 * *", "0 0 L * *", "0 6 * * 5#2",
    "0 0 1,15 * 1", "0 0 */2 * 1", "0 0 1-31 * 1", "0 0 1 * 0-6", "0 0 */1 * 1", "0 0 1 * */1", "0 0 ? * 2",
    "0 0 1 jan,jul *", "0 0 1 2/3 *", "0 0 */10 * *", "5/20 3 1 * *", "0 8-18/4 * * 6", "0 */24 * * 3",
    "0 0 * * */2", "0 0 15W * *", "  0  4  *  *  1 ",
]

# Ticks in and around the hours that are skipped and repeated.
CLOCK_CHANGES = [
    "0 0 * * *", "30 1 * * *", "0 2 * * *", "30 2 * * *", "0 3 * * 0", "30 * * * *", "0 */2 * * 0",
    "*/20 1-3 * * 0", "0 0-23 * * *", "0 * * * 1-5",
]

# Among them a change at midnight, one of half an hour, and none at all.
ZONES = ["Europe/Berlin", "America/New_York", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu"]


def timetable_for(expressions, zone, style, interval):
    if style == "data-interval":
        return CronDataIntervalTimetable(expressions[0], zone)
    kind = CronTriggerTimetable if len(expressions) == 1 else MultipleCronTriggerTimetable
    return kind(*expressions, timezone=zone, interval=timedelta(seconds=interval))


def record(expressions, zone="UTC", style="trigger", interval=0, period=YEAR):
    start, end = (pendulum.parse(text, tz=zone).in_timezone("UTC") for text in period)
    timetable = timetable_for(expressions, zone, style, interval)
    restriction = TimeRestriction(start, end, catchup=True)
    minutes, last = [], None
    while run := timetable.next_dagrun_info(last_automated_data_interval=last, restriction=restriction):
        # Around some changes of the clocks, Airflow goes back to a run that it has already made.
        if last and run.data_interval.start <= last.start:
            break
        minutes.append(run.logical_date.int_timestamp // 60)
        last = run.data_interval
    gaps = groupby(later - earlier for earlier, later in pairwise(minutes))
    print(json.dumps({
        "expressions": expressions, "zone": zone, "style": style, "intervalSeconds": interval,
        "start": start.isoformat(), "end": end.isoformat(), "stalls": run is not None,
        "first": pendulum.from_timestamp(minutes[0] * 60).isoformat(),
        "gapMinutes": " ".join(f"{gap}x{len(list(repeats))}" for gap, repeats in gaps),
    }))


for expression in CALENDAR:
    record([expression])
for expression, zone, style in product(CLOCK_CHANGES, ZONES, ["trigger", "data-interval"]):
    record([expression], zone, style)
record(["*/5 * * * *"], "Europe/Berlin", period=("2025-10-25T00:00", "2025-10-28T00:00"))
record(["0 0 29 2 *"], period=("2023-01-01T00:00", "2033-01-01T00:00"))
record(["0 6 * * *"], period=("2025-03-01T06:00", "2025-03-05T06:00"))
record(["0 6 * * *"], style="data-interval", period=("2025-03-01T06:01", "2025-03-05T06:00"))
record(["0 6 * * *"], "Europe/Berlin", interval=7200)
record(["0 6 * * 1", "30 18 * * 1,4", "0 6 1 * *"], "America/New_York")
